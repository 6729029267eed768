#include <gmock/gmock.h>

#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/in/takes/take_reader.h"
#include "tests/harness/program.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;

class Offline : public testing::Test {
protected:
    std::string output(const Arguments& arguments) {
        const Program::Result result = runCli(dir / "config", arguments);
        EXPECT_EQ(result.exitCode, 0) << result.err;
        return result.out;
    }

    std::string failure(const Arguments& arguments) {
        const Program::Result result = runCli(dir / "config", arguments);
        EXPECT_GT(result.exitCode, 0);
        EXPECT_EQ(result.out, "");
        return result.err;
    }

    std::string take(const std::string& content) { return utf8(dir.write("テイク.csv", content)); }
    Take asTake(const std::string& content) { return readTake(dir.write("rendered.csv", content)); }

    TempDir dir;
};

TEST_F(Offline, LayoutPrintsTablesThatReadBack) {
    EXPECT_TRUE(parseLayout(output({"layout"}), "it") == fineLayout());
    const std::string classic = output({"layout", "--layout", "classic"});
    EXPECT_THAT(classic, HasSubstr("PerfectSyncValue11"));
    EXPECT_TRUE(output({"layout", "--layout", utf8(dir.write("mine.json", classic))}) == classic);
}

TEST_F(Offline, EncodePrintsALineForEachTrackedRow) {
    const std::string path = take(
        "time,eyeLookOutLeft,eyeLookInLeft,eyeLookDownLeft,tracked\n0,0.99,0.66,0.33,1\n1,1,1,1,"
        "0\n2,0,0,0,1\n");
    EXPECT_EQ(
        output({"encode", "--set", "shape.eyeLookOutLeft.off=1", path, "--layout", "classic"}),
        "228,0,0,0,0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0,0,0,0,0\n");
}

TEST_F(Offline, RenderPrintsATakeThatDependsOnSeedSettingsAndView) {
    const std::string path = take("time,tracked\n0,0\n60,0\n");
    const std::string wearer = output({"render", path, "--view", "wearer", "--seed", "5"});
    EXPECT_EQ(asTake(wearer).size(), 3601);
    EXPECT_TRUE(wearer == output({"render", path, "--seed", "5"}));
    EXPECT_FALSE(wearer == output({"render", path, "--seed", "6"}));
    EXPECT_GT(blinkTimes(asTake(output({"render", path, "--set", "blink.idle_bpm=50"}))).size(),
              40);

    const auto own = blinkTimes(asTake(wearer));
    const auto seen = blinkTimes(
        asTake(output({"render", path, "--view", "viewer", "--sync-hz", "5", "--seed", "5"})));
    ASSERT_EQ(seen.size(), own.size());
    EXPECT_GT(seen[0], own[0]);
}

TEST_F(Offline, SettingsAndCalibrationAreSavedButSetIsNot) {
    output({"settings", "smoothing.eyes=0.25", "--set", "smoothing.head=1"});
    std::string resting = "time,jawOpen\n";
    for (int row = 0; row < 30; ++row) {
        resting += std::to_string(row * 5) + "e-2,0.2\n";
    }
    output({"calibrate", "neutral", take(resting)});
    EXPECT_THAT(output({"settings"}), testing::AllOf(HasSubstr("smoothing.eyes=0.25\n"),
                                                     HasSubstr("smoothing.head=0.5\n"),
                                                     HasSubstr("calibration.jawOpen.rest=0.2\n")));
    EXPECT_EQ(asTake(output({"render", take(resting)})).back().frame.face.weights[shape::JawOpen],
              0);
}

TEST_F(Offline, FailuresExitNonZeroWithCauseAndFix) {
    const std::string path = take("time,jawOpen\n0,open\n");
    EXPECT_THAT(failure({"render", path}), HasSubstr("line 2"));
    EXPECT_THAT(failure({"encode", "missing.csv"}), HasSubstr("missing.csv"));
    EXPECT_THAT(failure({"render", path, "--view", "mirror"}), HasSubstr("wearer or viewer"));
    EXPECT_THAT(failure({"render", path, "--sync-hz", "0"}), HasSubstr("--sync-hz"));
    EXPECT_THAT(failure({"layout", "--set", "smoothing.eye=1"}), HasSubstr("smoothing.eyes"));
    EXPECT_THAT(failure({"layout", "--seed", "-1"}), HasSubstr("--seed"));
    EXPECT_THAT(failure({"encode"}), HasSubstr("encode --help"));
    EXPECT_THAT(failure({"dance"}), HasSubstr("--help"));
}

}  // namespace
}  // namespace facewire::test
