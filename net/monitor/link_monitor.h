#pragma once

#include <deque>
#include <limits>
#include <vector>

#include "core/settings/settings.h"
#include "core/status/bridge_status.h"
#include "net/udp/adapters.h"

namespace facewire {

// A likely cause of trouble. The bridge's own problems are reported beside these.
enum class Hint {
    NoNetwork,
    PhoneAddressIsThisPc,
    PhonePortIsOsc,
    Firewall,
    NothingArrives,
    Vpn,
    Unreadable,
    OtherDevice,
    Stopped,
    StoppedAfterTrial,
    KeepsStopping,
    FaceOutOfView,
    UpperFaceOff,
    LowerFaceOff,
    LowFrameRate,
    // From here on they are about VRChat.
    VrchatSilent,
    SwitchedOffInMenu,
    NoDecoderYet,
};

// What the bridge cannot know.
struct Surroundings {
    std::vector<Adapter> adapters;
    bool firewallBlocks = false;
    bool everExported = false;
};

// Phone, Facewire, VRChat.
struct Chain {
    enum class Phone { Broken, Waiting, Stopped, Streaming, Playback };
    enum class Face { Paused, TestPattern, Tracking, Idle };
    enum class Vrchat { Broken, NotListening, NotHeard, Quiet, Connected };

    Phone phone = Phone::Waiting;
    Face face = Face::Idle;
    Vrchat vrchat = Vrchat::NotHeard;
    double sendRate = 0;  // OSC datagrams a second.
    std::vector<Hint> hints;
};

// Follows the bridge over time, to tell where the chain is broken and why.
class LinkMonitor {
public:
    void observe(const TraceFrame& frame);
    Chain assess(const BridgeStatus& status, const Settings& settings, const Surroundings& around);

private:
    static constexpr double kNever = -std::numeric_limits<double>::infinity();

    void follow(const BridgeStatus& status, bool streaming);
    void hintAtSilence(const Settings& settings, const Surroundings& around, Chain& chain) const;
    void hintAtStream(Chain& chain) const;

    BridgeStatus last_;
    std::optional<double> watchedSince_;
    std::optional<double> streamingSince_;
    double lastStreamLength_ = 0;
    std::deque<double> recentStops_;
    double damagedAt_ = kNever;
    double otherDeviceAt_ = kNever;
    double faceSeenAt_ = kNever;
    double fullRateAt_ = kNever;
    double countedAt_ = 0;
    std::uint64_t countedDatagrams_ = 0;
    double sendRate_ = 0;
    int framesWithoutUpper_ = 0;
    int framesWithoutLower_ = 0;
    bool testPattern_ = false;
};

}  // namespace facewire
