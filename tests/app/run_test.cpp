#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/in/takes/take_reader.h"
#include "core/live/in/trackers/ifacialmocap.h"
#include "core/settings/storage/layout_store.h"
#include "tests/harness/fake_oscquery.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/program.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;

// The real program between a fake phone and a fake VRChat.
class RealProgram : public testing::Test {
protected:
    Arguments arguments(const std::string& command, const Arguments& more = {}) {
        Arguments all{
            command,         "--local-only",       "--config",     utf8(config.path()),
            "--listen-port", std::to_string(port), "--osc",        vrchat.address(),
            "--set",         "actions.port=0",     "--osc-listen", std::to_string(oscPort),
            "--set",         "idle.enabled=false"};
        all.insert(all.end(), more.begin(), more.end());
        return all;
    }

    void start(const Arguments& more = {}, const Arguments& environment = {}) {
        program.emplace("facewire-cli", arguments("run", more), environment);
        ASSERT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Active") == 1; }))
            << program->errorsSoFar();
    }

    bool shows(FakePhone& from, const Face& face, const Layout& layout = fineLayout()) {
        return eventually([&] {
            from.show(face);
            return largestDifference(vrchat.face(layout), face.weights) < 0.05;
        });
    }

    TempDir config;
    int port = freePort();
    int oscPort = freePort();
    FakePhone phone{port};
    FakeVrchat vrchat;
    std::optional<Program> program;
    const Face openJaw = faceWith({{shape::JawOpen, 1}});
};

TEST_F(RealProgram, ServesSeveralOtherProgramsButRefusesALoop) {
    FakePhone first(0);
    FakePhone second(0);
    const auto at = [](int number) { return "127.0.0.1:" + std::to_string(number); };
    start({"--forward", at(first.port()), "--forward", at(second.port())});
    EXPECT_TRUE(shows(phone, openJaw));
    EXPECT_FALSE(first.received().empty() || second.received().empty());
    program.reset();

    const Program::Result loop =
        Program("facewire-cli", arguments("run", {"--forward", at(port)})).wait();
    EXPECT_NE(loop.exitCode, 0);
    EXPECT_THAT(loop.err, HasSubstr("would loop back"));
}

TEST_F(RealProgram, RealDatagramsComeOutAsIntsThatDecodeToTheSameFace) {
    start();
    const std::string stream = readFile(sample("datagrams/ifacialmocap_v1_stream.txt"));
    std::vector<std::string> lines;
    for (std::string_view rest = stream; !rest.empty();) {
        lines.emplace_back(takeUntil(rest, '\n'));
    }
    for (const std::size_t first : {0, 70, 110}) {
        const Weights sent = parseIFacialMocap(lines[first]).value().face.weights;
        ASSERT_GT(rmsDifference(sent, {}), 0.05);
        std::size_t turn = 0;
        EXPECT_TRUE(eventually([&] {
            phone.send(lines[first + turn++ % 2]);
            return rmsDifference(vrchat.face(fineLayout()), sent) < 0.025;
        })) << first;
    }
}

TEST_F(RealProgram, SendsTheWholeParameterTableInItsTypes) {
    start({}, {"LC_ALL=de_DE.UTF-8"});
    Face face = faceWith({{shape::MouthSmileLeft, 1}});
    face.angles = {20, -40, 0, 5.5, -7, 6, 8};
    ASSERT_TRUE(shows(phone, face));
    ASSERT_TRUE(eventually([&] {
        phone.show(face);
        return vrchat.parameter("Facewire/Shape/mouthSmileLeft") == 1 &&
               vrchat.parameter("Facewire/HeadYaw") == 1 &&
               vrchat.latest("/tracking/eye/LeftRightPitchYaw")->numbers ==
                   std::vector<double>{5.5, -7, 6, 8};
    }));
    EXPECT_NEAR(vrchat.parameter("Facewire/HeadPitch").value(), 191.5, 0.5);
    EXPECT_EQ(vrchat.parameter("Facewire/HeadRoll"), 128);
    EXPECT_EQ(vrchat.latest("/tracking/eye/EyesClosedAmount")->numbers.at(0), 0);
    const auto types = [&](const std::string& name) {
        return vrchat.latest("/avatar/parameters/" + name).value().types;
    };
    EXPECT_EQ(types("Facewire/" + fineLayout().id + "/Face11"), "i");
    EXPECT_EQ(types("Facewire/HeadRoll"), "i");
    EXPECT_EQ(types("Facewire/Shape/tongueOut"), "f");
    EXPECT_EQ(types("Facewire/Precise"), "T");
    EXPECT_EQ(types("Facewire/MouthFree"), "F");

    for (const FakeVrchat::Datagram& datagram : vrchat.datagrams()) {
        const auto ints =
            std::count_if(datagram.begin(), datagram.end(), [](const OscMessage& message) {
                return message.address.find(fineLayout().id) != std::string::npos;
            });
        EXPECT_THAT(ints, testing::AnyOf(0, 12));
    }
}

