#include "core/settings/storage/backup.h"

#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/settings/storage/shared_avatar.h"
#include "core/workflows/add_avatar.h"
#include "core/workflows/kept_exports.h"
#include "tests/core/workflows/owner.h"
#include "tests/support/checks.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// A user with two avatars and a show, and a PC that has nothing.
class TwoAvatars : public testing::Test {
protected:
    TwoAvatars() {
        old.edit(mia, "aa", [](Move& move) { move.strength = 0.5; });
        old.change(mia.profile, {key::kStrengthMouth.is(2), key::kSmoothingEyes.is(0.125)});
        old.configuration.set({key::kTrackerPhone.is("192.0.2.7"),
                               key::kBlinkIdleBpm.is(9),
                               key::kHotkeys.is("F9=recentre"),
                               {"calibration.jawOpen.rest", 0.25}});
        old.folder.write("scenes/quiz/settings.json", R"({"blink.idle_bpm": 4})");
        old.folder.write("profiles/default/motions/emote/mine.csv", "\xff\xfet");
        old.folder.write("profiles/Mia/motions/emote/hers.csv", "time,jawOpen\n0,0\n1,1\n");
    }

    std::string addShared(const Path& file) {
        Warnings warnings;
        std::string profile =
            addFacewiresFile(fresh.configuration, file, fresh.now, warnings).profile;
        EXPECT_THAT(englishOf(warnings), ElementsAre());
        return profile;
    }

    TempDir files;
    Owner old;
    Owner fresh;
    Package mia = old.exportModel(Owner::modelIn(files, "Client/Mia.glb"));
    Package ren = old.exportModel(Owner::modelIn(files, "Client/Ren.glb"));
    Path backup = files / "all.facewire-backup";
};

TEST_F(TwoAvatars, ABackupBringsEverythingToANewPc) {
    old.configuration.set(
        {key::kOutputLayout.is(utf8(files.write("my-face.json", formatLayout(classicLayout()))))});
    writeBackup(old.configuration, backup);
    std::filesystem::remove(files / "my-face.json");
    restoreBackup(fresh.configuration, backup);

    const Settings& settings = fresh.configuration.settings();
    EXPECT_EQ(settings.show.hotkeys, "F9=recentre");
    EXPECT_EQ(settings.calibration.rest[shape::JawOpen], 0.25);
    EXPECT_TRUE(LayoutStore(fresh.configuration.folder()).find(settings.output.layout) ==
                classicLayout());
    EXPECT_THAT(fresh.names(), ElementsAre("Mia", "Ren"));
    EXPECT_EQ(fresh.moveOf(mia, "aa").strength, 0.5);
    EXPECT_EQ(fresh.wear("a", ren.upload()).exportId, ren.id);
    EXPECT_EQ(readFile(keptPackage(fresh.configuration.folder(), mia.id)), readFile(mia.file));
    for (const char* file : {"scenes/quiz/settings.json", "profiles/default/motions/emote/mine.csv",
                             "profiles/Mia/motions/emote/hers.csv", "profiles/Mia/settings.json"}) {
        EXPECT_EQ(readFile(fresh.folder / file), readFile(old.folder / file)) << file;
    }
}

TEST_F(TwoAvatars, RestoringKeepsWhatItReplacesAndWhatWasMadeSince) {
    writeBackup(old.configuration, backup);
    old.configuration.set({key::kBlinkIdleBpm.is(33)});
    old.exportModel(Owner::modelIn(files, "Kit.glb"));
    const Path replaced = restoreBackup(old.configuration, backup);
    EXPECT_EQ(old.configuration.settings().blink.idleBpm, 9);
    EXPECT_THAT(old.names(), ElementsAre("Kit", "Mia", "Ren"));
    EXPECT_EQ(Configuration(replaced).settings().blink.idleBpm, 33);
}

