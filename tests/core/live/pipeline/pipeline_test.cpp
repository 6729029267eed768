#include "core/live/pipeline/pipeline.h"

#include <set>

#include <gtest/gtest.h>

#include "core/face/shape_bounds.h"
#include "core/live/pipeline/render.h"
#include "tests/support/faces.h"
#include "tests/support/liveliness_measures.h"

namespace facewire::test {
namespace {

FaceFrame talking(double time) {
    const auto wave = static_cast<float>(std::sin(6.2832 * 1.5 * time));
    return {faceWith({{shape::JawOpen, 0.5F + 0.3F * wave},
                      {shape::BrowInnerUp, 0.4F - 0.2F * wave},
                      {kShapeCount + angle::HeadYaw, 10 * wave}})};
}

Face everything(float weight) {
    Face face;
    face.weights.fill(weight);
    face.angles.fill(35 * weight);
    return face;
}

// In units of a whole shape, without those of a blink.
float largestStep(const Take& take) {
    float largest = 0;
    for (std::size_t row = 1; row < take.size(); ++row) {
        for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
            const float step =
                take[row].frame.face.channel(channel) - take[row - 1].frame.face.channel(channel);
            largest = std::max(largest,
                               movesInABlink(channel) ? 0 : std::abs(step) / channelScale(channel));
        }
    }
    return largest;
}

float jaw(const Take& take, double time) {
    return take.at(std::lround(time * 60)).frame.face.weights[shape::JawOpen];
}

TEST(Pipeline, PassesAFaceUnchangedWithSmoothingOff) {
    const Take take = makeTake(2, 60, talking);
    const Take shown = rendered(take, setupWith(kUnfiltered));
    ASSERT_EQ(shown.size(), take.size());
    for (std::size_t row = 0; row < take.size(); ++row) {
        EXPECT_EQ(shown[row].frame.face, take[row].frame.face) << row;
    }
}

TEST(Pipeline, RendersOnTheInputsClockAndRepeatsWithItsSeed) {
    Take take = lostTake(30);
    for (TakeRow& row : take) {
        row.time += 1000;
    }
    const auto setup = setupWith();
    const Take shown = rendered(take, setup);
    ASSERT_EQ(shown.size(), 1801);
    EXPECT_DOUBLE_EQ(shown[60].time, 1001);
    EXPECT_EQ(shown.back().frame.face, rendered(take, setup).back().frame.face);
    EXPECT_EQ(blinkTimes(shown), blinkTimes(rendered(take, setup)));
    EXPECT_NE(blinkTimes(shown), blinkTimes(rendered(take, setup, std::nullopt, 2)));
}

TEST(Pipeline, BlinksByItsModeAndFasterWhileSpeaking) {
    const auto blinks = [](const Take& take, const std::string& mode) {
        return static_cast<double>(
            blinkTimes(rendered(take, setupWith({"blink.mode=" + mode}))).size());
    };
    const Take staring = makeTake(300, 30, [](double /*time*/) {
        return FaceFrame{faceWith({{shape::EyeBlinkLeft, 0.05}, {shape::EyeBlinkRight, 0.05}})};
    });
    EXPECT_EQ(blinks(staring, "when_lost"), 0);
    EXPECT_NEAR(blinks(staring, "always"), 85, 15);
    EXPECT_NEAR(blinks(lostTake(1200), "when_lost"), 340, 30);
    EXPECT_NEAR(blinks(lostTake(1200, true), "when_lost"), 480, 35);
    EXPECT_EQ(blinks(lostTake(300), "never"), 0);
}

TEST(Pipeline, AnAutomaticBlinkShutsWideEyesToo) {
    const Take wide = makeTake(20, 60, [](double /*time*/) {
        return FaceFrame{faceWith({{shape::EyeWideLeft, 0.9F}})};
    });
    const Take shown = rendered(wide, setupWith({"blink.mode=always"}));
    const long shut = std::lround(blinkTimes(shown).at(0) * 60) + 4;
    EXPECT_LT(shown.at(shut).frame.face.weights[shape::EyeWideLeft], 0.05);
}

TEST(Pipeline, BridgesAShortDropoutAndSettlesALongOne) {
    const Take take = makeTake(6, 60, [](double time) {
        return FaceFrame{everything(0.4F), (time < 1 || time > 1.15) && time < 3};
    });
    const Take shown = rendered(take, setupWith({"idle.enabled=false", "blink.mode=never"}));
    for (std::size_t row = 0; row < 180; ++row) {
        EXPECT_TRUE(shown[row].frame.tracked);
        EXPECT_EQ(shown[row].frame.face.weights[shape::JawOpen], 0.4F);
    }
    EXPECT_FALSE(shown[220].frame.tracked);
    EXPECT_EQ(shown[220].frame.face, Face{});
    EXPECT_LT(largestStep(shown), 0.04);
}

TEST(Pipeline, CarriesAMovementIntoADropout) {
    const Take take = makeTake(1.2, 60, [](double time) {
        return FaceFrame{faceWith({{shape::JawOpen, static_cast<float>(time) / 2}}), time <= 1};
    });
    const Take shown = rendered(take, setupWith());
    EXPECT_GT(jaw(shown, 1.1), jaw(shown, 1) + 0.015);
}

TEST(Pipeline, OnlyATrackerThatRepeatsCanFreeze) {
    for (const bool repeatsWhenLost : {true, false}) {
        const Take take = makeTake(2, 60, [&](double time) {
            return FaceFrame{talking(std::min(time, 1.)).face, true, repeatsWhenLost};
        });
        const Take shown = rendered(take, setupWith({"idle.enabled=false"}));
        EXPECT_TRUE(shown[70].frame.tracked);
        EXPECT_NEAR(jaw(shown, 2), repeatsWhenLost ? 0 : 0.5, 1e-3);
    }
}

TEST(Pipeline, LidsCaughtShutReopenLikeABlink) {
    for (const bool frozen : {false, true}) {
        const Take take = makeTake(2, 60, [&](double time) {
            FaceFrame frame{talking(std::min(time, 1.)).face, time <= 1 || frozen, true};
            frame.face.weights[shape::EyeBlinkLeft] = time > 0.95 ? 1 : 0;
            return frame;
        });
        const Take shown = rendered(take, setupWith({"idle.enabled=false"}));
        EXPECT_GT(shown[61].frame.face.weights[shape::EyeBlinkLeft], 0.9);
        EXPECT_LT(shown[frozen ? 88 : 74].frame.face.weights[shape::EyeBlinkLeft], 0.1);
        EXPECT_EQ(blinkTimes(shown).at(0), blinkTimes({shown.begin(), shown.begin() + 95}).back());
    }
}

TEST(Pipeline, StaysSmoothThroughFlappingAndReturnsInMidBlend) {
    Random random(3);
    for (const std::string method : {"auto", "dead", "inertial"}) {
        FaceFrame frame{everything(1), true};
        double switchAt = 1;
        const Take take = makeTake(120, 60, [&](double time) {
            if (time >= switchAt) {
                frame = {everything(random.chance(0.5) ? 1 : 0), !frame.tracked};
                switchAt =
                    time + (frame.tracked ? random.uniform(0.01, 0.4) : random.uniform(0.04, 0.8));
            }
            return frame;
        });
        EXPECT_LE(largestStep(rendered(take, setupWith({"blend.method=" + method}))), 0.1)
            << method;
    }
}

TEST(Pipeline, FramesHeldUpByAStallDoNotPop) {
    Take take = makeTake(3, 60, [](double time) {
        return FaceFrame{everything(static_cast<float>(std::clamp((time - 1) * 4, 0., 1.)))};
    });
    for (TakeRow& row : take) {
        row.time = row.time > 1 && row.time < 1.2 ? 1.2 : row.time;
    }
    const Take shown = rendered(take, setupWith());
    EXPECT_LE(largestStep(shown), 0.1);
    EXPECT_NEAR(jaw(shown, 2), 1, 1e-3);
}

TEST(Pipeline, NoPersonalityOrSceneMovesWithAPop) {
    for (const std::string choice :
         {"personality=natural", "personality=lively", "personality=stylish",
          "personality=carefree", "scene=chatting", "scene=reading"}) {
        EXPECT_LE(largestStep(rendered(lostTake(300), setupWith({"idle." + choice}))), 0.1)
            << choice;
    }
}

TEST(Pipeline, GapsInRealTakesDoNotPop) {
    for (const std::vector<double>& lengths : {std::vector{0.1, 0.2, 0.3}, {0.5, 1., 2.}}) {
        const GapFigures figures = measureGaps(lengths, {});
        EXPECT_GT(figures.gaps, 300);
        EXPECT_LE(figures.worstExtraStep, 0.1);
        EXPECT_LE(figures.worstExtraTurn, 4);
    }
    EXPECT_GT(measureGaps({1}, {"blend.method=snap"}).worstExtraStep, 0.5);
}

TEST(Smoothing, DefaultsMeetTheirTargetsOnRealTakes) {
    const SmoothingFigures figures = measureSmoothing({});
    EXPECT_LE(figures.jitterLeft, 0.5);
    EXPECT_LE(figures.headJitterLeft, 0.5);
    EXPECT_LE(figures.speechDelay, 1);
    EXPECT_GE(figures.blinkDepthKept, 0.95);
}

TEST(Smoothing, EachControlActsOnItsOwnPart) {
    const Take take =
        makeTake(1, 60, [](double time) { return FaceFrame{everything(time < 1 ? 0 : 0.1F)}; });
    const std::array<FacePart, 4> parts{FacePart::Eyes, FacePart::Brows, FacePart::Mouth,
                                        FacePart::Head};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Face shown = rendered(take, setupWith({kUnfiltered[index]})).back().frame.face;
        for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
            EXPECT_EQ(shown.channel(channel) == take.back().frame.face.channel(channel),
                      partOf(channel) == parts.at(index));
        }
    }
}