TEST_F(RealProgram, BlinksAndKeepsItsHeartbeatWithNoPhoneAtAll) {
    start({"--set", "blink.idle_bpm=60"});
    EXPECT_EQ(vrchat.parameter("Facewire/MouthFree"), 1);
    EXPECT_TRUE(eventually([&] { return vrchat.face(fineLayout())[shape::EyeBlinkLeft] > 0.9; }));
    EXPECT_TRUE(eventually([&] { return vrchat.face(fineLayout()) == Weights{}; }));
    EXPECT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Heartbeat") == 1; }));
    EXPECT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Heartbeat") == 0; }));
}

TEST_F(RealProgram, ReturnsToNeutralWhenFramesStopFreezeOrReportNoFace) {
    start();
    const std::vector<std::function<void()>> drops{
        [] {}, [&] { phone.send(iFacialMocapText(openJaw)); }, [&] { phone.show(openJaw, false); }};
    for (const auto& drop : drops) {
        ASSERT_TRUE(shows(phone, openJaw));
        EXPECT_TRUE(eventually([&] {
            drop();
            return vrchat.face(fineLayout()) == Weights{} &&
                   vrchat.parameter("Facewire/MouthFree") == 1;
        }));
    }
}

TEST_F(RealProgram, HearsAPhoneOverIpv6) {
    FakePhone overIpv6(port, "::1");
    if (!overIpv6.isOpen()) {
        GTEST_SKIP() << "needs IPv6 on loopback";
    }
    start();
    EXPECT_TRUE(shows(overIpv6, openJaw));
}

TEST_F(RealProgram, SendsTheLayoutLastExportedUnlessAnotherIsNamed) {
    LayoutStore(ConfigFolder{config.path()}).keepAsLastExported(classicLayout());
    start();
    EXPECT_TRUE(shows(phone, openJaw, classicLayout()));
    program.reset();
    vrchat.forget();
    start({"--layout", "fine"});
    EXPECT_TRUE(shows(phone, openJaw));
}

TEST_F(RealProgram, RepeatsTheHandshakeOnlyWhileThePhoneIsSilent) {
    start({"--phone", "127.0.0.1:" + std::to_string(phone.port())});
    ASSERT_TRUE(eventually([&] { return phone.received().size() >= 2; }));
    EXPECT_EQ(phone.received().front(), "iFacialMocap_sahuasouryya9218sauhuiayeta91555dy3719");
    ASSERT_TRUE(shows(phone, openJaw));
    const std::size_t before = phone.received().size();
    EXPECT_FALSE(eventually(
        [&] {
            phone.show(openJaw);
            return phone.received().size() > before;
        },
        2.5));
    EXPECT_TRUE(eventually([&] { return phone.received().size() > before; }));
}

TEST_F(RealProgram, NeitherJunkNorASecondDeviceMovesTheFaceOrFloodsTheLog) {
    start({"--set", "tracker.lost_after=2"});
    ASSERT_TRUE(shows(phone, openJaw));
    FakePhone intruder(port, "127.0.0.2");
    const Face puffed = faceWith({{shape::CheekPuff, 1}});
    EXPECT_FALSE(eventually(
        [&] {
            phone.show(openJaw);
            intruder.show(puffed);
            phone.send(iFacialMocapText(puffed).substr(0, 500));
            phone.send(std::string(9000, '\xff'));
            phone.send("");
            return vrchat.parameter("Facewire/Shape/cheekPuff") > 0;
        },
        1.5));
    const std::string& log = program->errorsSoFar();
    EXPECT_THAT(log, HasSubstr("damaged datagrams"));
    EXPECT_LT(std::count(log.begin(), log.end(), '\n'), 15);
    EXPECT_TRUE(shows(intruder, puffed)) << "once the first phone is silent";
}

TEST_F(RealProgram, PlaysAMotionByCommandAndByOsc) {
    start();
    EXPECT_EQ(Program("facewire-cli", arguments("play", {"emote/pout"})).wait().exitCode, 0);
    EXPECT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Shape/cheekPuff") > 0.8; }));
    vrchat.send(oscPort, "/facewire/play/emote/surprise", 1.F);
    EXPECT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Shape/browInnerUp") > 0.8; }));
    EXPECT_THAT(Program("facewire-cli", arguments("play", {"emote/none"})).wait().err,
                HasSubstr("no motion"));
}

