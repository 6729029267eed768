#include "core/calibration/calibration.h"

#include <gmock/gmock.h>

#include "core/calibration/capture.h"
#include "core/settings/catalogue.h"
#include "tests/support/checks.h"
#include "tests/support/faces.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"

namespace facewire::test {
namespace {

using namespace shape;
using testing::HasSubstr;

Face calibrated(const Face& raw, const std::vector<std::string>& assignments) {
    Settings settings;
    applyValues(parseAssignments(assignments), settings);
    return Calibration(settings).apply(raw);
}

float jaw(float raw, const std::vector<std::string>& assignments) {
    return calibrated(faceWith({{JawOpen, raw}}), assignments).weights[JawOpen];
}

TEST(Calibration, PassesAFaceUnchangedByDefault) {
    Face face;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        face.channel(channel) = static_cast<float>(channel + 1) / 61;
    }
    EXPECT_EQ(calibrated(face, {}), face);
}

TEST(Calibration, StretchesFromRestToPeakWithinItsLimit) {
    EXPECT_EQ(jaw(0.1F, {"calibration.jawOpen.rest=0.2"}), 0);
    EXPECT_FLOAT_EQ(jaw(1, {"calibration.jawOpen.rest=0.2"}), 1);
    EXPECT_FLOAT_EQ(jaw(0.45F, {"calibration.jawOpen.rest=0.2", "calibration.jawOpen.peak=0.7"}),
                    0.5);
    EXPECT_FLOAT_EQ(jaw(0.3F, {"calibration.jawOpen.rest=0.2", "calibration.jawOpen.peak=0.1"}),
                    0.25);
}

TEST(Calibration, AppliesGainDeadZoneAndOff) {
    EXPECT_FLOAT_EQ(jaw(0.3F, {"shape.jawOpen.gain=2"}), 0.6F);
    EXPECT_EQ(jaw(0.8F, {"shape.jawOpen.gain=2"}), 1);
    EXPECT_EQ(jaw(0.19F, {"shape.jawOpen.dead_zone=0.2"}), 0);
    EXPECT_FLOAT_EQ(jaw(0.6F, {"shape.jawOpen.dead_zone=0.2"}), 0.5);
    EXPECT_EQ(jaw(1, {"shape.jawOpen.off=true"}), 0);
}

TEST(Calibration, LookingLessFarDownThanAtRestIsLookingUp) {
    const Face face =
        calibrated(faceWith({{EyeLookDownLeft, 0.1F}}), {"calibration.eyeLookDownLeft.rest=0.4"});
    EXPECT_EQ(face.weights[EyeLookDownLeft], 0);
    EXPECT_FLOAT_EQ(face.weights[EyeLookUpLeft], 0.3F);
}

TEST(Calibration, LinksTheEyesAndSwapsTheSides) {
    Face wink = faceWith({{EyeBlinkLeft, 1}, {MouthLeft, 0.5}});
    wink.angles = {1, 2, 3, 4, 5, 6, 7};
    EXPECT_EQ(calibrated(wink, {"shape.link_eyes=on"}).weights[EyeBlinkRight], 1);
    const Face swapped = calibrated(wink, {"tracker.swap_sides=on"});
    EXPECT_EQ(swapped.weights, faceWith({{EyeBlinkRight, 1}, {MouthRight, 0.5}}).weights);
    EXPECT_EQ(swapped.angles, (Angles{1, -2, -3, 6, -7, 4, -5}));
}

TEST(Capture, TwoSecondsMakeARealRestingFaceNeutral) {
    const Take take = sampleTake("a_neutral");
    Settings settings;
    applyValues(captureNeutral({take.begin(), take.begin() + 120}), settings);
    const Face& later = take[200].frame.face;
    ASSERT_GT(largestDifference(later.weights, {}), 0.3);
    const Face face = Calibration(settings).apply(later);
    EXPECT_LT(largestDifference(face.weights, {}), 0.08);
    EXPECT_NEAR(face.angles[angle::HeadPitch], 0, 1);
}

TEST(Capture, LearnsARangeButNotFromAGlitch) {
    Take take = makeTake(4, 60, [](double time) {
        return FaceFrame{
            faceWith({{JawOpen, time > 2 ? 0.6F : 0}, {CheekPuff, time > 2 ? 0.1F : 0}})};
    });
    take[9].frame.face.weights.fill(0.9F);
    const SettingValues values = captureRange(take, {});
    EXPECT_EQ(values.at("calibration.jawOpen.peak"), SettingValue(0.6));
    EXPECT_EQ(values.at("calibration.cheekPuff.peak"), SettingValue(1.));
    EXPECT_EQ(noCalibration().at("calibration.jawOpen.peak"), SettingValue(1.));
    EXPECT_THAT(errorOf([&] { captureNeutral(take); }), HasSubstr("keep still"));
}

TEST(Capture, RefusesAMissingOrMotionlessFace) {
    EXPECT_THAT(errorOf([] { captureNeutral(lostTake(2)); }), HasSubstr("did not see your face"));
    const Take still = makeTake(4, 60, [](double /*time*/) {
        return FaceFrame{faceWith({{JawOpen, 0.4F}})};
    });
    EXPECT_THAT(errorOf([&] { captureRange(still, {}); }), HasSubstr("hardly moved"));
}

}  // namespace
}  // namespace facewire::test
