#include <QImage>

#include <gmock/gmock.h>

#include "tests/harness/program.h"
#include "tests/support/made_project.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;

constexpr std::uint32_t kRed = 0xffff0000;
constexpr std::uint32_t kGreen = 0xff00ff00;

class PreviewCommand : public testing::Test {
protected:
    QImage draw(const Path& model, const Arguments& poses = {}, Arguments arguments = {}) {
        arguments.insert(arguments.begin(), {"preview", "--size", "200", "--model", utf8(model),
                                             "-o", utf8(folder / "face.png")});
        for (const std::string& pose : poses) {
            arguments.insert(arguments.end(), {"--pose", pose});
        }
        std::filesystem::remove(folder / "face.png");
        result = runCli(folder / "config", arguments);
        return QImage(qtPath(folder / "face.png"));
    }

    // The middle of where two pictures differ, in widths and heights. It is NaN if they are alike.
    static QPointF changeBetween(const QImage& one, const QImage& other) {
        QPointF sum;
        double count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                const double change = std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y)));
                sum += QPointF(x, y) * change;
                count += change;
            }
        }
        return {sum.x() / count / one.width(), sum.y() / count / one.height()};
    }

    void expectUprightFromTheFront(const Path& model) {
        SCOPED_TRACE(utf8(model));
        const QImage rest = draw(model);
        ASSERT_EQ(rest.size(), QSize(200, 200)) << result.err;
        const QPointF wink = changeBetween(rest, draw(model, {"eyeBlinkLeft=1"}));
        const QPointF jaw = changeBetween(rest, draw(model, {"jawOpen=1"}));
        EXPECT_NEAR(wink.x(), 0.65, 0.08);
        EXPECT_NEAR(wink.y(), 0.48, 0.1);
        EXPECT_NEAR(jaw.x(), 0.5, 0.04);
        EXPECT_NEAR(jaw.y(), 0.78, 0.12);
    }

    TempDir folder;
    Program::Result result{};
};

TEST_F(PreviewCommand, ShowsAFaceUprightHoweverItsFileLies) {
    TestModel model = drawableFace();
    expectUprightFromTheFront(folder.write("text.fbx", asciiFbx(model)));
    for (const int turns : {0, 1, 2}) {
        model[0].quarterTurnsAboutX = turns;
        expectUprightFromTheFront(folder.write("mia.glb", glb(model)));
    }
    const Path file = folder / "mia.glb";
    EXPECT_LT(
        changeBetween(draw(file, {}, {"--mirror"}), draw(file, {"eyeBlinkLeft=1"}, {"--mirror"}))
            .x(),
        0.45);
}

TEST_F(PreviewCommand, ShowsRealAvatarsWithTheirGazeAndHead) {
    for (const char* name :
         {"himiko/Himiko_2022_Test.prefab", "shapell/ShapellAvatarVRC.prefab", "godette.vrm"}) {
        expectUprightFromTheFront(sample(std::string("avatars/") + name));
    }
    const Path himiko = sample("avatars/himiko/Himiko_2022_Test.prefab");
    const QImage rest = draw(himiko);
    const QPointF gaze = changeBetween(rest, draw(himiko, {"rightEyeYaw=25"}));
    EXPECT_NEAR(gaze.x(), 0.35, 0.05);
    EXPECT_NEAR(gaze.y(), 0.49, 0.05);
    const auto mouthWith = [&](const char* turn) {
        return changeBetween(draw(himiko, {turn}), draw(himiko, {turn, "jawOpen=1"}));
    };
    EXPECT_LT(mouthWith("headYaw=25").x(), mouthWith("headYaw=0").x() - 0.05)
        << "her own right is on the left";
    EXPECT_GT(mouthWith("headPitch=20").y(), mouthWith("headPitch=0").y() + 0.04);
}