TEST_F(RealProgram, TheTestPatternTurnsPreciseOff) {
    start({"--test-pattern"});
    EXPECT_TRUE(eventually([&] { return vrchat.face(fineLayout())[shape::BrowDownRight] > 0.9; }));
    EXPECT_EQ(vrchat.parameter("Facewire/Precise"), 0);
}

TEST_F(RealProgram, TheDemoTalksAndEndsNeutralAndInactive) {
    const Program::Result result =
        Program("facewire-cli", arguments("run", {"--demo", "--seconds", "2"})).wait();
    EXPECT_EQ(result.exitCode, 0);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr("fps"));
    std::set<double> jaw;
    for (const FakeVrchat::Datagram& datagram : vrchat.datagrams()) {
        for (const OscMessage& message : datagram) {
            if (message.address.ends_with("/jawOpen")) {
                jaw.insert(message.numbers.at(0));
            }
        }
    }
    ASSERT_GT(jaw.size(), 10);
    EXPECT_GT(*jaw.rbegin(), 0.2);
    EXPECT_EQ(vrchat.face(fineLayout()), Weights{});
    EXPECT_EQ(vrchat.parameter("Facewire/Active"), 0);
    EXPECT_THAT(readFile(config / "logs/facewire.log"), HasSubstr("Stopped"));
}

TEST_F(RealProgram, NamesABusyPortAndABadAddress) {
    const auto failure = [&](const Arguments& more) {
        const Program::Result result = Program("facewire-cli", arguments("run", more)).wait();
        EXPECT_GT(result.exitCode, 0);
        return result.err;
    };
    const std::string taken = std::to_string(phone.port());
    EXPECT_THAT(failure({"--listen-port", taken}),
                HasSubstr(taken + " is in use by another program. Close"));
    EXPECT_THAT(failure({"--osc-listen", taken}), HasSubstr("--osc-listen"));
    EXPECT_THAT(failure({"--osc", "127.0.0.1:70000"}), HasSubstr("no port from 1 to 65535"));
    EXPECT_THAT(failure({"--phone", "127.0.0"}), HasSubstr("is not valid"));
    EXPECT_THAT(failure({"--seconds", "soon"}), HasSubstr("--seconds cannot be"));
    EXPECT_TRUE(vrchat.datagrams().empty());
}

TEST_F(RealProgram, RecordsATakeAndKeepsTheEarlierOne) {
    const Path take = config.write("顔.csv", "earlier");
    Program recorder("facewire-cli", arguments("record", {"-o", utf8(take), "--seconds", "2"}));
    ASSERT_TRUE(eventually([&] {
        phone.show(openJaw);
        return recorder.errorsSoFar().find("Saved") != std::string::npos;
    })) << recorder.errorsSoFar();
    EXPECT_EQ(recorder.wait().exitCode, 0);
    const Take rows = readTake(take);
    EXPECT_GT(rows.size(), 10);
    EXPECT_EQ(rows.back().frame.face.weights, openJaw.weights);
    EXPECT_EQ(readFile(config / "顔-2.csv"), "earlier");
    EXPECT_TRUE(vrchat.datagrams().empty());

    const Program::Result silent =
        Program("facewire-cli", arguments("record", {"-o", utf8(take), "--seconds", "0.1"})).wait();
    EXPECT_THAT(silent.err, HasSubstr("No frames arrived"));
    EXPECT_EQ(readTake(take).size(), rows.size());
}

#ifndef _WIN32
TEST_F(RealProgram, LeavesTheAvatarNeutralAndInactiveWhenTerminated) {
    start();
    ASSERT_TRUE(shows(phone, openJaw));
    EXPECT_EQ(program->stop().exitCode, 0);
    EXPECT_EQ(vrchat.face(fineLayout()), Weights{});
    EXPECT_EQ(vrchat.parameter("Facewire/Shape/jawOpen"), 0);
    EXPECT_EQ(vrchat.parameter("Facewire/HeadYaw"), 128);
    EXPECT_EQ(vrchat.parameter("Facewire/Active"), 0);
}

