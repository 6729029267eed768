#include "core/settings/storage/profiles.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/live/out/vrchat/avatar_profiles.h"
#include "core/settings/catalogue.h"
#include "core/settings/motion_files.h"
#include "core/settings/storage/avatars.h"
#include "core/settings/undo_history.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kMotion = "time,jawOpen\n0,0\n1,1\n";

class Profiles : public testing::Test {
protected:
    void wear(const std::string& id, const std::string& name = "") {
        profiles.follow(worn = id, name, configuration);
    }

    // As the service does it: one step to undo, and then the worn avatar is followed again.
    void step(const std::function<void()>& work) {
        history.add(configuration.record(work), worn);
        wear(worn);
    }
    void forThisAvatar(const SettingValues& values) {
        step([&] {
            giveOwnProfile(configuration, worn);
            configuration.apply({.values = values, .reach = Reach::ThisAvatar});
        });
    }
    void create(const std::string& profile) {
        configuration.saveInProfile(profile, {});
        configuration.set({key::kProfile.is(profile)});
    }
    void undo() {
        history.undo(configuration, worn);
        wear(worn);
    }
    void redo() {
        history.redo(configuration, worn);
        wear(worn);
    }

    void restart() {
        configuration.save();
        configuration = Configuration(folder.path());
        profiles = {};
    }

    // Every value and every motion that each profile has, as the files give them.
    std::string everything() {
        configuration.save();
        std::string text;
        for (const std::string& name : Configuration(folder.path()).profileNames()) {
            const Configuration one(folder.path(), {key::kProfile.is(name)});
            text += "\n" + name + ":";
            for (const Setting& setting : allSettings()) {
                const SettingValue value = setting.get(one.settings());
                if (value != setting.defaultValue() && !setting.key.starts_with("profile")) {
                    text += " " + setting.key + "=" + formatValue(value);
                }
            }
            MotionFiles files =
                name == kDefaultProfile ? MotionFiles() : motionFilesOf(one.folder().motions(name));
            files.merge(sharedMotionFiles(one.folder(), one.settings()));
            for (const auto& [path, file] : files) {
                text += " " + path + "=" + readFile(file);
            }
        }
        return text;
    }

    const Settings& settings() const { return configuration.settings(); }

    TempDir folder;
    Configuration configuration{folder.path()};
    AvatarProfiles profiles;
    UndoHistory history;
    std::string worn;
};

TEST_F(Profiles, FiftyAvatarsShareTuningAndMotionsAndStoreNothing) {
    folder.write("profiles/default/motions/emote/mine.csv", kMotion);
    for (int avatar = 0; avatar < 50; ++avatar) {
        wear("avtr_" + std::to_string(avatar), "Fox");
    }
    EXPECT_EQ(settings().profile, "Fox 49");
    configuration.set({key::kBlinkMode.is("always")});
    restart();
    EXPECT_THAT(subfolderNames(folder / "profiles"), ElementsAre("default"));
    wear("avtr_7");
    EXPECT_EQ(settings().blink.mode, BlinkSettings::Mode::Always);
    EXPECT_TRUE(sharedMotionFiles(configuration.folder(), settings()).contains("emote/mine.csv"));
    EXPECT_THAT(englishOf(configuration.takeWarnings()), ElementsAre());
}

TEST_F(Profiles, AModelAndARouteStayWithTheirAvatar) {
    configuration.set({key::kOutputRoute.is("native"), key::kAvatarModel.is("a.fbx")});
    wear("a", "A");
    wear("b", "B");
    EXPECT_EQ(settings().output.route, OutputSettings::Route::Auto);
    EXPECT_EQ(settings().avatar.model, "");
    configuration.set({key::kAvatarModel.is("b.fbx"), key::kBlinkIdleBpm.is(30)});
    restart();
    wear("a");
    EXPECT_EQ(settings().avatar.model, "a.fbx");
    wear("b");
    EXPECT_EQ(settings().avatar.model, "b.fbx");
    EXPECT_EQ(settings().blink.idleBpm, 30) << "its new folder still shares";
}

