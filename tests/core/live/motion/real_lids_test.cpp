#include <gmock/gmock.h>

#include "core/live/calibration/capture.h"
#include "core/live/motion/liveliness/easing.h"
#include "core/settings/catalogue.h"
#include "tests/support/faces.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"

namespace facewire::test {
namespace {

using namespace shape;

// Rises from 0 to 1 in `up` seconds from time 1, stays, and falls in `down`.
float bump(double time, double up, double stay, double down) {
    return smoothstep((time - 1) / up) - smoothstep((time - 1 - up - stay) / down);
}

Face withLids(float left, float right) {
    return faceWith({{EyeBlinkLeft, left}, {EyeBlinkRight, right}});
}

Take shown(const std::function<Face(double)>& faceAt, const std::vector<std::string>& settings = {},
           double rate = 60) {
    return rendered(makeTake(3, rate, [&](double time) { return FaceFrame{faceAt(time)}; }),
                    setupWith(settings));
}

float deepest(const Take& take, std::size_t lid = EyeBlinkLeft) {
    float most = 0;
    for (const TakeRow& row : take) {
        most = std::max(most, row.frame.face.weights[lid]);
    }
    return most;
}

Face blinkTo(double time, float rest, float peak) {
    const float lid = std::lerp(rest, peak, bump(time, 0.07, 0.01, 0.15));
    return withLids(lid, 0.95F * lid);
}

TEST(RealBlink, IsShutByTheTimeThatThePhoneHasItDeepest) {
    for (const double rate : {60, 30}) {
        for (const auto& [rest, peak] : {std::pair(0.F, 0.5F), {0.1F, 0.7F}, {0.35F, 0.75F}}) {
            const Take take =
                shown([from = rest, to = peak](double time) { return blinkTo(time, from, to); }, {},
                      rate);
            EXPECT_GT(take[rate == 60 ? 65 : 66].frame.face.weights[EyeBlinkRight], 0.95)
                << rate << " " << peak;
            EXPECT_LT(take[76].frame.face.weights[EyeBlinkLeft], rest + 0.1);
            EXPECT_FLOAT_EQ(take.back().frame.face.weights[EyeBlinkLeft], rest);
        }
    }
}

TEST(RealBlink, ObeysTheSettingAndTheUsersTuning) {
    const auto blink = [](double time) { return blinkTo(time, 0, 0.7F); };
    EXPECT_LE(deepest(shown(blink, {"blink.complete=false"})), 0.7);
    EXPECT_FLOAT_EQ(deepest(shown(blink, {"shape.eyeBlinkLeft.gain=0.8"})), 0.8F);
    EXPECT_EQ(deepest(shown(blink, {"shape.eyeBlinkLeft.off=true"})), 0);
    const auto oneEye = [](double time) { return withLids(0.7F * bump(time, 0.07, 0, 0.15), 0); };
    EXPECT_FLOAT_EQ(deepest(shown(oneEye, {"shape.link_eyes=true"}), EyeBlinkRight), 1);
}

TEST(RealBlink, OtherMovementsOfTheLidsStayWhatTheyAre) {
    const auto with = [](float lid, std::size_t left, float weight) {
        Face face = withLids(lid, lid);
        face.weights[left] = face.weights[mirroredShape(left)] = weight;
        return face;
    };
    const std::map<std::string, std::function<Face(float quick, double time)>> movements{
        {"squint",
         [&](float quick, double) { return with(0.5F * quick, EyeSquintLeft, 0.7F * quick); }},
        {"look down",
         [&](float quick, double) { return with(0.42F * quick, EyeLookDownLeft, 0.7F * quick); }},
        {"wink", [](float quick, double) { return withLids(0.8F * quick, 0.3F * quick); }},
        {"slow close",
         [](float, double time) {
             const float lid = 0.9F * bump(time, 0.4, 0.5, 0.4);
             return withLids(lid, lid);
         }},
        {"twitch", [](float, double time) { return blinkTo(time, 0.05F, 0.3F); }}};
    for (const auto& movement : movements) {
        const auto faceAt = [&](double time) {
            return movement.second(bump(time, 0.1, 0.6, 0.2), time);
        };
        EXPECT_EQ(deepest(shown(faceAt)), deepest(shown(faceAt, {"blink.complete=false"})))
            << movement.first;
    }
}

TEST(RealBlink, TalkAndRestBringNone) {
    for (const char* name : {"a_neutral", "a_speech"}) {
        EXPECT_LT(deepest(rendered(sampleTake(name), setupWith())), 0.5) << name;
    }
}

TEST(FrozenFace, ACameraThatRepeatsItselfIsLostButAHeldPoseIsNot) {
    for (const bool isFromCamera : {true, false}) {
        const FaceFrame frame{faceWith({{JawOpen, 0.8}, {EyeBlinkLeft, 0.1}}), true, false,
                              isFromCamera};
        const Take take = rendered(makeTake(20, 60, [&](double) { return frame; }), setupWith());
        EXPECT_EQ(take[2 * 60].frame.tracked, !isFromCamera);
        EXPECT_EQ(blinkTimes(take).empty(), !isFromCamera);
    }
}

TEST(FrozenFace, LidsThatStayAtZeroBlinkWithinTenSecondsUntilTheyMove) {
    const Take take = makeTake(30, 60, [](double time) {
        Face face = time < 20 ? Face() : withLids(0.1F, 0.1F);
        face.weights[JawOpen] = static_cast<float>(0.3 + 0.2 * std::sin(time));
        return FaceFrame{face};
    });
    for (std::uint64_t seed = 1; seed < 30; ++seed) {
        const Take result = rendered(take, setupWith(), std::nullopt, seed);
        EXPECT_THAT(blinkTimes(result), testing::AllOf(testing::Contains(testing::Lt(10)),
                                                       testing::Each(testing::Lt(20.3))))
            << seed;
        EXPECT_TRUE(result[15 * 60].frame.tracked);
    }
    EXPECT_THAT(blinkTimes(rendered(take, setupWith({"blink.mode=never"}))), testing::IsEmpty());
}

TEST(HeadAngles, WrapRoundInCalibrationAndInTheFilters) {
    const Take upsideDown = makeTake(2, 60, [](double time) {
        FaceFrame frame;
        frame.face.angles[angle::HeadRoll] =
            std::remainder(180 + 3 * static_cast<float>(std::sin(9 * time)), 360.F);
        return frame;
    });
    auto setup = setupWith();
    for (const TakeRow& row : rendered(upsideDown, setup)) {
        const float roll = std::abs(row.frame.face.angles[angle::HeadRoll]);
        ASSERT_TRUE(roll > 176 && roll <= 180) << roll;
    }
    applyValues(captureNeutral(upsideDown), setup.settings);
    EXPECT_NEAR(std::abs(setup.settings.calibration.rest[kShapeCount + angle::HeadRoll]), 180, 1);
    for (const TakeRow& row : rendered(upsideDown, setup)) {
        ASSERT_LT(std::abs(row.frame.face.angles[angle::HeadRoll]), 4.5);
    }
}

}  // namespace
}  // namespace facewire::test