TEST_F(TwoAvatars, ABackupThatIsCutShortOrLeadsElsewhereChangesNothing) {
    writeBackup(old.configuration, backup);
    const std::string whole = readFile(backup);
    const std::string allButLast = whole.substr(0, whole.rfind('\n', whole.size() - 2) + 1);
    for (const std::string& text :
         {allButLast, whole.substr(0, whole.size() / 2), std::string("{}"),
          allButLast + R"({"file": "profiles/../../x", "text": ""})",
          allButLast + R"({"file": "logs/x", "text": ""})"}) {
        EXPECT_THAT(errorOf([&] { restoreBackup(fresh.configuration, files.write("bad", text)); }),
                    HasSubstr("not a whole backup"));
        fresh.restart();
        EXPECT_THAT(fresh.names(), ElementsAre());
        EXPECT_EQ(fresh.configuration.settings().show.hotkeys, "");
    }
}

TEST_F(TwoAvatars, ASharedAvatarHasOnlyItselfAndDrivesItsUpload) {
    old.change(mia.profile, {key::kOutputLayout.is(utf8(files / "my-face.json"))});
    shareAvatar(old.configuration, mia.profile, files / "Mia.json");
    const std::string text = readFile(files / "Mia.json");
    for (const std::string& secret :
         std::vector<std::string>{"Client", utf8(files.path()), "192.0.2", "Ren", ren.layoutId,
                                  "F9", "calibration", "idle_bpm", "mine.csv"}) {
        EXPECT_THAT(text, Not(HasSubstr(secret)));
    }
    const std::string profile = addShared(files / "Mia.json");
    EXPECT_EQ(fresh.wear("a", mia.upload()).exportId, mia.id);
    EXPECT_EQ(fresh.configuration.settings().strengths.mouth, 2);
    EXPECT_TRUE(fresh.configuration.isAvatarsOwn(key::kSmoothingEyes));
    EXPECT_EQ(fresh.moveOf(mia, "aa").strength, 0.5);
    EXPECT_TRUE(isPresent(fresh.folder / "profiles/Mia/motions/emote/hers.csv"));

    fresh.change(profile, {key::kStrengthMouth.is(0.5)});
    EXPECT_EQ(addShared(files / "Mia.json"), profile);
    EXPECT_EQ(fresh.configuration.settings().strengths.mouth, 0.5) << "what is here stays";
    EXPECT_EQ(fresh.exportModel(files / "Client/Mia.glb").layoutId, mia.layoutId);
    EXPECT_THAT(fresh.names(), ElementsAre("Mia"));
}

TEST_F(TwoAvatars, ASharedFileCannotChangeThisPc) {
    addShared(files.write("a.json", R"({"format": "facewire-avatar", "name": "../A", "settings":
        {"output.address": "192.0.2.1", "avatar.model": "/x.fbx", "avatar.layout": "/x.json"}})"));
    EXPECT_EQ(fresh.configuration.settings().output.address, OutputSettings().address);
    EXPECT_EQ(listAvatars(fresh.configuration).at(0).file, "");
    EXPECT_THAT(errorOf([&] {
                    addShared(files.write("b.json", R"({"format": "facewire-avatar",
                                                        "motions": {"../../x.csv": ""}})"));
                }),
                HasSubstr("damaged"));
}

TEST_F(TwoAvatars, AnOldProfileFileKeepsItsEditsWhereItsLayoutIsAlreadyKept) {
    const Path stored = sourceDir() / "tests/reliability/stored/0.2";
    const Layout layout = readLayout(stored / "config/layouts/a65bc3c1.json");
    const LayoutStore layouts(fresh.configuration.folder());
    layouts.keep(layout);
    addShared(stored / "profile.json");
    EXPECT_THAT(fresh.names(), ElementsAre("fox"));
    EXPECT_FALSE(layouts.withEdits(layout).recipe == layout.recipe);
}

}  // namespace
}  // namespace facewire::test
