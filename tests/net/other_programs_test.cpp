#include <QVariant>
#include <numeric>

#include "core/live/in/trackers/vmc_presets.h"
#include "net/osc/vmc_writer.h"
#include "tests/harness/pc_trackers.h"
#include "tests/harness/phone_apps.h"
#include "tests/net/linked_bridge.h"
#include "tests/support/property.h"

namespace facewire::test {
namespace {

using namespace shape;
using testing::DoubleNear;
using testing::Pointwise;

NamedValues blendsIn(const std::vector<OscMessage>& messages) {
    NamedValues blends;
    for (const OscMessage& message : messages) {
        if (message.address == "/VMC/Ext/Blend/Val" && message.types == "sf") {
            blends[message.bytes] = static_cast<float>(message.numbers[0]);
        }
    }
    return blends;
}

std::vector<OscMessage> written(const VmcSettings& settings, const Face& face) {
    return decodeOsc(VmcWriter(settings).write(0, face));
}

TEST(VmcOut, OneBundleHasTheShapesAndEndsInApply) {
    const std::vector<OscMessage> messages = written({}, lopsidedFace());
    EXPECT_EQ(blendsIn(messages), perfectSyncValues(lopsidedFace().weights));
    EXPECT_EQ(messages.back().address, "/VMC/Ext/Blend/Apply");
    EXPECT_EQ(std::ranges::count(messages, "/VMC/Ext/Bone/Pos", &OscMessage::address), 0);
}

TEST(VmcOut, HasPresetsInEitherSpellingAndAMirror) {
    const Face face = faceWith({{JawOpen, 0.8F}, {EyeBlinkLeft, 1}, {EyeBlinkRight, 0.25}});
    VmcSettings settings;
    settings.shapes = VmcSettings::Shapes::Presets;
    NamedValues blends = blendsIn(written(settings, face));
    std::erase_if(blends, [](const auto& blend) { return blend.second == 0; });
    EXPECT_EQ(blends, (NamedValues{{"A", 1}, {"Blink", 0.25}, {"Blink_L", 0.75}}));

    settings.shapes = VmcSettings::Shapes::All;
    settings.names = VmcSettings::Names::Vrm1;
    settings.bones = false;
    settings.mirror = true;
    blends = blendsIn(written(settings, face));
    EXPECT_EQ(blends.at("aa") + blends.at("eyeBlinkRight") + blends.at("blinkRight"), 2.75);
}

TEST(VmcOut, NoFaceOverdrivesAModelsMouthOrLids) {
    checkProperty([](const std::array<std::uint8_t, kShapeCount>& levels) {
        Weights face{};
        std::ranges::transform(levels, face.begin(),
                               [](std::uint8_t level) { return static_cast<float>(level) / 255; });
        const PresetWeights sent = presetsOf(face);
        RC_ASSERT(std::ranges::min(sent) >= -1e-6);
        RC_ASSERT(std::reduce(sent.begin(), &sent[preset::Blink]) <= 1.0001);
        RC_ASSERT(sent[preset::Blink] + sent[preset::BlinkLeft] <= 1.0001);
    });
}

TEST(VmcOut, BonesTurnAboutUnitysAxes) {
    VmcSettings settings;
    settings.bones = true;
    Face face;
    face.angles = {90, 90, 0, 0, -60, 0, 0};
    std::map<std::string, std::vector<double>> turns;
    for (const OscMessage& message : written(settings, face)) {
        if (message.types == "sfffffff") {
            turns[message.bytes] = {message.numbers.begin() + 3, message.numbers.end()};
        }
    }
    EXPECT_THAT(turns["Head"], Pointwise(DoubleNear(1e-3), {0.5, 0.5, -0.5, 0.5}));
    EXPECT_THAT(turns["LeftEye"], Pointwise(DoubleNear(1e-3), {0., -0.5, 0., 0.866}));
    EXPECT_THAT(turns["RightEye"], Pointwise(DoubleNear(1e-3), {0., 0., 0., 1.}));
}

class OtherPrograms : public LinkedBridge {
protected:
    static std::string at(int number) { return "127.0.0.1:" + std::to_string(number); }

