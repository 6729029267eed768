#include "core/live/health/diagnosis/diagnosis.h"

#include <gmock/gmock.h>

#include "core/live/health/diagnosis/report.h"
#include "core/live/health/diagnosis/wording.h"
#include "core/live/health/status/trace_buffer.h"
#include "tests/support/faces.h"

namespace facewire::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using Kind = Adapter::Kind;
using enum Symptom;

TEST(Privacy, MasksAddressesHostsAndIdsButNotVersionsOrPorts) {
    Settings settings;
    settings.tracker.phone = "Mias-iPhone.local:49983";
    EXPECT_EQ(concealed("0.1.0 10.0.0.7:9000 [fe80::1%eth0] mias-iphone.local avtr_1f-2e Port: 5",
                        settings),
              "0.1.0 •••••:9000 [•••••] ••••• ••••• Port: 5");
}

TEST(Privacy, MasksTheFoldersOfAPathWhereverItLies) {
    for (const std::string folder : {"/mnt/Client Bob/", "D:\\依頼\\Bob v1.2\\", "D:/Bob/",
                                     "\\\\nas\\Bob\\", "../Bob/", "Bob/Assets/"}) {
        const std::string masked = std::string("•••••") + folder.back() + "My Mia.fbx";
        EXPECT_EQ(concealed("avatar.model=" + folder + "My Mia.fbx\nblink.idle_bpm=3\n", {}),
                  "avatar.model=" + masked + "\nblink.idle_bpm=3\n");
        EXPECT_EQ(concealed("Cannot read \"" + folder + "My Mia.fbx\": gone.", {}),
                  "Cannot read \"" + masked + "\": gone.");
    }
    EXPECT_EQ(concealed("Configuration: /srv/Bob/config\n", {}), "Configuration: •••••\n");
    const std::string noPaths = R"("emote/smile" "/avatar/parameters/Hat" Assets/Facewire Mia)";
    EXPECT_EQ(concealed(noPaths, {}), noPaths);
}

class Diagnose : public testing::Test {
protected:
    // Passes time with the phone showing `frame`, or silent, and returns what is pressing.
    std::vector<Symptom> after(double seconds, const std::optional<FaceFrame>& frame = {}) {
        for (int step = 0; step < seconds * rate; ++step) {
            status.now += 1 / rate;
            if (frame) {
                status.tracker.lastFrameAt = status.now;
            }
            TraceFrame traced{frame, {}, output};
            traced.output.time = status.now;
            traced.output.tracked = frame && frame->tracked;
            trace.add(traced);
            trace.describe(status);
            history.follow(status);
        }
        std::vector<Symptom> pressing;
        for (const Finding& finding : diagnosis().findings) {
            if (finding.isPressing && finding.symptom != VrchatUnheard) {
                pressing.push_back(finding.symptom);
            }
        }
        return pressing;
    }

    Diagnosis diagnosis() const { return diagnose({status, history, settings, around}); }

    std::optional<Finding> found(Symptom symptom) const {
        const std::vector<Finding> findings = diagnosis().findings;
        const auto one = std::ranges::find(findings, symptom, &Finding::symptom);
        return one == findings.end() ? std::nullopt : std::optional(*one);
    }

    const FaceFrame whole{faceWith({{shape::EyeBlinkLeft, 0.1}, {shape::JawOpen, 0.1}})};
    double rate = 60;
    PipelineOutput output;
    TraceBuffer trace;
    History history;
    BridgeStatus status;
    Settings settings;
    Surroundings around{.isKnown = true,
                        .adapters = {{"Wi-Fi", "192.168.1.23", Kind::Wireless}},
                        .everExported = true};
};

TEST_F(Diagnose, SilenceIsFoundAtOncePressesLaterAndIsForgottenOnceFramesCome) {
    around.firewallBlocks = true;
    around.adapters.push_back({"wg0", "10.2.0.2", Kind::Vpn});
    EXPECT_THAT(after(5), IsEmpty());
    EXPECT_EQ(found(NothingArrives).value().verdict, Verdict::Broken);
    EXPECT_THAT(after(6), ElementsAre(Firewall, Vpn, NothingArrives));
    EXPECT_THAT(after(20, whole), IsEmpty());
}

