#include "net/bridge/bridge.h"

#include <gtest/gtest.h>

#include "core/face/layouts/stock_layouts.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

class RunningBridge : public testing::Test {
protected:
    facewire::Setup setupFor(std::vector<std::string> settings = {}) {
        settings.insert(settings.begin(), {"tracker.listen_port=" + std::to_string(port),
                                           "output.address=" + vrchat.address(),
                                           "output.listen_port=" + std::to_string(oscPort),
                                           "idle.enabled=false", "blink.mode=never"});
        return setupWith(settings);
    }

    static BridgeOptions localOnly() {
        BridgeOptions options;
        options.localOnly = true;
        return options;
    }

    bool sends(const std::string& name, double value) {
        return eventually([&] { return vrchat.parameter(name) == value; });
    }

    PipelineOutput latest() {
        for (const TraceFrame& frame : bridge.readTrace(cursor)) {
            newest = frame.output;
        }
        return newest;
    }

    int port = freePort();
    int oscPort = freePort();
    FakePhone phone{port};
    FakeVrchat vrchat;
    Bridge bridge{setupFor(), localOnly()};
    std::uint64_t cursor = 0;
    PipelineOutput newest;
};

TEST_F(RunningBridge, ResendsEverythingByItselfAndSoonerForANewAvatar) {
    const auto beatsBeforeEverything = [&] {
        EXPECT_TRUE(sends("Facewire/Active", 1));
        int beats = 0;
        for (const FakeVrchat::Datagram& datagram : vrchat.datagrams()) {
            if (datagram.size() > 1) {
                break;
            }
            ++beats;
        }
        vrchat.forget();
        return beats;
    };
    beatsBeforeEverything();
    EXPECT_GE(beatsBeforeEverything() + beatsBeforeEverything(), 1);
    int beats = 0;
    for (int change = 0; change < 6; ++change) {
        vrchat.send(oscPort, "/avatar/change", std::string("avtr_1"));
        beats += beatsBeforeEverything();
    }
    EXPECT_LT(beats, 3);
}

TEST_F(RunningBridge, HearsVoiceMuteAndAfk) {
    EXPECT_FALSE(bridge.status().vrchat.lastHeardAt);
    const auto speaksAfterVoice = [&](bool expected) {
        return eventually([&] {
            vrchat.send(oscPort, "/avatar/parameters/Voice", 0.5F);
            return latest().speaking == expected;
        });
    };
    EXPECT_TRUE(speaksAfterVoice(true));
    EXPECT_TRUE(bridge.status().vrchat.lastHeardAt);
    vrchat.send(oscPort, "/avatar/parameters/MuteSelf", true);
    EXPECT_TRUE(speaksAfterVoice(false));

    const auto tracks = [&](bool expected) {
        return eventually([&] {
            phone.show({});
            return latest().tracked == expected;
        });
    };
    EXPECT_TRUE(tracks(true));
    vrchat.send(oscPort, "/avatar/parameters/AFK", true);
    EXPECT_TRUE(tracks(false));
}

TEST_F(RunningBridge, LeavesTheEyesToVrchatInADanceButNotInAChair) {
    const auto sendsEyes = [&](bool expected) {
        return eventually([&] {
            vrchat.forget();
            return sends("Facewire/Active", 1) &&
                   vrchat.latest("/tracking/eye/EyesClosedAmount").has_value() == expected;
        });
    };
    EXPECT_TRUE(sendsEyes(true));
    vrchat.send(oscPort, "/avatar/parameters/InStation", true);
    EXPECT_TRUE(sendsEyes(false));
    for (const bool inMenu : {true, false}) {
        vrchat.send(oscPort, "/avatar/parameters/Facewire/InStations", inMenu);
        EXPECT_TRUE(sendsEyes(inMenu));
    }
    vrchat.send(oscPort, "/avatar/parameters/Seated", true);
    EXPECT_TRUE(sendsEyes(true));
}

TEST_F(RunningBridge, PausingLeavesTheAvatarInactiveUntilResumed) {
    bridge.play(playTake(makeTake(9, 60,
                                  [](double /*time*/) {
                                      return FaceFrame{faceWith({{shape::JawOpen, 1}})};
                                  }),
                         true));
    ASSERT_TRUE(sends("Facewire/Shape/jawOpen", 1));
    bridge.setPaused(true);
    ASSERT_TRUE(sends("Facewire/Active", 0));
    EXPECT_EQ(vrchat.face(fineLayout()), Weights{});
    vrchat.forget();
    EXPECT_FALSE(eventually([&] { return !vrchat.datagrams().empty(); }, 0.7));
    bridge.setPaused(false);
    EXPECT_TRUE(sends("Facewire/Active", 1));
}

TEST_F(RunningBridge, ReportsABusyPortAndTakesItOnceItIsFree) {
    std::optional<FakePhone> squatter(port);
    const int taken = squatter->port();
    bridge.configure(setupFor({"tracker.listen_port=" + std::to_string(taken)}));
    ASSERT_EQ(bridge.status().problems.size(), 1);
    EXPECT_EQ(bridge.status().problems[0].symptom, Symptom::PhonePortTaken);
    EXPECT_TRUE(sends("Facewire/Active", 1)) << "the idle face goes on";
    squatter.reset();
    EXPECT_TRUE(eventually([&] { return bridge.status().problems.empty(); }));
    EXPECT_EQ(bridge.status().tracker.ports, std::vector<int>{taken});
}

TEST_F(RunningBridge, KeepsWorkingWhileVrchatsPortIsClosed) {
    const std::string closed = "127.0.0.1:" + std::to_string(freePort());
    bridge.configure(setupFor({"output.address=" + closed, "tracker.phone=" + closed}));
    const std::uint64_t before = bridge.status().vrchat.datagramsSent;
    EXPECT_TRUE(eventually([&] {
        phone.show(faceWith({{shape::JawOpen, 1}}));
        const BridgeStatus status = bridge.status();
        return status.tracker.frames > 10 && status.vrchat.datagramsSent > before + 10;
    }));
}

}  // namespace
}  // namespace facewire::test
