#include <QLocalSocket>
#include <QLockFile>
#include <list>

#include <gmock/gmock.h>

#include "core/face/layouts/stock_layouts.h"
#include "core/live/in/takes/take_reader.h"
#include "core/settings/catalogue.h"
#include "core/settings/configuration.h"
#include "net/service/folder_channel.h"
#include "net/service/requests.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/program.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// Commands and hand edits beside a real `run`, whose phone holds the jaw a quarter open.
class Beside : public testing::Test {
protected:
    void start(const Arguments& more = {}) {
        Arguments all{
            "run",           "--local-only",       "--config",     utf8(config.path()),
            "--listen-port", std::to_string(port), "--osc",        vrchat.address(),
            "--set",         "actions.port=0",     "--osc-listen", std::to_string(freePort()),
            "--set",         "idle.enabled=false"};
        all.insert(all.end(), more.begin(), more.end());
        vrchat.forget();
        running.emplace("facewire-cli", all);
        ASSERT_TRUE(streamsUntil([&] { return vrchat.parameter("Facewire/Shape/jawOpen") > 0; }))
            << running->errorsSoFar();
    }

    bool streamsUntil(const std::function<bool()>& done) {
        return eventually([&] {
            phone.show(face);
            return done();
        });
    }

    bool jawBecomes(double weight) {
        return streamsUntil([&] {
            return std::abs(vrchat.parameter("Facewire/Shape/jawOpen").value_or(-1) - weight) <
                   0.01;
        });
    }

    bool logs(const std::string& words) {
        return streamsUntil(
            [&] { return running->errorsSoFar().find(words) != std::string::npos; });
    }

    // The phone streams until the command has written `lastWords`.
    Program::Result whileStreaming(Arguments arguments, const std::string& lastWords) {
        arguments.insert(arguments.end(), {"--local-only", "--config", utf8(config.path()),
                                           "--listen-port", std::to_string(port)});
        Program command("facewire-cli", arguments);
        EXPECT_TRUE(streamsUntil([&] {
            return (command.errorsSoFar() + command.outputSoFar()).find(lastWords) !=
                   std::string::npos;
        })) << command.errorsSoFar();
        return command.wait();
    }

    Program::Result cli(const Arguments& arguments) { return runCli(config.path(), arguments); }
    Settings saved() { return Configuration(config.path()).settings(); }

    TempDir config;
    int port = freePort();
    FakePhone phone{port};
    FakeVrchat vrchat;
    std::optional<Program> running;
    const Face face = faceWith({{shape::JawOpen, 0.25}});
};

TEST_F(Beside, SettingsApplyEvenOverTheCommandLineAndAreSaved) {
    start({"--set", "shape.jawOpen.gain=2"});
    ASSERT_TRUE(jawBecomes(0.5));
    EXPECT_THAT(cli({"settings"}).out, HasSubstr("shape.jawOpen.gain=2\n"));
    EXPECT_EQ(cli({"settings", "shape.jawOpen.gain=3"}).exitCode, 0);
    EXPECT_EQ(saved().calibration.shapes[shape::JawOpen].gain, 3);
    EXPECT_TRUE(saved().idle.enabled) << "its command line is not saved";
    EXPECT_TRUE(jawBecomes(0.75));

    const Program::Result refused =
        cli({"settings", "profile=nobody", "--reset", "shape.jawOpen.gain"});
    EXPECT_THAT(refused.err, HasSubstr("profile cannot be"));
    EXPECT_THAT(cli({"settings"}).out, HasSubstr("shape.jawOpen.gain=3\n"));
    EXPECT_EQ(cli({"settings", "--reset", "shape.jawOpen.gain"}).exitCode, 0);
    EXPECT_TRUE(jawBecomes(0.25));
}

TEST_F(Beside, RecordCalibrateAndTheDoctorUseItsPhone) {
    start();
    const Path take = config / "take.csv";
    EXPECT_EQ(whileStreaming({"record", "-o", utf8(take), "--seconds", "1"}, "Saved").exitCode, 0);
    const Take rows = readTake(take);
    ASSERT_GT(rows.size(), 10);
    EXPECT_EQ(rows.front().time, 0);
    EXPECT_EQ(rows.back().frame.face.weights, face.weights);

    const Program::Result doctor = whileStreaming({"doctor"}, "The route is");
    EXPECT_THAT(doctor.out, HasSubstr("iFacialMocap streams from 127.0.0.1"));
    EXPECT_THAT(doctor.out, Not(HasSubstr("in use")));

    EXPECT_EQ(whileStreaming({"calibrate", "neutral"}, "is saved").exitCode, 0);
    EXPECT_EQ(saved().calibration.rest[shape::JawOpen], 0.25);
    EXPECT_TRUE(jawBecomes(0));

    EXPECT_EQ(cli({"play", "emote/pout"}).exitCode, 0);
    EXPECT_TRUE(streamsUntil([&] { return vrchat.parameter("Facewire/Shape/cheekPuff") > 0.8; }));
}