    float rendered(const std::string& name) {
        return renderer.datagrams().empty() ? -1 : blendsIn(renderer.datagrams().back()).at(name);
    }

    FakeVrchat renderer;
};

TEST_F(OtherPrograms, VmcHasTheIdleFaceWithNoVrchatAndEndsAtRest) {
    start(
        {"vmc.out=" + renderer.address(), "output.address=" + at(freePort()), "blink.idle_bpm=40"});
    EXPECT_TRUE(until([&] { return rendered("EyeBlinkLeft") > 0.5; }));
    meanwhile = [&] { phone.show(faceWith({{TongueOut, 0.5}})); };
    EXPECT_TRUE(until([&] { return rendered("TongueOut") > 0.49; }));
    EXPECT_TRUE(holdsFor(3, [&] { return hints(Link::Vrchat).empty(); }));
    bridge.reset();
    EXPECT_EQ(rendered("TongueOut"), 0);
}

TEST_F(OtherPrograms, VmcKeepsTheMouthThatVrchatsLipSyncHasTaken) {
    start({"vmc.out=" + renderer.address(), "output.lip_sync=voice"});
    meanwhile = [&] { phone.show(faceWith({{JawOpen, 0.5}})); };
    EXPECT_TRUE(until([&] {
        return rendered("JawOpen") > 0.49 && vrchat.parameter("Facewire/Shape/jawOpen") == 0;
    }));
}

TEST_F(OtherPrograms, DatagramsArePassedOnUnchangedPastReceiversThatAreDeadOrDeaf) {
    FakePhone first(0);
    FakePhone second(0, "127.0.0.2");
    QUdpSocket deaf;
    deaf.bind(QHostAddress::LocalHost);
    deaf.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 1);
    const std::string useless = at(freePort()) + "," + at(deaf.localPort());
    start({"vmc.out=" + useless, "tracker.forward=" + useless + "," + at(first.port()) +
                                     ",127.0.0.2:" + std::to_string(second.port())});
    status();
    std::vector<std::string> sent;
    for (Face face; sent.size() < 60; face.weights[TongueOut] += 0.01F) {
        phone.send(sent.emplace_back(liveLinkPacket(face)));
        ASSERT_TRUE(until(
            [&] { return first.received().size() + second.received().size() == 2 * sent.size(); }));
    }
    EXPECT_EQ(first.received(), sent);
    EXPECT_EQ(second.received(), sent);
    meanwhile = [&] { phone.send(sent.back()); };
    EXPECT_TRUE(until([&] { return vrchat.parameter("Facewire/Shape/tongueOut") > 0.5; }));
}

TEST_F(OtherPrograms, ALoopBackToOurselvesIsRefusedAndTheFaceGoesOn) {
    meanwhile = [&] { phone.show(faceWith({{TongueOut, 0.5}})); };
    for (const std::string& loop :
         {"tracker.forward=localhost:" + std::to_string(port), "vmc.out=" + at(port),
          "tracker.forward=127.0.0.9:" + std::to_string(oscPort)}) {
        start({loop});
        EXPECT_TRUE(tells(Link::Facewire, "would loop back")) << loop;
        EXPECT_TRUE(shows(TongueOut, 0.5));
        EXPECT_EQ(status().tracker.fromOtherDevices, 0);
    }
}

TEST_F(OtherPrograms, AProgramThatPassesItBackStartsNoStorm) {
    FakePhone mirror(port);
    start({"tracker.forward=" + at(mirror.port())});
    std::size_t sent = 0;
    std::size_t returned = 0;
    meanwhile = [&] {
        phone.show(faceWith({{TongueOut, 0.5}}));
        ++sent;
        while (returned < mirror.received().size()) {
            mirror.send(mirror.received()[returned++]);
        }
    };
    EXPECT_TRUE(holdsFor(2, [&] { return returned <= sent + 3; }));
    EXPECT_GT(returned, 10);
}

}  // namespace
}  // namespace facewire::test
