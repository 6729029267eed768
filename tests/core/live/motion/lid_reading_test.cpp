#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/live/motion/liveliness/easing.h"
#include "core/live/pipeline/render.h"
#include "tests/support/lid_measures.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

using namespace shape;

// What one movement adds to the resting eyes at its height, and how it comes and goes.
struct EyeMove {
    float left = 0;
    float right = 0;
    float lookDown = 0;
    float squint = 0;
    double closing = 0.08;
    double staying = 0.01;
    double opening = 0.15;
    double at = 0.51;
};

EyeMove held(EyeMove move) {
    move.staying = 0.7;
    return move;
}

// At each rate and rest of the lids.
class Lids : public testing::TestWithParam<std::tuple<double, float>> {
protected:
    Take made(const std::vector<EyeMove>& moves, const Weights& resting = {}) const {
        Random noise(3);
        return makeTake(moves.back().at + 1.3, rate, [&](double time) {
            Face face{resting};
            const auto add = [&](std::size_t left, float toLeft, float toRight) {
                face.weights[left] += toLeft;
                face.weights[left + 1] += toRight;
            };
            add(EyeBlinkLeft, rest + static_cast<float>(noise.uniform(0, 0.008)), rest);
            for (const EyeMove& move : moves) {
                const double since = time - move.at;
                const float share =
                    smoothstep(since / move.closing) -
                    smoothstep((since - move.closing - move.staying) / move.opening);
                add(EyeBlinkLeft, share * move.left, share * move.right);
                add(EyeLookDownLeft, share * move.lookDown, share * move.lookDown);
                add(EyeSquintLeft, share * move.squint, share * move.squint);
            }
            deriveGazeFromShapes(face);
            return FaceFrame{face};
        });
    }

    static Take shown(const Take& take) { return rendered(take, setupWith()); }

    static float most(const Take& take, std::size_t channel, double from = 0, double to = 99) {
        float highest = 0;
        for (const TakeRow& row : take) {
            if (row.time >= from && row.time <= to) {
                highest = std::max(highest, row.frame.face.channel(channel));
            }
        }
        return highest;
    }

    double rate = std::get<0>(GetParam());
    float rest = std::get<1>(GetParam());
};

INSTANTIATE_TEST_SUITE_P(Trackers, Lids,
                         testing::Combine(testing::Values(24., 30., 60., 200.),
                                          testing::Values(0.05F, 0.2F)));

TEST_P(Lids, ShutInThePhonesAndTheWebcamsBlinksAndOpenAgain) {
    for (const EyeMove& blink :
         {EyeMove{0.45, 0.45}, EyeMove{0.75, 0.75, 0.3}, EyeMove{0.33, 0.33, 0.33, 0.18, 0.12},
          EyeMove{0.65, 0.45, 0.4, 0.3}}) {
        const Take take = shown(made({blink}));
        EXPECT_GT(std::min(most(take, EyeBlinkLeft), most(take, EyeBlinkRight)), 0.99)
            << blink.left;
        EXPECT_NEAR(most(take, EyeBlinkRight, 1), rest, 0.02) << blink.left;
    }
}

TEST_P(Lids, ShutInSmallerBlinksOnceATrackerIsKnownToReadThemShallow) {
    const EyeMove small{
        .left = 0.23, .right = 0.23, .closing = 0.115, .staying = 0.02, .opening = 0.1, .at = 1.5};
    EXPECT_GT(most(shown(made({{0.3, 0.3, 0.25, 0.15, 0.08, 0.03}, small})), EyeBlinkLeft, 1.4),
              0.99);
    EXPECT_LT(most(shown(made({{0.75, 0.75}, small})), EyeBlinkLeft, 1.4), 0.5) << "a twitch";
}

TEST_P(Lids, DoNotTakeAQuickWinkForABlink) {
    const EyeMove wink{.left = 0.75, .right = 0.45, .staying = 0.11, .opening = 0.1};
    EXPECT_LT(most(shown(made({wink})), EyeBlinkRight), 0.6);
}

TEST_P(Lids, HardlyShowGlare) {
    for (const float height : {0.35F, 0.7F}) {
        Take take = made({{}});
        Weights& spike = take[take.size() / 2].frame.face.weights;
        spike[EyeBlinkLeft] = spike[EyeBlinkRight] = rest + height;
        EXPECT_LT(most(shown(take), EyeBlinkLeft), rest + 0.33) << height;
    }
}

