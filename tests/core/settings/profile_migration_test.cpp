#include <QLockFile>

#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/settings/catalogue.h"
#include "core/settings/motion_files.h"
#include "core/settings/storage/avatars.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#ifndef _WIN32
#include <csignal>

#include <sys/wait.h>
#include <unistd.h>
#endif

namespace facewire::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class Migration : public testing::Test {
protected:
    static constexpr const char* kNod = "time,jawOpen\n0,0\n1,1\n";
    static constexpr std::array kProfiles{"default", "avatar", "avatar-2", "avatar-3", "mia"};

    // Fills `old` as 0.1 might have. `alone` gets the same, with profiles that say that they do not
    // share, and so shows what each had.
    void makeFolders() {
        constexpr std::array kLines{
            R"("blink.idle_bpm": 30)",         R"("blink.speaking_bpm": 24)",
            R"("idle.personality": "lively")", R"("idle.scene": "reading")",
            R"("smoothing.eyes": 1)",          R"("shape.jawOpen.gain": 2)",
            R"("output.route": "native")",     R"("blink.mode": "always")",
            R"("avatar.head": true)",          R"("idle.fidget_interval": 7)"};
        std::filesystem::remove_all(old.path());
        std::filesystem::remove_all(alone.path());
        for (const std::string name : kProfiles) {
            std::string text = R"({"version": 1)";
            for (const char* line : kLines) {
                text += random.chance(0.4) ? std::string(", ") + line : "";
            }
            const std::string own = "profiles/" + name + "/";
            const std::string file = (name == "default" ? "" : own) + "settings.json";
            old.write(file, text + "}");
            alone.write(file, text + R"(, "profile.shares": false})");
            for (const char* motion : {"motions/emote/smile.csv", "motions/fidget/mine.csv"}) {
                const std::string take = std::string(kNod) + (random.chance(0.2) ? "2,0\n" : "");
                if (random.chance(0.7)) {
                    old.write(own + motion, take);
                    alone.write(own + motion, take);
                }
            }
        }
    }

    // Every value and every motion that each profile has.
    static std::string everythingIn(const TempDir& dir) {
        Configuration configuration(dir.path());
        std::string text;
        for (const std::string& name : configuration.profileNames()) {
            configuration.set({key::kProfile.is(name)});
            text += "\n" + name + ":";
            for (const Setting& setting : allSettings()) {
                const SettingValue value = setting.get(configuration.settings());
                if (value != setting.defaultValue() && !setting.key.starts_with("profile")) {
                    text += " " + setting.key + "=" + formatValue(value);
                }
            }
            const ConfigFolder& folder = configuration.folder();
            MotionFiles files =
                name == kDefaultProfile ? MotionFiles() : motionFilesOf(folder.motions(name));
            files.merge(sharedMotionFiles(folder, configuration.settings()));
            for (const auto& [path, file] : files) {
                text += " " + path + "=" + readFile(file);
            }
        }
        return text;
    }

    void expectMigratedWhole() {
        EXPECT_EQ(everythingIn(old), everythingIn(alone));
        Configuration configuration(old.path());
        for (const char* name : kProfiles) {
            EXPECT_TRUE(configuration.shares(name)) << name;
        }
        EXPECT_THAT(englishOf(configuration.takeWarnings()), IsEmpty());
    }

    TempDir old;
    TempDir alone;
    Random random{5};
};

TEST_F(Migration, KeepsEveryValueAndMotionOfAnyOldFolder) {
    for (int round = 0; round < 12; ++round) {
        makeFolders();
        expectMigratedWhole();
        EXPECT_FALSE(Configuration(alone.path()).shares("mia")) << "That was the user's choice.";
    }
}

TEST_F(Migration, LosesNothingWhereAFileCannotBeWrittenAndGoesOnLater) {
    for (const char* held : {"profiles", "settings.json", "profiles/avatar/settings.json",
                             "profiles/mia/settings.json"}) {
        makeFolders();
        QLockFile lock(qtPath(old / held) + ".lock");
        ASSERT_TRUE(lock.tryLock(0));
        EXPECT_EQ(everythingIn(old), everythingIn(alone)) << held;
        lock.unlock();
        expectMigratedWhole();
    }
}

