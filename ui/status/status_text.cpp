#include "ui/status/status_text.h"

#include "core/live/health/diagnosis/wording.h"
#include "core/settings/catalogue.h"
#include "ui/settings/setting_text.h"

namespace facewire::ui {
namespace {

std::string sourceName(const Settings& settings) {
    return formatValue(findSetting(key::kTrackerSource).get(settings));
}

QString phoneApp(const Controller& controller) {
    if (controller.settings().tracker.source != Source::Auto) {
        return choiceLabel(key::kTrackerSource, sourceName(controller.settings()));
    }
    const TrackerStatus& tracker = controller.status().tracker;
    return tracker.lastFrameAt && isPhoneApp(tracker.source) ? qt(tracker.appName)
                                                             : Ui::tr("Any phone app");
}

Notice describeTracker(const Controller& controller) {
    const BridgeStatus& status = controller.status();
    const QString rate = Ui::tr("%1 frames a second").arg(qRound(status.frameRate));
    const QString app = trackingProgram(controller).isEmpty() ? phoneApp(controller) : "";
    switch (controller.chain().phone) {
        case Chain::Phone::Broken:
            return {Tone::Bad, Ui::tr("Cannot receive"), app};
        case Chain::Phone::Waiting:
            return {Tone::Warning, Ui::tr("Waiting"), app};
        case Chain::Phone::Stopped:
            return {Tone::Bad, Ui::tr("Stopped"), app};
        case Chain::Phone::Playback:
            return status.playbackEnded ? Notice{Tone::Warning, Ui::tr("Playback ended"), {}}
                                        : Notice{Tone::Good, Ui::tr("Demo"), rate};
        case Chain::Phone::Streaming:
            break;
    }
    return {Tone::Good, Ui::tr("Receiving"),
            rate + '\n' + controller.discreet(qt(status.tracker.phone))};
}

Notice describeFace(const Controller& controller) {
    const BlinkSettings::Mode mode = controller.settings().blink.mode;
    const RouteKind route = controller.status().route.kind;
    const QString sending = route == RouteKind::Decoder ? Ui::tr("Through the decoder")
                                                        : qt(routeTitle(route, Tongue::Users));
    switch (controller.chain().face) {
        case Chain::Face::Paused:
            return {Tone::Warning, Ui::tr("Paused"), Ui::tr("Nothing is sent")};
        case Chain::Face::TestPattern:
            return {Tone::Warning, Ui::tr("Test pattern"), sending};
        case Chain::Face::Idle:
            return {Tone::Neutral,
                    mode == BlinkSettings::Mode::Never ? Ui::tr("Idle") : Ui::tr("Auto-blink"),
                    sending};
        case Chain::Face::Afk:
            return {Tone::Warning, Ui::tr("Idle while AFK"), sending};
        case Chain::Face::Tracking:
            break;
    }
    return {Tone::Good, Ui::tr("Tracking"), sending};
}

Notice describeVrchat(const Controller& controller) {
    const std::string& found = controller.status().vrchat.address;
    const QString target =
        controller.discreet(qt(found.empty() ? controller.settings().output.address : found));
    switch (controller.chain().vrchat) {
        case Chain::Vrchat::Broken:
            return {Tone::Bad, Ui::tr("Cannot send"), target};
        case Chain::Vrchat::NotListening:
            return {Tone::Warning, Ui::tr("Cannot listen"), target};
        case Chain::Vrchat::NotHeard:
            return {Tone::Warning, Ui::tr("Not heard yet"), target};
        case Chain::Vrchat::Quiet: {
            const BridgeStatus& status = controller.status();
            const double silence = status.now - status.vrchat.lastHeardAt.value_or(0);
            return {Tone::Neutral, Ui::tr("Quiet"),
                    Ui::tr("Last heard %1 s ago").arg(qRound(silence))};
        }
        case Chain::Vrchat::Connected:
            break;
    }
    return {Tone::Good, Ui::tr("Connected"), target};
}

Notice describeWornAvatar(const Controller& controller) {
    constexpr qsizetype kLongestName = 32;
    const BridgeStatus& status = controller.status();
    const QString name = controller.discreet(qt(status.vrchat.avatarName)).left(kLongestName);
    const auto isTroubled = [&](Verdict verdict) {
        return std::ranges::any_of(
            controller.service().diagnosis().findings, [verdict](const Finding& finding) {
                // The symptoms after Wearing are the avatar's, though AFK is no fault of it.
                return finding.symptom > Symptom::Wearing && finding.symptom != Symptom::Afk &&
                       finding.verdict == verdict;
            });
    };
    if (isTroubled(Verdict::Broken)) {
        return {Tone::Bad, Ui::tr("Gets no face"), name};
    }
    if (status.route.isGazeAndBlinkOnly()) {
        const bool isWanted = controller.settings().output.route == RouteKind::Eyes;
        return {isWanted ? Tone::Good : Tone::Warning, Ui::tr("Eyes only"), name};
    }
    if (isTroubled(Verdict::Doubtful)) {
        return {Tone::Warning, Ui::tr("Needs a look"), name};
    }
    if (status.route.isGuess || avatarTitle(status.vrchat).empty()) {
        return {Tone::Neutral, Ui::tr("Not known yet"), name};
    }
    return {Tone::Good, Ui::tr("Whole face"), name};
}

}  // namespace

LinkState trackerLink(const Controller& controller) {
    const Notice state = describeTracker(controller);
    const bool passesOn = state.tone == Tone::Good;
    if (controller.chain().phone == Chain::Phone::Playback) {
        return {Ui::tr("Tracker"), Glyph::Camera, state, passesOn};
    }
    const QString program = trackingProgram(controller);
    return program.isEmpty() ? LinkState{Ui::tr("Phone"), Glyph::Phone, state, passesOn}
                             : LinkState{program, Glyph::Camera, state, passesOn};
}

LinkState facewireLink(const Controller& controller) {
    return {"Facewire", Glyph::Pulse, describeFace(controller),
            controller.chain().vrchat == Chain::Vrchat::Connected && !controller.status().paused};
}

LinkState vrchatLink(const Controller& controller) {
    const Notice state = describeVrchat(controller);
    const Tone avatar = describeWornAvatar(controller).tone;
    return {"VRChat", Glyph::Headset, state,
            state.tone == Tone::Good && (avatar == Tone::Good || avatar == Tone::Warning)};
}

LinkState avatarLink(const Controller& controller) {
    return {Ui::tr("Avatar"), Glyph::Person, describeWornAvatar(controller)};
}

QString trackingProgram(const Controller& controller) {
    const TrackerStatus& tracker = controller.status().tracker;
    for (const Finding& finding : controller.service().diagnosis().findings) {
        if (!finding.program.empty()) {
            return qt(finding.program);
        }
        // Some phone apps also come as programs for a webcam.
        if (finding.isOnThisPc && tracker.lastFrameAt) {
            return qt(tracker.appName);
        }
    }
    const Source chosen = controller.settings().tracker.source;
    return isProgram(chosen) ? qt(protocolOf(chosen).appName) : "";
}

QStringList trackerSteps(const Settings& settings) {
    const std::string source = sourceName(settings);
    if (settings.tracker.source == Source::Auto) {
        return {Ui::tr("Put the phone on the same Wi-Fi as this PC, and open iFacialMocap, "
                       "Facemotion3D, Live Link Face, VTube Studio or MeowFace."),
                Ui::tr("Type the phone's address below and press Enter. With Live Link Face, add "
                       "this PC's address as a target in the app instead.")};
    }
    if (!isPhoneApp(settings.tracker.source)) {
        const QString program =
            source == "vmc" ? Ui::tr("a program that sends VMC, such as XR Animator or VSeeFace")
                            : choiceLabel(key::kTrackerSource, source);
        return {Ui::tr("Start %1.").arg(program), Ui::tr("Have it send to 127.0.0.1, port %1.")
                                                      .arg(listenPorts(settings.tracker).front())};
    }
    QStringList steps{Ui::tr("Put the phone on the same Wi-Fi as this PC, and open %1.")
                          .arg(choiceLabel(key::kTrackerSource, source))};
    if (source == "livelink") {
        steps << Ui::tr("In its Live Link settings, add this PC's address as a target.");
    } else if (source == "vtubestudio") {
        steps << Ui::tr(
            "Turn on \"3rd Party PC Clients\" in its settings, and type the phone's address "
            "below.");
    } else {
        steps << Ui::tr(
            "The app shows the phone's address. Type it below and press Enter, or give the app "
            "this PC's address as its destination.");
    }
    return steps;
}

}  // namespace facewire::ui
