#include <gtest/gtest.h>

#include "core/live/motion/liveliness/blends.h"
#include "core/live/motion/liveliness/easing.h"
#include "core/live/motion/liveliness/transition.h"
#include "tests/support/faces.h"

namespace facewire {
namespace {

using Method = BlendSettings::Method;
constexpr double kBlendFrame = 1. / 60;

// One shape's values after its source, which rose at `speed` to `from`, became a steady `to`.
std::vector<float> blendOf(Method method, float from, float speed, float to,
                           std::size_t index = shape::JawOpen) {
    BlendSettings settings;
    settings.method = method;
    Transition transition;
    transition.apply(-kBlendFrame, test::faceWith({{index, from - speed / 60}}), settings);
    std::vector<float> values{
        transition.apply(0, test::faceWith({{index, from}}), settings).weights[index]};
    transition.begin();
    for (int frame = 1; frame <= 40; ++frame) {
        values.push_back(
            transition.apply(frame * kBlendFrame, test::faceWith({{index, to}}), settings)
                .weights[index]);
    }
    return values;
}

TEST(Inertialization, FollowsBollosQuintic) {
    // x0 0.5, v0 -1, T 0.4: a = 0, A = -175.78125, B = 167.96875, C = -40.625.
    EXPECT_NEAR(inertialOffset(0.5, -1, 0.4F, 0.2F), 0.1875, 1e-5);
    EXPECT_NEAR(inertialOffset(-0.5, 1, 0.4F, 0.2F), -0.1875, 1e-5);
    EXPECT_EQ(inertialOffset(0.5, 3, 0.4F, 0.1F), inertialOffset(0.5, 0, 0.4F, 0.1F));
    EXPECT_EQ(inertialOffset(0.1F, -5, 0.4F, 0.11F), 0) << "a fast approach ends early";
    EXPECT_EQ(inertialOffset(0, -5, 0.4F, 0), 0);
}

TEST(Inertialization, IsInvisibleWhenThePosesMatchWhereDeadBlendingDrags) {
    EXPECT_EQ(blendOf(Method::Inertial, 0.5, 2, 0.5)[5], 0.5);
    EXPECT_GT(blendOf(Method::Dead, 0.5, 2, 0.5)[5], 0.55);
}

TEST(DeadBlending, CarriesTheMovementOnAndTakesFourFifthsOfTheTime) {
    const std::vector<float> values = blendOf(Method::Dead, 0.5, 1, 0);
    EXPECT_NEAR(values[3], (0.5 + 0.05 / std::log(2) / 2) * (1 - smoothstep(0.05 / 0.32)), 1e-4);
    EXPECT_GT(values[19], 0);
    EXPECT_EQ(values[20], 0);
    EXPECT_GT(blendOf(Method::Inertial, 0.5, 1, 0)[22], 0);
}

TEST(DeadBlending, ChoosesAHalfLifeThatStaysInRange) {
    EXPECT_FLOAT_EQ(deadHalfLife(0.3F, 1, 1, {}), 0.3F);
    EXPECT_FLOAT_EQ(deadHalfLife(-0.3F, 1, 1, {}), 0.05F);
    EXPECT_FLOAT_EQ(deadHalfLife(0.3F, 0.01F, 1, {}), 1);
    EXPECT_NEAR(coast(2, deadHalfLife(0.05F, 2, 0.05F, {}), 100), 0.05, 1e-6);
}

TEST(Transition, ChoosesByTheSizeOfTheGap) {
    EXPECT_EQ(blendOf(Method::Auto, 0.5, 1, 0.45F), blendOf(Method::Inertial, 0.5, 1, 0.45F));
    EXPECT_EQ(blendOf(Method::Auto, 0.5, 1, 0), blendOf(Method::Dead, 0.5, 1, 0));
    EXPECT_EQ(blendOf(Method::Snap, 0.5, 1, 0)[1], 0);
    EXPECT_NEAR(blendOf(Method::CrossFade, 0.5, 1, 0)[12], 0.25, 1e-5);
}

TEST(Transition, ALidIsNeverExtrapolatedAndOpensLikeABlink) {
    const std::vector<float> lid = blendOf(Method::Dead, 0.8F, 12, 0, shape::EyeBlinkLeft);
    EXPECT_TRUE(std::is_sorted(lid.rbegin(), lid.rend()));
    EXPECT_NEAR(lid[6], 0.4, 1e-5);
    EXPECT_NEAR(lid[12], 0, 1e-6);
}

}  // namespace
}  // namespace facewire
