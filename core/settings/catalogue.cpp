// Every setting, in one statement: its key, its field, its default, what it takes, its label and
// its help. The file, --set, undo, the reference page and the window's control all come from that.
#include "core/settings/catalogue.h"

#include <QtGlobal>

#include "core/face/expressions/expression_edits.h"
#include "core/face/response_curve.h"
#include "core/settings/actions/hotkeys.h"
#include "core/settings/actions/parameter_change.h"
#include "core/settings/avatar_exports.h"
#include "core/settings/catalogue_builder.h"

namespace facewire {
namespace {

using Scope = Setting::Scope;

constexpr const char* kSeconds = QT_TRANSLATE_NOOP("Phrase", "s");
constexpr const char* kPerSecond = QT_TRANSLATE_NOOP("Phrase", "a second");
constexpr const char* kDegrees = QT_TRANSLATE_NOOP("Phrase", "degrees");

void declareProfile(CatalogueBuilder& add, Settings& settings) {
    add.scope = Scope::Machine;
    add.text(key::kProfile, settings.profile, kDefaultProfile,
             {Setting::tr("Settings in use"), "The avatar profile in use.",
              Setting::tr("Whose settings are in use. It follows the avatar that you wear.")});
}

void declare(CatalogueBuilder& add, SharingSettings& sharing) {
    add.scope = Scope::Avatar;
    add.flag(key::kProfileShares, sharing.shares, true,
             {Setting::tr("Share my settings"),
              Setting::tr(
                  "Use your shared settings and motions, except where this avatar has its own.")});
    add.text(key::kProfileHiddenMotions, sharing.hiddenMotions, "",
             {Setting::tr("Motions left out"),
              Setting::tr("The files among your shared motions that this avatar does without.")});
}

void declare(CatalogueBuilder& add, TrackerSettings& tracker) {
    const CatalogueBuilder::Choices sources{
        {"auto", Setting::tr("Automatic")}, {"ifacialmocap", "iFacialMocap"},
        {"facemotion3d", "Facemotion3D"},   {"livelink", "Live Link Face"},
        {"vtubestudio", "VTube Studio"},    {"vmc", "VMC"},
        {"foxyface", "FoxyFace"},           {"babble", "Babble"},
        {"eyetrackvr", "EyeTrackVR"}};
    add.scope = Scope::Machine;
    add.choice(
        key::kTrackerSource, tracker.source, TrackerSettings::Source::Auto, sources,
        {Setting::tr("Tracking app"),
         Setting::tr("The app that tracks your face. With auto it is whichever phone streams.")});
    add.port(key::kTrackerListenPort, tracker.listenPort, 0,
             {Setting::tr("Receiving port"),
              Setting::tr("The UDP port that frames arrive on. 0 is the app's usual one.")});
    add.choice(
        "tracker.mouth_source", tracker.mouthSource, TrackerSettings::Source::Auto, sources,
        {Setting::tr("Mouth tracker"),
         Setting::tr("A second tracker for the mouth, such as Babble. Each drops out by itself.")});
    add.port("tracker.mouth_port", tracker.mouthPort, 0,
             {Setting::tr("Mouth tracker's port"),
              Setting::tr("A further UDP port for that tracker. 0 is its usual one, or the "
                          "receiving port if you set one.")});
    add.choice("tracker.format", tracker.format, TrackerSettings::Format::Auto,
               {{"auto", Setting::tr("Automatic")},
                {"text", Setting::tr("Text")},
                {"v3", "Face Motion v3"}},
               {Setting::tr("Format"),
                Setting::tr("What iFacialMocap and Facemotion3D are asked for. With auto it is "
                            "text, and Face Motion v3 if no text comes.")});
    add.choice("tracker.transport", tracker.transport, TrackerSettings::Transport::Udp,
               {{"udp", "UDP"}, {"tcp", "TCP"}},
               {Setting::tr("Connection"),
                Setting::tr("How those two apps send. Try TCP on a network that loses UDP.")});
    add.address(
        key::kTrackerForward, tracker.forward, "",
        {Setting::tr("Pass tracking on to"),
         Setting::tr("Passes the tracker's own data on to other programs, each as HOST:PORT.")});
    add.address(key::kTrackerPhone, tracker.phone, "",
                {Setting::tr("Phone's address"),
                 "The phone's address, HOST or HOST:PORT. Facewire asks it to stream. Leave it "
                 "empty if the phone sends by itself.",
                 Setting::tr("Leave it empty if the phone sends to this PC by itself.")});
    add.flag(
        "tracker.remember_phone", tracker.rememberPhone, true,
        {Setting::tr("Remember the phone"),
         Setting::tr("While no phone is named and none streams, ask the one that streamed last.")});
    add.address(key::kTrackerLastPhone, tracker.lastPhone, "",
                {Setting::tr("Last phone"),
                 Setting::tr("The phone that streamed last. Facewire keeps it up to date.")});
    add.flag(
        "tracker.request_v2", tracker.requestV2, false,
        {Setting::tr("Ask for v2 text"),
         Setting::tr(
             "Ask iFacialMocap 1.1.8 or later for its v2 text. Both versions are always read.")});
    add.flag(key::kTrackerSwapSides, tracker.swapSides, false,
             {Setting::tr("Swap left and right"),
              Setting::tr("Swap left and right, if a wink shows on the wrong side.")});
    add.number(key::kTrackerLostAfter, tracker.lostAfter, 0.25, {0.05, 2, kSeconds},
               {Setting::tr("Bridge dropouts for"),
                Setting::tr("How long a dropout is bridged before the idle face takes over.")});
    add.flag("tracker.pace", tracker.pace, true,
             {Setting::tr("Even out Wi-Fi"),
              Setting::tr("Play frames evenly when Wi-Fi delivers them in bunches. It adds delay "
                          "only while the link needs it.")});
}

void declare(CatalogueBuilder& add, OutputSettings& output) {
    add.scope = Scope::Machine;
    add.address(key::kOutputAddress, output.address, "auto",
                {Setting::tr("VRChat's address"),
                 "Where VRChat listens for OSC, as HOST:PORT. With auto it is the VRChat found on "
                 "this PC, else 127.0.0.1:9000.",
                 Setting::tr("Leave it at auto, unless VRChat runs on another device.")});
    add.port(key::kOutputListenPort, output.listenPort, 9001,
             {Setting::tr("Listening port"),
              Setting::tr("The UDP port that VRChat sends to. 0 turns listening off.")});
    add.flag(key::kOutputLeavePort, output.leavesPort, false,
             {Setting::tr("Leave port 9001 free"),
              Setting::tr("Leave that port to other OSC programs. VRChat then reaches Facewire "
                          "through OSCQuery.")});
    add.flag(
        "output.discover", output.discover, true,
        {Setting::tr("Find VRChat"),
         Setting::tr("Find VRChat and its avatar with OSCQuery, and let VRChat find Facewire.")});
    add.flag("output.follow_avatar", output.followAvatar, true,
             {Setting::tr("Follow my avatar"),
              Setting::tr(
                  "Keep settings for each avatar, and switch to them when the avatar changes.")});
    add.scope = Scope::Avatar;
    add.choice(key::kOutputRoute, output.route, OutputSettings::Route::Auto,
               {{"auto", Setting::tr("Automatic")},
                {"decoder", Setting::tr("Facewire decoder")},
                {"native", Setting::tr("Native face tracking")},
                {"vrcft", Setting::tr("VRCFaceTracking parameters")},
                {"eyes", Setting::tr("Gaze and blink only")}},
               {Setting::tr("Send as"),
                "How the face reaches the avatar. With auto it is the best that the avatar takes.",
                Setting::tr("Automatic picks the best that each avatar takes.")});
    add.choice(
        key::kOutputGaze, output.gaze, OutputSettings::Gaze::Both,
        {{"both", Setting::tr("Eye bones and shapes")},
         {"bones", Setting::tr("Eye bones only")},
         {"shapes", Setting::tr("Shapes only")}},
        {Setting::tr("Gaze moves"),
         Setting::tr("What the gaze moves. Choose one if the eyes turn twice as far as yours.")});
    add.scope = Scope::Person;
    add.name(key::kOutputLayout, output.layout, "auto",
             {{"auto", Setting::tr("Automatic")},
              {"fine", Setting::tr("Fine (recommended)")},
              {"classic", Setting::tr("Classic (fallback)")}},
             {Setting::tr("Export to send"),
              "The layout to send while the avatar names none: fine, classic, a kept layout's id "
              "or a file. With auto it is that of the avatar in use, else the one last exported, "
              "else fine.",
              Setting::tr("Used until VRChat says which one your avatar has. Automatic knows what "
                          "you exported.")});
    add.choice(key::kOutputLipSync, output.lipSync, OutputSettings::LipSync::Auto,
               {{"auto", Setting::tr("Automatic")},
                {"tracking", Setting::tr("Tracking")},
                {"voice", Setting::tr("Your voice")},
                {"hybrid", Setting::tr("Both (hybrid)")}},
               {Setting::tr("The mouth follows"),
                "What moves the mouth. With auto, your voice opens a mouth that has only vowels "
                "while you speak, and tracking moves one that has ARKit's shapes. With hybrid, "
                "your voice opens either.",
                Setting::tr("Automatic lets your voice open a mouth that has only vowels, and "
                            "tracks one that has ARKit's shapes. With both, your voice opens any "
                            "mouth while you speak. Tracking keeps the smile and the rest.")});
    add.flag("output.precise", output.precise, true,
             {Setting::tr("Full detail for you"),
              Setting::tr(
                  "Show yourself the unpacked face. Turn it off to see what other players see.")});
    add.number("output.sharpen", output.sharpen, 1, {0, 1.5},
               {Setting::tr("Sharpen for others"),
                Setting::tr("Makes up for the decoder's smoothing, so that other players see your "
                            "speech at full size. 0 is off.")});
}

void declare(CatalogueBuilder& add, BlinkSettings& blink) {
    add.scope = Scope::Person;
    add.choice(key::kBlinkMode, blink.mode, BlinkSettings::Mode::WhenLost,
               {{"when_lost", Setting::tr("When tracking is lost")},
                {"always", Setting::tr("Always")},
                {"never", Setting::tr("Never")}},
               {Setting::tr("Blink for me"),
                "When Facewire blinks for you. Always helps with glasses or poor light.",
                Setting::tr("\"Always\" helps with glasses or poor light.")});
    add.flag(
        key::kBlinkComplete, blink.complete, true,
        {Setting::tr("Complete my blinks"),
         Setting::tr("Shut your own blinks fully. Trackers report most of them as partly open.")});
    add.number(key::kBlinkIdleBpm, blink.idleBpm, 17, {1, 80, "BPM"},
               {Setting::tr("While silent"), Setting::tr("Blinks a minute while silent.")});
    add.number(key::kBlinkSpeakingBpm, blink.speakingBpm, 24, {1, 80, "BPM"},
               {Setting::tr("While speaking"), Setting::tr("Blinks a minute while speaking.")});
    add.number("blink.attack", blink.attack, 0.15, {0, 2, kSeconds},
               {Setting::tr("Rise time"),
                Setting::tr("How long the rate takes to rise to the speaking one.")});
    add.number("blink.release", blink.release, 0.35, {0, 2, kSeconds},
               {Setting::tr("Fall time"), Setting::tr("How long the rate takes to fall back.")});
    add.number("blink.interval_cv", blink.intervalCv, 0.55, {0, 1.5},
               {Setting::tr("Irregularity"),
                Setting::tr("How irregular the intervals are. 0 is clockwork.")});
    add.number("blink.min_interval", blink.minInterval, 0.7, {0.2, 5, kSeconds},
               {Setting::tr("Shortest interval"),
                Setting::tr("The shortest time from one blink's start to the next.")});
    add.number("blink.max_interval", blink.maxInterval, 15, {1, 60, kSeconds},
               {Setting::tr("Longest interval"),
                Setting::tr("The longest time from one blink's start to the next.")});
    add.number("blink.slow_bpm", blink.slowBpm, 10, {1, 20, "BPM"},
               {Setting::tr("Slow rate"),
                Setting::tr("Below this rate, the longest time grows with the mean.")});
    add.number("blink.close", blink.close, 0.1, {0.02, 0.5, kSeconds},
               {Setting::tr("Closing time"), Setting::tr("How long the lids take to close.")});
    add.number("blink.hold", blink.hold, 0.02, {0, 0.5, kSeconds},
               {Setting::tr("Time shut"), Setting::tr("How long the lids stay shut.")});
    add.number("blink.open", blink.open, 0.2, {0.02, 1, kSeconds},
               {Setting::tr("Opening time"), Setting::tr("How long the lids take to open.")});
    add.number("blink.variation", blink.variation, 0.12, {0, 0.5},
               {Setting::tr("Length variation"),
                Setting::tr("How much one blink's length may differ from the usual.")});
    add.number("blink.double_chance", blink.doubleChance, 0, {0, 1},
               {Setting::tr("Double blinks"),
                Setting::tr("The chance that a second blink follows at once.")});
    add.number("blink.double_gap_min", blink.doubleGapMin, 0.25, {0, 2, kSeconds},
               {Setting::tr("Shortest double gap"),
                Setting::tr("The shortest pause within a double blink.")});
    add.number("blink.double_gap_max", blink.doubleGapMax, 0.5, {0, 2, kSeconds},
               {Setting::tr("Longest double gap"),
                Setting::tr("The longest pause within a double blink.")});
    add.number("blink.phrase_silence", blink.phraseSilence, 0.2, {0, 2, kSeconds},
               {Setting::tr("End of a phrase"), Setting::tr("The silence that ends a phrase.")});
    add.number(
        "blink.phrase_window", blink.phraseWindow, 0.5, {0, 2, kSeconds},
        {Setting::tr("Pull forward by"),
         Setting::tr(
             "A blink due this soon is pulled to the end of the phrase. 0 turns that off.")});
    add.number("blink.phrase_min_gap", blink.phraseMinGap, 0.7, {0, 5, kSeconds},
               {Setting::tr("Gap before a pull"),
                Setting::tr("No blink is pulled forward this soon after the last.")});
    add.number("blink.real_threshold", blink.realThreshold, 0.3, {0.1, 0.9},
               {Setting::tr("Your own blink"),
                Setting::tr("How far a lid must close from rest to count as your own blink.")});
    add.number("blink.sync_hold", blink.syncHold, 0.22, {0, 0.5, kSeconds},
               {Setting::tr("Hold for others"),
                Setting::tr("How long a blink is held for other players, so that VRChat's slow "
                            "sync catches it. 0 turns that off.")});
    add.number("blink.sync_trigger", blink.syncTrigger, 0.6, {0.2, 0.95},
               {Setting::tr("Hold from"),
                Setting::tr("How far a lid must close to be held for other players.")});
    add.number("blink.sync_depth", blink.syncDepth, 0.8, {0.2, 1},
               {Setting::tr("Held depth"), Setting::tr("A held blink closes at least this far.")});
}

void declare(CatalogueBuilder& add, SpeechSettings& speech) {
    add.scope = Scope::Person;
    add.number("speech.voice_threshold", speech.voiceThreshold, 0.03, {0, 1},
               {Setting::tr("Voice level"),
                Setting::tr("The microphone level in VRChat that counts as speech.")});
    add.number("speech.stale_after", speech.staleAfter, 1, {0.1, 10, kSeconds},
               {Setting::tr("Voice lasts"),
                Setting::tr("How long VRChat's last word on your voice is believed.")});
    add.number("speech.jaw_travel", speech.jawTravel, 0.04, {0.01, 0.5},
               {Setting::tr("Jaw movement"),
                Setting::tr("The jaw movement that counts as speech when there is no voice.")});
    add.number("speech.jaw_hold", speech.jawHold, 0.3, {0.05, 2, kSeconds},
               {Setting::tr("Jaw lasts"), Setting::tr("How long one such movement counts.")});
}

void declare(CatalogueBuilder& add, SmoothingSettings& smoothing) {
    add.scope = Scope::Person;
    add.number(key::kSmoothingEyes, smoothing.eyes, 0.5, {0, 2},
               {Setting::tr("Eyes"), Setting::tr("Smoothing of lids and gaze. 0 is off.")});
    add.number(key::kSmoothingBrows, smoothing.brows, 0.5, {0, 2},
               {Setting::tr("Brows"), Setting::tr("Smoothing of the brows. 0 is off.")});
    add.number(
        key::kSmoothingMouth, smoothing.mouth, 0.5, {0, 2},
        {Setting::tr("Mouth"), Setting::tr("Smoothing of mouth, jaw, cheeks and nose. 0 is off.")});
    add.number(key::kSmoothingHead, smoothing.head, 0.5, {0, 2},
               {Setting::tr("Head"), Setting::tr("Smoothing of the head's turn. 0 is off.")});
    add.number("smoothing.responsiveness", smoothing.responsiveness, 1, {0, 10},
               {Setting::tr("Responsiveness"),
                Setting::tr("How readily smoothing lets go when you move fast.")});
    add.number(
        "smoothing.speed_cutoff", smoothing.speedCutoff, 1, {0.1, 30, "Hz"},
        {Setting::tr("Speed cutoff"), Setting::tr("How quickly smoothing notices that you move.")});
}

void declare(CatalogueBuilder& add, BlendSettings& blend) {
    add.scope = Scope::Person;
    add.choice(key::kBlendMethod, blend.method, BlendSettings::Method::Auto,
               {{"auto", Setting::tr("Automatic")},
                {"dead", Setting::tr("Dead blending")},
                {"inertial", Setting::tr("Inertialization")},
                {"crossfade", Setting::tr("Cross-fade")},
                {"snap", Setting::tr("Snap")}},
               {Setting::tr("Method"), Setting::tr("How the face passes between tracked and idle. "
                                                   "With auto the size of the gap decides.")});
    add.number(key::kBlendDuration, blend.duration, 0.4, {0.05, 3, kSeconds},
               {Setting::tr("Blend time"), Setting::tr("How long a blend takes.")});
    add.number("blend.dead_scale", blend.deadScale, 0.8, {0.2, 2},
               {Setting::tr("Dead blend scale"),
                Setting::tr("Dead blending feels slower, so its time is multiplied by this.")});
    add.number(
        "blend.large_gap", blend.largeGap, 0.15, {0, 1},
        {Setting::tr("Large gap"), Setting::tr("From this gap on, auto uses dead blending.")});
    add.number(
        "blend.min_half_life", blend.minHalfLife, 0.05, {0.01, 1, kSeconds},
        {Setting::tr("Shortest half-life"),
         Setting::tr(
             "The shortest half-life of the movement carried into a dropout or a dead blend.")});
    add.number("blend.max_half_life", blend.maxHalfLife, 1, {0.01, 3, kSeconds},
               {Setting::tr("Longest half-life"),
                Setting::tr("The longest half-life of the movement carried into a dead blend.")});
    add.number(
        "blend.max_carry_speed", blend.maxCarrySpeed, 2.5, {0, 20, kPerSecond},
        {Setting::tr("Fastest carry"), Setting::tr("The fastest movement that is carried on.")});
    add.number(
        "blend.max_speed", blend.maxSpeed, 5, {1, 60, kPerSecond},
        {Setting::tr("Fastest blend"), Setting::tr("The fastest that a blend moves a shape.")});
    add.number(
        "blend.lid_duration", blend.lidDuration, 0.2, {0.02, 1, kSeconds},
        {Setting::tr("Lid time"),
         Setting::tr("How long the lids take to pass over. They are left out of the blend.")});
}

void declare(CatalogueBuilder& add, IdleSettings& idle) {
    add.scope = Scope::Person;
    add.flag(
        key::kIdleEnabled, idle.enabled, true,
        {Setting::tr("Idle motions"),
         Setting::tr("Play idle motions while the face is lost. The blink goes on without them.")});
    add.choice(
        key::kIdlePersonality, idle.personality, IdleSettings::Personality::Natural,
        {{"natural", Setting::tr("Natural")},
         {"lively", Setting::tr("Lively")},
         {"elegant", Setting::tr("Elegant")},
         {"pure", Setting::tr("Pure")},
         {"stylish", Setting::tr("Stylish")},
         {"carefree", Setting::tr("Carefree")}},
        {Setting::tr("Personality"), Setting::tr("The manner of the idle motions. It also sets the "
                                                 "blink rates, unless you have tuned them.")});
    add.choice(
        key::kIdleSide, idle.side, IdleSettings::Side::Right,
        {{"right", Setting::tr("Right")}, {"left", Setting::tr("Left")}},
        {Setting::tr("Favourite side"), Setting::tr("The side that winks and smirks favour.")});
    add.name(key::kIdleScene, idle.scene, "none",
             {{"none", Setting::tr("None")},
              {"chatting", Setting::tr("Chatting")},
              {"singing", Setting::tr("Singing")},
              {"reading", Setting::tr("Reading")}},
             {Setting::tr("Scene"),
              "What you are doing: none, chatting, singing, reading, or a scene of your own.",
              Setting::tr("What you are doing. It brings motions, and blink rates unless you have "
                          "tuned them.")});
    add.number("idle.strength", idle.strength, 1, {0, 2},
               {Setting::tr("Strength"), Setting::tr("The size of the idle motions.")});
    add.number("idle.fidget_interval", idle.fidgetInterval, 3, {0.5, 60, kSeconds},
               {Setting::tr("Pause between"),
                Setting::tr("The mean pause between glances, smiles and other fidgets.")});
    add.flag(
        key::kIdleWhenAfk, idle.whenAfk, true,
        {Setting::tr("Idle while AFK"),
         Setting::tr("Show the idle face while VRChat has you as AFK. Off keeps tracking you.")});
}

void declare(CatalogueBuilder& add, VmcSettings& vmc) {
    add.scope = Scope::Machine;
    add.address(
        key::kVmcOut, vmc.out, "",
        {Setting::tr("Send VMC to"),
         Setting::tr(
             "Sends your finished face as VMC to other programs, such as localhost:39539.")});
    add.choice("vmc.shapes", vmc.shapes, VmcSettings::Shapes::Arkit,
               {{"arkit", Setting::tr("ARKit's 52 shapes")},
                {"presets", Setting::tr("VRM presets")},
                {"all", Setting::tr("Both kinds")}},
               {Setting::tr("Shapes to send"),
                Setting::tr("Choose presets for a model without ARKit's 52 shapes. A model that "
                            "has both kinds would show both at once.")});
    add.choice(
        "vmc.names", vmc.names, VmcSettings::Names::Vrm0, {{"vrm0", "VRM 0"}, {"vrm1", "VRM 1"}},
        {Setting::tr("Names"),
         Setting::tr("The spelling: JawOpen and A for VRM 0, or jawOpen and aa for VRM 1.")});
    add.flag(
        "vmc.bones", vmc.bones, false,
        {Setting::tr("Head and eyes"),
         Setting::tr("Also turn the head and the eyes. It distorts the model in some programs.")});
    add.flag("vmc.mirror", vmc.mirror, false,
             {Setting::tr("Mirror"), Setting::tr("Swap left and right in what is sent as VMC.")});
}

void declare(CatalogueBuilder& add, TriggerSettings& trigger, std::size_t index) {
    // In the order of kTriggerNames.
    constexpr std::array<double, kTriggerNames.size()> kUsualLevels{0.7, 0.5,  0.4, 0.75,
                                                                    0.6, 0.65, 0.5};
    constexpr std::array<double, kTriggerNames.size()> kUsualDelays{0.6, 0.2, 0.3, 0.5,
                                                                    0.5, 0.4, 0.15};
    // These are for the avatar's own expressions, which the next avatar does not have.
    add.scope = index >= trigger::Laugh ? Scope::Avatar : Scope::Person;
    add.text({triggerKey, index, "expression"}, trigger.expression, "",
             {Setting::tr("Expression"), Setting::tr("The expression that this movement brings.")});
    add.scope = Scope::Avatar;
    add.text(
        {triggerKey, index, "parameter"}, trigger.parameter, "",
        {Setting::tr("Parameter"),
         Setting::tr(
             "One of the avatar's own parameters to set meanwhile, such as Ears or Outfit=3.")},
        [](const std::string& text) { return parseParameterChange(text) ? text : ""; });
    add.scope = Scope::Person;
    add.number({triggerKey, index, "level"}, trigger.level, kUsualLevels.at(index), {0.1, 1},
               {Setting::tr("Threshold"), Setting::tr("How strong the movement must be.")});
    add.number({triggerKey, index, "delay"}, trigger.delay, kUsualDelays.at(index),
               {0, 3, kSeconds},
               {Setting::tr("Hold it for"), Setting::tr("How long you must hold it.")});
    add.flag({triggerKey, index, "toggles"}, trigger.toggles, false,
             {Setting::tr("Stays on"), Setting::tr("Stay on until you make the movement again.")});
}

void declare(CatalogueBuilder& add, MannerSettings& manner) {
    add.scope = Scope::Person;
    add.number(
        key::kFaceExpressiveness, manner.expressiveness, 1, {0.2, 2},
        {Setting::tr("Expressiveness"),
         Setting::tr("How large all your expressions are. Blinks and gaze stay as they are.")});
    add.number(
        key::kFaceSymmetry, manner.symmetry, 0, {0, 1},
        {Setting::tr("Even out the sides"),
         Setting::tr(
             "How alike the two sides of your lids and mouth are made. You can still wink.")});
}

void declare(CatalogueBuilder& add, ShowSettings& show) {
    add.scope = Scope::Machine;
    add.text(key::kHotkeys, show.hotkeys, "",
             {Setting::tr("Hotkeys"),
              Setting::tr("Your hotkeys and their actions, as the window writes them.")},
             [](const std::string& text) { return formatHotkeys(parseHotkeys(text)); });
    add.address(key::kActionsFrom, show.actionsFrom, "",
                {Setting::tr("Actions from"),
                 Setting::tr("The address of one other device that may send actions over OSC.")});
    add.port("actions.port", show.actionsPort, 9052,
             {Setting::tr("Port for actions"),
              Setting::tr("A UDP port that takes only actions. 0 turns it off.")});
    add.scope = Scope::Person;
    add.number(key::kExpressionBlend, show.expressionBlend, 0.25, {0.05, 2, kSeconds},
               {Setting::tr("Blend time"),
                Setting::tr("How long a held emote or extra shape takes to come and to go.")});
    add.scope = Scope::Avatar;
    add.flag(key::kTriggerSuggested, show.suggestedPairs, false,
             {Setting::tr("Let my face set off my avatar's expressions"),
              Setting::tr("Laughing, frowning, surprise and a wink each bring the expression that "
                          "suits them.")});
    for (std::size_t index = 0; index < show.triggers.size(); ++index) {
        declare(add, show.triggers[index], index);
    }
}

void declare(CatalogueBuilder& add, ShapeTuning& tuning, std::size_t shape) {
    add.scope = Scope::Person;
    add.number({shapeKey, shape, "gain"}, tuning.gain, 1, {0, 5},
               {Setting::tr("Gain"), Setting::tr("Multiplies the shape.")});
    add.number({shapeKey, shape, "dead_zone"}, tuning.deadZone, 0, {0, 0.9},
               {Setting::tr("Dead zone"), Setting::tr("The shape stays 0 up to here.")});
    add.text(
        {shapeKey, shape, "curve"}, tuning.curve, "0:0 1:1",
        {Setting::tr("Curve"),
         Setting::tr("How much is shown for how much you do, as points such as 0:0 0.25:0.6 1:1.")},
        [](const std::string& text) { return formatCurve(parseCurve(text)); });
    add.number({shapeKey, shape, "limit"}, tuning.limit, 1, {0, 1},
               {Setting::tr("Upper limit"), Setting::tr("The shape never goes beyond this.")});
    add.flag({shapeKey, shape, "off"}, tuning.off, false,
             {Setting::tr("Off"), Setting::tr("Ignore what the tracker says of this shape.")});
}

void declare(CatalogueBuilder& add, LearntFace& learnt, Tracker tracker) {
    // A family's member is one number, so it counts the channels of all the trackers.
    const std::size_t first = static_cast<std::size_t>(tracker) * kChannelCount;
    const CatalogueBuilder::KeyOfMember keyOf = [](std::size_t member, std::string_view field) {
        return calibrationKey(static_cast<Tracker>(member / kChannelCount), member % kChannelCount,
                              field);
    };
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        add.number(
            {keyOf, first + shape, "rest"}, learnt.rest[shape], 0, {0, 1},
            {Setting::tr("At rest"), Setting::tr("The shape's value on your resting face.")});
        add.number({keyOf, first + shape, "peak"}, learnt.peak[shape], 1, {0, 1},
                   {Setting::tr("Peak"), Setting::tr("The most that you reach.")});
    }
    for (std::size_t channel = kShapeCount; channel < kChannelCount; ++channel) {
        add.number({keyOf, first + channel, "rest"}, learnt.rest[channel], 0, {-180, 180, kDegrees},
                   {Setting::tr("At rest"), Setting::tr("The angle when you look ahead.")});
    }
}

void declare(CatalogueBuilder& add, CalibrationSettings& calibration) {
    add.scope = Scope::Person;
    add.flag(key::kShapeLinkEyes, calibration.linkEyes, false,
             {Setting::tr("Link the eyes"),
              Setting::tr("Move both eyes' lids together. You cannot wink then.")});
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        declare(add, calibration.shapes[shape], shape);
    }
    add.scope = Scope::Machine;
    add.number(key::kCalibrationMaxRangeGain, calibration.maxRangeGain, 2.5, {1, 10},
               {Setting::tr("Most range gain"),
                Setting::tr("The most that a learnt range may magnify a shape.")});
    add.number(
        key::kCalibrationSmileBoost, calibration.smileBoost, 1, {1, 4},
        {Setting::tr("Help my smile"), Setting::tr("Lets a small smile be magnified this many "
                                                   "times more. Capturing your range sets it.")});
    declare(add, calibration, Tracker::Phone);
    for (const Tracker program : kTrackingPrograms) {
        declare(add, calibration.programs.at(programIndex(program)), program);
    }
}