TEST(Smoothing, IsTheSameAtThirtyFramesAndWithBunchedPackets) {
    const auto setup = setupWith({"smoothing.mouth=0.8", "tracker.pace=false"});
    const Take even = rendered(makeTake(6, 60, talking), setup);
    const Take slow = rendered(makeTake(6, 30, talking), setup);
    Take inBunches = makeTake(6, 60, talking);
    for (std::size_t row = 0; row < inBunches.size(); ++row) {
        inBunches[row].time = std::ceil(static_cast<double>(row) / 4) / 15;
    }
    const Take bunched = rendered(inBunches, setup);
    double lag = 0;
    for (int bunch = 15; bunch < 90; ++bunch) {
        const double time = bunch / 15.;
        EXPECT_NEAR(jaw(slow, time), jaw(even, time), 0.005) << time;
        EXPECT_NEAR(jaw(bunched, time), jaw(even, time), 0.005) << time;
        lag = std::max<double>(
            lag, std::abs(jaw(even, time) - talking(time).face.weights[shape::JawOpen]));
    }
    EXPECT_GT(lag, 0.05) << "the filter is at work";
}

TEST(Sync, OtherPlayersSeeRealBlinks) {
    for (const auto& [rate, share] : {std::pair(10., 0.98), std::pair(5., 0.95)}) {
        const BlinkFigures figures = measureSyncedBlinks(rate, {});
        EXPECT_GT(figures.blinks, 100);
        EXPECT_GE(figures.seen, share);
        EXPECT_LE(figures.extraSeconds, 0.25);
    }
}

