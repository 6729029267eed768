#include "tests/harness/pc_trackers.h"

#include "core/live/in/trackers/vmc.h"
#include "net/osc/osc_reader.h"
#include "tests/net/linked_bridge.h"

namespace facewire::test {
namespace {

using namespace shape;
using namespace std::string_literals;

FaceFrame vmcFrame(const std::string& bundle) {
    VmcReader reader;
    readOsc(bundle, [&](const ReceivedMessage& message) { reader.hear(message); });
    StillWatch watch;
    return reader.frame(0, watch);
}

TEST(VmcIn, ReadsTheShapesInAnySpelling) {
    const Weights weights = lopsidedFace().weights;
    EXPECT_EQ(vmcFrame(vmcBundle(perfectSyncValues(weights))).face.weights, weights);
    EXPECT_EQ(vmcFrame(vmcBundle({{"BlendShape.jawopen", 0.5F}, {"EYEWIDELEFT", 7}, {"Blush", 1}}))
                  .face.weights,
              faceWith({{JawOpen, 0.5}, {EyeWideLeft, 1}}).weights);
}

TEST(VmcIn, PresetsAloneMoveTheFaceButDoNotDoubleTheShapes) {
    for (const NamedValues& presets : {NamedValues{{"A", 1}, {"Blink_L", 1}, {"Fun", 1}},
                                       NamedValues{{"aa", 1}, {"blinkLeft", 1}, {"relaxed", 1}}}) {
        const Weights face = vmcFrame(vmcBundle(presets)).face.weights;
        EXPECT_GT(std::min({face[JawOpen], face[EyeBlinkLeft], face[MouthSmileRight]}), 0.6);
        EXPECT_EQ(face[EyeBlinkRight], 0);
    }
    EXPECT_EQ(vmcFrame(vmcBundle({{"A", 1}, {"JawOpen", 0.3F}, {"Blink", 1}})).face.weights,
              faceWith({{JawOpen, 0.3F}, {EyeBlinkLeft, 1}, {EyeBlinkRight, 1}}).weights);
}

TEST(VmcIn, TheHeadTurnsWithTheNeckAndTheEyesMakeTheirShapes) {
    constexpr float kSine = 0.173648F;  // Of half of 20 degrees.
    constexpr float kCosine = 0.984808F;
    const Face face = vmcFrame(vmcBundle({{"A", 0}}, {vmcBone("Neck", 0, kSine, 0, kCosine),
                                                      vmcBone("Head", -kSine, 0, 0, kCosine),
                                                      vmcBone("LeftEye", kSine, 0, 0, kCosine),
                                                      vmcBone("Hips", 1, 0, 0, 0)}))
                          .face;
    EXPECT_THAT(face.angles,
                testing::Pointwise(testing::FloatNear(0.01), Angles{-20, 20, 0, 20, 0, 0, 0}));
    EXPECT_NEAR(face.weights[EyeLookDownLeft], 0.67, 0.01);
}

TEST(VmcIn, ASenderMaySayThatItHasLostTheFace) {
    const auto saying = [](int tracking) {
        return vmcFrame(vmcBundle({{"A", 1}}, {encodeOscList("/VMC/Ext/OK", {1, 3, 0, tracking})}));
    };
    EXPECT_TRUE(saying(1).tracked);
    EXPECT_FALSE(saying(0).tracked);
}

TEST(FoxyFace, ReadsUnifiedNamesInVrcFaceTrackingsUnits) {
    const Reading reading = readDatagram(foxyFaceJson({{"JawOpen", 0.5F},
                                                       {"EyeOpennessLeft", 0.25F},
                                                       {"EyeOpennessRight", 1},
                                                       {"LipPuckerUpperLeft", 0.2F},
                                                       {"LipPuckerLowerRight", 0.6F},
                                                       {"MouthCornerPullRight", 0.7F},
                                                       {"MouthUpperLeft", 0.1F},
                                                       {"EyeXLeft", 1},
                                                       {"EyeYRight", 0.57735F},
                                                       {"HeadYaw", -0.5F},
                                                       {"HeadX", 3}}));
    EXPECT_EQ(reading.source, Source::FoxyFace);
    Face expected = faceWith({{JawOpen, 0.5},
                              {EyeBlinkLeft, 0.75},
                              {MouthPucker, 0.4F},
                              {MouthSmileRight, 0.7F},
                              {MouthLeft, 0.1F},
                              {EyeLookInLeft, 1},
                              {EyeLookUpRight, 1}});
    expected.angles = {0, -45, 0, 0, 45, -30, 0};
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        EXPECT_NEAR(reading.frame.value().face.channel(channel), expected.channel(channel), 1e-3)
            << channelName(channel);
    }
    EXPECT_FALSE(readDatagram(R"({"PingPacket": true})").frame.value().tracked);
    for (const char* damaged :
         {R"({"Values": {"JawOpen": "1"}})", R"({"Values": [1]})", R"({"Values": {"JawOpen": 1})",
          R"({"Values": {"JawOpen": NaN}})"}) {
        EXPECT_FALSE(readDatagram(damaged).frame) << damaged;
    }
}

class PcTrackers : public LinkedBridge {
protected:
    // A camera's values never stay the same.
    void babble(Weights mouth) {
        mouth[NoseSneerLeft] += 0.0001F * static_cast<float>(++frames % 7);
        for (const std::string& message : babbleMessages(mouth)) {
            program.send(message);
        }
    }

