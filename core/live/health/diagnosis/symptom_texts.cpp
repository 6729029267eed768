#include "core/live/health/diagnosis/symptom_texts.h"

#include <QtGlobal>
#include <algorithm>

namespace facewire {
namespace {

// The row of a symptom that is raised as a BridgeProblem. The others are judged where they are
// found.
constexpr SymptomTexts asProblem(Verdict verdict, SymptomTexts texts) {
    texts.verdict = verdict;
    return texts;
}

constexpr const char* kNetworkChecks = QT_TRANSLATE_NOOP(
    "Diagnosis",
    "• Put the phone on the same Wi-Fi as this PC, and not a guest network.\n• On an iPhone, allow "
    "the app under Settings > Privacy & Security > Local Network.\n• If the app was used with "
    "another program or PC, correct its destination address and port.\n• In Windows, set this "
    "network to Private rather than Public.");

constexpr auto kTexts = std::to_array<SymptomTexts>({
    {Symptom::Listening,
     QT_TRANSLATE_NOOP("Diagnosis", "Facewire listens for the phone on UDP {0}.")},
    asProblem(Verdict::Broken,
              {Symptom::PhonePortTaken,
               QT_TRANSLATE_NOOP("Diagnosis", "The phone's port {0} cannot be opened."),
               QT_TRANSLATE_NOOP(
                   "Diagnosis",
                   "Close the other program that receives from the phone, such as the app's "
                   "own PC software. Facewire keeps trying.")}),
    asProblem(Verdict::Broken,
              {Symptom::PhonePortReserved,
               QT_TRANSLATE_NOOP("Diagnosis", "The system keeps port {0} from programs."),
               QT_TRANSLATE_NOOP("Diagnosis",
                                 "Windows reserves ports for Hyper-V and WSL. In a terminal run as "
                                 "administrator, enter "
                                 "\"net stop winnat\", wait until Facewire has the port, then "
                                 "enter \"net start winnat\". "
                                 "Or choose another port here and on the phone.")}),
    asProblem(
        Verdict::Broken,
        {Symptom::PhoneAddressUnusable,
         QT_TRANSLATE_NOOP("Diagnosis", "The phone's address cannot be used."),
         QT_TRANSLATE_NOOP("Diagnosis", "Type the numbers that the app on the phone shows.")}),
    {Symptom::Playback, QT_TRANSLATE_NOOP("Diagnosis", "A recording plays in place of the phone.")},
    {Symptom::Streaming,
     QT_TRANSLATE_NOOP("Diagnosis", "{0} streams from {1} at {2} frames a second.")},
    {Symptom::SlowStream,
     QT_TRANSLATE_NOOP("Diagnosis", "{0} streams from {1} at {2} frames a second."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "That is slow. Let the phone cool, turn Low Power Mode off, and use 5 GHz Wi-Fi.")},
    {Symptom::LinkSteady,
     QT_TRANSLATE_NOOP("Diagnosis", "The link is steady, so no delay is added.")},
    {Symptom::LinkStalls,
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "Wi-Fi delivers frames in bunches, so {0} ms of delay is added to even them out."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "For less delay, use 5 GHz Wi-Fi near the router, and turn off AirDrop and "
                       "Handoff on an iPhone.")},
    {Symptom::FaceSeen, QT_TRANSLATE_NOOP("Diagnosis", "The phone sees your face.")},
    {Symptom::NoFace,
     QT_TRANSLATE_NOOP("Diagnosis", "The phone sees no face, or its picture is frozen."),
     QT_TRANSLATE_NOOP("Diagnosis", "Sit in view of the camera, with light on your face.")},
    {Symptom::UpperFaceOff, QT_TRANSLATE_NOOP("Diagnosis", "The phone sends no blinks."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Turn on \"Upper\" in the phone app. Until then Facewire blinks for you, "
                       "unless that is set to Never.")},
    {Symptom::LowerFaceOff, QT_TRANSLATE_NOOP("Diagnosis", "The phone sends no mouth."),
     QT_TRANSLATE_NOOP("Diagnosis", "Turn on \"Lower\" in the phone app.")},
    {Symptom::PartStandsStill,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "A part of the face from {0} stands still, so Facewire fills it in."),
     QT_TRANSLATE_NOOP("Diagnosis", "Sit in view of the camera, with light on your face.")},
    {Symptom::MouthTracked, QT_TRANSLATE_NOOP("Diagnosis", "{0} moves the mouth.")},
    {Symptom::MouthAlone,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Only your mouth is tracked, so Facewire blinks and looks about for you.")},
    {Symptom::ProgramSilent, QT_TRANSLATE_NOOP("Diagnosis", "Nothing arrives from {0}."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Start it, and have it send to this PC (127.0.0.1) at port {1}.")},
    {Symptom::NoNetwork,
     QT_TRANSLATE_NOOP("Diagnosis", "No frames arrive from a phone, and this PC is on no network."),
     QT_TRANSLATE_NOOP("Diagnosis", "Connect the PC and the phone to the same router.")},
    {Symptom::PhoneAddressIsThisPc,
     QT_TRANSLATE_NOOP("Diagnosis", "That is this PC's address, not the phone's."),
     QT_TRANSLATE_NOOP("Diagnosis", "Type the numbers that the app on the phone shows.")},
    {Symptom::PhonePortIsOsc,
     QT_TRANSLATE_NOOP("Diagnosis", "That port is VRChat's, not the phone's."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Remove the colon and the number after it from the phone's address.")},
    {Symptom::FaceMotionMode,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "The phone sends a kind of Face Motion v3 that Facewire does not read."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "In the app's settings, choose the mode \"Fixed 52 (ARKit)\". Update the "
                       "app if it has no such mode.")},
    {Symptom::PhoneRefuses, QT_TRANSLATE_NOOP("Diagnosis", "The phone refuses to stream ({0})."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Show the app's tracking screen. If it is busy, stop its other stream or "
                       "clear the destination in its settings. Otherwise check its licence, and "
                       "that it accepts connections from a PC.")},
    {Symptom::MetaHuman,
     QT_TRANSLATE_NOOP("Diagnosis", "Live Link Face is in MetaHuman Animator mode."),
     QT_TRANSLATE_NOOP("Diagnosis", "In its settings, change Capture Mode to Live Link (ARKit).")},
    {Symptom::OtherApp,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "The phone sends with {0}, but another app is chosen in Facewire."),
     QT_TRANSLATE_NOOP("Diagnosis", "Set the phone app (--source) to automatic.")},
    {Symptom::OtherProgram,
     QT_TRANSLATE_NOOP("Diagnosis", "{0} is sending, but another app is chosen in Facewire."),
     QT_TRANSLATE_NOOP("Diagnosis", "Choose {0} as the tracking app (--source).")},
    {Symptom::UnknownOsc,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "OSC arrives at addresses that Facewire does not know, such as {0}."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "In the tracking program, clear any OSC prefix and restore its usual addresses.")},
    {Symptom::Unreadable,
     QT_TRANSLATE_NOOP("Diagnosis", "Data arrives, but it is in no format that Facewire reads."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "Choose v1 or v2 text in iFacialMocap, or Live Link (ARKit) in Live Link Face.")},
    {Symptom::Firewall,
     QT_TRANSLATE_NOOP("Diagnosis", "Windows' firewall does not let the phone in."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Allow Facewire through it, with the button on the window's Home page.")},
    {Symptom::Vpn, QT_TRANSLATE_NOOP("Diagnosis", "A VPN is on."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "It may hide this PC from the phone. Turn it off or allow local traffic in "
                       "it, and do not give the phone the VPN's address.")},
    {Symptom::AskedPhoneSilent,
     QT_TRANSLATE_NOOP("Diagnosis", "No frames arrive from the phone at {0}."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Keep its app open, and check that it still shows that address. In VTube "
                       "Studio, turn on 3rd Party PC Clients."),
     kNetworkChecks},
    {Symptom::NothingArrives, QT_TRANSLATE_NOOP("Diagnosis", "No frames arrive from a phone."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "Give Facewire the phone's address (--phone), or enter this PC's address, {0}, in the "
         "app. Live Link Face needs the latter, and its Live Link (ARKit) mode."),
     kNetworkChecks},
    {Symptom::Stopped, QT_TRANSLATE_NOOP("Diagnosis", "The phone stopped sending."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "Unlock it and return to the app's tracking screen. Your avatar idles until then.")},
    {Symptom::StoppedAfterTrial,
     QT_TRANSLATE_NOOP("Diagnosis", "The phone stopped after ten seconds."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Facemotion3D does that without its \"Other\" or \"Unity\" licence. With "
                       "another app, return to its tracking screen.")},
    {Symptom::KeepsStopping, QT_TRANSLATE_NOOP("Diagnosis", "The stream keeps coming and going."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Another PC or program may be asking the phone for it too: close that. "
                       "Otherwise move nearer to the router.")},
    {Symptom::OtherDevice, QT_TRANSLATE_NOOP("Diagnosis", "Another device is sending too."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "Facewire follows one phone. Stop the other, or type the right phone's address.")},
    {Symptom::Paused, QT_TRANSLATE_NOOP("Diagnosis", "Facewire is paused, so nothing is sent."),
     QT_TRANSLATE_NOOP("Diagnosis", "Press Resume in its window.")},
    asProblem(
        Verdict::Broken,
        {Symptom::LayoutUnreadable, "The layout could not be read, so the standard one is sent.",
         "Choose another layout under Settings > VRChat, or export the avatar again."}),
    asProblem(Verdict::Doubtful,
              {Symptom::SettingsUnusable,
               QT_TRANSLATE_NOOP(
                   "Diagnosis",
                   "A settings file cannot be used, so its last good settings are in force."),
               QT_TRANSLATE_NOOP(
                   "Diagnosis",
                   "Correct the line that is named, and save the file as UTF-8. A file from a "
                   "newer Facewire needs an update.")}),
    asProblem(
        Verdict::Broken,
        {Symptom::NotSaved, QT_TRANSLATE_NOOP("Diagnosis", "Your settings could not be saved."),
         QT_TRANSLATE_NOOP(
             "Diagnosis",
             "Check that the disk has room and that the folder may be written to. Your "
             "changes are in use, and Facewire keeps trying.")}),
    {Symptom::PretendingLost,
     QT_TRANSLATE_NOOP("Diagnosis", "Facewire is pretending that tracking is lost."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Switch that off under the faces, or with the action pretend-lost.")},
    asProblem(
        Verdict::Doubtful,
        {Symptom::ActionAddressUnusable,
         QT_TRANSLATE_NOOP("Diagnosis", "Actions from another device are not taken."),
         QT_TRANSLATE_NOOP(
             "Diagnosis", "Enter its address on the Show page, under Other programs > Advanced.")}),
    asProblem(Verdict::Broken, {Symptom::OtherProgramUnreachable,
                                QT_TRANSLATE_NOOP("Diagnosis", "The face is not passed on to {0}."),
                                QT_TRANSLATE_NOOP("Diagnosis",
                                                  "Correct that address on the Show page. It must "
                                                  "not be one of Facewire's own ports.")}),
    asProblem(
        Verdict::Note,
        {Symptom::ActionPortTaken,
         QT_TRANSLATE_NOOP("Diagnosis", "The port for actions, {0}, cannot be opened."),
         QT_TRANSLATE_NOOP("Diagnosis",
                           "Choose another on the Show page, under Other programs > Advanced.")}),
    asProblem(Verdict::Doubtful,
              {Symptom::HotkeyTaken,
               QT_TRANSLATE_NOOP("Diagnosis", "The hotkey {0} is taken by another program."),
               QT_TRANSLATE_NOOP("Diagnosis",
                                 "Choose other keys on the Show page, or close that program.")}),
    asProblem(
        Verdict::Doubtful,
        {Symptom::NoHotkeys,
         QT_TRANSLATE_NOOP("Diagnosis",
                           "This desktop does not give Facewire its hotkeys everywhere."),
         QT_TRANSLATE_NOOP("Diagnosis",
                           "In the desktop's own keyboard settings, give a key a command such as: "
                           "facewire-cli do recentre")}),
    asProblem(Verdict::Doubtful,
              {Symptom::TriggerWithoutExpression,
               QT_TRANSLATE_NOOP("Diagnosis",
                                 "A trigger asks for \"{0}\", which this avatar does not have."),
               QT_TRANSLATE_NOOP("Diagnosis", "Choose another expression on the Show page.")}),
    asProblem(Verdict::Broken,
              {Symptom::OscAddressUnusable,
               QT_TRANSLATE_NOOP("Diagnosis", "VRChat's address cannot be used."),
               QT_TRANSLATE_NOOP("Diagnosis", "Reset it if VRChat runs on this PC.")}),
    {Symptom::SamePorts,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Facewire is set to listen on port {0}, where it also sends the face."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "VRChat usually takes OSC on 9000 and sends to 9001. Correct the ports "
                       "under Settings > VRChat.")},
    {Symptom::AppliesNothing,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "VRChat answers, but the avatar takes none of the values sent to {0}."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Close any other program that holds that port. Then turn OSC off and on in "
                       "VRChat, and choose Options > OSC > Reset Config.")},
    {Symptom::SeveralClients,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Several VRChats are running. Facewire stays with the one at {0}."),
     QT_TRANSLATE_NOOP("Diagnosis", "To use another, choose it on the Home page (--osc).")},
    {Symptom::WrongOscPort,
     QT_TRANSLATE_NOOP("Diagnosis", "The face is sent to {0}, but VRChat listens on port {1}."),
     QT_TRANSLATE_NOOP("Diagnosis", "Set VRChat's address (--osc) to auto.")},
    {Symptom::NobodyTakesOsc,
     QT_TRANSLATE_NOOP("Diagnosis", "VRChat is not listening for OSC at {0}."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Start VRChat, and turn on Options > OSC > Enabled in its Action Menu.")},
    {Symptom::VrchatRunning,
     QT_TRANSLATE_NOOP("Diagnosis", "VRChat is running, and the face is sent to {0}.")},
    {Symptom::VrchatQuiet,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "The face is sent to {0}, and VRChat was last heard {1} s ago.")},
    {Symptom::VrchatUnheard,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "The face is sent to {0}, but VRChat has not been found or heard."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Start VRChat, and turn on Options > OSC > Enabled in its Action Menu.")},
    asProblem(Verdict::Doubtful,
              {Symptom::ReplyPortTaken,
               QT_TRANSLATE_NOOP("Diagnosis", "VRChat's reply port {0} cannot be opened."),
               QT_TRANSLATE_NOOP(
                   "Diagnosis",
                   "Close the other OSC program, or choose another listening port. Your face "
                   "is still sent.")}),
    {Symptom::Wearing, QT_TRANSLATE_NOOP("Diagnosis", "You are wearing \"{0}\".")},
    {Symptom::MissingLayout,
     "The avatar's decoder needs layout {0}, which this PC does not have, so it "
     "is sent no face.",
     "Add the package that was exported for it, or its prefab from the Unity project, on the "
     "Avatars page or with avatars --add. If Facewire 0.2 or earlier exported it, restore a "
     "backup from that PC, or export and upload again."},
    {Symptom::RouteUnsupported, "The avatar does not take the chosen route, {route}.",
     "Set the route (--route) to automatic. If you have just uploaded it, choose "
     "Options > OSC > Reset Config in VRChat."},
    {Symptom::BrokenOscConfig,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "VRChat's OSC config file for this avatar is empty or damaged."),
     QT_TRANSLATE_NOOP("Diagnosis", "In VRChat, choose Options > OSC > Reset Config.")},
    {Symptom::RouteGuessed, "It is not known what the avatar takes. The route is: {route}.",
     "Change into the avatar again in VRChat, or choose its route (--route) by hand."},
    {Symptom::NoFaceTracking, "The avatar has no face tracking. The route is: {route}.",
     "Export Facewire's decoder and upload the avatar with it. If you have, "
     "choose Options > OSC > Reset Config in VRChat."},
    {Symptom::Routed, "The route is: {route}."},
    asProblem(Verdict::Doubtful,
              {Symptom::RecipeUnusable, "Your changes to the recipe cannot be used.",
               "Correct the file and save it again. Your face is still sent."}),
    asProblem(
        Verdict::Doubtful,
        {Symptom::OldUpload,
         QT_TRANSLATE_NOOP("Diagnosis", "The upload of \"{0}\" that you wear is out of date."),
         QT_TRANSLATE_NOOP("Diagnosis",
                           "Import its latest export into Unity, upload it, and choose Options > "
                           "OSC > Reset Config in VRChat. Or restore the older export on the "
                           "Avatars page. Your face is still sent.")}),
    {Symptom::SwitchedOffInMenu,
     QT_TRANSLATE_NOOP("Diagnosis", "Face Tracking is switched off in the avatar's menu."),
     QT_TRANSLATE_NOOP("Diagnosis", "Switch it on under Expressions in VRChat's Action Menu.")},
    {Symptom::Afk,
     QT_TRANSLATE_NOOP("Diagnosis", "VRChat has you as AFK, so the idle face stands in."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "Put the headset on, or press End in VRChat. To be tracked while AFK, turn "
         "off \"Idle while AFK\" (idle.when_afk) on the Show page, under Idle > Advanced.")},
    {Symptom::NoHybrid,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "This avatar cannot take hybrid lip sync, so tracking keeps the mouth."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "It needs the parameter VisemesEnable, or Facewire's decoder.")},
    {Symptom::TriggerWithoutParameter,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "A trigger sets the parameter \"{0}\", which this avatar does not have."),
     QT_TRANSLATE_NOOP("Diagnosis", "Correct its name on the Show page.")},
    {Symptom::NoDecoderYet, QT_TRANSLATE_NOOP("Diagnosis", "Does your avatar have the decoder?"),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Nothing has been exported from this PC yet. The Avatars page makes the "
                       "package in one click.")},
});

static_assert(kTexts.size() == static_cast<std::size_t>(Symptom::NoDecoderYet) + 1 &&
                  std::ranges::adjacent_find(kTexts, std::greater_equal(),
                                             &SymptomTexts::symptom) == kTexts.end(),
              "Each symptom has one row, in the same order.");

// Rows that replace those above while the tracker is a program.
constexpr auto kTextsOfPrograms = std::to_array<SymptomTexts>({
    {Symptom::Listening,
     QT_TRANSLATE_NOOP("Diagnosis", "Facewire listens for {program} on UDP {0}.")},
    {Symptom::PhonePortTaken, QT_TRANSLATE_NOOP("Diagnosis", "Port {0} cannot be opened."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Close the other program that receives from {program}, such as "
                       "VRCFaceTracking. Facewire keeps trying.")},
    {Symptom::FaceSeen, QT_TRANSLATE_NOOP("Diagnosis", "Your face arrives from {program}.")},
    {Symptom::NoFace,
     QT_TRANSLATE_NOOP("Diagnosis", "{program} sends no face, or its picture is frozen."),
     QT_TRANSLATE_NOOP("Diagnosis", "Sit in view of the camera, with light on your face.")},
    {Symptom::Unreadable,
     QT_TRANSLATE_NOOP("Diagnosis", "Data arrives, but it is in no format that Facewire reads."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "Check what {program} is set to send, and that no other program sends to its port.")},
    {Symptom::OtherDevice,
     QT_TRANSLATE_NOOP("Diagnosis", "Another program or device is sending too."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Facewire follows the first that shows a face. Stop the other.")},
});

// The same where Wi-Fi has no part, as with iFacialMocap for Windows too.
constexpr auto kTextsOnThisPc = std::to_array<SymptomTexts>({
    {Symptom::SlowStream,
     QT_TRANSLATE_NOOP("Diagnosis", "{0} streams from {1} at {2} frames a second."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "That is slow. Give the camera more light, and close programs that keep this PC busy.")},
    {Symptom::LinkStalls,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Frames arrive in bunches, so {0} ms of delay is added to even them out."),
     QT_TRANSLATE_NOOP("Diagnosis", "For less delay, close programs that keep this PC busy.")},
    {Symptom::AskedPhoneSilent,
     QT_TRANSLATE_NOOP("Diagnosis", "No frames arrive from the phone at {0}."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "That address is this PC. Start the tracking program here, or type the "
                       "address that the phone's app shows.")},
    {Symptom::KeepsStopping, QT_TRANSLATE_NOOP("Diagnosis", "The stream keeps coming and going."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "Check the tracking program and its camera, and close programs that keep this PC busy.")},
});

// The window has no use for the words layout, route and recipe, which the commands' options have.
constexpr auto kTextsInWindow = std::to_array<SymptomTexts>({
    {Symptom::LayoutUnreadable,
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "The export that is to be sent could not be read, so the standard one is sent."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Choose another under Settings > VRChat, or export the avatar again.")},
    {Symptom::MissingLayout,
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "This PC lacks the export that the avatar was uploaded with, so it is sent no face."),
     QT_TRANSLATE_NOOP(
         "Diagnosis",
         "Drop that export's package, or the avatar's prefab, on this window. If Facewire 0.2 or "
         "earlier exported it, restore a backup from that PC, or export and upload again.")},
    {Symptom::RouteUnsupported,
     QT_TRANSLATE_NOOP("Diagnosis", "The avatar does not take what it is sent: {route}."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Under Settings > VRChat, set \"Send as\" to Automatic. If you have just "
                       "uploaded the avatar, choose Options > OSC > Reset Config in VRChat.")},
    {Symptom::RouteGuessed,
     QT_TRANSLATE_NOOP("Diagnosis", "VRChat has not yet said what the avatar takes."),
     QT_TRANSLATE_NOOP("Diagnosis", "Change into the avatar again in VRChat.")},
    {Symptom::NoFaceTracking,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "The avatar has no face tracking yet, so only its gaze and blink move."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Export it on the Avatars page, and upload it. If you have, choose Options "
                       "> OSC > Reset Config in VRChat.")},
    {Symptom::Routed, QT_TRANSLATE_NOOP("Diagnosis", "Your face is sent as: {route}.")},
    {Symptom::RecipeUnusable,
     QT_TRANSLATE_NOOP("Diagnosis",
                       "The file in which you edited the avatar's moves cannot be used."),
     QT_TRANSLATE_NOOP("Diagnosis",
                       "Correct the file and save it again. Your face is still sent.")},
});

}  // namespace

const SymptomTexts& textsOf(const Finding& finding, Tongue tongue) {
    const auto inWindow =
        std::ranges::find(kTextsInWindow, finding.symptom, &SymptomTexts::symptom);
    if (tongue == Tongue::Users && inWindow != kTextsInWindow.end()) {
        return *inWindow;
    }
    const auto ofProgram =
        std::ranges::find(kTextsOfPrograms, finding.symptom, &SymptomTexts::symptom);
    if (!finding.program.empty() && ofProgram != kTextsOfPrograms.end()) {
        return *ofProgram;
    }
    const auto onThisPc =
        std::ranges::find(kTextsOnThisPc, finding.symptom, &SymptomTexts::symptom);
    if (finding.isOnThisPc && onThisPc != kTextsOnThisPc.end()) {
        return *onThisPc;
    }
    return kTexts.at(static_cast<std::size_t>(finding.symptom));
}

Verdict verdictOfProblem(Symptom symptom) {
    return kTexts.at(static_cast<std::size_t>(symptom)).verdict;
}

}  // namespace facewire
