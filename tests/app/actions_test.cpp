#include <list>

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "core/settings/configuration.h"
#include "tests/harness/action_drill.h"
#include "tests/harness/program.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace facewire::test {
namespace {

using testing::HasSubstr;

// The real `run`, between a fake phone and a fake VRChat.
class Actions : public testing::Test {
protected:
    void start(const Arguments& more = {}) {
        ActionDrill::prepare(config.path());
        running.emplace("facewire-cli", argumentsFor(config.path(), port, oscPort, vrchat, more),
                        environment);
        ASSERT_TRUE(logs("is listening")) << running->errorsSoFar();
    }

    static Arguments argumentsFor(const Path& folder, int phonePort, int listenPort,
                                  const FakeVrchat& target, const Arguments& more) {
        Arguments all{"run",           "--local-only",
                      "--config",      utf8(folder),
                      "--listen-port", std::to_string(phonePort),
                      "--osc",         target.address(),
                      "--set",         "actions.port=0",
                      "--osc-listen",  std::to_string(listenPort),
                      "--set",         "idle.enabled=false"};
        all.insert(all.end(), more.begin(), more.end());
        return all;
    }

    bool logs(const std::string& words) {
        return eventually(
            [&] { return running.value().errorsSoFar().find(words) != std::string::npos; });
    }

    std::string drill(const std::function<void(const std::string&)>& ask) {
        return ActionDrill{phone, vrchat, ask}.run();
    }

    Program::Result cli(const Arguments& arguments) { return runCli(config.path(), arguments); }

