#include "core/settings/configuration.h"

#include <gmock/gmock.h>

#include "core/face/layouts/stock_layouts.h"
#include "core/settings/catalogue.h"
#include "core/settings/reference.h"
#include "core/settings/storage/layout_store.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(ReservedHotkey, IsRefusedWhenNewButAStoredOneLosesNothing) {
    const TempDir fresh;
    Configuration configuration(fresh.path());
    EXPECT_THAT(errorOf([&] { configuration.set("hotkeys", "F9=pause | f12=resume"); }),
                HasSubstr("Windows reserves F12"));
    EXPECT_EQ(configuration.settings().show.hotkeys, "");
    configuration.set("hotkeys", "Ctrl+F12=resume");
    EXPECT_EQ(configuration.settings().show.hotkeys, "Ctrl+F12=resume");

    const TempDir old;
    old.write("settings.json", R"({"settings": {"hotkeys": "F9=pause | F12=resume"}})");
    Configuration stored(old.path());
    EXPECT_EQ(stored.settings().show.hotkeys, "F9=pause | F12=resume");
    stored.set("hotkeys", "F12=resume | F8=undo");
    EXPECT_EQ(stored.settings().show.hotkeys, "F12=resume | F8=undo");
}

TEST(Catalogue, EachDefaultIsValidAndEachKeyHasAFieldOfItsOwn) {
    for (const Setting& setting : allSettings()) {
        const SettingValue initial = setting.defaultValue();
        EXPECT_EQ(setting.checked(formatValue(initial)), initial) << setting.key;
        SettingValue other = std::string("other");
        if (setting.kind == Setting::Kind::Flag) {
            other = !std::get<bool>(initial);
        } else if (setting.kind == Setting::Kind::Choice) {
            other = setting.choices.back();
        } else if (setting.kind != Setting::Kind::Text) {
            other = initial == SettingValue(setting.max) ? setting.min : setting.max;
        }
        Settings changed;
        setting.set(changed, other);
        for (const Setting& read : allSettings()) {
            ASSERT_TRUE(read.get(changed) == (&read == &setting ? other : read.defaultValue()))
                << setting.key << " " << read.key;
        }
    }
}

TEST(Catalogue, AWrongAssignmentNamesCauseAndFix) {
    const auto error = [](const std::string& text) {
        return errorOf([&] { parseAssignments({text}); });
    };
    EXPECT_THAT(error("blink.idle_bmp=20"), HasSubstr("Did you mean blink.idle_bpm?"));
    EXPECT_THAT(error("blink.idle_bpm=900"), HasSubstr("1 to 80 BPM"));
    EXPECT_THAT(error("blink.idle_bpm=nan"), HasSubstr("1 to 80 BPM"));
    EXPECT_THAT(error("blink.mode=often"), HasSubstr("when_lost, always, never"));
    EXPECT_THAT(error("output.listen_port=90.5"), HasSubstr("whole number"));
    EXPECT_THAT(error("idle.enabled"), HasSubstr("KEY=VALUE"));
    EXPECT_EQ(parseAssignments({"Smoothing.Eyes = 0,25"}).at("smoothing.eyes"), SettingValue(0.25));
}

TEST(Catalogue, TheReferencePageIsCurrent) {
    EXPECT_TRUE(readFile(sourceDir() / "docs/reference/settings.md") == settingsReference())
        << "Run: facewire-cli settings --reference > docs/reference/settings.md";
}

class Saved : public testing::Test {
protected:
    std::string file(const char* name = "settings.json") { return readFile(dir / name); }
    Settings reopened() { return Configuration(dir.path()).settings(); }

    TempDir dir;
};

TEST_F(Saved, ChangesSurviveAndOverridesDoNot) {
    Configuration configuration(dir.path(),
                                parseAssignments({"smoothing.head=1", "smoothing.eyes=1"}));
    configuration.set("blink.idle_bpm", 30.);
    configuration.set("smoothing.eyes", 0.1);
    configuration.set("tracker.phone", std::string("電話\"\n"));
    EXPECT_EQ(configuration.settings().smoothing.head, 1);
    EXPECT_EQ(configuration.settings().smoothing.eyes, 0.1);
    configuration.save();
    EXPECT_EQ(reopened().blink.idleBpm, 30);
    EXPECT_EQ(reopened().tracker.phone, "電話\"");
    EXPECT_EQ(reopened().smoothing.head, SmoothingSettings().head);

    configuration.reset("blink.idle_bpm");
    configuration.save();
    EXPECT_EQ(reopened().blink.idleBpm, 17);
}

