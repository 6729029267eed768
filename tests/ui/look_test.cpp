#include <QApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <set>

#include <gmock/gmock.h>

#include "core/base/phrase.h"
#include "core/settings/catalogue.h"
#include "tests/harness/program.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
#include "ui/face/face_painter.h"
#include "ui/kit/text.h"
#include "ui/kit/theme.h"
#include "ui/model/language.h"
#include "ui/settings/setting_text.h"

namespace facewire::test {
namespace {

// At the size that the window shows it.
QImage pictureOf(const Face& face) {
    QImage image(206, 240, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    ui::paintBackdrop(painter, image.rect());
    ui::paintShoulders(painter, image.rect());
    ui::paintHead(painter, image.rect(), face);
    return image;
}

// Pixels that differ plainly, not by a shade.
int changedPixels(const QImage& a, const QImage& b, int fromX = 0, int toX = 206) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        const auto* first = reinterpret_cast<const QRgb*>(a.constScanLine(y));
        const auto* second = reinterpret_cast<const QRgb*>(b.constScanLine(y));
        for (int x = fromX; x < toX; ++x) {
            count += std::abs(qGreen(first[x]) - qGreen(second[x])) > 24 ? 1 : 0;
        }
    }
    return count;
}

TEST(FacePicture, EveryShapeAndAngleChangesItInAWayOfItsOwn) {
    const QImage neutral = pictureOf({});
    std::vector<QImage> earlier;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        const QImage picture = pictureOf(faceWith({{channel, channel < kShapeCount ? 1 : 15}}));
        EXPECT_GE(changedPixels(neutral, picture), 25) << channelName(channel);
        for (std::size_t other = 0; other < earlier.size(); ++other) {
            EXPECT_TRUE(picture != earlier[other])
                << channelName(channel) << " " << channelName(other);
        }
        earlier.push_back(picture);
    }
}

TEST(FacePicture, IsAMirror) {
    const QImage neutral = pictureOf({});
    for (const std::size_t left :
         {shape::EyeBlinkLeft, shape::BrowOuterUpLeft, shape::MouthSmileLeft}) {
        const QImage picture = pictureOf(faceWith({{left, 1}}));
        EXPECT_GT(changedPixels(neutral, picture, 0, 103), 4 * changedPixels(neutral, picture, 103))
            << channelName(left);
    }
}

class Japanese : public testing::Test {
protected:
    Japanese() { ui::useLanguage(WindowSettings::Language::Japanese); }
    ~Japanese() override { ui::useLanguage(WindowSettings::Language::English); }

    static bool isJapanese(const QString& text) {
        static const QRegularExpression kKanaOrKanji("[\\x{3040}-\\x{9fff}]");
        return text.contains(kKanaOrKanji);
    }

    // Where values are filled in, and any stray brace.
    static std::multiset<std::string> placesIn(const QString& text) {
        static const QRegularExpression kPlace(R"(%\d|\{\w+\}|[{}])");
        std::multiset<std::string> places;
        for (const auto& match : kPlace.globalMatch(text)) {
            places.insert(match.captured().toStdString());
        }
        return places;
    }
};

TEST_F(Japanese, CoversEveryTextInTheSources) {
    const TempDir folder;
    const Path found = folder / "found.ts";
    Program lupdate(FACEWIRE_LUPDATE,
                    {"-I", utf8(sourceDir()), utf8(sourceDir() / "ui"), utf8(sourceDir() / "core"),
                     utf8(sourceDir() / "net"), utf8(sourceDir() / "app"), "-ts", utf8(found)});
    ASSERT_EQ(lupdate.wait().exitCode, 0);

    int count = 0;
    QByteArray context;
    for (QXmlStreamReader xml(qt(readFile(found))); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"name") {
            context = xml.readElementText().toUtf8();
            EXPECT_NE(context, "facewire::Phrase") << "Nothing is looked up under that name.";
        } else if (xml.isStartElement() && xml.name() == u"source") {
            const QString english = xml.readElementText();
            const QString japanese = QCoreApplication::translate(context, english.toUtf8());
            EXPECT_TRUE(isJapanese(japanese))
                << english.toStdString() << "\nRun scripts/translations, and fill it in.";
            EXPECT_EQ(placesIn(japanese), placesIn(english)) << english.toStdString();
            ++count;
        }
    }
    EXPECT_GT(count, 400);
}

TEST_F(Japanese, CoversEverySetting) {
    for (const Setting& setting : allSettings()) {
        EXPECT_TRUE(isJapanese(ui::settingLabel(setting)))
            << setting.key << " needs Setting::tr around its label.";
        EXPECT_TRUE(isJapanese(ui::settingHelp(setting)))
            << setting.key << " needs Setting::tr around its help.";
        for (const std::string& choice : setting.choices) {
            EXPECT_NE(ui::choiceLabel(setting.key, choice).toStdString(), choice) << setting.key;
        }
    }
}

}  // namespace
}  // namespace facewire::test

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    facewire::ui::applyTheme();
    return RUN_ALL_TESTS();
}