    FakePhone program{port};
    int frames = 0;
};

TEST_F(PcTrackers, AWebcamAloneMovesTheAvatar) {
    start({"tracker.source=foxyface"});
    EXPECT_TRUE(tells(Link::Phone, "Nothing arrives from FoxyFace"));
    meanwhile = [&] { program.send(foxyFaceJson({{"JawOpen", 0.6F}})); };
    EXPECT_TRUE(until([&] { return vrchat.parameter("Facewire/Shape/jawOpen") > 0.59; }));

    bridge->configure(setupFor({"tracker.source=vmc"}));
    meanwhile = [&] {
        program.send(encodeOscList("/VMC/Ext/Blend/Val", {"U"s, 1.F}));
        program.send(encodeOscList("/VMC/Ext/Blend/Apply", {}));
    };
    EXPECT_TRUE(until([&] { return vrchat.parameter("Facewire/Shape/mouthPucker") > 0.79; }));
    EXPECT_EQ(status().tracker.appName, "VMC");
}

TEST_F(PcTrackers, JunkIsCountedAndNeverMovesTheFace) {
    start({"tracker.source=vmc", "tracker.mouth_source=babble"});
    meanwhile = [&] { program.send(vmcBundle({{"JawOpen", 0.25F}})); };
    ASSERT_TRUE(shows(JawOpen, 0.25));
    const std::string opened = vmcBundle({{"JawOpen", 1}, {"TongueOut", 1}});
    const std::vector<std::string> junk{
        opened.substr(0, opened.size() - 4),
        vmcBundle({{"TongueOut", 1}, {"JawOpen", NAN}}),
        vmcBundle({{"TongueOut", 1}}, {vmcBone("Head", 0, 0, 0, 0)}),
        encodeOscList("/VMC/Ext/Blend/Val", {"TongueOut"s}),
        encodeOsc("/tongueOut", INFINITY),
        encodeOsc("/tongueOut", "1"s),
        encodeOsc("/avatar/parameters/tongueOut", 1.F)};
    for (const std::string& datagram : junk) {
        program.send(datagram);
    }
    EXPECT_TRUE(holdsFor(0.5, [&] { return latest().face.weights[TongueOut] == 0; }));
    EXPECT_EQ(status().tracker.damaged, junk.size());
}

TEST_F(PcTrackers, BabbleAloneGetsTheAutoBlink) {
    start({"tracker.source=babble", "blink.idle_bpm=40"});
    meanwhile = [&] { babble(faceWith({{MouthPucker, 0.8F}, {CheekPuff, 0.5}}).weights); };
    EXPECT_TRUE(shows(MouthPucker, 0.8));
    EXPECT_TRUE(shows(CheekPuff, 0.5));
    EXPECT_TRUE(until([&] { return latest().face.weights[EyeBlinkLeft] > 0.9; }));
    EXPECT_TRUE(latest().tracked);
    EXPECT_EQ(hints(Link::Phone), "");
}

TEST_F(PcTrackers, EyesAndMouthEachDropOutByThemselves) {
    start({"tracker.mouth_source=babble", "idle.enabled=false"});
    bool hasPhone = true;
    bool hasBabble = true;
    meanwhile = [&] {
        if (hasPhone) {
            phone.show(faceWith({{EyeSquintLeft, 0.6F}, {JawOpen, 0.2F}}));
        }
        if (hasBabble) {
            babble(faceWith({{JawOpen, 0.7F}}).weights);
        }
    };
    EXPECT_TRUE(shows(JawOpen, 0.7) && shows(EyeSquintLeft, 0.6));

    hasBabble = false;
    EXPECT_TRUE(shows(JawOpen, 0.2) && shows(EyeSquintLeft, 0.6));
    EXPECT_TRUE(until([&] { return status().tracker.mouthFrom == Source::Auto; }));

    hasBabble = true;
    hasPhone = false;
    EXPECT_TRUE(shows(EyeSquintLeft, 0) && shows(JawOpen, 0.7));
    EXPECT_TRUE(tells(Link::Phone, "Only your mouth"));
    EXPECT_EQ(status().tracker.fromOtherDevices, 0);
}

TEST_F(PcTrackers, ASecondSenderOnThisPcIsNotMixedIn) {
    start();
    meanwhile = [&] { phone.show(faceWith({{JawOpen, 0.2F}})); };
    ASSERT_TRUE(until([&] { return status().tracker.frames > 5; }));
    meanwhile = [&] {
        program.show(faceWith({{TongueOut, 1}}));
        phone.show(faceWith({{JawOpen, 0.2F}}));
    };
    EXPECT_TRUE(holdsFor(2, [&] { return latest().face.weights[TongueOut] == 0; }));
    EXPECT_GT(status().tracker.fromOtherDevices, 0);
}

TEST_F(PcTrackers, ADeviceThatSeesNoFaceDoesNotLockOutThePhone) {
    start();
    FakePhone tablet(port, "127.0.0.2");
    meanwhile = [&] { tablet.show({}, false); };
    ASSERT_TRUE(until([&] { return status().tracker.frames > 20; }));
    meanwhile = [&] {
        tablet.show({}, false);
        phone.show(faceWith({{TongueOut, 0.5}}));
    };
    EXPECT_TRUE(shows(TongueOut, 0.5));
}

}  // namespace
}  // namespace facewire::test
