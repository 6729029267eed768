#include <QCoreApplication>
#include <algorithm>

#include <gmock/gmock.h>

#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/settings/storage/layout_store.h"
#include "tests/harness/fake_oscquery.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/phone_apps.h"
#include "tests/harness/program.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Layout personalLayout() {
    std::vector<PoseTable> tables = fineLayout().tables;
    std::swap(tables[0], tables[1]);
    return identifiedLayout(tables);
}

// The real program, started after a fake VRChat that it finds from the log.
class AnyAvatar : public testing::Test {
protected:
    AnyAvatar() { home.write(kVrchatFolder + "output_log_1.txt", query.logLine()); }

    void start(const std::string& command, const Arguments& more = {}) {
        Arguments all{
            command,         "--local-only",       "--config",     utf8(config.path()),
            "--listen-port", std::to_string(port), "--osc",        vrchat.address(),
            "--set",         "actions.port=0",     "--osc-listen", std::to_string(oscPort),
            "--set",         "idle.enabled=false"};
        all.insert(all.end(), more.begin(), more.end());
        program.emplace("facewire-cli", all,
                        Arguments{"FACEWIRE_VRCHAT_HOME=" + utf8(home.path())});
    }

    bool whileStreaming(const std::function<bool()>& done) {
        return eventually([&] {
            face.angles[angle::HeadYaw] = 0.1F - face.angles[angle::HeadYaw];  // Not frozen.
            phone.send(liveLinkPacket(face));
            return done();
        });
    }

    bool logs(const std::string& words) {
        return eventually([&] { return program->errorsSoFar().find(words) != std::string::npos; });
    }

    // Over more than one resend of everything.
    void expectOnlyItsOwnParameters() {
        vrchat.forget();
        const auto isLong = [&] { return vrchat.datagrams().size() >= 2; };
        ASSERT_TRUE(whileStreaming(isLong));
        for (const FakeVrchat::Datagram& datagram : vrchat.datagrams()) {
            for (const OscMessage& message : datagram) {
                const auto declares = [&](const AvatarInput& input) {
                    const std::array<std::string_view, 3> tags{"TF", "i", "f"};
                    return input.address == message.address &&
                           tags.at(static_cast<int>(input.type)).find(message.types) !=
                               std::string::npos;
                };
                EXPECT_TRUE(
                    message.address.starts_with("/tracking/") ||
                    std::any_of(query.avatar.inputs->begin(), query.avatar.inputs->end(), declares))
                    << query.avatar.id << ' ' << message.address;
            }
        }
    }

    Program::Result doctor(const std::function<void()>& meanwhile) {
        start("doctor", {"--seconds", "2"});
        eventually([&] {
            meanwhile();
            return !program->outputSoFar().empty();
        });
        return program->wait();
    }

    TempDir config;
    TempDir home;
    int port = freePort();
    int oscPort = freePort();
    FakePhone phone{port};
    FakeVrchat vrchat;
    FakeOscQuery query{vrchat.port(), vrcftAvatar()};
    std::optional<Program> program;
    Face face = faceWith({{shape::JawOpen, 1}, {shape::EyeBlinkLeft, 1}});
};