// The face spans x from -0.07 to 0.07 and y from 1.36 to 1.52, and the texture repeats.
TEST_F(PreviewCommand, ShowsTexturesTheRightWayUpAndCutsOutTheirClearParts) {
    std::vector<std::uint32_t> pixels(64 * 64);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        pixels[index] = index % 64 >= 32 ? 0x00ffffff : index / 64 < 36 ? kRed : kGreen;
    }
    const TestModel model = drawableFace(44, "skin.bmp");
    folder.write("loose/textures/skin.bmp", bmpOf(64, pixels));
    MadeProject project;
    project.files["Mia.fbx"] = binaryFbx(drawableFace(44, "gone.png"), 7400);
    project.files["Own.bmp"] = bmpOf(64, pixels);
    project.files["Skin.mat"] = madeMaterial("Own.bmp");
    project.files["Mia.prefab"] = madePrefab(
        {{kBodyRenderer, "m_Materials.Array.data[0]", referenceTo("Skin.mat", 2100000)}});
    for (const Path& file : {folder.write("loose/a.fbx", binaryFbx(model, 7500)),
                             folder.write("loose/b.fbx", asciiFbx(model)),
                             folder.write("loose/c.glb", glb(model)), project.writeTo(folder)}) {
        const QImage picture = draw(file);
        EXPECT_EQ(result.err, "") << file;
        EXPECT_GT(qRed(picture.pixel(130, 90)), 200 + qGreen(picture.pixel(130, 90))) << file;
        EXPECT_GT(qGreen(picture.pixel(130, 170)), 200 + qRed(picture.pixel(130, 170))) << file;
        EXPECT_EQ(picture.pixel(70, 90), picture.pixel(1, 90)) << file;
    }
}

TEST_F(PreviewCommand, LeavesOutWhatThePrefabHides) {
    TestModel model = drawableFace();
    model.push_back({.name = "Mask",
                     .kind = TestNode::Kind::Mesh,
                     .points = {{-1, 1, 0.2F}, {1, 1, 0.2F}, {0, 3, 0.2F}}});
    MadeProject project(model);
    const auto winkShows = [&](const std::string& idTable, const std::vector<Override>& overrides) {
        project.files["Mia.prefab"] = madePrefab(overrides);
        const Path prefab = project.writeTo(folder);
        folder.write("Assets/ミア/fbx/Mia.fbx.meta",
                     "guid: " + guidOf("Mia.fbx") + "\nModelImporter:\n  " + idTable + "\n");
        return draw(prefab) != draw(prefab, {"eyeBlinkLeft=1"});
    };
    EXPECT_FALSE(winkShows("", {}));
    EXPECT_TRUE(winkShows("fileIDToRecycleName: {100004: Mask}", {{100004, "m_IsActive", "0"}}));
    EXPECT_TRUE(winkShows("internalIDToNameTable: [{first: {23: 55}, second: Mask}]",
                          {{55, "m_Enabled", "0"}}));
}

TEST_F(PreviewCommand, NamesATextureThatIsMissingHugeOrDamagedAndStillDraws) {
    const Path model =
        folder.write("mia.fbx", binaryFbx(drawableFace(44, "C:\\art\\skin.bmp"), 7400));
    const QImage plain = draw(model);
    EXPECT_THAT(result.err, HasSubstr("\"skin.bmp\" was not found"));
    ASSERT_FALSE(plain.isNull());
    folder.write("skin.bmp",
                 bmpOf(1, {kRed}).replace(18, 8, std::string("\x10\x27\0\0\x10\x27\0\0", 8)));
    EXPECT_EQ(draw(model), plain);
    EXPECT_THAT(result.err, HasSubstr("is 10000 by 10000 pixels, and the limit is"));
    folder.write("skin.bmp", "no image");
    EXPECT_EQ(draw(model), plain);
    EXPECT_THAT(result.err, HasSubstr("is damaged, or is not a PNG"));
}

TEST_F(PreviewCommand, RefusesAWrongPoseOrAMovedFile) {
    const Path model = folder.write("mia.glb", glb(drawableFace()));
    for (const auto& [pose, words] : {std::pair("grin=1", "no ARKit shape"),
                                      {"jawOpen=2", "from 0 to 1"},
                                      {"jawOpen", "from 0 to 1"}}) {
        EXPECT_TRUE(draw(model, {pose}).isNull());
        EXPECT_THAT(result.err, HasSubstr(words));
    }
    EXPECT_TRUE(draw(folder / "gone.prefab").isNull());
    EXPECT_THAT(result.err, HasSubstr("gone.prefab\": No such file"));
    EXPECT_EQ(result.exitCode, 1);
}

}  // namespace
}  // namespace facewire::test
