#include <QImage>

#include <gmock/gmock.h>

#include "tests/harness/program.h"
#include "tests/support/made_face.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class AvatarCommands : public testing::Test {
protected:
    std::string out(const Arguments& arguments) {
        const Program::Result result = runCli(folder / "config", arguments);
        EXPECT_EQ(result.exitCode, 0) << result.err;
        return result.out;
    }
    std::string refusal(const Arguments& arguments) {
        return runCli(folder / "config", arguments).err;
    }

    TempDir folder;
    std::string mia = utf8(folder.write("Mia.glb", glb(drawableFace(20))));
    std::string ren =
        utf8(folder.write("Ren.glb", glb({{"Armature"}, {"Face", TestNode::Kind::Mesh, {"あ"}}})));
    std::string package = utf8(folder / "out.unitypackage");
};

TEST_F(AvatarCommands, AddRenameAndRemove) {
    EXPECT_THAT(out({"avatars"}), HasSubstr("no avatars yet"));
    EXPECT_EQ(out({"avatars", "--add", mia}), "Added \"Mia\".\n");
    EXPECT_FALSE(QImage(qtPath(folder / "config/profiles/Mia/picture.png")).isNull());
    out({"settings", "strength.mouth=2"});
    out({"avatars", "--add", ren});
    EXPECT_THAT(out({"settings"}), HasSubstr("strength.mouth=1\n"));
    out({"avatars", "--avatar", "mia", "--rename", "ミア"});
    EXPECT_EQ(out({"avatars", "--add", mia}), "\"ミア\" is in the list already.\n");
    EXPECT_THAT(out({"settings"}), HasSubstr("strength.mouth=2\n"));
    out({"avatars", "--avatar", "ミア", "--remove"});
    const Program::Result list = runCli(folder / "config", {"avatars"});
    EXPECT_THAT(list.out, testing::AllOf(StartsWith("Ren\n"), Not(HasSubstr("ミア"))));
    EXPECT_EQ(list.err, "");

    EXPECT_THAT(refusal({"avatars", "--avatar", "Nobody", "--wear"}),
                HasSubstr("no avatar called"));
    EXPECT_THAT(refusal({"avatars", "--remove"}), HasSubstr("do not go together"));
    EXPECT_THAT(refusal({"avatars", "--add", utf8(folder / "gone.fbx")}), HasSubstr("gone.fbx"));
}

TEST_F(AvatarCommands, AnExportKeepsItsOptionsAndAnOlderOneIsRestored) {
    out({"export", "--model", ren, "--head", "--layout", "classic", "-o", package});
    const std::string withHead = readFile(pathFromUtf8(package));
    const std::string list = out({"avatars"});
    const std::string id = list.substr(list.find("Export ") + 7, 8);
    out({"avatars", "--add", mia});
    out({"export", "--model", ren, "-o", package});
    EXPECT_TRUE(readFile(pathFromUtf8(package)) == withHead);

    out({"export", "--avatar", "Ren", "--no-head", "-o", package});
    EXPECT_FALSE(readFile(pathFromUtf8(package)) == withHead);
    out({"avatars", "--avatar", "Ren", "--restore", "--export", id, "-o", package});
    EXPECT_TRUE(readFile(pathFromUtf8(package)) == withHead);
    EXPECT_THAT(out({"avatars"}), HasSubstr("with the head, current"));
}

TEST_F(AvatarCommands, APreviewHasItsAvatarsStrengthsAndAddsNone) {
    const auto picture = [&] {
        out({"preview", "--model", mia, "--size", "64", "--pose", "jawOpen=1", "-o",
             utf8(folder / "a.png")});
        return readFile(folder / "a.png");
    };
    const std::string usual = picture();
    EXPECT_THAT(out({"avatars"}), HasSubstr("no avatars yet"));
    out({"avatars", "--add", ren});
    out({"settings", "strength.mouth=0"});
    EXPECT_TRUE(picture() == usual);
    out({"avatars", "--add", mia});
    out({"settings", "strength.mouth=0"});
    out({"avatars", "--avatar", "Ren", "--wear"});
    out({"settings", "--reset", "strength.mouth"});
    EXPECT_FALSE(picture() == usual);
}

}  // namespace
}  // namespace facewire::test