    TempDir config;
    int port = freePort();
    int oscPort = freePort();
    FakePhone phone{port};
    FakeVrchat vrchat;
    Arguments environment;
    std::optional<Program> running;
};

TEST_F(Actions, EachComesFromTheCommandLine) {
    start();
    std::list<Program> commands;
    EXPECT_EQ(drill([&](const std::string& action) {
                  commands.emplace_back("facewire-cli",
                                        Arguments{"do", action, "--config", utf8(config.path())});
              }),
              "");
    for (Program& command : commands) {
        EXPECT_EQ(command.wait().exitCode, 0) << command.errorsSoFar();
    }
    EXPECT_EQ(Configuration(config.path()).settings().calibration.rest[shape::JawOpen], 0.25);
}

TEST_F(Actions, EachComesFromOsc) {
    start();
    EXPECT_EQ(drill([&](const std::string& action) {
                  if (action.starts_with("release/")) {
                      vrchat.send(oscPort, "/facewire/do/hold/pout", 0);
                  } else {
                      vrchat.send(oscPort, "/facewire/do/" + action, std::string());
                  }
              }),
              "");
}

TEST_F(Actions, WhatCannotBeDoneIsSaid) {
    EXPECT_THAT(cli({"do"}).out, HasSubstr("hold/EXPRESSION"));
    EXPECT_THAT(cli({"do", "pause"}).err, HasSubstr("No Facewire is running"));
    start();
    for (const auto& [action, words] :
         std::map<std::string, std::string>{{"dance", "no action \"dance\""},
                                            {"hold/emote/gone", "no motion \"emote/gone\""},
                                            {"scene/moon", "none, chatting"},
                                            {"undo", "nothing to undo"},
                                            {"recentre", "did not see your face"}}) {
        const Program::Result result = cli({"do", action});
        EXPECT_EQ(result.exitCode, 1);
        EXPECT_THAT(result.err, HasSubstr(words));
    }
    vrchat.send(oscPort, "/facewire/do/fly", true);
    vrchat.send(oscPort, "/facewire/play", std::string("emote/lost\n"));
    vrchat.send(oscPort, "/avatar/parameters/Facewire/Command", 200);
    for (const char* words :
         {"no action \"fly\"", "no motion \"emote/lost\"", "menu command 200"}) {
        EXPECT_TRUE(logs(words)) << words;
    }
    for (int flood = 0; flood < 2000; ++flood) {
        vrchat.send(oscPort, "/facewire/do/junk" + std::to_string(flood), true);
    }
    EXPECT_EQ(cli({"do", "hold", "smile"}).exitCode, 0);
    EXPECT_LT(std::ranges::count(running->errorsSoFar(), '\n'), 50);
}

TEST_F(Actions, NoWayInLearnsFromTheDemo) {
    const std::string refusal =
        "The demo is playing, and this needs your own face. Stop the demo and connect your tracker "
        "first.";
    const auto isRefused = [&](const Arguments& command) {
        const Program::Result result = cli(command);
        EXPECT_EQ(result.exitCode, 1);
        EXPECT_THAT(result.err, HasSubstr(refusal));
    };
    start({"--demo"});
    ASSERT_EQ(cli({"settings", "calibration.headYaw.rest=12"}).exitCode, 0);
    const CalibrationSettings before = Configuration(config.path()).settings().calibration;

    vrchat.send(oscPort, "/facewire/do/recentre", true);
    EXPECT_TRUE(logs("\"recentre\": " + refusal));
    vrchat.send(oscPort, "/avatar/parameters/Facewire/Command", 2);
    EXPECT_TRUE(logs("\"calibrate\": " + refusal));
    isRefused({"do", "recentre"});
    isRefused({"do", "calibrate"});
    for (const char* step : {"neutral", "range"}) {
        isRefused({"calibrate", step, "--local-only"});
        isRefused({"calibrate", step, "--local-only", "--demo", "--listen-port",
                   std::to_string(freePort())});
    }
    EXPECT_TRUE(Configuration(config.path()).settings().calibration == before);
}

TEST_F(Actions, ATakeThatTheUserNamesIsLearntFrom) {
    const std::string take = utf8(config.write("rest.csv", [] {
        std::string text = "time,jawOpen,headYaw\n";
        for (int frame = 0; frame < 600; ++frame) {
            text += std::to_string(frame / 60.) + ",0.3," + (frame % 2 == 0 ? "20\n" : "20.01\n");
        }
        return text;
    }()));
    const auto rest = [&] { return Configuration(config.path()).settings().calibration.rest; };
    start({"--play", take, "--loop"});
    EXPECT_EQ(cli({"do", "recentre"}).exitCode, 0);
    EXPECT_NEAR(rest()[kShapeCount + angle::HeadYaw], 20, 0.02);
    EXPECT_EQ(rest()[shape::JawOpen], 0);
    EXPECT_EQ(cli({"calibrate", "neutral", "--local-only", "--play", take, "--listen-port",
                   std::to_string(freePort())})
                  .exitCode,
              0);
    EXPECT_EQ(rest()[shape::JawOpen], 0.3);
}

TEST_F(Actions, ScenesAndPersonalitiesKeepTunedRatesAndUndoBringsBackWhatWasReset) {
    start();
    const auto rate = [&] { return Configuration(config.path()).settings().blink.idleBpm; };
    cli({"settings", "blink.idle_bpm=31"});
    cli({"do", "scene", "reading"});
    EXPECT_EQ(rate(), 31);
    cli({"settings", "idle.personality=lively"});
    EXPECT_EQ(rate(), 31);
    cli({"settings", "--reset", "blink.idle_bpm"});
    EXPECT_NE(rate(), 31);
    cli({"do", "undo"});
    EXPECT_EQ(rate(), 31);
    cli({"do", "redo"});
    EXPECT_NE(rate(), 31);
}

TEST_F(Actions, OneThatCannotBeSavedSaysSo) {
    start();
    config.write("settings.json", "{,");
    for (const Arguments& action : {Arguments{"do", "calibrate"}, Arguments{"do", "recentre"},
                                    Arguments{"do", "scene", "reading"}, Arguments{"do", "undo"}}) {
        Arguments all = action;
        all.insert(all.end(), {"--config", utf8(config.path())});
        Program asking("facewire-cli", all);
        float jaw = 0.1F;
        EXPECT_TRUE(eventually([&] {
            jaw = 0.21F - jaw;
            phone.show(faceWith({{shape::JawOpen, jaw}}));
            return asking.errorsSoFar().ends_with('\n');
        }));
        const Program::Result result = asking.wait();
        EXPECT_EQ(result.exitCode, 1) << action.back();
        EXPECT_THAT(result.err, AllOf(HasSubstr("not saved"), HasSubstr("not valid JSON")));
    }
    EXPECT_EQ(cli({"do", "pause"}).exitCode, 0) << "it has nothing to save";
    EXPECT_EQ(readFile(config / "settings.json"), "{,");
}

TEST_F(Actions, TuningStaysAcrossAvatarsUnlessItIsForOne) {
    start();
    const auto wear = [&](const std::string& id, const std::string& profile) {
        vrchat.send(oscPort, "/avatar/change", id);
        ASSERT_TRUE(eventually([&] {
            return cli({"settings"}).out.starts_with("profile=" + profile + "\n") &&
                   Configuration(config.path()).avatars().find(id);
        }));
    };
    wear("avtr_1", "default");
    wear("avtr_2", "avatar");
    cli({"settings", "blink.mode=always"});
    cli({"settings", "--this-avatar", "smoothing.eyes=2"});
    wear("avtr_1", "default");
    EXPECT_THAT(cli({"settings"}).out,
                testing::AllOf(HasSubstr("blink.mode=always"), HasSubstr("smoothing.eyes=0.5")));
    wear("avtr_2", "avatar");
    EXPECT_THAT(cli({"settings"}).out, HasSubstr("smoothing.eyes=2"));
}

TEST_F(Actions, BeingAfkIsNamedAsTheCause) {
    start();
    vrchat.send(oscPort, "/avatar/parameters/AFK", true);
    EXPECT_TRUE(logs("VRChat has you as AFK"));
}

// Real key events, from another program. On Linux they go through an X server of the test's own.
class Hotkeys : public Actions {
protected:
#ifdef _WIN32
    // Ctrl, Alt and a function key.
    static void press(int number, bool down) {
        const auto key = static_cast<BYTE>(VK_F1 + number - 1);
        for (const BYTE code : {BYTE{VK_CONTROL}, BYTE{VK_MENU}, key}) {
            keybd_event(code, 0, down ? 0 : KEYEVENTF_KEYUP, 0);
        }
    }
    static constexpr const char* kModifiers = "Ctrl+Alt+F";
#else
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return display.outputSoFar().ends_with('\n'); }));
        environment = {"DISPLAY=:" + std::string(trimmed(display.outputSoFar())),
                       "WAYLAND_DISPLAY="};
        // A lock must make no difference.
        Program("xdotool", {"key", "Num_Lock"}, environment).wait();
    }

    // Ctrl, Alt and a digit. With a function key they would switch to another terminal.
    void press(int number, bool down) {
        Program("xdotool", {down ? "keydown" : "keyup", "ctrl+alt+" + std::to_string(number)},
                environment)
            .wait();
    }
    static constexpr const char* kModifiers = "Ctrl+Alt+";

    Program display{"Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset"}};
