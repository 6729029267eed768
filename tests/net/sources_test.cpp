#include <gmock/gmock.h>
#include <zlib.h>

#include "core/base/byte_reader.h"
#include "core/base/text.h"
#include "net/bridge/bridge.h"
#include "net/sources/phone_caller.h"
#include "tests/harness/face_motion_bytes.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/phone_apps.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/findings.h"
#include "tests/support/paths.h"
#include "tests/support/property.h"
#include "tests/support/rendering.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct App {
    Source source;
    std::string (*write)(const Face&, bool tracked);
};
const std::vector<App> kApps{{Source::IFacialMocap, iFacialMocapText},
                             {Source::Facemotion3d, facemotion3dText},
                             {Source::LiveLink, liveLinkPacket},
                             {Source::VTubeStudio, vTubeStudioJson}};

TEST(Sources, TheSamePoseFromEachAppGivesTheSameFrame) {
    const Face pose = lopsidedFace();
    for (const App& app : kApps) {
        const Reading reading = readDatagram(app.write(pose, true));
        EXPECT_EQ(reading.source, app.source);
        ASSERT_TRUE(reading.frame.value().tracked);
        for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
            EXPECT_NEAR(reading.frame->face.channel(channel), pose.channel(channel), 1e-4)
                << protocolOf(app.source).appName << ' ' << channelName(channel);
        }
        EXPECT_FALSE(readDatagram(app.write(pose, false)).frame.value().tracked);
    }
}

TEST(Sources, NoPartOfAFrameMovesTheFace) {
    for (const auto write : {liveLinkPacket, vTubeStudioJson}) {
        const std::string whole = write(lopsidedFace(), true);
        for (std::size_t size = 0; size < whole.size(); ++size) {
            const std::optional<FaceFrame> frame = readDatagram(whole.substr(0, size)).frame;
            ASSERT_FALSE(frame && frame->tracked) << size;
        }
    }
    Face broken;
    broken.weights[shape::JawOpen] = NAN;
    EXPECT_FALSE(readDatagram(liveLinkPacket(broken)).frame);
    EXPECT_FALSE(readDatagram(vTubeStudioJson(broken)).frame);
    EXPECT_FALSE(readDatagram(R"({"FaceFound":true,"x":)" + std::string(60000, '[')).frame);
    EXPECT_FALSE(readDatagram(R"({"messageType":"iOSTrackingDataRequest","ports":[1]})").frame);
}

TEST(Sources, NoChangedByteGivesAValueOutOfRange) {
    checkProperty([](std::uint8_t app, const std::vector<std::pair<std::uint16_t, char>>& changes) {
        std::string datagram = kApps[app % kApps.size()].write(lopsidedFace(), true);
        for (std::size_t i = 0; i < changes.size() && i < 3; ++i) {
            datagram[changes[i].first % datagram.size()] = changes[i].second;
        }
        const Face face = readDatagram(datagram).frame.value_or(FaceFrame{}).face;
        Face clamped = face;
        clampToRange(clamped);
        RC_ASSERT(face == clamped);
    });
}

TEST(Sources, ReadsAndroidsNamesAndTakesItsGazeFromTheShapes) {
    const FaceFrame frame = readDatagram(R"( {
        "BlendShapes": [{"v": 0.5, "k": "eyeLookOutLeft"}, {"k": "eyeBlink_L", "v": 1.2},
            {"k": "browInnerUpLeft", "v": 0.2}, {"k": "browInnerUpRight", "v": 6E-1},
            {"k": "head\"Up", "v": 1}],
        "VNyanPos": {"x": [1, {"y": "}"}]}, "EyeLeft": {"x": 9, "y": -9}, "EyeRight": null,
        "Rotation": {"x": 350, "y": 2, "z": 3}, "FaceFound": true})")
                                .frame.value();
    EXPECT_EQ(frame.face.weights, faceWith({{shape::EyeLookOutRight, 0.5F},
                                            {shape::EyeBlinkRight, 1},
                                            {shape::BrowInnerUp, 0.4F}})
                                      .weights);
    EXPECT_EQ(frame.face.angles, (Angles{2, -10, 3, 0, 0, 0, 17.85F}));
    EXPECT_TRUE(frame.repeatsWhenLost);
}

