#include "net/monitor/link_monitor.h"

#include <algorithm>

#include "core/base/text.h"

namespace facewire {
namespace {

constexpr double kStoppedAfter = 2;
constexpr double kPatience = 10;  // Before silence counts as a fault.
constexpr double kRecent = 3;
constexpr double kStopsRemembered = 90;
constexpr std::size_t kTooManyStops = 3;
constexpr double kLeastGoodRate = 40;
constexpr int kFramesToCallOff = 600;  // Longer than anyone goes without a blink or a twitch.

bool hasProblem(const BridgeStatus& status, BridgeProblem::Kind kind) {
    return std::any_of(status.problems.begin(), status.problems.end(),
                       [&](const BridgeProblem& problem) { return problem.kind == kind; });
}

Chain::Phone phoneLink(const BridgeStatus& status) {
    if (status.input == BridgeStatus::Input::Playback) {
        return Chain::Phone::Playback;
    }
    const std::optional<double> last = status.tracker.lastFrameAt;
    if (last && status.now - *last < kStoppedAfter) {
        return Chain::Phone::Streaming;
    }
    if ((hasProblem(status, BridgeProblem::Kind::TrackerPort) && status.tracker.ports.empty()) ||
        hasProblem(status, BridgeProblem::Kind::PhoneAddress)) {
        return Chain::Phone::Broken;
    }
    return last ? Chain::Phone::Stopped : Chain::Phone::Waiting;
}

Chain::Vrchat vrchatLink(const BridgeStatus& status, const Settings& settings) {
    const std::optional<double> heard = status.vrchat.lastHeardAt;
    if (hasProblem(status, BridgeProblem::Kind::OscAddress)) {
        return Chain::Vrchat::Broken;
    }
    if ((heard && status.now - *heard < kPatience) ||
        status.vrchat.search.foundBy != SearchStatus::Way::NotFound) {
        return Chain::Vrchat::Connected;
    }
    if (hasProblem(status, BridgeProblem::Kind::OscListenPort) || settings.output.listenPort == 0) {
        return Chain::Vrchat::NotListening;
    }
    return heard ? Chain::Vrchat::Quiet : Chain::Vrchat::NotHeard;
}

void hintIf(bool applies, Hint hint, Chain& chain) {
    if (applies) {
        chain.hints.push_back(hint);
    }
}

}  // namespace

void LinkMonitor::observe(const TraceFrame& frame) {
    testPattern_ = frame.output.testedShape.has_value();
    if (!frame.input || !frame.input->tracked) {
        return;
    }
    faceSeenAt_ = frame.output.time;
    bool upper = false;
    bool lower = false;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const std::string_view name = kShapeNames[index];
        const bool moves = frame.input->face.weights[index] != 0;
        upper = upper || (moves && (isLid(index) || name.starts_with("brow")));
        lower = lower || (moves && (name.starts_with("mouth") || name.starts_with("jaw")));
    }
    framesWithoutUpper_ = upper ? 0 : std::min(framesWithoutUpper_ + 1, kFramesToCallOff);
    framesWithoutLower_ = lower ? 0 : std::min(framesWithoutLower_ + 1, kFramesToCallOff);
}

Chain LinkMonitor::assess(const BridgeStatus& status, const Settings& settings,
                          const Surroundings& around) {
    Chain chain;
    chain.phone = phoneLink(status);
    chain.vrchat = vrchatLink(status, settings);
    chain.face = status.paused    ? Chain::Face::Paused
                 : testPattern_   ? Chain::Face::TestPattern
                 : status.tracked ? Chain::Face::Tracking
                                  : Chain::Face::Idle;
    follow(status, chain.phone == Chain::Phone::Streaming);
    chain.sendRate = sendRate_;

    if (chain.phone == Chain::Phone::Streaming) {
        hintAtStream(chain);
    } else if (chain.phone == Chain::Phone::Waiting || chain.phone == Chain::Phone::Stopped) {
        hintAtSilence(settings, around, chain);
    }
    if (chain.phone != Chain::Phone::Playback) {
        hintIf(status.now - otherDeviceAt_ < kRecent, Hint::OtherDevice, chain);
        hintIf(recentStops_.size() >= kTooManyStops, Hint::KeepsStopping, chain);
    }
    const bool connected = chain.vrchat == Chain::Vrchat::Connected;
    // One link at a time.
    hintIf(chain.hints.empty() && chain.vrchat == Chain::Vrchat::NotHeard &&
               status.now - *watchedSince_ > kRecent,
           Hint::VrchatSilent, chain);
    hintIf(status.vrchat.switchedOffInMenu, Hint::SwitchedOffInMenu, chain);
    const bool mayNeedDecoder =
        status.route.kind == RouteKind::Eyes ||
        (status.route.kind == RouteKind::Decoder && !status.vrchat.search.hasReadAvatar());
    hintIf(
        connected && mayNeedDecoder && status.route.missingLayout.empty() && !around.everExported,
        Hint::NoDecoderYet, chain);
    return chain;
}