TEST_F(AnyAvatar, EachOfFourGetsItsRouteAndNothingElse) {
    const Layout personal = personalLayout();
    LayoutStore(ConfigFolder{config.path()}).keep(personal);
    start("run");
    ASSERT_TRUE(whileStreaming([&] { return vrchat.parameter("Mine/v2/JawOpen") == 1; }));
    expectOnlyItsOwnParameters();

    query.avatar = nativeAvatar();
    const auto nativeJaw = [&] {
        return vrchat.latest("/tracking/face/v1").value_or(OscMessage()).bytes;
    };
    ASSERT_TRUE(
        whileStreaming([&] { return nativeJaw().size() == 102 && nativeJaw()[36] == '\xff'; }));
    expectOnlyItsOwnParameters();

    query.avatar = decoderAvatar(personal);
    vrchat.send(oscPort, "/avatar/change", query.avatar.id);
    ASSERT_TRUE(whileStreaming(
        [&] { return largestDifference(vrchat.face(personal), face.weights) < 0.05; }));
    EXPECT_EQ(nativeJaw(), std::string(102, '\0')) << "VRChat would hold the last face";
    expectOnlyItsOwnParameters();

    query.avatar = plainAvatar();
    ASSERT_TRUE(whileStreaming([&] {
        const std::optional<OscMessage> lids = vrchat.latest("/tracking/eye/EyesClosedAmount");
        return lids && lids->numbers.at(0) == 0.5;
    }));
    expectOnlyItsOwnParameters();
    EXPECT_THAT(program->errorsSoFar(), HasSubstr("Route: VRCFaceTracking parameters"));
}

TEST_F(AnyAvatar, AMissingLayoutIsNamedAndNoFaceIsSent) {
    query.avatar = decoderAvatar(personalLayout());
    start("run");
    ASSERT_TRUE(logs("needs layout " + personalLayout().id));
    vrchat.forget();
    ASSERT_TRUE(whileStreaming([&] { return vrchat.datagrams().size() > 5; }));
    EXPECT_FALSE(vrchat.parameter("Facewire/Active"));
}

TEST_F(AnyAvatar, TheProfileFollowsTheAvatar) {
    config.write("profiles/half/settings.json", R"({"shape.jawOpen.gain": 0.5})");
    config.write(
        "avatars.json",
        R"({"avatars": {"avtr_vrcft": {"profile": "half"}, "avtr_twin": {"profile": "default"}}})");
    start("run");
    EXPECT_TRUE(logs("Profile: half."));
    EXPECT_TRUE(whileStreaming([&] { return vrchat.parameter("Mine/v2/JawOpen") == 0.5; }));
    query.avatar.id = "avtr_twin";
    EXPECT_TRUE(whileStreaming([&] { return vrchat.parameter("Mine/v2/JawOpen") == 1; }));
}

TEST_F(AnyAvatar, TheNamedPhoneIsRememberedAndAskedNextTime) {
    start("run", {"--phone", "127.0.0.1:" + std::to_string(phone.port())});
    ASSERT_TRUE(whileStreaming([&] { return std::filesystem::exists(config / "settings.json"); }));
    program.reset();
    const std::size_t before = phone.received().size();
    start("run");
    EXPECT_TRUE(eventually([&] { return phone.received().size() > before; }));
}

TEST_F(AnyAvatar, TheDoctorPassesAWholeChainAndLeavesTheAvatarAlone) {
    const Program::Result result = doctor([&] { phone.send(vTubeStudioJson(face)); });
    EXPECT_EQ(result.exitCode, 0) << result.out;
    EXPECT_THAT(result.out, HasSubstr("VTube Studio streams from 127.0.0.1"));
    EXPECT_THAT(result.out, HasSubstr("ok    You are wearing \"../../Template\""));
    EXPECT_THAT(result.out, HasSubstr("ok    The route is: VRCFaceTracking"));
    EXPECT_FALSE(vrchat.parameter("Mine/v2/JawOpen"));
    EXPECT_FALSE(std::filesystem::exists(config / "avatars.json"));
}

TEST_F(AnyAvatar, TheDoctorNamesEachBrokenLinkAndItsFix) {
    query.avatar = decoderAvatar(personalLayout());
    const Program::Result result = doctor([&] { phone.send(metaHumanPacket()); });
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.out,
                HasSubstr("FAIL  Live Link Face is in MetaHuman Animator mode.\n      Fix: "));
    EXPECT_THAT(result.out, HasSubstr("FAIL  The avatar's decoder needs layout"));

    start("doctor", {"--seconds", "0.2", "--set", "output.discover=false", "--osc",
                     "127.0.0.1:" + std::to_string(freePort())});
    const std::string silent = program->wait().out;
    EXPECT_THAT(silent, HasSubstr("FAIL  No frames arrive"));