TEST(Sync, EvenAShallowThreeFrameBlinkIsSeenAndTheWearerIsUnaffected) {
    const Take take = makeTake(40, 60, [](double time) {
        const long into = std::lround(time * 60) % 61;
        const float lid = into == 30 ? 0.72F : into == 29 || into == 31 ? 0.5F : 0.05F;
        return FaceFrame{faceWith({{shape::EyeBlinkLeft, lid}, {shape::EyeBlinkRight, lid}})};
    });
    // With no blink completed, none is an event, and the hold alone carries them.
    const auto setup = setupWith({"blink.complete=false"});
    const auto unheld = setupWith({"blink.complete=false", "blink.sync_hold=0"});
    EXPECT_EQ(blinkTimes(rendered(take, setup, 5)).size(), 39);
    EXPECT_LT(blinkTimes(rendered(take, unheld, 5)).size(), 20);
    EXPECT_EQ(rendered(take, setup)[33].frame.face, rendered(take, unheld)[33].frame.face);
}

TEST(Pipeline, TheGazeSettingChoosesBonesShapesOrBoth) {
    const Take take = makeTake(0.1, 60, [](double /*time*/) { return FaceFrame{everything(0.5)}; });
    for (const std::string gaze : {"both", "bones", "shapes"}) {
        const Face face = rendered(take, setupWith({"output.gaze=" + gaze})).back().frame.face;
        EXPECT_EQ(face.weights[shape::EyeLookUpRight] > 0, gaze != "bones");
        EXPECT_EQ(face.angles[angle::RightEyeYaw] > 0, gaze != "shapes");
        EXPECT_GT(face.angles[angle::HeadRoll], 0);
    }
}