TEST_F(Migration, AProfileThatHadToWaitStandsAloneThroughEditsAndARename) {
    old.write("settings.json", R"({"smoothing.eyes": 0.9, "profile": "mia"})");
    old.write("profiles/mia/settings.json", "{}");
    QLockFile lock(qtPath(old / "profiles.lock"));
    ASSERT_TRUE(lock.tryLock(0));
    Configuration configuration(old.path());
    lock.unlock();
    EXPECT_THAT(englishOf(configuration.takeWarnings()), Contains(HasSubstr("does not share")));
    configuration.set({key::kSmoothingHead.is(0.1)});
    renameAvatar(configuration, "mia", "ren");
    configuration.save();
    EXPECT_EQ(configuration.settings().smoothing.eyes, 0.5);

    const Configuration later(old.path());
    EXPECT_TRUE(later.shares("mia"));
    EXPECT_EQ(later.settings().smoothing.eyes, 0.5);
    EXPECT_EQ(later.settings().smoothing.head, 0.1);
}

#ifndef _WIN32
TEST_F(Migration, LosesNothingWhenItIsKilled) {
    for (int round = 0; round < 12; ++round) {
        makeFolders();
        const Path file = ConfigFolder{old.path()}.settingsOf(kProfiles.at(1 + round % 3));
        const FileStamp before = stampOf(file);
        const pid_t opener = fork();
        ASSERT_GE(opener, 0);
        if (opener == 0) {
            const Configuration opened(old.path());
            _exit(0);
        }
        // As it saves that profile, and before or while it removes that one's copies.
        siginfo_t ended{};
        while (stampOf(file) == before && ended.si_pid == 0) {
            waitid(P_PID, opener, &ended, WEXITED | WNOHANG | WNOWAIT);
        }
        kill(opener, SIGKILL);
        waitpid(opener, nullptr, 0);
        // A lock that has no owner written in it yet would count for half a minute.
        for (const char* name : kProfiles) {
            std::filesystem::remove(ConfigFolder{old.path()}.settingsOf(name) += ".lock");
        }
        expectMigratedWhole();
    }
}
#endif

TEST_F(Migration, LeavesOneCopyAndLaterChangesReachAll) {
    old.write("settings.json", R"({"smoothing.eyes": 0.9})");
    old.write("profiles/default/motions/emote/first.csv", kNod);
    for (int number = 2; number < 12; ++number) {
        const std::string own = "profiles/avatar-" + std::to_string(number);
        old.write(own + "/settings.json", R"({"smoothing.eyes": 0.9, "later.key": 1})");
        old.write(own + "/motions/emote/first.csv", kNod);
        old.write(own + "/motions/emote/later.csv", kNod);
    }
    const Path damaged = old.write("profiles/damaged/settings.json", "{\"smoothing.eyes\": 0.1,");
    Configuration configuration(old.path());
    EXPECT_EQ(
        std::ranges::count_if(std::filesystem::recursive_directory_iterator(old.path()),
                              [](const auto& entry) { return entry.path().extension() == ".csv"; }),
        2);
    EXPECT_THAT(readFile(old / "profiles/avatar-5/settings.json"), HasSubstr("later.key"));
    EXPECT_EQ(readFile(damaged), "{\"smoothing.eyes\": 0.1,");
    EXPECT_FALSE(configuration.shares("damaged"));
    configuration.set({key::kSmoothingEyes.is(0.3)});
    configuration.set({key::kProfile.is("avatar-5")});
    EXPECT_EQ(configuration.settings().smoothing.eyes, 0.3);
}

TEST_F(Migration, IsNotRepeatedForAProfileWhoseSettingsWereAllReset) {
    Configuration configuration(old.path());
    configuration.set({key::kSmoothingEyes.is(0.9)});
    configuration.saveInProfile("mia", {});
    configuration.set({key::kProfile.is("mia")});
    configuration.reset(key::kProfileShares);
    configuration.save();
    EXPECT_EQ(Configuration(old.path()).settings().smoothing.eyes, 0.9);
}

}  // namespace
}  // namespace facewire::test
