#include "core/workflows/face_capture.h"

#include <gmock/gmock.h>

#include "core/live/health/status/trace_buffer.h"
#include "tests/support/checks.h"

namespace facewire::test {
namespace {

// Ten frames a second, from a tracker that sees a face from `faceFrom` on.
RecentInput secondFrom(int start, double faceFrom = 0) {
    RecentInput input{.now = start + 1.};
    for (int tenth = 1; tenth <= 10; ++tenth) {
        const double time = start + tenth / 10.;
        input.rows.push_back({time, {{}, time >= faceFrom}, std::nullopt});
    }
    return input;
}

TEST(FaceCapture, KeepsOnlyItsSecondsAfterTheCountdown) {
    FaceCapture capture(1, 1.5);
    capture.add({.now = 100});
    EXPECT_EQ(capture.elapsed(), -1.5);
    capture.add(secondFrom(100));
    capture.add(secondFrom(101));
    EXPECT_FALSE(capture.isDone());
    capture.add(secondFrom(102));
    EXPECT_TRUE(capture.isDone());
    ASSERT_EQ(capture.take().size(), 11);
    EXPECT_EQ(capture.take().front().time, 101.5);
    EXPECT_EQ(capture.take().back().time, 102.5);
}

TEST(FaceCapture, WithoutACountdownWaitsForAFace) {
    FaceCapture capture(2, std::nullopt);
    for (int second = 0; second < 7; ++second) {
        capture.add(secondFrom(second, 5.5));
        EXPECT_FALSE(capture.isDone()) << second;
    }
    capture.add(secondFrom(7, 5.5));
    EXPECT_TRUE(capture.isDone());
    EXPECT_EQ(capture.take().front().time, 5.5);
}

TEST(FaceCapture, RefusesEvenOneFrameOfADemoThatHasStoppedAgain) {
    TraceBuffer trace;
    std::uint64_t cursor = 0;
    FaceCapture capture(2, 0);
    trace.add({.input = FaceFrame(), .calibrated = {}, .output = {}});
    capture.add(trace.readInput(cursor));
    EXPECT_EQ(capture.take().size(), 1);
    trace.add({.input = FaceFrame(), .calibrated = {}, .output = {}, .isDemo = true});
    trace.add({.input = FaceFrame(), .calibrated = {}, .output = {}});
    EXPECT_EQ(errorOf([&] { capture.add(trace.readInput(cursor)); }),
              "The demo is playing, and this needs your own face. Stop the demo and connect your "
              "tracker first.");
}

}  // namespace
}  // namespace facewire::test