void declare(CatalogueBuilder& add, AvatarSettings& avatar) {
    add.scope = Scope::Person;
    add.name(key::kAvatarLayout, avatar.layout, "fine",
             {{"fine", Setting::tr("Fine (recommended)")},
              {"classic", Setting::tr("Classic (fallback)")}},
             {Setting::tr("Detail for others"),
              "The layout to export, print, encode and render with: fine, classic, a kept layout's "
              "id or a file.",
              Setting::tr("Fine shows other players more detail. Try Classic if Fine does not work "
                          "on your avatar.")});
    add.scope = Scope::Avatar;
    add.text(
        key::kAvatarName, avatar.name, "",
        {Setting::tr("Avatar's name"), Setting::tr("What the list of your avatars calls it.")});
    add.flag(key::kAvatarHead, avatar.head, false,
             {Setting::tr("Head rotation"),
              Setting::tr("Turn the avatar's head with yours, for desktop mode. It needs a new "
                          "export, and some more synced bits.")});
    add.flag(key::kAvatarMadeShapes, avatar.madeShapes, true,
             {Setting::tr("Make missing shapes"),
              Setting::tr("Make the shapes that your avatar lacks, such as a smirk. A small script "
                          "in the package adds them when you upload.")});
    add.flag(key::kAvatarNative, avatar.native, false,
             {Setting::tr("Use VRChat's own face tracking"),
              Setting::tr("The face then takes at most 4 synced bits, and also works with "
                          "VRCFaceTracking and Selfie Expression. It needs VRChat's SDK 3.10.6. "
                          "VRChat does not say how smoothly others see it, and it gets coarser "
                          "with distance.")});
    add.text(key::kAvatarMeshes, avatar.meshes, "Body",
             {Setting::tr("Face meshes"),
              Setting::tr(
                  "The paths of the meshes that have the face shapes, separated by semicolons.")});
    add.text(key::kAvatarNaming, avatar.naming, "arkit",
             {Setting::tr("Shape names"), Setting::tr("How the meshes spell the shapes.")});
    add.text(
        key::kAvatarModel, avatar.model, "",
        {Setting::tr("Model file"),
         Setting::tr(
             "The avatar's scene, prefab, package or model, to work out its face from instead.")});
    add.text(key::kAvatarInFile, avatar.inFile, "",
             {Setting::tr("Avatar in the file"),
              Setting::tr("The avatar's name, if its scene or package holds several.")});
    add.text(key::kAvatarQuestModel, avatar.questModel, "",
             {Setting::tr("Quest version"),
              Setting::tr("The file of the avatar's Quest version, or none. If empty, one that is "
                          "named like the avatar's file is found by itself.")});
    add.text(key::kAvatarQuestInFile, avatar.questInFile, "",
             {Setting::tr("Quest version in the file"),
              Setting::tr("The Quest version's name, if its scene or package holds several.")});
    add.text(key::kAvatarSourceId, avatar.sourceId, "",
             {Setting::tr("Id of the model file"),
              Setting::tr("What Facewire knows the avatar's file by, after it has moved.")});
    add.text(key::kAvatarPickedMeshes, avatar.pickedMeshes, "",
             {Setting::tr("Only these meshes"),
              Setting::tr("The meshes of the model file to export for, separated by semicolons. "
                          "If it is empty, Facewire finds them.")});
    add.text(key::kAvatarMatches, avatar.matches, "",
             {Setting::tr("Corrected matches"),
              Setting::tr(
                  "Your corrections to the names found in the model, as the window writes them.")});
    add.text(
        key::kAvatarChoices, avatar.choices, "",
        {Setting::tr("Chosen shapes"),
         Setting::tr(
             "The blendshapes that you chose for the face's moves, as the window writes them.")});
    add.text(
        key::kAvatarExpressions, avatar.expressions, "",
        {Setting::tr("Edited expressions"),
         Setting::tr(
             "The expressions that you made, renamed or deleted, as the window writes them.")},
        [](const std::string& text) { return formatExpressionEdits(parseExpressionEdits(text)); });
    add.text(
        key::kAvatarExported, avatar.exported, "",
        {Setting::tr("Last export"), Setting::tr("The layout of this avatar's current export.")});
    add.text(key::kAvatarExports, avatar.exports, "",
             {Setting::tr("Exports"),
              Setting::tr("This avatar's exports and their dates, as Facewire writes them.")},
             [](const std::string& text) { return formatExports(parseExports(text)); });
    add.text(key::kAvatarWornExport, avatar.wornExport, "",
             {Setting::tr("Worn export"),
              Setting::tr("The export that you wear, for when VRChat does not say.")});
    add.text(key::kAvatarUnityName, avatar.unityName, "auto",
             {Setting::tr("Name in Unity"),
              Setting::tr("What sets this avatar's package and its folder in Unity apart. With "
                          "auto it is the avatar's name at its first export.")});
    add.scope = Scope::Person;
    add.text(key::kAvatarFitStamp, avatar.fitStamp, "",
             {Setting::tr("Fitted calibration"),
              Setting::tr("Which calibration a layout was last fitted to.")});
    add.number("avatar.lid_smoothing", avatar.lidSmoothing, 0.03, {0, 0.5, kSeconds},
               {Setting::tr("Lids, for others"),
                Setting::tr("The exported decoder's smoothing of the lids, for other players.")});
    add.number("avatar.face_smoothing", avatar.faceSmoothing, 0.08, {0, 0.5, kSeconds},
               {Setting::tr("Face, for others"),
                Setting::tr("Its smoothing of the rest of the face, for other players.")});
    add.number("avatar.wearer_smoothing", avatar.wearerSmoothing, 0.015, {0, 0.5, kSeconds},
               {Setting::tr("Your own view"), Setting::tr("Its smoothing of your own view.")});
}