#endif

    std::string hotkeys() const {
        std::string text = "hotkeys=";
        for (std::size_t index = 0; index < actions.size(); ++index) {
            text += kModifiers + std::to_string(index + 1) + "=" + actions[index] + "|";
        }
        return text;
    }

    // The face flows before the keys are taken, but a command is answered only afterwards.
    static bool hasTakenKeys(const TempDir& folder) {
        return eventually([&] { return runCli(folder.path(), {"do", "resume"}).exitCode == 0; });
    }

    void ask(const std::string& action) {
        const bool releases = action.starts_with("release/");
        const auto found = std::ranges::find(actions, releases ? "hold/emote/pout" : action);
        const auto number = static_cast<int>(found - actions.begin()) + 1;
        if (!releases) {
            press(number, true);
        }
        if (!action.starts_with("hold/")) {
            press(number, false);
        }
    }

    const std::vector<std::string> actions{"pause",           "resume",          "recentre",
                                           "play/emote/pout", "hold/emote/pout", "pretend-lost",
                                           "scene/reading",   "calibrate",       "eyes-open"};
};

TEST_F(Hotkeys, EachActionComesFromOne) {
    start({"--set", hotkeys()});
    ASSERT_TRUE(hasTakenKeys(config));
    EXPECT_EQ(drill([&](const std::string& action) { ask(action); }), "") << running->errorsSoFar();
}

TEST_F(Hotkeys, AClashIsReportedAndTheKeysAreTakenOnceTheyAreFree) {
    const TempDir otherConfig;
    const FakeVrchat otherVrchat;
    std::optional<Program> other(
        std::in_place, "facewire-cli",
        argumentsFor(otherConfig.path(), freePort(), 0, otherVrchat,
                     {"--set", std::string("hotkeys=") + kModifiers + "1=undo"}),
        environment);
    ASSERT_TRUE(hasTakenKeys(otherConfig));
    start({"--set", hotkeys()});
    EXPECT_TRUE(logs(std::string("The hotkey ") + kModifiers + "1 is taken by another program"));
    other.reset();
    EXPECT_TRUE(eventually([&] {
        ask("pause");
        return vrchat.parameter("Facewire/Active") == 0;
    }));
}

#ifndef _WIN32
TEST_F(Hotkeys, WithoutX11TheWayRoundIsNamed) {
    environment = {"DISPLAY=", "WAYLAND_DISPLAY=wayland-9"};
    start({"--set", hotkeys()});
    EXPECT_TRUE(logs("facewire-cli do recentre"));
}
#endif

}  // namespace
}  // namespace facewire::test
