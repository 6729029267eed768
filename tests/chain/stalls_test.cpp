#include <gmock/gmock.h>

#include "core/live/pipeline/render.h"
#include "net/bridge/bridge_loop.h"
#include "tests/audience/measures.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"

namespace facewire::test {
namespace {

using namespace shape;

// It talks all the time, blinks every 0.9 s, and has its eyes shut from 8 to 11 s.
Face performer(double time) {
    const double inBlink = std::fmod(time, 0.9) - 0.4;
    const double blink = std::clamp(std::min(inBlink / 0.05, (0.2 - inBlink) / 0.13), 0., 1.);
    const double lid = time >= 8 && time < 11 ? 0.95 : 0.05 + 0.65 * blink;
    return faceWith(
        {{JawOpen, 0.4 + 0.3 * std::sin(22 * time)}, {EyeBlinkLeft, lid}, {EyeBlinkRight, lid}});
}

Take performed(double seconds, double rate = 60) {
    return makeTake(seconds, rate, [](double time) { return FaceFrame{performer(time)}; });
}

std::vector<PipelineOutput> outputsOf(const Take& take) {
    std::vector<PipelineOutput> outputs;
    renderOutputs(playTake(take, false), setupWith(), 1,
                  [&](const PipelineOutput& output) { outputs.push_back(output); });
    return outputs;
}

const std::vector<std::tuple<double, double, bool>> kStalls{
    {0.07, 0.07, true}, {0.15, 0.15, true}, {0.2, 0.2, true}, {0.06, 0.2, false}};

TEST(Stalls, CauseNoJumpLoseNoBlinkAndOpenNoEyes) {
    for (const double rate : {60., 30., 59.2}) {
        const Take take = performed(15.2, rate);
        const Take clean = rendered(take, setupWith());
        for (const auto& [shortest, longest, isRegular] : kStalls) {
            SCOPED_TRACE(testing::Message() << rate << " fps, " << shortest << " to " << longest);
            const Take shown = rendered(stalled(take, shortest, longest, isRegular), setupWith());
            EXPECT_LE(largestExtraStep(shown, clean, JawOpen), 0.1);
            EXPECT_EQ(blinkTimes(shown).size(), blinkTimes(clean).size());
            for (const TakeRow& row : shown) {
                ASSERT_TRUE(row.frame.tracked) << row.time;
                ASSERT_TRUE(row.time < 8.4 || row.time > 10.9 ||
                            row.frame.face.weights[EyeBlinkLeft] > 0.85)
                    << row.time;
            }
        }
    }
    const Take take = performed(5);
    const auto unpaced = setupWith({"tracker.pace=false"});
    EXPECT_GT(largestExtraStep(rendered(stalled(take, 0.07, 0.07, true), unpaced),
                               rendered(take, unpaced), JawOpen),
              0.1)
        << "the measure cannot fail";
}

TEST(Stalls, EvenTheFirstLeavesShutEyesShutAndABlinkWhole) {
    const Take take = performed(12);
    const std::size_t blinks = blinkTimes(rendered(take, setupWith())).size();
    for (int row = 0; row < 30; ++row) {
        for (const double start : {3.9 + row / 60., 9 + row / 60.}) {
            Take late = take;
            for (TakeRow& one : late) {
                one.time = one.time >= start ? std::max(one.time, start + 0.2) : one.time;
            }
            ASSERT_EQ(blinkTimes(rendered(late, setupWith())).size(), blinks) << start;
        }
    }
}

TEST(Stalls, DoNotShowOnARealTakeThatAlsoLosesFrames) {
    const Take take = sampleTake("a_range");
    const Take clean = rendered(take, setupWith());
    for (const auto& [shortest, longest, isRegular] : kStalls) {
        const Take shown = rendered(stalled(take, shortest, longest, isRegular), setupWith());
        for (const std::size_t shape : {JawOpen, EyeLookInLeft, EyeLookInRight, BrowInnerUp}) {
            EXPECT_LE(largestExtraStep(shown, clean, shape), 0.1) << longest;
        }
    }
}

TEST(Stalls, TheDelayIsWhatTheLinkLatelyNeededAndNoneOnACleanOne) {
    Take take = performed(20);
    for (std::size_t row = 0; row < take.size(); ++row) {
        take[row].time += row % 3 == 1 ? 0.004 : 0;  // Ordinary jitter.
    }
    for (const PipelineOutput& output : outputsOf(take)) {
        ASSERT_EQ(output.pacingDelay, 0) << output.time;
    }

    take = performed(20);
    const Take clean = rendered(take, setupWith());
    const Take rough = stalled(take, 0.15, 0.15, true);
    std::copy_n(rough.begin(), 5 * 60 - 5, take.begin());
    const std::vector<PipelineOutput> outputs = outputsOf(take);
    EXPECT_NEAR(outputs[4 * 60].pacingDelay, 0.15, 0.035);
    EXPECT_EQ(outputs[17 * 60].pacingDelay, 0);
    EXPECT_LT(largestDifference(outputs.back().face.weights, clean.back().frame.face.weights),
              1e-3);
}

TEST(Stalls, FramesThatAreSecondsOldAreNotReplayed) {
    Take take = makeTake(6, 60, [](double time) {
        return FaceFrame{faceWith({{CheekPuff, time > 2 && time < 3.9 ? 1 : 0}})};
    });
    for (TakeRow& row : take) {
        row.time = row.time > 2 ? std::max(row.time, 4.) : row.time;
    }
    const std::vector<PipelineOutput> outputs = outputsOf(take);
    EXPECT_FALSE(outputs[3 * 60].tracked);
    for (const PipelineOutput& output : outputs) {
        ASSERT_EQ(output.face.weights[CheekPuff], 0) << output.time;
        ASSERT_EQ(output.pacingDelay, 0);
    }
}

// The bridge's clock stands still until it has done all that is due, so the machine's speed cannot
// change what comes out.
TEST(Stalls, OverSocketsEachBunchIsPlayedOutFrameByFrame) {
    const int port = freePort();
    FakePhone phone(port);
    double now = 0;
    BridgeLoop bridge(setupWith({"tracker.listen_port=" + std::to_string(port)}),
                      {.localOnly = true, .hasSinks = false, .clock = [&now] { return now; }},
                      allLinks());
    std::uint64_t sent = 0;
    for (const TakeRow& row : stalled(performed(5), 0.15, 0.15, true)) {
        while (bridge.nextTickAt() <= row.time) {
            now = std::max(now, bridge.nextTickAt());
            ASSERT_TRUE(eventually([&] { return bridge.nextTickAt() > now; })) << now;
        }
        now = row.time;
        phone.show(row.frame.face);
        ++sent;
        ASSERT_TRUE(eventually([&] { return bridge.status().tracker.frames == sent; })) << now;
    }
    EXPECT_NEAR(bridge.status().frames.pacingDelay, 0.15, 0.035);
    // The jaw moves by up to 0.11 a frame, so no step may take in two frames.
    std::uint64_t cursor = 0;
    std::optional<float> before;
    std::size_t moves = 0;
    for (const TraceFrame& frame : bridge.trace().read(cursor)) {
        const float jaw = frame.output.face.weights[JawOpen];
        if (before && frame.output.time > 1 && jaw != *before) {
            ++moves;
            EXPECT_LT(std::abs(jaw - *before), 0.2) << frame.output.time;
        }
        before = jaw;
    }
    EXPECT_GT(moves, 200);
}

}  // namespace
}  // namespace facewire::test
