// These need POSIX signals, limits and /proc.
#ifndef _WIN32

#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <sys/fsuid.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/avatar/fitting/recipe_fit.h"
#include "core/base/random.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/face/recipes/recipe_file.h"
#include "core/live/in/takes/take_reader.h"
#include "core/settings/configuration.h"
#include "core/settings/storage/layout_store.h"
#include "core/workflows/recipe_watch.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/program.h"
#include "tests/harness/waiting.h"
#include "tests/support/checks.h"
#include "tests/support/faces.h"
#include "tests/support/made_face.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;

class Hardship : public testing::Test {
protected:
    Arguments bridgeOptions() {
        return {"--local-only", "--listen-port",  std::to_string(port), "--osc", vrchat.address(),
                "--set",        "actions.port=0", "--osc-listen",       "0"};
    }

    // facewire-cli after a shell command, such as one that sets a limit.
    Arguments after(const std::string& preparation, const Arguments& arguments,
                    const Arguments& more = {}) {
        Arguments all{"-c", preparation + "; exec \"$@\"", "sh",
                      utf8(programDir() / "facewire-cli")};
        for (const Arguments& part : {arguments, more, {"--config", utf8(dir.path())}}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }

    bool follows(
        float jaw, const std::function<void()>& meanwhile = [] {}) {
        return eventually([&] {
            meanwhile();
            phone.show(faceWith({{shape::JawOpen, jaw}}));
            return vrchat.parameter("Facewire/Shape/jawOpen") == jaw;
        });
    }

    TempDir dir;
    int port = freePort();
    FakePhone phone{port};
    FakeVrchat vrchat;
};

TEST_F(Hardship, ThePhoneStillDrivesTheFaceInAFloodAndMemoryStaysFlat) {
    Program bridge("sh", after(":", {"run"}, bridgeOptions()));
    FakePhone flooder(port, "127.0.0.2");
    Random random(1);
    const std::string whole = iFacialMocapText({});
    const auto flood = [&] {
        for (int count = 0; count < 400; ++count) {
            flooder.send(std::string_view(whole).substr(random.below(20), random.below(600)));
        }
    };
    ASSERT_TRUE(follows(1, flood));
    const double before = bridge.residentMegabytes();
    for (int turn = 0; turn < 12; ++turn) {
        ASSERT_TRUE(follows(turn % 2 == 0 ? 0.25 : 0.75, flood));
    }
#ifdef __SANITIZE_THREAD__
    constexpr double kMostGrowth = 3;  // TSan's own record of the threads' work counts too.
#else
    constexpr double kMostGrowth = 1.5;
#endif
    EXPECT_LT(bridge.residentMegabytes() - before, kMostGrowth);
}

TEST_F(Hardship, FramesThatPiledUpInAStallAreNotReplayed) {
    Program bridge("sh",
                   after(":", {"run", "--set", "blend.method=snap", "--set", "smoothing.mouth=0"},
                         bridgeOptions()));
    ASSERT_TRUE(follows(0.25));
    kill(static_cast<pid_t>(bridge.id()), SIGSTOP);
    waitpid(static_cast<pid_t>(bridge.id()), nullptr, WUNTRACED);
    vrchat.forget();
    for (int frame = 0; frame < 60; ++frame) {
        phone.show(faceWith({{shape::JawOpen, frame < 59 ? 0.5 + frame / 200. : 1}}));
    }
    // The frames of a short stall would be played evenly, as after poor Wi-Fi.
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    kill(static_cast<pid_t>(bridge.id()), SIGCONT);
    ASSERT_TRUE(follows(1));
    for (const FakeVrchat::Datagram& datagram : vrchat.datagrams()) {
        for (const OscMessage& message : datagram) {
            EXPECT_FALSE(message.address.ends_with("/jawOpen") && message.numbers[0] >= 0.5 &&
                         message.numbers[0] < 0.9);
        }
    }
}

[[noreturn]] void saveForEver(const Path& folder) {
    Configuration configuration(folder);
    for (int turn = 0;; ++turn) {
        configuration.set("blink.idle_bpm", 30. + turn % 2);
        configuration.save();
        LayoutStore(configuration.folder()).keepAsLastExported(classicLayout());
    }
}

TEST_F(Hardship, BeingKilledDuringASaveLosesNothing) {
    ASSERT_EQ(
        runCli(dir.path(), {"settings", "blink.idle_bpm=30", "smoothing.eyes=0.125"}).exitCode, 0);
    const LayoutStore layouts(ConfigFolder{dir.path()});
    layouts.keepAsLastExported(classicLayout());
    Random random(2);
    for (int round = 0; round < 25; ++round) {
        const pid_t saver = fork();
        ASSERT_GE(saver, 0);
        if (saver == 0) {
            saveForEver(dir.path());
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(40'000)));
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);

        Configuration configuration(dir.path());
        ASSERT_THAT(englishOf(configuration.takeWarnings()), testing::IsEmpty());
        ASSERT_EQ(configuration.settings().smoothing.eyes, 0.125);
        ASSERT_TRUE(layouts.find(utf8(dir / "layouts/classic.json")) == layouts.find("auto"));
    }
}

TEST_F(Hardship, AFullDiskLosesNothingThatWasSaved) {
    const auto withRoomFor = [&](int blocks, const Arguments& arguments,
                                 const Arguments& more = {}) {
        const Program::Result result =
            Program("sh",
                    after("trap '' XFSZ; ulimit -f " + std::to_string(blocks), arguments, more))
                .wait();
        EXPECT_EQ(result.exitCode, 1);
        return result.err;
    };
    ASSERT_EQ(runCli(dir.path(), {"settings", "blink.idle_bpm=30"}).exitCode, 0);
    EXPECT_THAT(withRoomFor(0, {"settings", "blink.idle_bpm=40"}), HasSubstr("the disk has room"));
    EXPECT_EQ(Configuration(dir.path()).settings().blink.idleBpm, 30);

    const Path package = dir.write("avatar.unitypackage", "earlier");
    EXPECT_THAT(withRoomFor(8, {"export", "-o", utf8(package)}), HasSubstr("the disk has room"));
    EXPECT_EQ(readFile(package), "earlier");

    const Path take = dir.write("take.csv", "time,jawOpen\n0,1\n");
    const Arguments record{"record", "--demo", "--seconds", "5", "-o", utf8(take)};
    EXPECT_THAT(withRoomFor(0, record, bridgeOptions()), HasSubstr("Nothing was recorded"));
    EXPECT_EQ(readTake(take).size(), 1);
    const std::string message = withRoomFor(8, record, bridgeOptions());
    EXPECT_THAT(message, HasSubstr("File too large. The first " +
                                   std::to_string(readTake(take).size()) + " frames are kept"));
    EXPECT_THAT(readFile(take), testing::EndsWith("\n"));
    EXPECT_EQ(readTake(dir / "take-2.csv").size(), 1);
}

TEST_F(Hardship, ARecipeThatCouldNotBeOpenedIsReadOnceItCan) {
    using std::filesystem::perms;
    constexpr uid_t kNobody = 65534;  // Root may open any file.
    const ConfigFolder folder{dir.path()};
    Recipe recipe = recipeFor(asRead(madeFace()));
    const Layout layout = fitRecipeLayout(recipe, DecoderForm::States);
    LayoutStore(folder).keep(layout);
    const Path file = LayoutStore(folder).recipeFile(layout.id);
    recipe.moves.at(0).strength = 0.5;
    writeFileAtomically(file, formatRecipe(recipe));

    RecipeWatch watch;
    std::filesystem::permissions(dir.path(), perms::others_exec,
                                 std::filesystem::perm_options::add);
    std::filesystem::permissions(file, perms::none);
    setfsuid(kNobody);
    watch.follow(layout, folder);
    setfsuid(geteuid());
    ASSERT_TRUE(watch.error());

    std::filesystem::permissions(file, perms::owner_read);
    ASSERT_TRUE(watch.follow(layout, folder));
    EXPECT_EQ(watch.edited()->recipe.value().moves[0].strength, 0.5);
    EXPECT_FALSE(watch.error());
}

TEST_F(Hardship, BeingKilledWhileRecordingKeepsTheTake) {
    const Path take = dir.write("take.csv", "time,jawOpen\n0,1\n");
    Program recorder("sh", after(":", {"record", "--demo", "-o", utf8(take)}, bridgeOptions()));
    ASSERT_TRUE(eventually([&] { return isPresent(take) && stampOf(take).size > 10'000; }));
    kill(static_cast<pid_t>(recorder.id()), SIGKILL);
    recorder.wait();
    EXPECT_GT(readTake(take).size(), 10);
    EXPECT_EQ(readTake(dir / "take-2.csv").size(), 1);
}

// The sanitizers reserve far more address space than the cap.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_F(Hardship, InputPastALimitIsRefusedUnderAMemoryCap) {
    const auto refusal = [&](const Arguments& arguments) {
        return Program("sh", after("ulimit -v 300000", arguments)).wait().err;
    };
    const Path huge = dir.write("huge", "");
    std::filesystem::resize_file(huge, 1'000'000'000);
    EXPECT_THAT(refusal({"encode", utf8(huge)}), HasSubstr("limit"));
    EXPECT_THAT(refusal({"layout", "--layout", utf8(huge)}), HasSubstr("limit"));
    EXPECT_THAT(refusal({"export", "-o", utf8(dir / "a.unitypackage"), "--model", utf8(huge)}),
                HasSubstr("FBX"));
    EXPECT_THAT(
        refusal({"layout", "--layout", utf8(dir.write("deep.json", std::string(3'000'000, '[')))}),
        HasSubstr("nested deeper"));
    std::filesystem::rename(huge, dir / "settings.json");
    EXPECT_THAT(refusal({"settings"}), HasSubstr("limit"));
}
#endif

}  // namespace
}  // namespace facewire::test

#endif
