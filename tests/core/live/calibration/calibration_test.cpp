#include "core/live/calibration/calibration.h"

#include <gmock/gmock.h>

#include "core/live/calibration/capture.h"
#include "core/settings/catalogue.h"
#include "core/workflows/calibrate.h"
#include "tests/support/checks.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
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

TEST(Calibration, TheHeadsRestIsTakenOffAsARotation) {
    for (const Turn camera : {Turn{25, 0, 0}, Turn{0, 0, 90}, Turn{-20, 40, 170}}) {
        const auto seen = [&](const Turn& head) {
            const Turn turn = turnOf(quaternionOf(camera) * quaternionOf(head));
            return FaceFrame{{{}, {turn.pitch, turn.yaw, turn.roll}}};
        };
        Settings settings;
        applyValues(captureCentre(makeTake(0.5, 30, [&](double /*time*/) { return seen({}); })),
                    settings);
        EXPECT_THAT(Calibration(settings).apply(seen({0, 30, 0})).angles,
                    testing::Pointwise(testing::FloatNear(0.01), Angles{0, 30}));
        EXPECT_THAT(Calibration(settings).apply(seen({15, 0, 0})).angles,
                    testing::Pointwise(testing::FloatNear(0.01), Angles{15}));
    }
}

TEST(Calibration, ATakeCountsAsTheChosenTrackers) {
    const std::string ofVmc = "calibration.vmc.jawOpen.rest=0.5";
    EXPECT_EQ(jaw(0.5F, {ofVmc}), 0.5F);
    EXPECT_EQ(jaw(0.5F, {ofVmc, "tracker.source=vmc"}), 0);
    EXPECT_EQ(jaw(0.5F, {"calibration.jawOpen.rest=0.5", "tracker.source=vmc"}), 0.5F);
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
    const SettingValues values = captureRange(take, {}).values;
    EXPECT_EQ(values.at("calibration.jawOpen.peak"), SettingValue(0.6));
    EXPECT_EQ(values.at("calibration.cheekPuff.peak"), SettingValue(1.));
    EXPECT_EQ(noCalibration().at("calibration.jawOpen.peak"), SettingValue(1.));
    EXPECT_THAT(errorOf([&] { captureNeutral(take); }), HasSubstr("keep still"));
}

TEST(Calibration, ACurveFollowsTheGainAndALimitEndsIt) {
    const std::string curve = "shape.jawOpen.curve=0:0 0.25:0.6 1:1";
    EXPECT_FLOAT_EQ(jaw(0.25, {curve}), 0.6);
    EXPECT_FLOAT_EQ(jaw(0.625, {curve}), 0.8);
    EXPECT_FLOAT_EQ(jaw(0.125, {curve, "shape.jawOpen.gain=2"}), 0.6);
    EXPECT_FLOAT_EQ(jaw(1, {curve, "shape.jawOpen.limit=0.7"}), 0.7);
    EXPECT_EQ(jaw(0, {"shape.jawOpen.curve=0:0.5", "shape.jawOpen.off=on"}), 0);
}

TEST(Calibration, ACurveIsReadHoweverItIsTypedOrRefusedWithItsForm) {
    for (const char* text : {"0.25:0.6", " 0:0,  0,25:0,6;1:1 ", "0:0\t.25:0.60\u00a01:1"}) {
        EXPECT_EQ(formatCurve(parseCurve(text)), "0:0 0.25:0.6 1:1") << text;
    }
    for (const std::string text : {"0.5", "0:2", "0.5:1 0.2:1", "0.5:0 0.5:1", "a:b", "nan:0"}) {
        EXPECT_THAT(errorOf([&] { parseAssignments({"shape.jawOpen.curve=" + text}); }),
                    testing::AllOf(HasSubstr("shape.jawOpen.curve"), HasSubstr("0.25:0.6")));
    }
}

TEST(Capture, ASmallSmileIsHelpedAndWhatWasSkippedIsNamed) {
    const Face widest = faceWith(
        {{MouthSmileLeft, 0.2F}, {MouthSmileRight, 0.18F}, {JawOpen, 0.3F}, {CheekPuff, 0.2F}});
    const TempDir dir;
    Configuration configuration(dir.path());
    const Calibrated result = calibrate(
        CalibrationStep::Range,
        makeTake(4, 60, [&](double time) { return FaceFrame{time > 2 ? widest : Face()}; }),
        configuration);
    configuration.apply(result.change);
    const Face shown = Calibration(configuration.settings()).apply(widest);
    EXPECT_NEAR(shown.weights[MouthSmileLeft], 0.8, 0.01);
    EXPECT_NEAR(shown.weights[JawOpen], 0.75, 0.01) << "other shapes keep their bound";
    EXPECT_FLOAT_EQ(shown.weights[CheekPuff], 0.2);
    ASSERT_EQ(result.report.size(), 3);
    EXPECT_EQ(result.report[0].english(), "Learnt: jawOpen, mouthSmile.");
    EXPECT_THAT(result.report[1].english(), HasSubstr("only 20%"));
    EXPECT_THAT(result.report[2].english(), HasSubstr("cheekPuff"));
    ASSERT_EQ(result.summary.size(), 3);
    EXPECT_EQ(result.summary[0], result.report[1]);
    EXPECT_THAT(result.summary[1].english(), HasSubstr("Your eyes moved too little"));
    EXPECT_THAT(result.summary[2].english(), HasSubstr("Your brows moved too little"));
}

TEST(Capture, RecentringLeavesASmileASmile) {
    Face smiling = faceWith({{MouthSmileLeft, 0.9}, {EyeLookDownLeft, 0.4}, {EyeSquintLeft, 0.5}});
    smiling.angles = {10, -20, 5, 12, 3, 12, 3};
    Settings settings;
    applyValues(
        captureCentre(makeTake(0.5, 15, [&](double /*time*/) { return FaceFrame{smiling}; })),
        settings);
    const Face shown = Calibration(settings).apply(smiling);
    EXPECT_EQ(shown, faceWith({{MouthSmileLeft, 0.9}, {EyeSquintLeft, 0.5}}));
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