void declare(CatalogueBuilder& add, RecipeStrengths& strengths) {
    add.scope = Scope::Avatar;
    add.number(
        key::kStrengthMouth, strengths.mouth, 1, {0, 3},
        {Setting::tr("Mouth"), Setting::tr("How far the avatar opens and shapes its mouth.")});
    add.number(key::kStrengthSmile, strengths.smile, 1, {0, 3},
               {Setting::tr("Smile"), Setting::tr("How far the avatar smiles and frowns.")});
    add.number(key::kStrengthBrows, strengths.brows, 1, {0, 3},
               {Setting::tr("Brows"), Setting::tr("How far the avatar moves its brows.")});
    add.number(
        key::kStrengthEyes, strengths.eyes, 1, {0, 3},
        {Setting::tr("Eyes"),
         Setting::tr(
             "How far the avatar squints and widens its eyes. A blink always closes fully.")});
    for (std::size_t slot = 0; slot < kSlotCount; ++slot) {
        add.number({moveKey, slot, "strength"}, strengths.ofSlot[slot], 1, {0, 3},
                   {Setting::tr("Strength"),
                    Setting::tr("The strength of this one move of the avatar. 0 turns it off.")});
    }
}

void declare(CatalogueBuilder& add, WindowSettings::FaceWindow& face) {
    constexpr CatalogueBuilder::Range kSides{160, 4096};
    add.flag(key::kFaceWindowOpen, face.isOpen, false,
             {Setting::tr("Face window"),
              Setting::tr("Show your face in a window of its own, which OBS can capture.")});
    add.choice(key::kFaceWindowColour, face.colour, WindowSettings::FaceWindow::Colour::Green,
               {{"green", Setting::tr("Green")},
                {"blue", Setting::tr("Blue")},
                {"magenta", Setting::tr("Magenta")},
                {"black", Setting::tr("Black")},
                {"white", Setting::tr("White")}},
               {Setting::tr("Background"), Setting::tr("The colour behind the face.")});
    add.number(key::kFaceWindowWidth, face.width, 720, kSides,
               {Setting::tr("Width"), Setting::tr("The face window's width, in pixels.")});
    add.number(key::kFaceWindowHeight, face.height, 720, kSides,
               {Setting::tr("Height"), Setting::tr("The face window's height, in pixels.")});
    add.number(key::kFaceWindowZoom, face.zoom, 1, {0.75, 3},
               {Setting::tr("Zoom"), Setting::tr("How large the face is in its window.")});
    add.number(key::kFaceWindowTurn, face.turn, 0, {-90, 90, kDegrees},
               {Setting::tr("Turn"), Setting::tr("How far it is turned to the right there.")});
    add.number(key::kFaceWindowTilt, face.tilt, 0, {-30, 30, kDegrees},
               {Setting::tr("Tilt"), Setting::tr("How far it is seen from above there.")});
}