TEST_F(Saved, ANewerFileIsLeftIntact) {
    const std::string newer = R"({"version": 99, "settings": {"blink.idle_bpm": 30}})";
    dir.write("settings.json", newer);
    Configuration configuration(dir.path());
    EXPECT_THAT(englishOf(configuration.takeWarnings()), ElementsAre(HasSubstr("newer Facewire")));
    configuration.set("blink.idle_bpm", 20.);
    EXPECT_THROW(configuration.save(), NewerFileError);
    EXPECT_EQ(file(), newer);
}

TEST_F(Saved, AWrongLineIsNamedAndKeptWhileTheRestApplies) {
    dir.write("settings.json",
              "\xef\xbb\xbf{\r\n// mine\r\n\"blink\": {\"IDLE_BPM\": \"21\", \"open\": 99}, "
              "\"later.key\": [1]}");
    Configuration configuration(dir.path());
    EXPECT_EQ(configuration.settings().blink.idleBpm, 21);
    EXPECT_THAT(englishOf(configuration.takeWarnings()),
                ElementsAre(HasSubstr("blink.open cannot be"), HasSubstr("later.key")));
    configuration.set("blink.idle_bpm", 22.);
    configuration.save();
    EXPECT_THAT(file(), testing::AllOf(HasSubstr("later.key"), HasSubstr("99")));
    EXPECT_EQ(reopened().blink.idleBpm, 22);
}

TEST_F(Saved, TwoProgramsKeepEachOthersChanges) {
    Configuration window(dir.path());
    Configuration command(dir.path());
    command.set("smoothing.head", 0.9);
    command.save();
    window.set("smoothing.eyes", 0.1);
    window.save();
    EXPECT_EQ(reopened().smoothing.head, 0.9);
    EXPECT_EQ(reopened().smoothing.eyes, 0.1);
}

TEST_F(Saved, AFailedSaveCanBeTriedAgain) {
    const Path blocker = dir.write("folder", "a file");
    Configuration configuration(blocker);
    configuration.set("blink.idle_bpm", 30.);
    EXPECT_THAT(errorOf([&] { configuration.save(); }), HasSubstr("Cannot create the folder"));
    std::filesystem::remove(blocker);
    configuration.save();
    EXPECT_EQ(Configuration(blocker).settings().blink.idleBpm, 30);
}

TEST_F(Saved, PersonalitySceneAndOwnValuesLayerInThatOrder) {
    dir.write("scenes/quiz/settings.json", R"({"blink.speaking_bpm": 40})");
    Configuration configuration(dir.path());
    const BlinkSettings& blink = configuration.settings().blink;
    EXPECT_EQ(std::pair(blink.idleBpm, blink.speakingBpm), std::pair(17., 24.));
    configuration.set("idle.personality", std::string("lively"));
    configuration.set("idle.scene", std::string("quiz"));
    EXPECT_EQ(std::pair(blink.idleBpm, blink.speakingBpm), std::pair(22., 40.));
    configuration.set("blink.speaking_bpm", 9.);
    EXPECT_EQ(blink.speakingBpm, 9);
    configuration.set("idle.scene", std::string("reading"));
    EXPECT_EQ(std::pair(blink.idleBpm, blink.speakingBpm), std::pair(4.5, 9.));
    configuration.set("idle.personality", std::string("elegant"));
    EXPECT_EQ(blink.speakingBpm, 9) << "what was tuned stays";
    configuration.reset("blink.speaking_bpm");
    EXPECT_EQ(blink.speakingBpm, 12.3);
    EXPECT_THAT(errorOf([&] { configuration.set("idle.scene", std::string("../x")); }),
                HasSubstr("none, chatting, reading, singing, quiz"));
}

TEST_F(Saved, AMissingProfileFallsBackWithAWarning) {
    dir.write("settings.json", R"({"profile": "../gone"})");
    Configuration configuration(dir.path());
    EXPECT_EQ(configuration.settings().profile, kDefaultProfile);
    EXPECT_THAT(englishOf(configuration.takeWarnings()), ElementsAre(HasSubstr("gone")));
}

TEST_F(Saved, ExportedLayoutsAreKeptAndTheLastIsRemembered) {
    const LayoutStore store(ConfigFolder{dir.path()});
    EXPECT_EQ(store.find("auto").id, fineLayout().id);
    store.keepAsLastExported(fineLayout());
    store.keepAsLastExported(classicLayout());
    EXPECT_EQ(store.find("auto").id, "classic");
    EXPECT_THAT(store.keptIds(), testing::UnorderedElementsAre("classic", fineLayout().id));
    EXPECT_TRUE(store.find(utf8(dir / "layouts" / (fineLayout().id + ".json"))) == fineLayout());
    EXPECT_THAT(errorOf([&] { store.find("finest"); }), HasSubstr("Choose fine, classic"));
}

}  // namespace
}  // namespace facewire::test
