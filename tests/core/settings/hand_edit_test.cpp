#include <thread>

#include <gmock/gmock.h>

#include "core/live/out/vrchat/avatar_profiles.h"
#include "core/settings/catalogue.h"
#include "core/settings/configuration.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class HandEdit : public testing::Test {
protected:
    // With `entry` on its fourth line, between two lines of calibration.
    std::string write(const std::string& entry, const std::string& afterLast = "") {
        std::string text = "{\n\"settings\": {\n\"calibration.jawOpen.rest\": 0.125,\n" + entry +
                           "\n\"calibration.jawOpen.peak\": 0.75" + afterLast + "\n}\n}\n";
        dir.write("settings.json", text);
        return text;
    }

    std::string file() { return readFile(dir / "settings.json"); }
    Settings reopened() { return Configuration(dir.path()).settings(); }

    static bool isCalibrated(const Settings& settings) {
        return settings.calibration.rest[shape::JawOpen] == 0.125 &&
               settings.calibration.peak[shape::JawOpen] == 0.75;
    }

    TempDir dir;
};

TEST_F(HandEdit, IsPickedUpAndWinsOverAChangeThatWaits) {
    write("");
    Configuration configuration(dir.path());
    EXPECT_FALSE(configuration.refresh());
    configuration.set({key::kBlinkIdleBpm.is(9), key::kSmoothingEyes.is(0.25)});
    write(R"("blink.idle_bpm": 30,)");
    EXPECT_TRUE(configuration.refresh());
    EXPECT_EQ(configuration.settings().blink.idleBpm, 30);
    configuration.save();
    EXPECT_FALSE(configuration.refresh()) << "its own save is no news";
    EXPECT_EQ(reopened().blink.idleBpm, 30);
    EXPECT_EQ(reopened().smoothing.eyes, 0.25);
}

TEST_F(HandEdit, OneBadCharacterNamesItsLineAndCostsNoOtherValue) {
    const std::vector<std::array<std::string, 3>> faults{
        {"", ",", "line 6"},
        {"\"avatar.meshes\": \"\x8a\xe7\",", "", "line 4"},
        {"\"avatar.meshes\": \"\x95\x5c\",", "", "line 4"},
        {R"("avatar.model": "C:\Users\mia.fbx",)", "", "line 4"},
        {R"("blink.idle_bpm" 30,)", "", "line 4"}};
    for (const auto& [entry, afterLast, line] : faults) {
        const std::string damaged = write(entry, afterLast);
        Configuration configuration(dir.path());
        EXPECT_THAT(englishOf(configuration.takeWarnings()), ElementsAre(HasSubstr(line)));
        EXPECT_TRUE(isCalibrated(configuration.settings())) << entry;
        EXPECT_EQ(configuration.settings().avatar.meshes, "Body");
        configuration.set({key::kBlinkIdleBpm.is(9)});
        EXPECT_THAT(errorOf([&] { configuration.save(); }), HasSubstr(line));
        EXPECT_EQ(file(), damaged);
    }
}

TEST_F(HandEdit, TheLastGoodSettingsOutliveTheProgramAndChangesWaitForTheMend) {
    write(R"("blink.idle_bpm": 30,)");
    Configuration running(dir.path());
    running.save();
    dir.write("settings.json", "{ nothing of it is left");
    EXPECT_FALSE(running.refresh());
    EXPECT_EQ(running.faultyFiles().size(), 1);
    EXPECT_EQ(reopened().blink.idleBpm, 30);
    EXPECT_TRUE(isCalibrated(reopened()));

    running.set({key::kSmoothingEyes.is(0.25)});
    write(R"("blink.idle_bpm": 4,)");
    EXPECT_TRUE(running.refresh());
    EXPECT_THAT(running.faultyFiles(), IsEmpty());
    running.save();
    EXPECT_EQ(reopened().blink.idleBpm, 4);
    EXPECT_EQ(reopened().smoothing.eyes, 0.25);
}