void declare(CatalogueBuilder& add, WindowSettings& window) {
    add.scope = Scope::Machine;
    add.choice(key::kWindowLanguage, window.language, WindowSettings::Language::System,
               {{"system", Setting::tr("Same as the system")}, {"en", "English"}, {"ja", "日本語"}},
               {Setting::tr("Language"), Setting::tr("The window's language.")});
    add.flag(key::kWindowGuideDone, window.guideDone, false,
             {Setting::tr("Guide seen"), Setting::tr("The first-run guide has been seen.")});
    add.flag(key::kWindowStartMinimised, window.startMinimised, false,
             {Setting::tr("Start minimised"), Setting::tr("Start in the tray.")});
    add.flag(key::kWindowCloseToTray, window.closeToTray, false,
             {Setting::tr("Close to the tray"),
              Setting::tr("Keep running in the tray when the window is closed.")});
    add.flag(key::kWindowHideAddresses, window.hideAddresses, false,
             {Setting::tr("Hide addresses"),
              Setting::tr("Hide network addresses, for when the window is on stream.")});
    add.flag(key::kWindowCartoon, window.cartoon, false,
             {Setting::tr("Show the cartoon"),
              Setting::tr("Show the cartoon in the window, in place of your own avatar.")});
    add.number("window.preview_sync_rate", window.previewSyncRate, 10, {1, 60, "Hz"},
               {Setting::tr("Preview sync rate"),
                Setting::tr("The sync rate that the \"Others see\" face assumes.")});
    declare(add, window.face);
}

