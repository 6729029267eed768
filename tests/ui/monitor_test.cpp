#include <gmock/gmock.h>

#include "core/diagnosis/report.h"
#include "core/status/trace_history.h"
#include "net/monitor/link_monitor.h"
#include "tests/support/faces.h"

namespace facewire::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Kind = Adapter::Kind;

TEST(Adapters, TheHomeNetworkComesBeforeWhatOnlyLooksLikeEthernet) {
    std::vector<std::string> names;
    for (const Adapter& adapter : rankAdapters({{"NordLynx", "10.5.0.2", Kind::Wired},
                                                {"Ethernet 3", "26.10.2.3", Kind::Wired},
                                                {"vEthernet (WSL)", "172.20.0.1", Kind::Wired},
                                                {"イーサネット 2", "192.168.56.1", Kind::Wired},
                                                {"Ethernet 4", "169.254.3.3", Kind::Wired},
                                                {"Ethernet 5", "10.8.0.6", Kind::Wired},
                                                {"Wi-Fi", "192.168.1.23", Kind::Wireless}})) {
        names.push_back(adapter.name);
    }
    EXPECT_THAT(names, ElementsAre("Wi-Fi", "Ethernet 5", "イーサネット 2", "vEthernet (WSL)",
                                   "NordLynx", "Ethernet 3"));
}

TEST(Privacy, MasksAddressesHostsAndIdsButNotVersionsOrPorts) {
    Settings settings;
    settings.tracker.phone = "Mias-iPhone.local:49983";
    EXPECT_EQ(concealed("0.1.0 10.0.0.7:9000 [fe80::1%eth0] mias-iphone.local avtr_1f-2e Port: 5",
                        settings),
              "0.1.0 •••••:9000 [•••••] ••••• ••••• Port: 5");
}

class Hints : public testing::Test {
protected:
    // Passes time with the phone showing `face`, or silent, and returns the hints about the phone.
    std::vector<Hint> after(double seconds, const std::optional<FaceFrame>& frame = {}) {
        for (int step = 0; step < seconds * 60; ++step) {
            status.now += 1. / 60;
            status.tracked = frame && frame->tracked;
            if (frame) {
                status.tracker.lastFrameAt = status.now;
            }
            TraceFrame trace{frame, {}, {}};
            trace.output.time = status.now;
            monitor.observe(trace);
            chain = monitor.assess(status, settings, around);
        }
        std::vector<Hint> hints = chain.hints;
        std::erase(hints, Hint::VrchatSilent);
        return hints;
    }

    Hints() { status.frameRate = 60; }

    const FaceFrame whole{faceWith({{shape::EyeBlinkLeft, 0.1}, {shape::JawOpen, 0.1}})};
    LinkMonitor monitor;
    BridgeStatus status;
    Settings settings;
    Surroundings around{{{"Wi-Fi", "192.168.1.23", Kind::Wireless}}, false, true};
    Chain chain;
};

TEST_F(Hints, SilenceIsExplainedAfterAWhileAndForgottenOnceFramesCome) {
    around.firewallBlocks = true;
    around.adapters.push_back({"wg0", "10.2.0.2", Kind::Vpn});
    EXPECT_THAT(after(5), IsEmpty());
    EXPECT_THAT(after(6), ElementsAre(Hint::Firewall, Hint::Vpn, Hint::NothingArrives));
    EXPECT_THAT(after(20, whole), IsEmpty());
}

TEST_F(Hints, AWrongAddressShowsAtOnce) {
    settings.tracker.phone = "192.168.1.23:9000";
    EXPECT_THAT(after(1), ElementsAre(Hint::PhoneAddressIsThisPc, Hint::PhonePortIsOsc));
    settings = {};
    around.adapters.clear();
    EXPECT_THAT(after(20), ElementsAre(Hint::NoNetwork));
}

TEST_F(Hints, JunkAndOtherDevicesShowWhileTheyLast) {
    status.tracker.damaged = status.tracker.fromOtherDevices = 5;
    EXPECT_THAT(after(1), ElementsAre(Hint::Unreadable, Hint::OtherDevice));
    EXPECT_THAT(after(4), IsEmpty());
}

TEST_F(Hints, StopsAreToldApart) {
    after(10, whole);
    EXPECT_THAT(after(3), ElementsAre(Hint::StoppedAfterTrial));
    after(20, whole);
    EXPECT_THAT(after(3), ElementsAre(Hint::Stopped));
    after(3, whole);
    EXPECT_THAT(after(3), Contains(Hint::KeepsStopping));
    EXPECT_THAT(after(100, whole), IsEmpty());
}

TEST_F(Hints, HalfAFaceALostFaceAndAHotPhone) {
    EXPECT_THAT(after(11, FaceFrame{faceWith({{shape::JawOpen, 0.1}})}),
                ElementsAre(Hint::UpperFaceOff));
    EXPECT_THAT(after(11, FaceFrame{faceWith({{shape::BrowInnerUp, 0.1}})}),
                ElementsAre(Hint::LowerFaceOff));
    after(1, whole);
    EXPECT_THAT(after(4, FaceFrame{{}, false}), ElementsAre(Hint::FaceOutOfView));
    status.frameRate = 30;
    EXPECT_THAT(after(11, whole), ElementsAre(Hint::LowFrameRate));
}

TEST_F(Hints, VrchatIsConnectedOnlyWhileItIsHeard) {
    after(5, whole);
    EXPECT_THAT(chain.hints, ElementsAre(Hint::VrchatSilent));
    status.vrchat.lastHeardAt = status.now;
    status.vrchat.switchedOffInMenu = true;
    around.everExported = false;
    EXPECT_THAT(after(1, whole), ElementsAre(Hint::SwitchedOffInMenu, Hint::NoDecoderYet));
    EXPECT_EQ(chain.vrchat, Chain::Vrchat::Connected);
    after(10, whole);
    EXPECT_EQ(chain.vrchat, Chain::Vrchat::Quiet);
}

TEST(TraceHistory, MeasuresTheLastMinutesBlinksInBoundedMemory) {
    TraceHistory history;
    TraceFrame frame;
    for (int step = 0; step < 200 * 60; ++step) {
        frame.output.time = step / 60.;
        frame.output.blink.count += step % (step < 6000 ? 60 : 180) == 0 ? 1 : 0;
        history.add(frame);
    }
    EXPECT_NEAR(history.measuredBpm().value(), 20, 1);
    EXPECT_LT(history.frames().size(), 500);
    history.restartMeasuring();
    EXPECT_FALSE(history.measuredBpm());
}

TEST(TraceHistory, TheIntervalCurveHasTheRatesMean) {
    double area = 0;
    double mean = 0;
    for (int step = 0; step < 6000; ++step) {
        const double share = blinkIntervalDensity(step * 0.01, 17, 0.55) * 0.01;
        area += share;
        mean += share * step * 0.01;
    }
    EXPECT_NEAR(area, 1, 1e-3);
    EXPECT_NEAR(mean, 60. / 17, 1e-2);
}

}  // namespace
}  // namespace facewire::test