// A live face with an open jaw, on a simulated clock.
class LivePipeline : public testing::Test {
protected:
    PipelineOutput run(double seconds) {
        for (long left = std::lround(seconds * 60); left > 0; --left) {
            pipeline.receive(now += 1. / 60, {faceWith({{shape::JawOpen, 0.8F}})});
            output = pipeline.advance(now);
            shown.push_back({now, {output.face}, std::nullopt});
        }
        return output;
    }

    Pipeline pipeline{setupWith(), 1};
    double now = 0;
    PipelineOutput output;
    Take shown;
};

TEST_F(LivePipeline, GoesIdleWhileAfkOrPretending) {
    for (const bool isAfk : {true, false}) {
        pipeline.hear(now, {.isAfk = isAfk});
        pipeline.setPretendLost(!isAfk);
        EXPECT_FALSE(run(1).tracked);
        EXPECT_EQ(output.face.weights[shape::JawOpen], 0);
        pipeline.hear(now, {});
        pipeline.setPretendLost(false);
        EXPECT_EQ(run(1).face.weights[shape::JawOpen], 0.8F);
    }
    EXPECT_LE(largestStep(shown), 0.1);
}

TEST_F(LivePipeline, TakesTheWornLayoutAndOnlyThatOnesEdits) {
    facewire::Setup setup = setupWith();
    const auto worn = setupWith({"avatar.layout=classic"}).layout;
    setup.edited = std::make_shared<const Layout>(*worn);
    pipeline.configure(setup);
    EXPECT_EQ(pipeline.layout(), setup.layout);
    pipeline.hear(now, {.layout = worn});
    EXPECT_EQ(pipeline.layout(), setup.edited);
    pipeline.configure(setupWith());
    EXPECT_EQ(pipeline.layout(), worn) << "a change of settings leaves the avatar's layout";
}

TEST_F(LivePipeline, PlaysAMotionOverTheLiveFace) {
    run(1);
    EXPECT_FALSE(pipeline.playMotion(now, "emote/unknown"));
    ASSERT_TRUE(pipeline.playMotion(now, "emote/pout"));
    EXPECT_NEAR(run(1).face.weights[shape::CheekPuff], 0.85, 0.01);
    EXPECT_EQ(output.face.weights[shape::JawOpen], 0.8F);
    ASSERT_TRUE(pipeline.playMotion(now, "emote/nod"));
    EXPECT_EQ(run(3).face, faceWith({{shape::JawOpen, 0.8F}}));
    EXPECT_LE(largestStep(shown), 0.1);
}

TEST_F(LivePipeline, BlendsToANewCalibration) {
    run(1);
    pipeline.configure(setupWith({"shape.jawOpen.off=true"}));
    EXPECT_EQ(run(1).face.weights[shape::JawOpen], 0);
    EXPECT_LE(largestStep(shown), 0.1);
}

TEST_F(LivePipeline, TheTestPatternMovesEachShapeAloneWithinAMinute) {
    pipeline.setTestPattern(now, true);
    std::set<std::size_t> moved;
    while (now < 60) {
        const std::size_t tested = run(0.1).testedShape.value();
        if (output.face == faceWith({{tested, 1}})) {
            moved.insert(tested);
        }
    }
    EXPECT_EQ(moved.size(), kShapeCount);
}

TEST(Demo, TalksBlinksAndLosesTheFaceNowAndThen) {
    const RowSource demo = demoFace(1);
    const Take shown = rendered(
        makeTake(48, 60, [&](double /*time*/) { return demo().value().frame; }), setupWith());
    const auto count = [&](auto holds) { return std::count_if(shown.begin(), shown.end(), holds); };
    EXPECT_GT(count([](const TakeRow& row) { return *row.speaking; }), 600);
    EXPECT_GT(count([](const TakeRow& row) { return !row.frame.tracked; }), 400);
    EXPECT_GT(blinkTimes(shown).size(), 8);
}

}  // namespace
}  // namespace facewire::test