TEST(Sources, KnowsAndroidInAnyOrderOfKeys) {
    std::vector<std::string> shapes{R"({"k":"EyeBlinkRight","v":0.1})",
                                    R"({"k":"eyeLookUp_R","v":0.3})", R"({"k":"jawOpen","v":0.2})"};
    do {
        const std::string json =
            R"({"FaceFound":true,"BlendShapes":[)" + joined(shapes, ",") + "]}";
        EXPECT_TRUE(readDatagram(json).frame.value().repeatsWhenLost) << json;
    } while (std::ranges::next_permutation(shapes).found);
    EXPECT_FALSE(readDatagram(vTubeStudioJson(lopsidedFace())).frame.value().repeatsWhenLost);
}

TEST(Sources, ReadsTheTextThatNamesMeshesAndBones) {
    const Face face = readDatagram(
                          "faceObjGrp!Mia|Face.001.mouthPucker-35|顔.eyeWide_L&80|"
                          "=headPosition#0.1,0,-0.3,Hips|head#4,-6,2,Neck,Head|"
                          "rightEye#1,5,0,Eye.R|leftEye#2,7,0,Eye.L|")
                          .frame.value()
                          .face;
    EXPECT_EQ(face.weights,
              faceWith({{shape::MouthPucker, 0.35F}, {shape::EyeWideRight, 0.8F}}).weights);
    EXPECT_EQ(face.angles, (Angles{4, -6, 2, 1, 5, 2, 7}));
}

// In each capture, the eye angles must agree with the eyeLook shapes of the same frame.
void expectGazeFollowsShapes(const Face& face) {
    Face derived = face;
    deriveGazeFromShapes(derived);
    for (std::size_t turn = angle::LeftEyePitch; turn < kAngleCount; ++turn) {
        ASSERT_NEAR(face.angles[turn], derived.angles[turn], 3) << kAngleNames[turn];
    }
}

TEST(Sources, ReadsARealVTubeStudioReply) {
    const Face face =
        readDatagram(readFile(sample("datagrams/vtube_studio_ios.json"))).frame.value().face;
    EXPECT_NEAR(face.weights[shape::EyeLookInLeft], 0.36787, 1e-5);
    EXPECT_NEAR(face.angles[angle::HeadYaw], -11.0913, 1e-4);
    expectGazeFollowsShapes(face);
}

TEST(Sources, ReadsARealLiveLinkStream) {
    gzFile packed = gzopen(utf8(sample("datagrams/live_link_stream.gz")).c_str(), "rb");
    std::string stream(1 << 20, '\0');
    stream.resize(std::max(0, gzread(packed, stream.data(), stream.size())));
    gzclose(packed);
    ByteReader reader(stream);
    reader.take(5);
    int faces = 0;
    while (reader.left() > 0 && !reader.failed()) {
        const Reading reading = readDatagram(reader.take(reader.bigEndian(4)));
        ASSERT_EQ(reading.source, Source::LiveLink);
        faces += reading.frame.value().tracked ? 1 : 0;
        expectGazeFollowsShapes(reading.frame->face);
    }
    EXPECT_EQ(faces, 180);
}

TEST(Sources, ListensForAllAppsUnlessNarrowed) {
    TrackerSettings settings;
    EXPECT_THAT(listenPorts(settings), ElementsAre(49983, 49993, 11111, 11125));
    settings.source = Source::LiveLink;
    EXPECT_THAT(listenPorts(settings), ElementsAre(11111));
    settings.listenPort = 5;
    EXPECT_THAT(listenPorts(settings), ElementsAre(5));
    settings.listenPort = 0;
    settings.source = Source::FoxyFace;
    EXPECT_THAT(listenPorts(settings), ElementsAre(25747));
    settings.source = Source::Vmc;
    settings.mouthSource = Source::Babble;
    EXPECT_THAT(listenPorts(settings), ElementsAre(39540, 8888)) << "39539 is the renderers'";
}

class Calling : public testing::Test {
protected:
    std::vector<int> portsAskedAt(double now) {
        ports.clear();
        caller.maintain(now);
        return ports;
    }

    const QHostAddress phone{"192.0.2.7"};  // Nothing is really sent.
    std::vector<int> ports;
    PhoneCaller caller{[this](const Protocol& /*protocol*/, const Endpoint& to) {
        EXPECT_EQ(to.host, phone);
        ports.push_back(to.port);
    }};
};

