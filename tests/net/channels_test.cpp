#include "core/face/rotation.h"
#include "core/live/calibration/capture.h"
#include "tests/net/simulated_trackers.h"
#include "tests/support/checks.h"
#include "tests/support/sample_takes.h"

namespace facewire::test {
namespace {

using namespace shape;
using namespace std::string_literals;
using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using testing::StartsWith;

constexpr std::size_t kYaw = kShapeCount + angle::HeadYaw;

std::string headTurned(float yaw) {
    const Quaternion q = quaternionOf({0, yaw, 0});
    return vmcBone("Head", 0, static_cast<float>(q.y), 0, static_cast<float>(q.w));
}

class StillParts : public SimulatedTrackers {
protected:
    Weights smiling(float lid) const {
        return alive(faceWith({{JawOpen, sway(0.4F)},
                               {MouthSmileLeft, sway(0.6F)},
                               {BrowInnerUp, sway(0.5F)},
                               {EyeBlinkLeft, lid},
                               {EyeBlinkRight, lid}}))
            .weights;
    }

    void sendVmc(const NamedValues& values) {
        send(vmcBundle(values, {encodeOscList("/VMC/Ext/OK", {1}), headTurned(sway(20))}));
    }
};

TEST_F(StillParts, AFrozenFaceBlinksAndRelaxesWhileItsHeadGoesOn) {
    for (const bool hasShapes : {true, false}) {
        for (const float lid : {0.F, 0.3F, 1.F}) {
            SCOPED_TRACE(testing::Message() << hasShapes << " " << lid);
            start({"tracker.source=vmc", "idle.enabled=false"});
            NamedValues values;
            run(2, [&] {
                const float closing = std::min(1.F, sway(lid < 1 ? lid : 2.F));
                values = hasShapes ? perfectSyncValues(smiling(closing))
                                   : NamedValues{{"A", sway(0.5F)}, {"Blink", closing}};
                sendVmc(values);
            });
            EXPECT_THAT(doctor(), HasSubstr("Your face arrives from VMC"));
            run(3, [&] { sendVmc(values); });
            EXPECT_EQ(last(JawOpen) + last(MouthSmileLeft) + last(BrowInnerUp), 0);
            run(20, [&] { sendVmc(values); });
            EXPECT_GE(blinkTimes(shown).size(), 2);
            EXPECT_NEAR(last(kYaw), sway(20), 5);
            EXPECT_THAT(doctor(), AllOf(HasSubstr("VMC sends no face"), Not(HasSubstr("phone"))));

            run(1, [&] { sendVmc(perfectSyncValues(smiling(0.1F))); });
            EXPECT_GT(last(MouthSmileLeft), 0.25) << "it comes back";
        }
    }
}

TEST_F(StillParts, AVowelThatFollowsTheMicrophoneDoesNotKeepAFrozenFace) {
    start({"tracker.source=vmc", "idle.enabled=false"});
    NamedValues values;
    run(2, [&] {
        values = perfectSyncValues(smiling(sway(0.2F)));
        values["Fun"] = sway(0.4F);
        sendVmc(values);
    });
    run(20, [&] {
        values["A"] = sway(0.6F);
        sendVmc(values);
    });
    EXPECT_GE(blinkTimes(shown).size(), 2);
    EXPECT_EQ(last(MouthSmileLeft), 0);
    EXPECT_NEAR(last(JawOpen), 0.8 * sway(0.6F), 0.1);
    EXPECT_THAT(doctor(), HasSubstr("from VMC stands still"));
}

TEST_F(StillParts, AnExpressionThatIsSetByHandStays) {
    start({"tracker.source=vmc"});
    run(20, [&] { sendVmc({{"Angry", std::min(1.F, static_cast<float>(now))}, {"A", 0}}); });
    EXPECT_NEAR(last(BrowDownLeft), 0.9, 0.01);
}

TEST_F(StillParts, EyesThatAreHeldShutStayShut) {
    const auto expectShut = [&](const std::function<void(float openness)>& sendEyes) {
        run(1, [&] { sendEyes(sway(0.6F)); });
        run(1, [&] { sendEyes(0); });
        run(10, [&] { sendEyes(0); });
        for (const TakeRow& row : shown) {
            ASSERT_GT(row.frame.face.weights[EyeBlinkLeft], 0.99) << row.time;
        }
    };
    start({"tracker.source=babble"});
    expectShut([&](float openness) {
        std::vector<std::string> messages = babbleMessages(smiling(0));
        messages.push_back(encodeOsc("/LeftEyeLid", openness));
        messages.push_back(encodeOsc("/RightEyeLid", openness));
        sendBurst(messages);
    });
    start({"tracker.source=eyetrackvr"});
    expectShut([&](float openness) {
        sendBurst(eyeTrackVrMessages(EyeTrackVrForm::V2, {openness, 0.1F}, {openness, 0.1F}));
    });
    start({"tracker.source=vmc"});
    expectShut([&](float openness) { sendVmc({{"Blink", 1 - openness}, {"A", 0}}); });
    start();
    expectShut([&](float openness) { send(iFacialMocapText({smiling(1 - openness)})); });
}

TEST_F(StillParts, APhonesFaceThatFreezesUnderAMovingHeadIsLostToo) {
    start({"idle.enabled=false"});
    Face face;
    run(2, [&] {
        face = {smiling(sway(0.3F))};
        send(iFacialMocapText(face));
    });
    run(25, [&] {
        face.angles[angle::HeadYaw] = sway(20);
        send(iFacialMocapText(face));
    });
    EXPECT_EQ(last(JawOpen), 0);
    EXPECT_GE(blinkTimes(shown).size(), 2);
}

// Some programs pass on a phone's whole percents, which stand still far more than a camera's
// values.
TEST(StillWatch, NoPartOfARealFaceIsEverLost) {
    for (const Tracker tracker : {Tracker::Phone, Tracker::Vmc}) {
        for (const char source : kSampleSources) {
            for (const Take& take : sampleTakesOf(source)) {
                StillWatch watch;
                for (TakeRow row : take) {
                    for (float& weight : row.frame.face.weights) {
                        weight = std::round(100 * weight) / 100;
                    }
                    row.frame.tracker = tracker;
                    const Weights before = row.frame.face.weights;
                    watch.dropStill(row.time, row.frame);
                    ASSERT_EQ(row.frame.face.weights, before) << source << " at " << row.time;
                }
            }
        }
    }
}

using Merging = SimulatedTrackers;

TEST_F(Merging, PresetsMoveWhatFaintShapesDoNot) {
    start({"tracker.source=vmc"});
    run(1, [&] {
        NamedValues values = perfectSyncValues(
            faceWith({{JawOpen, sway(0.02F)}, {EyeSquintLeft, 0.03F}, {MouthSmileLeft, 0.5F}})
                .weights);
        values.insert({{"A", 1}, {"Blink", 1}});
        send(vmcBundle(values));
    });
    EXPECT_NEAR(last(JawOpen), 0.8, 0.01);
    EXPECT_NEAR(last(EyeBlinkLeft), 1, 0.01);
    EXPECT_NEAR(last(MouthSmileLeft), 0.5, 0.01);
}

TEST_F(Merging, VmcMovesTheBrows) {
    for (const auto& [name, channel] : {std::pair("Brows up", BrowOuterUpRight),
                                        {"Brows down", BrowDownRight},
                                        {"surprised", BrowInnerUp}}) {
        start({"tracker.source=vmc"});
        run(1, [&] { send(vmcBundle({{name, 1}})); });
        EXPECT_GT(last(channel), 0.8) << name;
    }
}

TEST_F(Merging, WhatBabbleLacksStaysThePhones) {
    start({"tracker.mouth_source=babble"});
    run(1, [&] {
        send(iFacialMocapText(alive(faceWith({{CheekSquintLeft, 0.6F}, {JawOpen, 0.2F}}))));
        sendBurst(babbleMessages(alive(faceWith({{JawOpen, 0.7F}, {MouthPucker, 0.2F}})).weights));
    });
    EXPECT_NEAR(last(CheekSquintLeft), 0.6, 0.01);
    EXPECT_NEAR(last(JawOpen), 0.7, 0.01);
    EXPECT_NEAR(last(MouthPucker), 0.2, 0.01) << "as Babble's own receiver takes it";
}

TEST_F(Merging, AFrozenMouthTrackerGivesTheMouthBackToThePhone) {
    start({"tracker.mouth_source=babble"});
    Weights mouth{};
    const auto sendBoth = [&] {
        send(iFacialMocapText(alive(faceWith({{JawOpen, 0.2F}}))));
        std::vector<std::string> messages = babbleMessages(mouth);
        messages.push_back(encodeOsc("/LeftEyeX", sway(0.1F)));
        sendBurst(messages);
    };
    run(1, [&] {
        mouth = alive(faceWith({{JawOpen, 0.7F}})).weights;
        sendBoth();
    });
    run(3, sendBoth);
    EXPECT_NEAR(last(JawOpen), 0.2, 0.01);
}

TEST_F(Merging, EyeTrackVrGivesTheEyesInEachOfItsForms) {
    for (const auto form : {EyeTrackVrForm::Native, EyeTrackVrForm::V1, EyeTrackVrForm::V2}) {
        SCOPED_TRACE(static_cast<int>(form));
        start({"tracker.source=eyetrackvr", "tracker.mouth_source=babble"});
        run(1, [&] {
            sendBurst(eyeTrackVrMessages(form, {0.9F, 0.57735F, 0.17633F}, {0.7F, 0, 0.17633F}), 3);
            sendBurst(babbleMessages(alive(faceWith({{JawOpen, 0.7F}})).weights));
        });
        EXPECT_NEAR(last(EyeBlinkLeft), form == EyeTrackVrForm::Native ? 0.2 : 0.1, 0.01);
        EXPECT_NEAR(last(kShapeCount + angle::LeftEyeYaw), 30, 0.1);
        EXPECT_NEAR(last(kShapeCount + angle::RightEyeYaw), 0, 0.1);
        EXPECT_NEAR(last(kShapeCount + angle::RightEyePitch), -10, 0.1);
        EXPECT_NEAR(last(JawOpen), 0.7, 0.01);
        EXPECT_EQ(status().tracker.damaged, 0);
    }
}

TEST_F(Merging, EyeTrackVrBesideAPhoneAndBeforeItHasSeenOneEye) {
    start({"tracker.mouth_source=eyetrackvr"});
    run(1, [&] {
        send(iFacialMocapText(alive(faceWith({{JawOpen, 0.2F}}))));
        sendBurst(eyeTrackVrMessages(EyeTrackVrForm::Native, {1, 0, 621}, {1, 0, -0.17633F}));
    });
    EXPECT_NEAR(last(kShapeCount + angle::LeftEyePitch), 10, 0.1);
    EXPECT_NEAR(last(JawOpen), 0.2, 0.01);
}

TEST(EyeTrackVr, ItsQuickFramesAreNotHeldBack) {
    const Take take = makeTake(1, 200, [](double time) {
        return FaceFrame{.face = faceWith({{kShapeCount + angle::LeftEyeYaw, time > 0.5 ? 20 : 0}}),
                         .tracker = Tracker::EyeTrackVr};
    });
    const Face shown = rendered(take, setupWith(kUnfiltered)).at(32).frame.face;
    EXPECT_NEAR(shown.angles[angle::LeftEyeYaw], 20, 0.1);
}

using Dialects = SimulatedTrackers;

TEST_F(Dialects, VmcWithoutApplyMovesTheFace) {
    start({"tracker.source=vmc"});
    run(1.5, [&] { sendBurst({encodeOscList("/VMC/Ext/Blend/Val", {"JawOpen"s, 0.6F})}); });
    EXPECT_NEAR(last(JawOpen), 0.6, 0.01);
}

TEST_F(Dialects, BabbleMayHaveAPrefix) {
    start({"tracker.source=babble"});
    run(1, [&] {
        std::vector<std::string> messages =
            babbleMessages(alive(faceWith({{JawOpen, 0.7F}})).weights, "/avatar/parameters");
        messages.push_back(encodeOsc("/avatar/parameters/LeftEyeX", sway(0.1F)));
        sendBurst(messages);
        send(encodeOsc("/avatar/parameters/tongueOut", 1.F));
    });
    EXPECT_NEAR(last(JawOpen), 0.7, 0.01);
    EXPECT_EQ(last(TongueOut), 0) << "another sender's";
    EXPECT_EQ(status().tracker.damaged, 30);
}

TEST_F(Dialects, JunkForEyeTrackVrIsCountedAndMovesNothing) {
    start({"tracker.source=eyetrackvr"});
    const std::string vector = "/tracking/eye/LeftRightVec";
    const std::string shut = encodeOsc("/tracking/eye/EyesClosedAmount", 1.F);
    run(1, [&] {
        sendBurst(eyeTrackVrMessages(EyeTrackVrForm::Native, {}, {}));
        sendBurst({encodeOsc("/tracking/eye/EyesClosedAmount", NAN),
                   encodeOscList(vector, {1.F, 1.F, 0.F, 1.F, 1.F, 0.F}),
                   encodeOscBundle({shut, encodeOscList(vector, {1.F, 1.F, 1.F})})});
    });
    EXPECT_EQ(last(EyeBlinkLeft), 0);
    EXPECT_EQ(last(kShapeCount + angle::LeftEyeYaw), 0);
    EXPECT_EQ(status().tracker.damaged, 90);
}

TEST_F(Dialects, TheDoctorNamesTheTrueCause) {
    start({"tracker.source=babble"});
    run(1, [&] { sendBurst(eyeTrackVrMessages(EyeTrackVrForm::V1, {}, {})); });
    EXPECT_THAT(doctor(), HasSubstr("Choose EyeTrackVR"));
    start({"tracker.source=babble"});
    run(1, [&] { send(encodeOsc("/my/mouth", 1.F)); });
    EXPECT_THAT(doctor(), AllOf(HasSubstr("/my/mouth"), Not(HasSubstr("phone"))));
    start({"tracker.mouth_source=babble"});
    run(1, [&] {
        send(iFacialMocapText(alive({})));
        send(encodeOsc("/my/mouth", 1.F), device("127.0.0.1", 2));
    });
    EXPECT_THAT(doctor(), AllOf(HasSubstr("/my/mouth"), Not(HasSubstr("Nothing arrives"))));
}

TEST_F(Dialects, TheDoctorGivesWiFiAdviceOnlyForAnotherDevice) {
    const auto wordsOnBunches = [&](const std::function<std::string()>& frame, const char* host) {
        start();
        std::string words;
        for (int stop = 0; stop < 4; ++stop) {
            int tick = 0;
            run(3, [&] {
                ++tick;
                for (int count = 0; count < 5 && tick % 5 == 0; ++count) {
                    send(frame(), device(host));
                }
            });
            words += doctor();
            run(4, [] {});
            words += doctor();
        }
        return words;
    };
    const auto phone = [&] { return iFacialMocapText(alive({})); };
    const auto networkAdvice = testing::AnyOf(HasSubstr("Wi-Fi"), HasSubstr("router"));
    EXPECT_THAT(wordsOnBunches(phone, "127.0.0.1"),
                AllOf(HasSubstr("bunches"), HasSubstr("coming and going"), Not(networkAdvice)));
    EXPECT_THAT(
        wordsOnBunches(
            [&] {
                return vmcBundle({{"A", sway(0.5F)}});
            },
            "127.0.0.1"),
        AllOf(HasSubstr("Nothing arrives from VMC"), Not(networkAdvice), Not(HasSubstr("phone"))));
    EXPECT_THAT(wordsOnBunches(phone, "192.0.2.7"), HasSubstr("5 GHz Wi-Fi"));
}

using Devices = SimulatedTrackers;

TEST_F(Devices, ASenderOfTheBodyAloneDoesNotLockOutTheFace) {
    start({"tracker.source=vmc"});
    const auto sendBody = [&] { send(vmcBundle({{"A", 0}, {"Blink", 0}}, {headTurned(sway(9))})); };
    run(2, sendBody);
    run(1, [&] {
        sendBody();
        send(vmcBundle({{"TongueOut", 0.5F}}), device("127.0.0.1", 2));
    });
    EXPECT_NEAR(last(TongueOut), 0.5, 0.01);
}

TEST_F(Devices, TheUsersPhoneTakesTheFaceBackWithABlend) {
    start();
    const auto sendBoth = [&](bool isSeen) {
        send(iFacialMocapText(alive(faceWith({{CheekPuff, 0.9F}})), isSeen), device("127.0.0.2"));
        if (now > 0.5) {
            send(iFacialMocapText(alive({})), device("127.0.0.3"));
        }
    };
    run(1, [&] { sendBoth(true); });
    run(2.5, [&] { sendBoth(false); });
    EXPECT_EQ(status().tracker.phone, "127.0.0.3");
    EXPECT_TRUE(gate->isFaceLent());
    run(1, [&] { sendBoth(true); });
    EXPECT_LT(shown[0].frame.face.weights[CheekPuff], 0.4);
    EXPECT_NEAR(last(CheekPuff), 0.9, 0.01);
}

class OwnCalibration : public SimulatedTrackers {
protected:
    void sendPhone() {
        Face face = alive(faceWith({{JawOpen, 0.2F}, {BrowInnerUp, 0.3F}}));
        face.angles = {19, 0, 0, 14, 0, 14, 0};
        send(iFacialMocapText(face), device("127.0.0.2"));
    }
    void sendBabble(float jaw) {
        sendBurst(babbleMessages(alive(faceWith({{JawOpen, jaw}})).weights));
    }
};

TEST_F(OwnCalibration, AMouthTrackerAloneLeavesThePhonesAsItIs) {
    start({"tracker.mouth_source=babble"});
    run(1, [&] { sendBabble(0.1F); });
    const SettingValues rests = captureNeutral(heard);
    EXPECT_EQ(rests.at("calibration.babble.jawOpen.rest"), SettingValue(0.1));
    EXPECT_THAT(rests, Each(Key(AllOf(StartsWith("calibration.babble."), Not(HasSubstr("head"))))));
    EXPECT_THAT(errorOf([&] { captureCentre(heard); }), HasSubstr("head or your gaze"));
    run(2, [&] { sendBabble(sway(0.5F)); });
    EXPECT_THAT(captureRange(heard, {}).values, Each(Key(StartsWith("calibration.babble."))));
}

TEST_F(OwnCalibration, TwoTrackersAreCalibratedAtOnceEachForWhatItGives) {
    start({"tracker.mouth_source=babble"});
    const auto sendBoth = [&] {
        sendBabble(0.1F);
        sendPhone();
    };
    run(1, sendBoth);
    change(captureNeutral(heard));
    run(1, sendBoth);
    EXPECT_NEAR(last(JawOpen) + last(BrowInnerUp), 0, 0.001);
    EXPECT_EQ(setup.settings.calibration.rest[JawOpen], 0);
    EXPECT_EQ(setup.settings.calibration.rest[BrowInnerUp], 0.3);
}

TEST_F(OwnCalibration, AWebcamDoesNotGetThePhones) {
    start();
    run(1, [&] { sendPhone(); });
    change(captureNeutral(heard));
    run(4, [&] { send(foxyFaceJson({{"JawOpen", 0.4F}, {"HeadPitch", 0}, {"EyeYLeft", 0}})); });
    EXPECT_NEAR(last(kShapeCount + angle::HeadPitch), 0, 0.01);
    EXPECT_NEAR(last(kShapeCount + angle::LeftEyePitch), 0, 0.01);
    EXPECT_NEAR(last(JawOpen), 0.4, 0.001);
    change(captureNeutral(heard));

    run(2, [&] { sendPhone(); });
    EXPECT_NEAR(last(kShapeCount + angle::HeadPitch), 0, 0.01);
    EXPECT_NEAR(last(JawOpen), 0, 0.001);
    EXPECT_EQ(setup.settings.calibration.rest[JawOpen], 0.2);
}

}  // namespace
}  // namespace facewire::test