TEST_F(Diagnose, AWrongAddressPressesAtOnce) {
    settings.tracker.phone = "192.168.1.23:9000";
    EXPECT_THAT(after(1), ElementsAre(PhoneAddressIsThisPc, PhonePortIsOsc));
    settings = {};
    around = {};
    EXPECT_THAT(after(20), IsEmpty()) << "nobody has looked yet";
    around.isKnown = true;
    EXPECT_THAT(after(1), ElementsAre(NoNetwork));
}

TEST_F(Diagnose, AnotherDeviceShowsWhileItSends) {
    status.tracker.fromOtherDevices = 5;
    EXPECT_THAT(after(1, whole), ElementsAre(OtherDevice));
    EXPECT_THAT(after(4, whole), IsEmpty());
}

TEST_F(Diagnose, StopsAreToldApart) {
    after(10, whole);
    EXPECT_THAT(after(3), ElementsAre(StoppedAfterTrial));
    after(20, whole);
    EXPECT_THAT(after(3), ElementsAre(Stopped));
    after(3, whole);
    EXPECT_THAT(after(3), Contains(KeepsStopping));
    EXPECT_THAT(after(100, whole), IsEmpty());
}

TEST_F(Diagnose, HalfAFaceAndALostFace) {
    output.lidsAreSilent = true;
    EXPECT_THAT(after(1, whole), ElementsAre(UpperFaceOff));
    output.lidsAreSilent = false;
    EXPECT_THAT(after(11, FaceFrame{faceWith({{shape::BrowInnerUp, 0.1}})}),
                ElementsAre(LowerFaceOff));
    after(1, whole);
    EXPECT_THAT(after(2, FaceFrame{{}, false}), Not(Contains(NoFace)));
    EXPECT_THAT(after(2, FaceFrame{{}, false}), ElementsAre(NoFace));
}

TEST_F(Diagnose, SaysWhatDelayTheLinkCosts) {
    after(1, whole);
    EXPECT_TRUE(found(LinkSteady));
    output.pacingDelay = 0.183;
    after(1, whole);
    EXPECT_EQ(found(LinkStalls).value().values[0], "180");
    EXPECT_FALSE(found(LinkSteady));
}

TEST_F(Diagnose, NoRateIsBothLowAndGood) {
    for (const double each : {10, 24, 30, 38, 45, 60}) {
        rate = each;
        const bool isLow = each < 40;
        EXPECT_EQ(after(12, whole) == std::vector{SlowStream}, isLow) << each;
        EXPECT_EQ(found(Streaming).has_value(), !isLow) << each;
    }
}

TEST_F(Diagnose, VrchatIsConnectedOnlyWhileItIsHeard) {
    after(5, whole);
    EXPECT_TRUE(found(VrchatUnheard).value().isPressing);
    status.vrchat.lastHeardAt = status.now;
    status.vrchat.switchedOffInMenu = true;
    around.everExported = false;
    EXPECT_THAT(after(1, whole), ElementsAre(SwitchedOffInMenu, NoDecoderYet));
    EXPECT_EQ(diagnosis().chain.vrchat, Chain::Vrchat::Connected);
    EXPECT_TRUE(found(VrchatRunning));
    after(10, whole);
    EXPECT_EQ(diagnosis().chain.vrchat, Chain::Vrchat::Quiet);
    EXPECT_FALSE(found(VrchatRunning));
}

TEST(Wording, EachSymptomHasItsWordsAndAStrangersTextStaysText) {
    for (int index = 0; index <= static_cast<int>(NoDecoderYet); ++index) {
        const Words words = wordsOf({static_cast<Symptom>(index), Verdict::Note}, Tongue::English);
        EXPECT_THAT(words.heading, testing::AnyOf(testing::EndsWith("."), testing::EndsWith("?")));
        EXPECT_THAT(words.heading + words.fix, Not(Contains('{')));
    }
    EXPECT_EQ(wordsOf({Wearing, Verdict::Good, false, {"{1} %2", "x"}}, Tongue::English).heading,
              "You are wearing \"{1} %2\".");
}

}  // namespace
}  // namespace facewire::test
