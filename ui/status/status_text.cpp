#include "ui/status/status_text.h"

#include "core/codec/stock_layouts.h"
#include "core/settings/catalogue.h"
#include "net/doctor/doctor.h"
#include "ui/model/language.h"
#include "ui/settings/setting_text.h"

namespace facewire::ui {
namespace {

std::string sourceName(const Settings& settings) {
    return formatValue(findSetting(key::kTrackerSource).get(settings));
}

QString layoutName(const std::string& id) {
    if (id == fineLayout().id) {
        return Ui::tr("Fine layout");
    }
    return id == classicLayout().id ? Ui::tr("Classic layout") : Ui::tr("Your own layout");
}

Message warning(const QString& heading, const QString& body) {
    return {Tone::Warning, heading, body};
}

}  // namespace

Message describePhone(const Controller& controller) {
    const BridgeStatus& status = controller.status();
    const QString rate = Ui::tr("%1 frames a second").arg(qRound(status.frameRate));
    const QString app = status.tracker.lastFrameAt ? qt(protocolOf(status.tracker.source).appName)
                        : controller.settings().tracker.source == Source::Auto
                            ? Ui::tr("Any phone app")
                            : choiceLabel(sourceName(controller.settings()));
    switch (controller.chain().phone) {
        case Chain::Phone::Broken:
            return {Tone::Bad, Ui::tr("Cannot receive"), app};
        case Chain::Phone::Waiting:
            return {Tone::Warning, Ui::tr("Waiting"), app};
        case Chain::Phone::Stopped:
            return {Tone::Bad, Ui::tr("Stopped"), app};
        case Chain::Phone::Playback:
            return status.playbackEnded ? Message{Tone::Warning, Ui::tr("Playback ended"), {}}
                                        : Message{Tone::Good, Ui::tr("Demo"), rate};
        case Chain::Phone::Streaming:
            break;
    }
    return {Tone::Good, Ui::tr("Receiving"),
            rate + '\n' + controller.discreet(qt(status.tracker.phone))};
}

Message describeFace(const Controller& controller) {
    const BlinkSettings::Mode mode = controller.settings().blink.mode;
    const RouteKind route = controller.status().route.kind;
    const QString sending = (route == RouteKind::Decoder ? layoutName(controller.status().layoutId)
                                                         : routeTitle(route)) +
                            '\n' +
                            Ui::tr("%1 packets a second").arg(qRound(controller.chain().sendRate));
    switch (controller.chain().face) {
        case Chain::Face::Paused:
            return {Tone::Warning, Ui::tr("Paused"), Ui::tr("Nothing is sent")};
        case Chain::Face::TestPattern:
            return {Tone::Warning, Ui::tr("Test pattern"), sending};
        case Chain::Face::Idle:
            return {Tone::Neutral,
                    mode == BlinkSettings::Mode::Never ? Ui::tr("Idle") : Ui::tr("Auto-blink"),
                    sending};
        case Chain::Face::Tracking:
            break;
    }
    return {Tone::Good, Ui::tr("Tracking"), sending};
}

Message describeVrchat(const Controller& controller) {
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
    constexpr qsizetype kLongestName = 24;
    const QString avatar = qt(controller.status().vrchat.avatarName).left(kLongestName);
    return {Tone::Good, Ui::tr("Connected"), avatar.isEmpty() ? target : avatar + '\n' + target};
}

Message describeProblem(const BridgeProblem& problem) {
    const QString subject = qt(problem.subject);
    Message message{Tone::Bad, qt(problem.cause), qt(problem.fix)};
    const auto say = [&](const QString& heading, const QString& fix) {
        message.heading = heading;
        message.body =
            isTranslated() ? fix + '\n' + qt(problem.cause) : qt(problem.cause + " " + problem.fix);
    };
    switch (problem.kind) {
        case BridgeProblem::Kind::TrackerPort:
            say(Ui::tr("The phone's port %1 cannot be opened").arg(subject),
                Ui::tr(
                    "Close the other program that receives from the phone, such as the app's own "
                    "PC software. Facewire keeps trying."));
            break;
        case BridgeProblem::Kind::OscListenPort:
            say(Ui::tr("VRChat's reply port %1 cannot be opened").arg(subject),
                Ui::tr("Close the other OSC program, or choose another listening port. Your face "
                       "is still sent."));
            message.tone = Tone::Warning;
            break;
        case BridgeProblem::Kind::PhoneAddress:
            say(Ui::tr("The phone's address cannot be used"),
                Ui::tr("Type the numbers that the app on the phone shows."));
            break;
        case BridgeProblem::Kind::Recipe:
            say(Ui::tr("Your changes to the recipe cannot be used"),
                Ui::tr("Correct the file and save it again. Your face is still sent."));
            message.tone = Tone::Warning;
            break;
        case BridgeProblem::Kind::OscAddress:
            say(Ui::tr("VRChat's address cannot be used"),
                Ui::tr("Reset it if VRChat runs on this PC."));
            break;
    }
    return message;
}

Message describeHint(Hint hint, const Settings& settings) {
    switch (hint) {
        case Hint::NoNetwork:
            return warning(Ui::tr("This PC is on no network"),
                           Ui::tr("Connect it to the same router as the phone."));
        case Hint::PhoneAddressIsThisPc:
            return warning(Ui::tr("That is this PC's address, not the phone's"),
                           Ui::tr("Type the numbers that the app on the phone shows."));
        case Hint::PhonePortIsOsc:
            return warning(
                Ui::tr("That port is VRChat's, not the phone's"),
                Ui::tr("Remove the colon and the number after it from the phone's address."));
        case Hint::Firewall:
            return warning(Ui::tr("Windows Firewall is keeping the phone out"),
                           Ui::tr("Facewire can add a rule that lets in your own network only. "
                                  "Windows will ask for permission."));
        case Hint::NothingArrives:
            return warning(
                Ui::tr("Nothing has arrived from the phone"),
                Ui::tr("• Put the phone on the same Wi-Fi as this PC, and not a guest network.\n"
                       "• On an iPhone, allow the app under Settings > Privacy & Security > Local "
                       "Network.\n"
                       "• If the app was used with another program or PC, correct its destination "
                       "address and port.\n"
                       "• In Windows, set this network to Private rather than Public."));
        case Hint::Vpn:
            return warning(Ui::tr("A VPN is on"),
                           Ui::tr("It may hide this PC from the phone. Turn it off or allow local "
                                  "traffic in it, and do not give the phone the VPN's address."));
        case Hint::Unreadable:
            return warning(
                Ui::tr("Something arrives, but it is not a face"),
                sourceName(settings) == "livelink"
                    ? Ui::tr("In Live Link Face, choose the ARKit mode rather than MetaHuman "
                             "Animator.")
                    : Ui::tr("Check that the phone app chosen here is the one you use. If the app "
                             "offers v3 or a binary format, try its standard one."));
        case Hint::OtherDevice:
            return warning(Ui::tr("Another device is sending too"),
                           Ui::tr("Facewire follows one phone. Stop the other, or type the right "
                                  "phone's address."));
        case Hint::Stopped:
            return warning(Ui::tr("The phone stopped sending"),
                           Ui::tr("Unlock it and return to the app's tracking screen. Your avatar "
                                  "idles until then."));
        case Hint::StoppedAfterTrial:
            return warning(Ui::tr("The phone stopped after ten seconds"),
                           Ui::tr("Facemotion3D does that without its \"Other\" or \"Unity\" "
                                  "licence. With another app, return to its tracking screen."));
        case Hint::KeepsStopping:
            return warning(Ui::tr("The stream keeps coming and going"),
                           Ui::tr("Another PC or program may be asking the phone for it too: close "
                                  "that. Otherwise move nearer to the router."));
        case Hint::FaceOutOfView:
            return {
                Tone::Neutral, Ui::tr("The phone does not see your face"),
                Ui::tr("Face the camera, at about arm's length. Your avatar idles until then.")};
        case Hint::UpperFaceOff:
            return warning(Ui::tr("The phone sends no blinks or brows"),
                           Ui::tr("Turn on \"Upper\" in the phone app."));
        case Hint::LowerFaceOff:
            return warning(Ui::tr("The phone sends no mouth"),
                           Ui::tr("Turn on \"Lower\" in the phone app."));
        case Hint::LowFrameRate:
            return {Tone::Neutral, Ui::tr("The frame rate is low"),
                    Ui::tr("A hot phone drops to 30 frames a second. Take off its case, dim its "
                           "screen, and check the Wi-Fi.")};
        case Hint::VrchatSilent:
            return {Tone::Neutral, Ui::tr("VRChat has not been heard yet"),
                    Ui::tr("In VRChat, open the Action Menu and turn on Options > OSC > Enabled. "
                           "Facewire is already sending.")};
        case Hint::SwitchedOffInMenu:
            return warning(Ui::tr("Face tracking is off on your avatar"),
                           Ui::tr("Turn it on in VRChat, under Expressions > Facewire."));
        case Hint::NoDecoderYet:
            break;
    }
    return {Tone::Neutral, Ui::tr("Does your avatar have the decoder?"),
            Ui::tr("Nothing has been exported from this PC yet. The Avatar page makes the package "
                   "in one click.")};
}

QStringList phoneSteps(const Settings& settings) {
    const std::string source = sourceName(settings);
    if (settings.tracker.source == Source::Auto) {
        return {Ui::tr("Put the phone on the same Wi-Fi as this PC, and open iFacialMocap, "
                       "Facemotion3D, Live Link Face, VTube Studio or MeowFace."),
                Ui::tr("Type the phone's address below and press Enter. With Live Link Face, add "
                       "this PC's address as a target in the app instead.")};
    }
    QStringList steps{Ui::tr("Put the phone on the same Wi-Fi as this PC, and open %1.")
                          .arg(choiceLabel(source))};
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