#ifndef _WIN32  // Wine never reports that a UDP port is closed.
    EXPECT_THAT(silent, HasSubstr("FAIL  VRChat is not listening"));
#endif
    EXPECT_THAT(silent, Not(HasSubstr("wearing")));
}

#ifndef _WIN32
// These use default ports and multicast, so each runs again in a network of its own.
class OwnNetwork : public testing::Test {
protected:
    void SetUp() override {
        if (qEnvironmentVariableIsSet("FACEWIRE_OWN_NETWORK")) {
            isInside = true;
        } else if (Program("unshare", {"-rnm", "ip", "link", "add", "type", "veth"})
                       .wait()
                       .exitCode != 0) {
            GTEST_SKIP() << "needs network namespaces";
        } else {
            const std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
            const Program::Result inner =
                Program("unshare",
                        {"-rnm", "bash", utf8(sourceDir() / "tests/harness/own_network.sh"),
                         QCoreApplication::applicationFilePath().toStdString(),
                         "--gtest_filter=OwnNetwork." + name},
                        {"FACEWIRE_OWN_NETWORK=1"})
                    .wait();
            EXPECT_THAT(inner.out + inner.err, HasSubstr("[  PASSED  ] 1 test"));
        }
    }

    void start(const Arguments& more = {}) {
        Arguments all{"run", "--config", utf8(config.path())};
        all.insert(all.end(), more.begin(), more.end());
        program.emplace("facewire-cli", all);
    }

    // The port that Avahi resolves our service of this type to, once it is at `address`.
    static int resolvedPort(Program& browser, const std::string& address) {
        const std::string mark = ".local;" + address + ";";
        eventually([&] {
            return browser.outputSoFar().find(mark, browser.outputSoFar().find("=;")) !=
                   std::string::npos;
        });
        const std::size_t at = browser.outputSoFar().find(mark);
        return at == std::string::npos ? 0
                                       : std::stoi(browser.outputSoFar().substr(at + mark.size()));
    }

    bool isInside = false;
    TempDir config;
    std::optional<Program> program;
};

TEST_F(OwnNetwork, ANameThatIsNotFoundStopsTheStartButNotTheShow) {
    if (!isInside) {
        return;
    }
    for (const char* option : {"--phone", "--osc"}) {
        start({option, "nowhere.invalid"});
        EXPECT_THAT(program->wait().err,
                    HasSubstr("error: The address \"nowhere.invalid\" is not"));
    }
    start();
    const auto logs = [&](const char* words) {
        return eventually([&] { return program->errorsSoFar().find(words) != std::string::npos; });
    };
    ASSERT_TRUE(logs("is listening"));
    EXPECT_EQ(runCli(config.path(), {"settings", "tracker.phone=nowhere.invalid"}).exitCode, 0);
    EXPECT_TRUE(logs("warning: The address"));
}

TEST_F(OwnNetwork, ActionsAreTakenFromAnotherDeviceOnlyOnceItIsNamed) {
    if (!isInside) {
        return;
    }
    needQt();
    FakeVrchat vrchat;
    QUdpSocket tablet;
    const QHostAddress lan("192.0.2.1");
    ASSERT_TRUE(tablet.bind(lan));
    const auto send = [&](const std::string& action) {
        tablet.writeDatagram(QByteArray::fromStdString(encodeOsc("/facewire/do/" + action, true)),
                             lan, 9001);
    };
    const auto hasLogged = [&](const char* words) {
        return program->errorsSoFar().find(words) != std::string::npos;
    };
    // The port is open to the network only because VRChat is said to be there.
    start({"--osc", "192.0.2.1:9000"});
    EXPECT_TRUE(eventually([&] {
        send("pause");
        return hasLogged("was refused");
    }));
    runCli(config.path(),
           {"settings", "output.address=" + vrchat.address(), "actions.from=192.0.2.9"});
    send("pause");
    vrchat.send(9001, "/facewire/do/release", true);
    ASSERT_TRUE(eventually([&] { return hasLogged("No expression is held"); }));
    EXPECT_FALSE(hasLogged("Paused"));

    // Nothing is sent before the first look for VRChat, and a pause takes back only what was sent.
    ASSERT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Active") == 1; }));
    runCli(config.path(), {"settings", "actions.from=192.0.2.1"});
    send("pause");
    EXPECT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Active") == 0; }));
}

