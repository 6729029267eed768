#include "core/live/health/status/trace_history.h"

#include <gtest/gtest.h>

namespace facewire::test {
namespace {

TEST(TraceHistory, MeasuresTheLastMinutesBlinksInBoundedMemory) {
    TraceHistory history;
    TraceFrame frame;
    for (int step = 0; step < 200 * 60; ++step) {
        frame.output.time = step / 60.;
        frame.output.blink.count += step % (step < 6000 ? 60 : 180) == 0 ? 1 : 0;
        history.add(frame);
    }
    EXPECT_NEAR(history.measuredBpm().value(), 20, 1);
    EXPECT_LT(history.frames().size(), 500);
    history.restartMeasuring();
    EXPECT_FALSE(history.measuredBpm());
}

TEST(TraceHistory, TheIntervalCurveHasTheRatesMean) {
    double area = 0;
    double mean = 0;
    for (int step = 0; step < 6000; ++step) {
        const double share = blinkIntervalDensity(step * 0.01, 17, 0.55) * 0.01;
        area += share;
        mean += share * step * 0.01;
    }
    EXPECT_NEAR(area, 1, 1e-3);
    EXPECT_NEAR(mean, 60. / 17, 1e-2);
}

}  // namespace
}  // namespace facewire::test