TEST_P(Lids, GoNoFurtherThanTheyAreReadInALookDownOrASquint) {
    for (const EyeMove& move :
         {EyeMove{0.6, 0.6, 0.8}, EyeMove{0.45, 0.45, 0.5}, EyeMove{0.65, 0.65, 0.49},
          EyeMove{0.5, 0.5, 0.65, 0.2}, EyeMove{0.45, 0.45, 0, 0.7}}) {
        const Take take = shown(made({held(move)}));
        EXPECT_NEAR(most(take, EyeBlinkLeft), rest + move.left, 0.01) << move.lookDown;
        EXPECT_NEAR(most(take, EyeLookDownLeft, 0, 0.9), move.lookDown, 0.03);
        EXPECT_NEAR(most(take, EyeSquintLeft), move.squint, 0.01);
    }
    const Take seenByOthers = rendered(made({held({0.52, 0.52, 0.8})}), setupWith(), 10);
    EXPECT_LT(most(seenByOthers, EyeBlinkLeft), rest + 0.57);
}

TEST_P(Lids, LeaveTheOtherEyeOfAWinkOpen) {
    for (const float other : {0.1F, 0.5F}) {
        const Take take =
            shown(made({{0.6, 0.6}, held({.left = other, .right = 0.75, .at = 1.5})}));
        EXPECT_LT(most(take, EyeBlinkLeft, 1.4), 0.5) << other;
        EXPECT_LT(most(take, EyeBlinkLeft, 1.8, 2.2), rest + 0.03) << other;
        EXPECT_NEAR(most(take, EyeBlinkRight, 1.4), rest + 0.75, 0.01);
    }
}

TEST_P(Lids, LearnThatATrackerReadsThemUnevenlyAndStayShutWhenHeld) {
    const EyeMove blink{0.6, 0.42, 0.3, 0.2};
    EyeMove later = held(blink);
    later.at = 1.5;
    const Take take = shown(made({blink, later}));
    EXPECT_GT(most(take, EyeBlinkRight, 1.5, 1.64), 0.99);
    EXPECT_GT(most(take, EyeBlinkRight, 2.1, 2.2), 0.99);
}

TEST_P(Lids, KeepTheGazeFromDippingInABlink) {
    const Take input = made({{0.6, 0.6, 0.4, 0.2}});
    const Take take = shown(input);
    EXPECT_LT(most(take, EyeLookDownLeft), 0.08);
    constexpr std::size_t kPitch = kShapeCount + angle::RightEyePitch;
    EXPECT_LT(most(take, kPitch), most(input, kPitch) / 4);
}

TEST_P(Lids, ComeBeforeASquintAndWideEyesForEveryone) {
    Weights resting{};
    resting[EyeSquintLeft] = 0.7;
    resting[EyeWideRight] = 0.6;
    for (const char* mode : {"blink.mode=when_lost", "blink.mode=always"}) {
        const Take take = made({{0.55, 0.55}, {.at = 6}}, resting);
        std::size_t next = 0;
        int shutFrames = 0;
        Weights last{};
        renderOutputs(
            [&] { return next < take.size() ? std::optional(take[next++]) : std::nullopt; },
            setupWith({mode}), 1,
            [&](const PipelineOutput& output) {
                for (const Weights& face : {output.face.weights, output.synced}) {
                    ASSERT_LT(face[EyeBlinkLeft] + face[EyeSquintLeft], 1.25);
                    ASSERT_LT(face[EyeBlinkRight] + face[EyeWideRight], 1.25);
                }
                shutFrames += output.face.weights[EyeBlinkLeft] > 0.99 ? 1 : 0;
                last = output.time < 1.2 ? output.face.weights : last;
            });
        EXPECT_GT(shutFrames, 0);
        EXPECT_NEAR(last[EyeSquintLeft], 0.7, 0.01) << "the squint is back";
    }
}

TEST_P(Lids, ComeBeforeASquintWhenTheAvatarPlaysTheBlinkForOthers) {
    Weights resting{};
    resting[EyeSquintLeft] = 0.7;
    const Take seen = rendered(made({{0.55, 0.55}}, resting), setupWith(), 10);
    for (const TakeRow& row : seen) {
        const Weights& face = row.frame.face.weights;
        const float closed = face[EyeBlinkLeft] + face[EyeSquintLeft];
        ASSERT_LT(closed, 1.15) << row.time;
        ASSERT_GT(closed, 0.6) << "the eyes open before the blink at " << row.time;
    }
    EXPECT_GT(most(seen, EyeBlinkLeft), 0.99);
}

TEST(RecordedLids, NearlyAllBlinksShutBeforeTheyAreDeepestAndFewAreFalse) {
    LidFigures figures;
    const auto setup = setupWith();
    for (const auto& [person, take] : phoneRecordings()) {
        figures.add(take, rendered(take, setup));
    }
    ASSERT_GT(figures.blinks, 60);
    EXPECT_GE(figures.shut, 0.95 * figures.blinks);
    EXPECT_LE(figures.falseBlinks, 5);
    EXPECT_LT(figures.delaySum / figures.shut, -0.02);
    EXPECT_LT(figures.dipSum / figures.blinks, 0.05);
}

}  // namespace
}  // namespace facewire::test