TEST_F(OwnNetwork, WithNoPortsTypedAvahiAndFacewireFindEachOther) {
    if (!isInside) {
        return;
    }
    needQt();
    QUdpSocket otherOscApp;
    QUdpSocket vendorsProgram;
    FakeVrchat vrchat;
    ASSERT_TRUE(otherOscApp.bind(9001) && vendorsProgram.bind(49983));
    FakeOscQuery query(vrchat.port(), vrcftAvatar());
    Program publisher("avahi-publish",
                      {"-s", query.name, "_oscjson._tcp", std::to_string(query.port())});
    ASSERT_TRUE(eventually([&] { return publisher.errorsSoFar().starts_with("Established"); }));
    start();

    FakePhone phone(11111);
    Face face = faceWith({{shape::JawOpen, 1}});
    const auto jawBecomes = [&](double value) {
        return eventually([&] {
            face.angles[angle::HeadYaw] = 0.1F - face.angles[angle::HeadYaw];  // Not frozen.
            phone.send(liveLinkPacket(face));
            return std::abs(vrchat.parameter("Mine/v2/JawOpen").value_or(0.5) - value) < 0.1;
        });
    };
    ASSERT_TRUE(jawBecomes(1)) << program->errorsSoFar();
    EXPECT_THAT(program->errorsSoFar(), HasSubstr("port 49983 is in use"));

    Program oscBrowser("avahi-browse", {"-rp", "_osc._udp"});
    const int oscPort = resolvedPort(oscBrowser, "127.0.0.1");
    ASSERT_NE(oscPort, 0) << oscBrowser.outputSoFar();
    publisher.stop();
    Program queryBrowser("avahi-browse", {"-rp", "_oscjson._tcp"});
    EXPECT_THAT(
        httpExchange(resolvedPort(queryBrowser, "127.0.0.1"), "GET /?HOST_INFO HTTP/1.1\r\n\r\n"),
        HasSubstr("\"OSC_PORT\":" + std::to_string(oscPort)));
    ASSERT_TRUE(jawBecomes(1));
    vrchat.send(oscPort, "/avatar/parameters/AFK", true);
    EXPECT_TRUE(jawBecomes(0)) << "AFK has reached it";

    EXPECT_EQ(program->stop().exitCode, 0);
    EXPECT_TRUE(eventually([&] {
        return oscBrowser.outputSoFar().find("\n-;") != std::string::npos;
    })) << "the goodbye";
}

TEST_F(OwnNetwork, VrchatOnAnotherMachineWorksByAddress) {
    if (!isInside) {
        return;
    }
    needQt();
    QUdpSocket quest;
    ASSERT_TRUE(quest.bind(QHostAddress("192.0.2.1"), 9000));
    FakeOscQuery query(9000, vrcftAvatar(), "192.0.2.1");
    const Program publisher("avahi-publish",
                            {"-s", query.name, "_oscjson._tcp", std::to_string(query.port())});
    start({"--osc", "192.0.2.1"});
    EXPECT_TRUE(eventually([&] {
        QByteArray datagram(1200, '\0');
        quest.readDatagram(datagram.data(), datagram.size());
        return datagram.contains("Mine/v2/JawOpen");
    })) << program->errorsSoFar();
    Program browser("avahi-browse", {"-rp", "_osc._udp"});
    EXPECT_NE(resolvedPort(browser, "192.0.2.1"), 0) << browser.outputSoFar();
}
#endif

}  // namespace
}  // namespace facewire::test
