#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/live/health/diagnosis/examination.h"

namespace facewire {
namespace {

using enum Verdict;

constexpr double kLeastStall = 0.025;
constexpr std::size_t kTooManyStops = 3;
constexpr std::uint64_t kFramesToCallOff = 600;  // Longer than anyone goes without a twitch.
constexpr double kLeastRateOfAWebcam = 20;

// The chosen one, or else whichever has streamed. Auto stands for a phone.
Source sourceInUse(const Examination& exam) {
    const Source chosen = exam.settings.tracker.source;
    const TrackerStatus& tracker = exam.status.tracker;
    if (chosen != Source::Auto && !isStreaming(exam.status)) {
        return chosen;
    }
    // A phone that is not there yet is still waited for, whatever a mouth tracker has done.
    const bool wasSecond =
        !isStreaming(exam.status) && tracker.source == exam.settings.tracker.mouthSource;
    return wasSecond ? chosen : tracker.source;
}

bool runsOnThisPc(const Examination& exam) {
    const TrackerStatus& tracker = exam.status.tracker;
    const std::string& host = tracker.phone.empty() ? tracker.asked : tracker.phone;
    return host.starts_with("127.") || host == "::1" ||
           (!tracker.phone.empty() &&
            std::ranges::count(exam.around.adapters, host, &Adapter::address) > 0);
}

// Says of each finding which tracker it is about, for its words.
void nameTracker(Examination& exam) {
    const Source source = sourceInUse(exam);
    for (Finding& finding : exam.result.findings) {
        if (isProgram(source)) {
            finding.program = protocolOf(source).appName;
        }
        finding.isOnThisPc = runsOnThisPc(exam);
    }
}

void checkStream(Examination& exam) {
    const BridgeStatus& status = exam.status;
    const std::array<std::string, 3> stream{status.tracker.appName, status.tracker.phone,
                                            fmt::format("{:.0f}", status.frameRate)};
    // A webcam rightly has 30 frames a second, and no switches for parts of the face.
    const bool isPhone = !isProgram(status.tracker.source);
    const double leastRate = runsOnThisPc(exam) ? kLeastRateOfAWebcam : kLeastGoodRate;
    if (isPhone && status.frameRate < leastRate) {
        exam.add(
            {Symptom::SlowStream, Note, status.now - exam.history.fullRateAt > kAWhile, stream});
    } else {
        exam.add({Symptom::Streaming, Good, false, stream});
    }
    const double delay = status.frames.pacingDelay;
    if (delay >= kLeastStall) {
        exam.add({Symptom::LinkStalls,
                  Note,
                  false,
                  {fmt::format("{:.0f}", 10 * std::round(100 * delay))}});
    } else if (exam.settings.tracker.pace) {
        exam.add({Symptom::LinkSteady, Good});
    }
    // The input counts too, since the idle face also stands in for someone who is AFK.
    const double unseenFor = status.now - status.frames.faceSeenAt.value_or(-HUGE_VAL);
    const double streamedFor = status.now - exam.history.streamingSince.value_or(status.now);
    if (status.tracked || unseenFor < exam.settings.tracker.lostAfter) {
        exam.add({Symptom::FaceSeen, Good});
    } else {
        exam.add({Symptom::NoFace, Note, std::min(unseenFor, streamedFor) > kAMoment});
    }
    if (status.tracked && status.tracker.stuckIn != Source::Auto) {
        exam.add({Symptom::PartStandsStill,
                  Doubtful,
                  true,
                  {std::string(protocolOf(status.tracker.stuckIn).appName)}});
    } else if (isPhone && status.frames.lidsAreSilent) {
        exam.add({Symptom::UpperFaceOff, Doubtful, true});
    }
    if (isPhone && status.frames.framesWithoutLower >= kFramesToCallOff) {
        exam.add({Symptom::LowerFaceOff, Doubtful, true});
    }
}

// False if nothing arrives that could be in the way.
bool checkObstacle(Examination& exam) {
    const TrackerStatus& tracker = exam.status.tracker;
    switch (tracker.obstacle) {
        case Obstacle::None:
            return false;
        case Obstacle::Unreadable:
            exam.add({tracker.unknownAddress.empty() ? Symptom::Unreadable : Symptom::UnknownOsc,
                      Broken,
                      true,
                      {tracker.unknownAddress}});
            break;
        case Obstacle::FaceMotionMode:
            exam.add({Symptom::FaceMotionMode, Broken, true});
            break;
        case Obstacle::Refusal:
            exam.add({Symptom::PhoneRefuses, Broken, true, {tracker.refusal}});
            break;
        case Obstacle::MetaHuman:
            exam.add({Symptom::MetaHuman, Broken, true});
            break;
        case Obstacle::OtherApp:
            exam.add({isProgram(tracker.obstacleSource) ? Symptom::OtherProgram : Symptom::OtherApp,
                      Broken,
                      true,
                      {std::string(protocolOf(tracker.obstacleSource).appName)}});
            break;
    }
    return true;
}

void checkTypedAddress(Examination& exam) {
    std::string_view port = exam.settings.tracker.phone;
    const std::string_view host = takeUntil(port, ':');
    // Loopback is right for a program on this PC that stands in for a phone.
    if (host != "127.0.0.1" && std::ranges::count(exam.around.adapters, host, &Adapter::address)) {
        exam.add({Symptom::PhoneAddressIsThisPc, Doubtful, true});
    }
    if (port == "9000" || port == "9001") {
        exam.add({Symptom::PhonePortIsOsc, Doubtful, true});
    }
}

void addSilentProgram(Examination& exam, Source source, int port, Verdict verdict) {
    if (const std::string& address = exam.status.tracker.unknownAddress; !address.empty()) {
        return exam.add({Symptom::UnknownOsc, verdict, exam.status.now > kAMoment, {address}});
    }
    const Protocol& protocol = protocolOf(source);
    exam.add(
        {Symptom::ProgramSilent,
         verdict,
         exam.status.now > kAMoment,
         {std::string(protocol.appName), std::to_string(port != 0 ? port : protocol.listenPort)}});
}

void checkMouth(Examination& exam) {
    const TrackerStatus& tracker = exam.status.tracker;
    const TrackerSettings& wanted = exam.settings.tracker;
    if (tracker.mouthFrom == Source::Auto) {
        if (wanted.mouthSource != Source::Auto && !isAlike(wanted.mouthSource, wanted.source) &&
            tracker.faceFrom != wanted.mouthSource) {
            addSilentProgram(exam, wanted.mouthSource,
                             wanted.mouthPort != 0 ? wanted.mouthPort : wanted.listenPort,
                             Doubtful);
        }
    } else if (tracker.faceFrom == Source::Auto && exam.status.frames.hasOnlyMouth) {
        exam.add({Symptom::MouthAlone, Note, wanted.source != tracker.mouthFrom});
    } else if (tracker.faceFrom == Source::Auto && isProgram(wanted.source)) {
        addSilentProgram(exam, wanted.source, wanted.listenPort, Doubtful);
    } else if (tracker.mouthFrom != Source::EyeTrackVr) {
        exam.add({Symptom::MouthTracked,
                  Good,
                  false,
                  {std::string(protocolOf(tracker.mouthFrom).appName)}});
    }
}

void checkSilence(Examination& exam) {
    if (const Source source = sourceInUse(exam); isProgram(source)) {
        return addSilentProgram(exam, source, exam.settings.tracker.listenPort, Broken);
    }
    const TrackerStatus& tracker = exam.status.tracker;
    const std::vector<Adapter>& adapters = exam.around.adapters;
    if (exam.around.isKnown && adapters.empty() && !runsOnThisPc(exam)) {
        return exam.add({Symptom::NoNetwork, Broken, true});
    }
    if (tracker.lastFrameAt) {
        const double length = exam.history.lastStreamLength;
        const bool wasTrial = length > 8 && length < 11.5;
        return exam.add({wasTrial ? Symptom::StoppedAfterTrial : Symptom::Stopped, Broken, true});
    }
    const bool hasLasted = exam.status.now > kAWhile && exam.around.isKnown &&
                           exam.result.chain.phone == Chain::Phone::Waiting;
    if (exam.around.firewallBlocks) {
        exam.add({Symptom::Firewall, Broken, hasLasted});
    }
    if (std::ranges::count(adapters, Adapter::Kind::Vpn, &Adapter::kind) > 0) {
        exam.add({Symptom::Vpn, Doubtful, hasLasted});
    }
    if (tracker.asked.empty()) {
        const std::string thisPc = adapters.empty() ? "" : adapters.front().address;
        exam.add({Symptom::NothingArrives, Broken, hasLasted, {thisPc}});
    } else {
        exam.add({Symptom::AskedPhoneSilent, Broken, hasLasted, {tracker.asked}});
    }
}

}  // namespace

void Examination::checkPhone() {
    const std::vector<int>& ports = status.tracker.ports;
    if (!ports.empty()) {
        add({Symptom::Listening, Good, false, {fmt::format("{}", fmt::join(ports, ", "))}});
    }
    const bool streams = isStreaming(status);
    const bool isTaken = addProblems(Symptom::PhonePortTaken, streams ? Doubtful : Broken);
    const bool lacksPort =
        addProblems(Symptom::PhonePortReserved, streams ? Doubtful : Broken) || isTaken;
    const bool lacksAddress = addProblems(Symptom::PhoneAddressUnusable);

    if (status.input == BridgeStatus::Input::Playback) {
        result.chain.phone = Chain::Phone::Playback;
        return add({Symptom::Playback, Good});
    }
    if (streams) {
        result.chain.phone = Chain::Phone::Streaming;
        checkStream(*this);
    } else {
        result.chain.phone = (lacksPort && ports.empty()) || lacksAddress ? Chain::Phone::Broken
                             : status.tracker.lastFrameAt                 ? Chain::Phone::Stopped
                                                                          : Chain::Phone::Waiting;
        checkTypedAddress(*this);
        if (!checkObstacle(*this)) {
            checkSilence(*this);
        }
    }
    checkMouth(*this);
    if (status.now - history.otherDeviceAt < kAMoment) {
        add({Symptom::OtherDevice, Note, true});
    }
    if (history.recentStops.size() >= kTooManyStops) {
        add({Symptom::KeepsStopping, Doubtful, true});
    }
    nameTracker(*this);
}

}  // namespace facewire
