#include <gmock/gmock.h>

#include "core/face/layouts/fidelity.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/in/takes/take_writer.h"
#include "core/workflows/fit_stamp.h"
#include "tests/harness/program.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// A take that is too short alone, in which just enough shapes move.
class FitCommand : public testing::Test {
protected:
    FitCommand() {
        std::string text = takeHeader();
        for (int index = 0; index < 300; ++index) {
            const float level = static_cast<float>(index % 50) / 60;
            TakeRow row;
            row.time = index / 60.0;
            row.frame.face = faceWith({{shape::JawOpen, level},
                                       {shape::MouthClose, level / 2},
                                       {shape::MouthFunnel, level},
                                       {shape::BrowInnerUp, level}});
            faces.push_back(row.frame.face.weights);
            text += formatTakeRow(row);
        }
        take = utf8(folder.write("take.csv", text));
    }

    TempDir folder;
    std::vector<Weights> faces;
    std::string take;
    Path output = folder.write("mine.json", "older");
};

TEST_F(FitCommand, WritesASharperLayoutFromSeveralTakes) {
    const auto result = runCli(folder / "config", {"fit", take, take, "-o", utf8(output)});
    ASSERT_EQ(result.exitCode, 0) << result.err;
    const Layout layout = readLayout(output);
    EXPECT_LT(rmsError(faces, layout), rmsError(faces, fineLayout()) / 2);
    EXPECT_THAT(result.out, HasSubstr(layout.id));
    EXPECT_THAT(result.err, HasSubstr("100%"));
}

TEST_F(FitCommand, JudgesTheFaceAfterTheUsersTuningAndKeepsTheOldFile) {
    const auto result = runCli(folder / "config", {"fit", take, take, "-o", utf8(output), "--set",
                                                   "shape.jawOpen.off=true"});
    EXPECT_NE(result.exitCode, 0);
    EXPECT_THAT(result.err, HasSubstr("hardly moves"));
    EXPECT_EQ(readFile(output), "older");
}

TEST_F(FitCommand, ANewCalibrationCallsForANewFitOnlyUnderAPersonalLayout) {
    const auto calibrate = [&](const char* what) {
        return runCli(folder / "config", {"calibrate", what, take}).err;
    };
    const auto asksForAFit = HasSubstr("fit, export and upload again");
    EXPECT_THAT(calibrate("range"), AllOf(HasSubstr("is saved"), Not(asksForAFit)));
    ASSERT_EQ(runCli(folder / "config", {"fit", take, take, "-o", utf8(output)}).exitCode, 0);
    ASSERT_EQ(runCli(folder / "config",
                     {"export", "--layout", utf8(output), "-o", utf8(folder / "mine.unitypackage")})
                  .exitCode,
              0);
    EXPECT_THAT(calibrate("range"), AllOf(HasSubstr("is saved"), Not(asksForAFit))) << "no change";
    EXPECT_THAT(calibrate("reset"), asksForAFit);
}

TEST_F(FitCommand, SavesItsStampAndALayoutWithoutOneGetsItAtTheNextCalibration) {
    const Path config = folder / "config";
    ASSERT_EQ(runCli(config, {"fit", take, take, "-o", utf8(output)}).exitCode, 0);
    EXPECT_THAT(Configuration(config).settings().avatar.fitStamp,
                testing::StartsWith(readLayout(output).id + ":"));
    ASSERT_EQ(
        runCli(config, {"settings", "avatar.layout=" + utf8(output), "--reset", "avatar.fit_stamp"})
            .exitCode,
        0);
    EXPECT_FALSE(needsNewFit(Configuration(config)));
    EXPECT_THAT(runCli(config, {"calibrate", "range", take}).err, HasSubstr("earlier calibration"));
    EXPECT_TRUE(needsNewFit(Configuration(config))) << "as the window judges it";
    EXPECT_THAT(runCli(config, {"calibrate", "reset"}).err, Not(HasSubstr("earlier calibration")));
}

TEST_F(FitCommand, NeverWritesOverATake) {
    const auto result = runCli(folder / "config", {"fit", take, take, "-o", take});
    EXPECT_NE(result.exitCode, 0);
    EXPECT_THAT(result.err, HasSubstr("is one of the files that"));
}

}  // namespace
}  // namespace facewire::test