TEST_F(Profiles, AChangeForOneAvatarStaysItsOwnEvenForTheFirst) {
    configuration.set({key::kAvatarModel.is("a.fbx"), key::kBlinkIdleBpm.is(30)});
    wear("a", "A");
    forThisAvatar({key::kSmoothingEyes.is(0.9), key::kIdlePersonality.is("lively")});
    EXPECT_EQ(settings().profile, "A");
    EXPECT_EQ(settings().avatar.model, "a.fbx");
    EXPECT_EQ(settings().blink.idleBpm, 30) << "what was tuned stays";
    EXPECT_EQ(settings().blink.speakingBpm, 30) << "its personality gives the rest";
    configuration.set({key::kBlinkSpeakingBpm.is(11)});
    EXPECT_EQ(settings().blink.speakingBpm, 11) << "and hides no later tuning";
    configuration.set({key::kSmoothingEyes.is(0.8), key::kSmoothingHead.is(0.1)});
    wear("b", "B");
    EXPECT_EQ(settings().smoothing.eyes, 0.5);
    EXPECT_EQ(settings().smoothing.head, 0.1);
    EXPECT_EQ(settings().blink.idleBpm, 30);
    wear("a");
    EXPECT_TRUE(configuration.isAvatarsOwn(key::kSmoothingEyes));
    configuration.reset(key::kSmoothingEyes);
    EXPECT_EQ(settings().smoothing.eyes, 0.5);
}

TEST_F(Profiles, AStrangersNameBecomesASafeFolderName) {
    wear("first");
    int count = 0;
    for (const auto& [name, profile] : std::vector<std::pair<std::string, std::string>>{
             {"../../ミア <b>~", "ミア b"},
             {"NUL", "avatar"},
             {"Default", "Default 2"},
             {"É", "É"},
             {"é", "é 2"},
             {"...", "avatar 2"},
             {std::string(200, 'x'), std::string(90, 'x')}}) {
        wear(std::to_string(++count), name);
        EXPECT_EQ(settings().profile, profile);
    }
    wear("late");
    wear("late", "Ren");
    EXPECT_EQ(settings().profile, "Ren");
}

TEST_F(Profiles, OneChosenByHandBecomesTheAvatars) {
    wear("a", "A");
    wear("b", "B");
    step([&] { configuration.set({key::kProfile.is("default")}); });
    EXPECT_THAT(avatarsOf(configuration, "default"), ElementsAre("A", "B"));
}

TEST_F(Profiles, DeletingOneNeverMakesTwoAvatarsShare) {
    wear("a", "A");
    wear("b", "B");
    step([&] { create("Both"); });
    forThisAvatar({key::kSmoothingEyes.is(0.9)});
    wear("c", "C");
    step([&] { configuration.set({key::kProfile.is("Both")}); });
    step([&] { removeAvatar(configuration, settings().profile, worn); });
    restart();
    std::vector<std::string> names;
    for (const char* id : {"a", "b", "c"}) {
        wear(id, id);
        names.push_back(settings().profile);
        EXPECT_EQ(settings().smoothing.eyes, 0.5);
    }
    EXPECT_THAT(names, ElementsAre("default", "b", "C"));
    EXPECT_THAT(readFile(folder / "deleted/Both/settings.json"), HasSubstr("0.9"));
    wear("a");
    EXPECT_THROW(removeAvatar(configuration, settings().profile, worn), UserError);
}

TEST_F(Profiles, AListEditedByHandMayDifferInCaseAndSpaces) {
    create("Mia");
    folder.write("avatars.json",
                 R"({"avatars": {"a": {"profile": " MIA "}, "b": {"profile": "Default"}}})");
    configuration.refresh();
    EXPECT_THAT(configuration.avatars().idsWith("Mia"), ElementsAre("a"));
    EXPECT_THAT(configuration.avatars().idsWith("default"), ElementsAre("b"));
}

TEST_F(Profiles, ADamagedOrNewerListIsLeftAlone) {
    for (const std::string text : {"{\"avatars\":", "{\"version\":2}"}) {
        const Path file = folder.write("avatars.json", text);
        restart();
        EXPECT_THAT(errorOf([&] { wear("a"); }), HasSubstr("avatars.json"));
        EXPECT_THAT(englishOf(configuration.takeWarnings()),
                    ElementsAre(HasSubstr("avatars.json")));
        EXPECT_EQ(readFile(file), text);
    }
}

TEST_F(Profiles, AnEmptiedListGivesWayToItsLastGoodCopy) {
    wear("a", "A");
    wear("b", "B");
    forThisAvatar({key::kSmoothingEyes.is(0.9)});
    wear("c", "C");
    for (const std::string& text :
         {std::string(), std::string(90, '\0'), std::string("{}"), std::string("gone")}) {
        const Path file = folder.write("avatars.json", text);
        if (text == "gone") {
            std::filesystem::remove(file);
        }
        restart();
        wear("a", "A");
        EXPECT_EQ(settings().profile, "default");
        wear("b", "B");
        EXPECT_EQ(settings().smoothing.eyes, 0.9);
        EXPECT_THAT(readFile(file), HasSubstr("\"C\""));
    }
}