TEST_F(RealProgram, LibloReadsOurOsc) {
    // oscdump would listen on every interface, so it gets a network of its own.
    const std::string script = R"(
        ip link set lo up
        timeout 60 oscdump -L 9000 & reader=$!
        "$@"
        kill $reader
        wait)";
    if (Program("unshare", {"-rn", "true"}).wait().exitCode != 0) {
        GTEST_SKIP() << "needs network namespaces";
    }
    Arguments command{"-rn", "sh", "-c", script, "sh", utf8(programDir() / "facewire-cli")};
    for (const std::string& argument : arguments("run", {"--osc", "127.0.0.1:9000", "--layout",
                                                         "classic", "--demo", "--seconds", "2"})) {
        command.push_back(argument);
    }
    const std::string dump = Program("unshare", command).wait().out;
    EXPECT_THAT(dump, testing::ContainsRegex("/avatar/parameters/PerfectSyncValue11 i [0-9]+\n"));
    EXPECT_THAT(dump,
                testing::ContainsRegex("/avatar/parameters/Facewire/Shape/jawOpen f 0\\.[1-9]"));
    EXPECT_THAT(dump, HasSubstr("/tracking/eye/LeftRightPitchYaw ffff "));
    EXPECT_THAT(dump, HasSubstr("/avatar/parameters/Facewire/Active T"));
}

TEST_F(RealProgram, LibloSendsVmcOnItsUsualPortAndReadsItBack) {
    const std::string script = R"(
        ip link set lo up
        timeout 60 oscdump -L 39539 & reader=$!
        timeout 60 sh -c 'while sleep 0.02; do
            oscsend localhost 39540 /VMC/Ext/Blend/Val sf CheekPuff 0.625
            oscsend localhost 39540 /VMC/Ext/Bone/Pos sfffffff Head 0 0 0 0 0.28 0 0.96
            oscsend localhost 39540 /VMC/Ext/Blend/Apply
        done' & sender=$!
        "$@"
        kill $reader $sender
        wait)";
    if (Program("unshare", {"-rn", "true"}).wait().exitCode != 0) {
        GTEST_SKIP() << "needs network namespaces";
    }
    const std::string dump =
        Program("unshare",
                {"-rn", "sh", "-c", script, "sh", utf8(programDir() / "facewire-cli"), "run",
                 "--local-only", "--config", utf8(config.path()), "--source", "vmc", "--vmc-out",
                 "127.0.0.1", "--set", "vmc.bones=true", "--seconds", "3"})
            .wait()
            .out;
    const auto has = [&](const char* line) { return dump.find(line) != std::string::npos; };
    EXPECT_TRUE(has(R"(/VMC/Ext/Blend/Val sf "CheekPuff" 0.62)"));
    EXPECT_TRUE(
        has(R"(/VMC/Ext/Bone/Pos sfffffff "Head" 0.000000 0.070000 0.010000 0.000000 0.28)"));
    EXPECT_TRUE(has("/VMC/Ext/Blend/Apply"));
}

TEST_F(RealProgram, TheSelfCheckReadsItsAnswersAndFailsWithAWrongOne) {
    FakeOscQuery query(vrchat.port(), vrcftAvatar());
    query.applies = &vrchat;
    config.write(kVrchatFolder + "output_log_1.txt", query.logLine());
    const auto check = [&](const std::string& answers) {
        Arguments command = arguments("self-check");
        command.insert(command.begin(), {"-c", "printf '" + answers + R"(' | "$@")", "sh",
                                         utf8(programDir() / "facewire-cli")});
        Program running("sh", command, {"FACEWIRE_VRCHAT_HOME=" + utf8(config.path())});
        eventually([&] { return !running.outputSoFar().empty(); });
        return running.wait();
    };
    const Program::Result right = check(R"(y\nYes\n\nwhat?\ny\ny\ny\ny\ny)");
    EXPECT_EQ(right.exitCode, 0) << right.err;
    EXPECT_THAT(right.out,
                HasSubstr("ok    VRChat took all 6 known values.\nok    The avatar showed"));

    const Program::Result wrong = check(R"(y\no\n)");
    EXPECT_NE(wrong.exitCode, 0);
    EXPECT_THAT(wrong.out, HasSubstr("Does it smile? - No answer"));
}

TEST_F(RealProgram, AReservedPortIsNotBlamedOnAnotherProgram) {
    // In a network that it does not own, not even root may have a low port.
    if (Program("unshare", {"-rn", "unshare", "-U", "true"}).wait().exitCode != 0) {
        GTEST_SKIP() << "needs network namespaces";
    }
    const Program::Result result =
        Program("unshare", {"-rn", "sh", "-c", R"(ip link set lo up && unshare -U "$@")", "sh",
                            utf8(programDir() / "facewire-cli"), "run", "--local-only", "--config",
                            utf8(config.path()), "--listen-port", "999", "--seconds", "1"})
            .wait();
    EXPECT_NE(result.exitCode, 0);
    EXPECT_THAT(result.err, HasSubstr("has reserved UDP port 999"));
}
#endif

}  // namespace
}  // namespace facewire::test