TEST_F(Beside, ARecordingOutlivesTheFacewireThatFedIt) {
    start();
    Program recorder("facewire-cli", {"record", "-o", utf8(config / "take.csv"), "--local-only",
                                      "--config", utf8(config.path())});
    ASSERT_TRUE(streamsUntil(
        [&] { return recorder.errorsSoFar().find("Recording") != std::string::npos; }));
    int frames = 0;
    streamsUntil([&] { return ++frames > 90; });
    running.reset();
    EXPECT_EQ(recorder.wait().exitCode, 0);
    EXPECT_GT(readTake(config / "take.csv").size(), 10);
}

TEST_F(Beside, AHandEditAppliesAndADamagedOneIsNamedAndLeftAlone) {
    start();
    config.write("settings.json", R"({"shape.jawOpen.gain": 2})");
    EXPECT_TRUE(jawBecomes(0.5));

    const std::string damaged = "{\n\"shape.jawOpen.gain\": 4,}";
    config.write("settings.json", damaged);
    EXPECT_TRUE(logs("line 2"));
    EXPECT_TRUE(jawBecomes(0.5));
    const Program::Result refused = cli({"settings", "blink.idle_bpm=9"});
    EXPECT_NE(refused.exitCode, 0);
    EXPECT_THAT(refused.err, HasSubstr("line 2"));
    EXPECT_EQ(readFile(config / "settings.json"), damaged);

    EXPECT_EQ(cli({"settings", "--restore"}).exitCode, 0);
    EXPECT_EQ(readFile(config / "settings.corrupt.json"), damaged);
    EXPECT_EQ(saved().calibration.shapes[shape::JawOpen].gain, 2);
    EXPECT_EQ(saved().blink.idleBpm, 9);
}

TEST_F(Beside, AChangeThatCouldNotBeSavedIsSavedOnceItCanBe) {
    start();
    QLockFile otherSave(qtPath(config / "settings.json.lock"));
    ASSERT_TRUE(otherSave.lock());
    EXPECT_THAT(cli({"settings", "blink.idle_bpm=9"}).err, HasSubstr("Another Facewire is saving"));
    EXPECT_TRUE(logs("Another Facewire is saving"));
    otherSave.unlock();
    EXPECT_TRUE(streamsUntil([&] { return saved().blink.idleBpm == 9; }));
}

TEST_F(Beside, AProfileWithoutItsLayoutWarnsAndKeepsItsTuning) {
    config.write("profiles/mia/settings.json",
                 R"({"output.layout": "0badf00d", "shape.jawOpen.gain": 2})");
    start();
    ASSERT_EQ(cli({"settings", "profile=mia"}).exitCode, 0);
    for (int launch = 0; launch < 2; ++launch) {
        EXPECT_TRUE(jawBecomes(0.5));
        EXPECT_TRUE(logs("There is no layout"));
        EXPECT_TRUE(streamsUntil([&] { return vrchat.face(fineLayout())[shape::JawOpen] > 0.4; }));
        running.reset();
        start();
    }
    EXPECT_THAT(cli({"run", "--local-only", "--listen-port", std::to_string(freePort()), "--osc",
                     vrchat.address(), "--osc-listen", "0", "--layout", "gone.json"})
                    .err,
                HasSubstr("error: There is no layout"));
}

TEST_F(Beside, CommandsAtOnceLoseNoValueWithOrWithoutIt) {
    for (const double gain : {2, 3}) {
        std::list<Program> commands;
        for (std::size_t shape = 0; shape < 6; ++shape) {
            commands.emplace_back("facewire-cli",
                                  Arguments{"settings", "--config", utf8(config.path()),
                                            shapeKey(shape, "gain") + "=" + formatValue(gain)});
        }
        for (Program& command : commands) {
            EXPECT_EQ(command.wait().exitCode, 0) << command.errorsSoFar();
        }
        for (std::size_t shape = 0; shape < commands.size(); ++shape) {
            EXPECT_EQ(saved().calibration.shapes.at(shape).gain, gain);
        }
        running.reset();
        start();
    }
}

TEST_F(Beside, ItsChannelIsTheUsersAloneAndRefusesWhatItDoesNotUnderstand) {
    start();
    QLocalSocket socket;
    socket.connectToServer(FolderChannel::nameOf(config.path(), kCommandChannel));
    ASSERT_TRUE(socket.waitForConnected());
#ifndef _WIN32
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(socket.fullServerName().toStdString()).permissions() &
                  (perms::group_all | perms::others_all),
              perms::none);
#endif
    for (const char* line : {"junk\n", "[]\n", "{\"ask\": \"later\"}\n", "{\"ask\": \"frames\"}\n",
                             "{\"ask\": \"change\", \"resets\": [], \"values\": [1]}\n"}) {
        socket.write(line);
        ASSERT_TRUE(eventually([&] { return socket.canReadLine(); }));
        EXPECT_THAT(socket.readLine().toStdString(), HasSubstr("\"fix\""));
    }
    socket.write(QByteArray(2 * kMaxRequestBytes, '['));
    EXPECT_TRUE(eventually([&] { return socket.state() == QLocalSocket::UnconnectedState; }));
    EXPECT_TRUE(jawBecomes(0.25));
}

}  // namespace
}  // namespace facewire::test