void LinkMonitor::follow(const BridgeStatus& status, bool streaming) {
    const double now = status.now;
    watchedSince_ = watchedSince_.value_or(now);
    if (streaming && !streamingSince_) {
        streamingSince_ = fullRateAt_ = now;
        faceSeenAt_ = std::max(faceSeenAt_, now);
    } else if (!streaming && streamingSince_) {
        lastStreamLength_ = status.tracker.lastFrameAt.value_or(now) - *streamingSince_;
        streamingSince_.reset();
        if (status.input == BridgeStatus::Input::Phone) {
            recentStops_.push_back(now);
        }
    }
    std::erase_if(recentStops_, [&](double stop) { return now - stop > kStopsRemembered; });
    if (status.tracker.damaged > last_.tracker.damaged) {
        damagedAt_ = now;
    }
    if (status.tracker.fromOtherDevices > last_.tracker.fromOtherDevices) {
        otherDeviceAt_ = now;
    }
    if (status.tracked) {
        faceSeenAt_ = now;
    }
    if (status.frameRate >= kLeastGoodRate) {
        fullRateAt_ = now;
    }
    if (now - countedAt_ >= 1) {
        const auto sent = static_cast<double>(status.vrchat.datagramsSent);
        sendRate_ =
            std::max(0., sent - static_cast<double>(countedDatagrams_)) / (now - countedAt_);
        countedAt_ = now;
        countedDatagrams_ = status.vrchat.datagramsSent;
    }
    last_ = status;
}

void LinkMonitor::hintAtSilence(const Settings& settings, const Surroundings& around,
                                Chain& chain) const {
    std::string_view port = settings.tracker.phone;
    const std::string_view host = takeUntil(port, ':');
    const auto anyAdapter = [&](const auto& test) {
        return std::any_of(around.adapters.begin(), around.adapters.end(), test);
    };
    hintIf(around.adapters.empty(), Hint::NoNetwork, chain);
    hintIf(anyAdapter([&](const Adapter& adapter) { return adapter.address == host; }),
           Hint::PhoneAddressIsThisPc, chain);
    hintIf(port == "9000" || port == "9001", Hint::PhonePortIsOsc, chain);

    if (last_.tracker.obstacle > Obstacle::Unreadable) {
        return;  // The bridge names that cause itself.
    }
    if (last_.now - damagedAt_ < kRecent) {
        chain.hints.push_back(Hint::Unreadable);
    } else if (chain.phone == Chain::Phone::Stopped) {
        const bool trial = lastStreamLength_ > 8 && lastStreamLength_ < 11.5;
        chain.hints.push_back(trial ? Hint::StoppedAfterTrial : Hint::Stopped);
    } else if (last_.now - *watchedSince_ > kPatience && !around.adapters.empty()) {
        hintIf(around.firewallBlocks, Hint::Firewall, chain);
        hintIf(
            anyAdapter([](const Adapter& adapter) { return adapter.kind == Adapter::Kind::Vpn; }),
            Hint::Vpn, chain);
        chain.hints.push_back(Hint::NothingArrives);
    }
}

void LinkMonitor::hintAtStream(Chain& chain) const {
    hintIf(last_.now - faceSeenAt_ > kRecent, Hint::FaceOutOfView, chain);
    hintIf(framesWithoutUpper_ == kFramesToCallOff, Hint::UpperFaceOff, chain);
    hintIf(framesWithoutLower_ == kFramesToCallOff, Hint::LowerFaceOff, chain);
    hintIf(last_.now - fullRateAt_ > kPatience, Hint::LowFrameRate, chain);
}

}  // namespace facewire