TEST_F(Profiles, WhileTheListIsDamagedEachAvatarStillHasItsOwn) {
    wear("a", "A");
    wear("b", "B");
    forThisAvatar({key::kSmoothingEyes.is(0.9)});
    folder.write("avatars.json", "{\"avatars\":");
    restart();
    for (const auto& [id, profile] : {std::pair("new", "New"), {"a", "default"}, {"b", "B"}}) {
        EXPECT_THROW(wear(id, id == std::string("new") ? "New" : ""), UserError);
        EXPECT_EQ(settings().profile, profile);
    }
}

TEST_F(Profiles, WhatTheListDoesNotKnowStaysInIt) {
    const Path file = folder.write("avatars.json", R"({"later": [1], // Mine.
        "avatars": {"a": {"profile": "default", "colour": "red"}, "odd": 5, "bad": {"profile": "../x"}}})");
    restart();
    wear("a", "A");
    wear("b", "B");
    for (const char* kept :
         {"\"later\": [1]", "// Mine.", "\"red\"", "\"odd\": 5", "../x", "\"B\""}) {
        EXPECT_THAT(readFile(file), HasSubstr(kept));
    }
}

TEST_F(Profiles, TheThousandAndFirstAvatarGetsItsOwn) {
    std::string entries = R"("0": {"profile": "Fox 0"})";
    for (int number = 1; number < 1000; ++number) {
        entries += fmt::format(R"(, "{0}": {{"profile": "Fox {0}"}})", number);
    }
    folder.write("avatars.json", R"({"avatars": {)" + entries + "}}");
    restart();
    wear("999");
    wear("1000", "Last");
    configuration.set({key::kStrengthMouth.is(2)});
    restart();
    wear("999");
    EXPECT_EQ(settings().strengths.mouth, 1);
    wear("1000");
    EXPECT_EQ(settings().strengths.mouth, 2);
}

TEST_F(Profiles, UndoAndRedoWalkThroughEveryKindOfChange) {
    wear("a", "A");
    wear("b", "B");
    const std::vector<std::function<void()>> changes{
        [&] {
            configuration.set({key::kBlinkIdleBpm.is(30), {"calibration.jawOpen.rest", 0.2}});
        },
        [&] { configuration.set({key::kIdlePersonality.is("lively")}); },
        [&] { configuration.reset("calibration.jawOpen.rest"); },
        [&] {
            configuration.apply({{key::kSmoothingEyes.is(0.9)}, {}, Reach::ThisAvatar});
        },
        [&] {
            configuration.noteCreation(folder.write("profiles/B/motions/emote/a.csv", kMotion));
        },
        [&] { removeAvatar(configuration, settings().profile, worn); },
        [&] {
            configuration.apply({{key::kSmoothingHead.is(0.1)}, {}, Reach::ThisAvatar});
        },
        [&] { renameAvatar(configuration, settings().profile, "Mia"); },
        [&] { create("Other"); }};
    const auto state = [&] { return settings().profile + everything(); };
    std::vector<std::string> states{state()};
    for (const auto& change : changes) {
        step(change);
        states.push_back(state());
        ASSERT_NE(states.back(), states[states.size() - 2]);
    }
    for (int round = 0; round < 2; ++round) {
        for (std::size_t index = changes.size(); index > 0; --index) {
            undo();
            ASSERT_EQ(state(), states[index - 1]) << "undoing " << index;
        }
        EXPECT_TRUE(history.nextUndo().empty());
        for (std::size_t index = 1; index <= changes.size(); ++index) {
            redo();
            ASSERT_EQ(state(), states[index]) << "redoing " << index;
        }
    }
}

TEST_F(Profiles, ADragIsOneStepAndAnUndoBringsBackTheCommandLinesValue) {
    configuration = Configuration(folder.path(), {key::kSmoothingHead.is(0.2)});
    step([&] { configuration.set({key::kSmoothingHead.is(0.7)}); });
    for (const double time : {0.1, 0.2, 0.3, 1.9}) {
        history.add(
            configuration.record([&] { configuration.set({key::kSmoothingEyes.is(time)}); }), worn,
            time);
    }
    undo();
    EXPECT_EQ(settings().smoothing.eyes, 0.3);
    undo();
    EXPECT_EQ(settings().smoothing.eyes, 0.5);
    redo();
    EXPECT_EQ(settings().smoothing.eyes, 0.3);
    undo();
    undo();
    EXPECT_EQ(settings().smoothing.head, 0.2);
}

TEST_F(Profiles, UndoingAnotherAvatarsChoiceOfProfileLeavesThisOnes) {
    wear("a", "A");
    wear("b", "B");
    step([&] { create("Other"); });
    wear("c", "C");
    undo();
    EXPECT_EQ(settings().profile, "C");
}

}  // namespace
}  // namespace facewire::test
