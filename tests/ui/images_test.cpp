#include "ui/images/images.h"

#include <QBuffer>

#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/base/user_error.h"
#include "tests/support/made_images.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Of the made images.
const std::vector<std::uint32_t> kFourTexels{0xffff0000, 0x0000ff00, 0xff0000ff, 0xffffffff};

picture::Image imageOfBytes(const std::string& bytes, int longestSide = 2048) {
    return ui::readImage({.name = "skin", .bytes = std::make_shared<std::string>(bytes)},
                         longestSide);
}

std::string refusalOfBytes(const std::string& bytes) {
    try {
        imageOfBytes(bytes);
        return "";
    } catch (const UserError& error) {
        return error.cause();
    }
}

std::string asPng(const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG", 89);  // The quickest to write.
    return png.data().toStdString();
}

TEST(Images, TgaAndPsdAreReadUprightWithTheirAlpha) {
    const TempDir folder;
    for (const std::string& bytes : {kPlainTga, kPackedTga, madePsd()}) {
        EXPECT_EQ(imageOfBytes(bytes).pixels, kFourTexels);
        EXPECT_EQ(ui::readImage({"skin", folder.write("肌.png", bytes)}, 64).pixels, kFourTexels);
    }
}

TEST(Images, ScalingKeepsTheColourOfWhatIsClear) {
    QImage image(12, 12, QImage::Format_ARGB32);
    image.fill(0x00204060U);
    EXPECT_THAT(imageOfBytes(asPng(image), 1).pixels, ElementsAre(0x00204060U));
}

TEST(Images, ALargeOneIsScaledDownAndOnePastTheLimitIsRefused) {
    QImage image(8192, 8192, QImage::Format_Mono);
    image.setColorTable({0xff204060, 0xffffffff});
    image.fill(0);
    const picture::Image small = imageOfBytes(asPng(image), 64);
    EXPECT_EQ(small, (picture::Image{64, 64, std::vector<std::uint32_t>(64 * 64, 0xff204060)}));
    EXPECT_THAT(refusalOfBytes(tgaHeader(2, 8193)), HasSubstr("the limit is 8192 by 8192"));
}

TEST(Images, ADamagedOneIsRefusedOrStillAnImage) {
    for (const std::string& bytes : {kPackedTga, madePsd()}) {
        EXPECT_THAT(refusalOfBytes(bytes.substr(0, bytes.size() - 5)), HasSubstr("is damaged"));
    }
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        std::string bytes = std::array{kPlainTga, kPackedTga, madePsd()}.at(round % 3);
        bytes.at(random.next() % 34) = static_cast<char>(random.next() % 4);
        EXPECT_THAT(refusalOfBytes(bytes), testing::AnyOf("", HasSubstr("The texture \"skin\"")));
    }
}

}  // namespace
}  // namespace facewire::test