void declare(CatalogueBuilder& add, Settings& settings) {
    declareProfile(add, settings);
    declare(add, settings.sharing);
    declare(add, settings.tracker);
    declare(add, settings.output);
    declare(add, settings.blink);
    declare(add, settings.speech);
    declare(add, settings.smoothing);
    declare(add, settings.blend);
    declare(add, settings.idle);
    declare(add, settings.vmc);
    declare(add, settings.show);
    declare(add, settings.manner);
    declare(add, settings.calibration);
    declare(add, settings.avatar);
    declare(add, settings.strengths);
    declare(add, settings.window);
}

template <typename Section, typename... Place>
void takeDefaults(Section& section, Place... place) {
    CatalogueBuilder withoutAList;
    declare(withoutAList, section, place...);
}

}  // namespace

SharingSettings::SharingSettings() {
    takeDefaults(*this);
}

TrackerSettings::TrackerSettings() {
    takeDefaults(*this);
}

OutputSettings::OutputSettings() {
    takeDefaults(*this);
}

BlinkSettings::BlinkSettings() {
    takeDefaults(*this);
}

SpeechSettings::SpeechSettings() {
    takeDefaults(*this);
}

SmoothingSettings::SmoothingSettings() {
    takeDefaults(*this);
}

BlendSettings::BlendSettings() {
    takeDefaults(*this);
}

IdleSettings::IdleSettings() {
    takeDefaults(*this);
}

VmcSettings::VmcSettings() {
    takeDefaults(*this);
}

ShowSettings::ShowSettings() {
    takeDefaults(*this);
}

CalibrationSettings::CalibrationSettings() {
    takeDefaults(*this);
}

MannerSettings::MannerSettings() {
    takeDefaults(*this);
}

AvatarSettings::AvatarSettings() {
    takeDefaults(*this);
}

WindowSettings::WindowSettings() {
    takeDefaults(*this);
}

ShapeTuning::ShapeTuning() {
    takeDefaults(*this, std::size_t{0});
}

Settings::Settings() {
    takeDefaults(*this);
}

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> settings = [] {
        Settings whole;
        std::vector<Setting> list;
        CatalogueBuilder add(whole, list);
        declare(add, whole);
        return list;
    }();
    return settings;
}

}  // namespace facewire