TEST_F(HandEdit, RestoringKeepsEachDamagedFile) {
    for (const char* aside : {"settings.corrupt.json", "settings.corrupt-2.json"}) {
        const std::string damaged = write(aside);
        Configuration(dir.path()).restore();
        EXPECT_EQ(readFile(dir / aside), damaged);
        Configuration restored(dir.path());
        EXPECT_THAT(englishOf(restored.takeWarnings()), IsEmpty());
        EXPECT_TRUE(isCalibrated(restored.settings()));
    }
}

TEST_F(HandEdit, AFileOfZerosIsReplacedByTheNextSave) {
    write("");
    Configuration(dir.path()).save();
    dir.write("settings.json", std::string(200, '\0'));
    Configuration configuration(dir.path());
    configuration.set({key::kBlinkIdleBpm.is(9)});
    configuration.save();
    EXPECT_THAT(file(), HasSubstr("calibration.jawOpen.rest"));
}

TEST_F(HandEdit, CommentsUnknownKeysAndTheFormOutliveEveryChange) {
    const std::string head = "// Mine.\n{\n  \"version\": 1,\n  \"later\": [1, /* two */ 2],\n";
    dir.write("settings.json", head + R"(  "blink": {"Idle_BPM": 30}, // Calm.
  "settings": {
    // For the stage.
    "smoothing.eyes": 0.25,
    "smoothing.head": 0.25 // Soft.
  }
}
)");
    Configuration configuration(dir.path());
    configuration.apply(
        {{key::kBlinkIdleBpm.is(9), key::kIdleScene.is("reading")}, {key::kSmoothingEyes}});
    configuration.save();
    const std::string edited = head + R"(  "blink": {"Idle_BPM": 9.0}, // Calm.
  "settings": {
    // For the stage.
    "smoothing.head": 0.25, // Soft.
    "idle.scene": "reading"
  }
}
)";
    EXPECT_EQ(file(), edited);

    dir.write("settings.json", "{,");
    Configuration(dir.path()).restore();
    EXPECT_EQ(file(), edited);
}

TEST_F(HandEdit, AFileThatIsGoneForAMomentChangesNothing) {
    write("");
    Configuration configuration(dir.path());
    std::filesystem::remove(dir / "settings.json");
    EXPECT_FALSE(configuration.refresh());
    EXPECT_TRUE(configuration.refresh()) << "if it stays gone, the defaults are meant";
}

TEST_F(HandEdit, NullIsNoNameAndAMisspeltProfileStays) {
    write(R"("avatar.meshes": null, "avatar.model": ["a"], "profile": "mai",)");
    Configuration configuration(dir.path());
    EXPECT_EQ(configuration.settings().avatar.meshes, "Body");
    EXPECT_EQ(configuration.settings().avatar.model, "");
    configuration.set({key::kBlinkIdleBpm.is(9)});
    configuration.save();
    configuration.refresh();
    EXPECT_THAT(englishOf(configuration.takeWarnings()),
                ElementsAre(HasSubstr("cannot be null"), HasSubstr("model"), HasSubstr("mai")));
    EXPECT_THAT(file(), HasSubstr("mai"));
}

TEST_F(HandEdit, AnAvatarGetsTheProfileThatItsFileNowNames) {
    Configuration configuration(dir.path());
    dir.write("profiles/mia/settings.json", "{}");
    AvatarProfiles profiles;
    profiles.follow("avtr_1", "Fox", configuration);
    dir.write("avatars.json", R"({"avatars": {"avtr_1": {"name": "Fox", "profile": "mia"}}})");
    configuration.refresh();
    profiles.follow("avtr_1", "Fox", configuration);
    EXPECT_EQ(configuration.settings().profile, "mia");
}

TEST_F(HandEdit, SavesAtOnceLoseNoValue) {
    constexpr std::size_t kSavers = 6;
    {
        std::vector<std::jthread> savers;
        savers.reserve(kSavers);
        for (std::size_t shape = 0; shape < kSavers; ++shape) {
            savers.emplace_back([this, shape] {
                Configuration configuration(dir.path());
                configuration.set(shapeKey(shape, "gain"), 2.);
                configuration.save();
            });
        }
    }
    for (std::size_t shape = 0; shape < kSavers; ++shape) {
        EXPECT_EQ(reopened().calibration.shapes.at(shape).gain, 2) << shape;
    }
}

}  // namespace
}  // namespace facewire::test