TEST_F(Calling, AsksEachAppOfOnePhoneAndRenewsOnlyWhatWouldStop) {
    EXPECT_THAT(portsAskedAt(0), ElementsAre());
    caller.configure(PhoneAddress{{phone, 0}, {}, true}, Source::Auto);
    EXPECT_THAT(portsAskedAt(0), ElementsAre(49983, 49993, 21412));
    EXPECT_THAT(portsAskedAt(0.5), ElementsAre());
    caller.heard(1, phone, Source::Facemotion3d);
    EXPECT_THAT(portsAskedAt(1.5), ElementsAre());
    caller.heard(2, phone, Source::VTubeStudio);
    EXPECT_THAT(portsAskedAt(2.5), ElementsAre(21412));
    EXPECT_THAT(portsAskedAt(9000), ElementsAre(49983, 49993, 21412)) << "after sleep";
    caller.configure(PhoneAddress{{phone, 0}, {}, true}, Source::LiveLink);
    EXPECT_THAT(portsAskedAt(9001), ElementsAre());
}

TEST_F(Calling, LeavesARememberedPhoneAloneWhileAnotherStreams) {
    caller.configure(PhoneAddress{{phone, 21412}, {}, false}, Source::Auto);
    caller.heard(0, QHostAddress("192.0.2.8"), Source::LiveLink);
    EXPECT_THAT(portsAskedAt(0.5), ElementsAre());
    EXPECT_THAT(portsAskedAt(2), ElementsAre(21412));
}

class AnyPhone : public testing::Test {
protected:
    void start(std::vector<std::string> settings = {}) {
        settings.push_back("tracker.listen_port=" + std::to_string(port));
        BridgeOptions options;
        options.localOnly = true;
        options.hasSinks = false;
        bridge.emplace(setupWith(settings), options);
    }

    bool hints(const std::string& datagram, const char* words) {
        return eventually([&] {
            phone.send(datagram);
            return pressingWords(bridge->status(), Link::Phone).find(words) != std::string::npos;
        });
    }

    int port = freePort();
    FakePhone phone{port};
    std::optional<Bridge> bridge;
};

TEST_F(AnyPhone, OnePortTakesEveryApp) {
    start();
    for (const App& app : kApps) {
        EXPECT_TRUE(eventually([&] {
            phone.send(app.write(lopsidedFace(), true));
            return bridge->status().tracker.source == app.source;
        }));
    }
    EXPECT_EQ(bridge->status().tracker.damaged, 0);
    EXPECT_TRUE(phone.received().empty()) << "a phone that was not named is not asked";
}

TEST_F(AnyPhone, NamesTheSettingToChangeUntilAFrameComes) {
    start({"tracker.source=vtubestudio"});
    EXPECT_TRUE(hints("junk", "no format"));
    EXPECT_TRUE(hints(v3::variableSchema(7), "Fixed 52"));
    EXPECT_TRUE(hints(metaHumanPacket(), "Capture Mode to Live Link (ARKit)"));
    EXPECT_TRUE(hints(liveLinkPacket({}), "sends with Live Link Face"));
    EXPECT_EQ(bridge->status().tracker.frames, 0);
    phone.send(vTubeStudioJson({}));
    EXPECT_TRUE(eventually([&] { return bridge->status().tracker.obstacle == Obstacle::None; }));
}

TEST_F(AnyPhone, KeepsAskingVTubeStudioWhileItStreams) {
    start(
        {"tracker.source=vtubestudio", "tracker.phone=127.0.0.1:" + std::to_string(phone.port())});
    ASSERT_TRUE(eventually([&] {
        phone.send(vTubeStudioJson({}));
        return phone.received().size() >= 3;
    }));
    EXPECT_EQ(phone.received().back(),
              R"({"messageType":"iOSTrackingDataRequest","time":5,"sentBy":"Facewire","ports":[)" +
                  std::to_string(port) + "]}");
}

TEST_F(AnyPhone, StartsAndStopsFacemotion3d) {
    start({"tracker.phone=127.0.0.1:" + std::to_string(phone.port())});
    ASSERT_TRUE(eventually([&] { return phone.received().size() >= 4; }));
    EXPECT_THAT(phone.received()[1], HasSubstr("iFacialMocap_"));
    EXPECT_EQ(phone.received()[3], "FACEMOTION3D_OtherStreaming");
    ASSERT_TRUE(eventually([&] {
        phone.send(facemotion3dText({}));
        return bridge->status().tracker.frames > 0;
    }));
    bridge.reset();
    EXPECT_TRUE(
        eventually([&] { return phone.received().back() == "StopStreaming_FACEMOTION3D"; }));
}

}  // namespace
}  // namespace facewire::test
