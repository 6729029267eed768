#include "core/settings/catalogue.h"

#include "core/face/response_curve.h"
#include "core/settings/actions/hotkeys.h"
#include "core/settings/actions/parameter_change.h"
#include "core/settings/catalogue_builder.h"

namespace facewire {
namespace {

using Scope = Setting::Scope;

void declareConnections(CatalogueBuilder& add) {
    add.scope = Scope::Machine;
    add.text(key::kProfile, add.prototype.profile, "The avatar profile in use.");
    add.scope = Scope::Avatar;
    add.flag(key::kProfileShares, add.prototype.sharing.shares,
             "Use your shared settings and motions, except where this profile has its own.");
    add.text(key::kProfileHiddenMotions, add.prototype.sharing.hiddenMotions,
             "The files among your shared motions that this profile does without.");
    add.scope = Scope::Machine;

    const TrackerSettings& tracker = add.prototype.tracker;
    const std::vector<std::string> sources{"auto",     "ifacialmocap", "facemotion3d",
                                           "livelink", "vtubestudio",  "vmc",
                                           "foxyface", "babble"};
    add.choice(key::kTrackerSource, tracker.source, sources,
               "The app that tracks your face. With auto it is whichever phone streams.");
    add.number(key::kTrackerListenPort, tracker.listenPort, {0, 65535},
               "The UDP port that frames arrive on. 0 is the app's usual one.");
    add.choice("tracker.mouth_source", tracker.mouthSource, sources,
               "A second tracker for the mouth, such as Babble. Each drops out by itself.");
    add.number("tracker.mouth_port", tracker.mouthPort, {0, 65535},
               "A further UDP port for that tracker. 0 is its usual one, or the receiving port if "
               "you set one.");
    add.choice("tracker.format", tracker.format, {"auto", "text", "v3"},
               "What iFacialMocap and Facemotion3D are asked for. With auto it is text, and Face "
               "Motion v3 if no text comes.");
    add.choice("tracker.transport", tracker.transport, {"udp", "tcp"},
               "How those two apps send. Try TCP on a network that loses UDP.");
    add.text(key::kTrackerForward, tracker.forward,
             "Passes the phone's own data on to other programs, each as HOST:PORT.");
    add.text(key::kTrackerPhone, tracker.phone,
             "The phone's address, HOST or HOST:PORT. Facewire asks it to stream. Leave it empty "
             "if the phone sends by itself.");
    add.flag("tracker.remember_phone", tracker.rememberPhone,
             "While no phone is named and none streams, ask the one that streamed last.");
    add.text(key::kTrackerLastPhone, tracker.lastPhone,
             "The phone that streamed last. Facewire keeps it up to date.");
    add.flag("tracker.request_v2", tracker.requestV2,
             "Ask iFacialMocap 1.1.8 or later for its v2 text. Both versions are always read.");
    add.flag(key::kTrackerSwapSides, tracker.swapSides,
             "Swap left and right, if a wink shows on the wrong side.");
    add.number(key::kTrackerLostAfter, tracker.lostAfter, {0.05, 2, "s"},
               "How long a dropout is bridged before the idle face takes over.");
    add.flag("tracker.pace", tracker.pace,
             "Play frames evenly when Wi-Fi delivers them in bunches. It adds delay only while the "
             "link needs it.");

    const OutputSettings& output = add.prototype.output;
    add.text(key::kOutputAddress, output.address,
             "Where VRChat listens for OSC, as HOST:PORT. With auto it is the VRChat found on this "
             "PC, else 127.0.0.1:9000.");
    add.number(key::kOutputListenPort, output.listenPort, {0, 65535},
               "The UDP port that VRChat sends to. 0 turns listening off.");
    add.flag(
        key::kOutputLeavePort, output.leavesPort,
        "Leave that port to other OSC programs. VRChat then reaches Facewire through OSCQuery.");
    add.flag("output.discover", output.discover,
             "Find VRChat and its avatar with OSCQuery, and let VRChat find Facewire.");
    add.flag("output.follow_avatar", output.followAvatar,
             "Keep a profile for each avatar, and switch to it when the avatar changes.");
    add.scope = Scope::Avatar;
    add.choice(key::kOutputRoute, output.route, {"auto", "decoder", "native", "vrcft", "eyes"},
               "How the face reaches the avatar. With auto it is the best that the avatar takes.");
    add.choice(key::kOutputGaze, output.gaze, {"both", "bones", "shapes"},
               "What the gaze moves. Choose one if the eyes turn twice as far as yours.");
    add.scope = Scope::Person;
    add.text(key::kOutputLayout, output.layout,
             "The layout to send while the avatar names none: fine, classic, a kept layout's id or "
             "a file. With auto it is the "
             "one last exported, else fine.");
    add.choice(key::kOutputLipSync, output.lipSync, {"tracking", "voice", "hybrid"},
               "What moves the mouth. With hybrid, your voice opens it while you speak, and "
               "tracking keeps the smile and the rest.");
    add.flag("output.precise", output.precise,
             "Show yourself the unpacked face. Turn it off to see what other players see.");
    add.number("output.sharpen", output.sharpen, {0, 1.5},
               "Makes up for the decoder's smoothing, so that other players see your speech at "
               "full size. 0 is off.");
}

void declareBlink(CatalogueBuilder& add) {
    const BlinkSettings& blink = add.prototype.blink;
    add.choice(key::kBlinkMode, blink.mode, {"when_lost", "always", "never"},
               "When Facewire blinks for you. Always helps with glasses or poor light.");
    add.flag(key::kBlinkComplete, blink.complete,
             "Shut your own blinks fully. Phones report most of them as partly open.");
    add.number(key::kBlinkIdleBpm, blink.idleBpm, {1, 80, "BPM"}, "Blinks a minute while silent.");
    add.number(key::kBlinkSpeakingBpm, blink.speakingBpm, {1, 80, "BPM"},
               "Blinks a minute while speaking.");
    add.number("blink.attack", blink.attack, {0, 2, "s"},
               "How long the rate takes to rise to the speaking one.");
    add.number("blink.release", blink.release, {0, 2, "s"},
               "How long the rate takes to fall back.");
    add.number("blink.interval_cv", blink.intervalCv, {0, 1.5},
               "How irregular the intervals are. 0 is clockwork.");
    add.number("blink.min_interval", blink.minInterval, {0.2, 5, "s"},
               "The shortest time from one blink's start to the next.");
    add.number("blink.max_interval", blink.maxInterval, {1, 60, "s"},
               "The longest time from one blink's start to the next.");
    add.number("blink.slow_bpm", blink.slowBpm, {1, 20, "BPM"},
               "Below this rate, the longest time grows with the mean.");
    add.number("blink.close", blink.close, {0.02, 0.5, "s"}, "How long the lids take to close.");
    add.number("blink.hold", blink.hold, {0, 0.5, "s"}, "How long the lids stay shut.");
    add.number("blink.open", blink.open, {0.02, 1, "s"}, "How long the lids take to open.");
    add.number("blink.variation", blink.variation, {0, 0.5},
               "How much one blink's length may differ from the usual.");
    add.number("blink.double_chance", blink.doubleChance, {0, 1},
               "The chance that a second blink follows at once.");
    add.number("blink.double_gap_min", blink.doubleGapMin, {0, 2, "s"},
               "The shortest pause within a double blink.");
    add.number("blink.double_gap_max", blink.doubleGapMax, {0, 2, "s"},
               "The longest pause within a double blink.");
    add.number("blink.phrase_silence", blink.phraseSilence, {0, 2, "s"},
               "The silence that ends a phrase.");
    add.number("blink.phrase_window", blink.phraseWindow, {0, 2, "s"},
               "A blink due this soon is pulled to the end of the phrase. 0 turns that off.");
    add.number("blink.phrase_min_gap", blink.phraseMinGap, {0, 5, "s"},
               "No blink is pulled forward this soon after the last.");
    add.number("blink.real_threshold", blink.realThreshold, {0.1, 0.9},
               "How far a lid must close from rest to count as your own blink.");
    add.number("blink.sync_hold", blink.syncHold, {0, 0.5, "s"},
               "How long a blink is held for other players, so that VRChat's slow sync catches it. "
               "0 turns that off.");
    add.number("blink.sync_trigger", blink.syncTrigger, {0.2, 0.95},
               "How far a lid must close to be held for other players.");
    add.number("blink.sync_depth", blink.syncDepth, {0.2, 1},
               "A held blink closes at least this far.");

    const SpeechSettings& speech = add.prototype.speech;
    add.number("speech.voice_threshold", speech.voiceThreshold, {0, 1},
               "The microphone level in VRChat that counts as speech.");
    add.number("speech.stale_after", speech.staleAfter, {0.1, 10, "s"},
               "How long VRChat's last word on your voice is believed.");
    add.number("speech.jaw_travel", speech.jawTravel, {0.01, 0.5},
               "The jaw movement that counts as speech when there is no voice.");
    add.number("speech.jaw_hold", speech.jawHold, {0.05, 2, "s"},
               "How long one such movement counts.");
}

void declareVmc(CatalogueBuilder& add) {
    const VmcSettings& vmc = add.prototype.vmc;
    add.scope = Scope::Machine;
    add.text(key::kVmcOut, vmc.out,
             "Sends your finished face as VMC to other programs, such as localhost:39539.");
    add.choice("vmc.shapes", vmc.shapes, {"arkit", "presets", "all"},
               "Choose presets for a model without ARKit's 52 shapes. A model that has both kinds "
               "would show both at once.");
    add.choice("vmc.names", vmc.names, {"vrm0", "vrm1"},
               "The spelling: JawOpen and A for VRM 0, or jawOpen and aa for VRM 1.");
    add.flag("vmc.bones", vmc.bones,
             "Also turn the head and the eyes. It distorts the model in some programs.");
    add.flag("vmc.mirror", vmc.mirror, "Swap left and right in what is sent as VMC.");
}

void declareMovement(CatalogueBuilder& add) {
    const SmoothingSettings& smoothing = add.prototype.smoothing;
    add.number(key::kSmoothingEyes, smoothing.eyes, {0, 2},
               "Smoothing of lids and gaze. 0 is off.");
    add.number(key::kSmoothingBrows, smoothing.brows, {0, 2}, "Smoothing of the brows. 0 is off.");
    add.number(key::kSmoothingMouth, smoothing.mouth, {0, 2},
               "Smoothing of mouth, jaw, cheeks and nose. 0 is off.");
    add.number(key::kSmoothingHead, smoothing.head, {0, 2},
               "Smoothing of the head's turn. 0 is off.");
    add.number("smoothing.responsiveness", smoothing.responsiveness, {0, 10},
               "How readily smoothing lets go when you move fast.");
    add.number("smoothing.speed_cutoff", smoothing.speedCutoff, {0.1, 30, "Hz"},
               "How quickly smoothing notices that you move.");

    const BlendSettings& blend = add.prototype.blend;
    add.choice(
        key::kBlendMethod, blend.method, {"auto", "dead", "inertial", "crossfade", "snap"},
        "How the face passes between tracked and idle. With auto the size of the gap decides.");
    add.number(key::kBlendDuration, blend.duration, {0.05, 3, "s"}, "How long a blend takes.");
    add.number("blend.dead_scale", blend.deadScale, {0.2, 2},
               "Dead blending feels slower, so its time is multiplied by this.");
    add.number("blend.large_gap", blend.largeGap, {0, 1},
               "From this gap on, auto uses dead blending.");
    add.number("blend.min_half_life", blend.minHalfLife, {0.01, 1, "s"},
               "The shortest half-life of the movement carried into a dropout or a dead blend.");
    add.number("blend.max_half_life", blend.maxHalfLife, {0.01, 3, "s"},
               "The longest half-life of the movement carried into a dead blend.");
    add.number("blend.max_carry_speed", blend.maxCarrySpeed, {0, 20, "a second"},
               "The fastest movement that is carried on.");
    add.number("blend.max_speed", blend.maxSpeed, {1, 60, "a second"},
               "The fastest that a blend moves a shape.");
    add.number("blend.lid_duration", blend.lidDuration, {0.02, 1, "s"},
               "How long the lids take to pass over. They are left out of the blend.");

    const IdleSettings& idle = add.prototype.idle;
    add.flag(key::kIdleEnabled, idle.enabled,
             "Play idle motions while the face is lost. The blink goes on without them.");
    add.choice(key::kIdlePersonality, idle.personality,
               {"natural", "lively", "elegant", "pure", "stylish", "carefree"},
               "The manner of the idle motions. It also sets the blink rates.");
    add.choice(key::kIdleSide, idle.side, {"right", "left"},
               "The side that winks and smirks favour.");
    add.text(key::kIdleScene, idle.scene,
             "What you are doing: none, chatting, singing, reading, or a scene of your own.");
    add.number("idle.strength", idle.strength, {0, 2}, "The size of the idle motions.");
    add.number("idle.fidget_interval", idle.fidgetInterval, {0.5, 60, "s"},
               "The mean pause between glances, smiles and other fidgets.");
    add.flag(key::kIdleWhenAfk, idle.whenAfk,
             "Show the idle face while VRChat has you as AFK. Off keeps tracking you.");
}

void declareShow(CatalogueBuilder& add) {
    const ShowSettings& show = add.prototype.show;
    add.scope = Scope::Machine;
    add.text(key::kHotkeys, show.hotkeys,
             "Your hotkeys and their actions, as the window writes them.",
             [](const std::string& text) { return formatHotkeys(parseHotkeys(text)); });
    add.text(key::kActionsFrom, show.actionsFrom,
             "The address of one other device that may send actions over OSC.");
    add.number("actions.port", show.actionsPort, {0, 65535},
               "A UDP port that takes only actions. 0 turns it off.");
    add.scope = Scope::Person;
    add.number(key::kExpressionBlend, show.expressionBlend, {0.05, 2, "s"},
               "How long a held expression takes to come and to go.");
    for (std::size_t index = 0; index < show.triggers.size(); ++index) {
        const TriggerSettings& trigger = show.triggers[index];
        add.text(triggerKey(index, "expression"), trigger.expression,
                 "The expression that this movement brings.");
        add.scope = Scope::Avatar;
        add.text(triggerKey(index, "parameter"), trigger.parameter,
                 "One of the avatar's own parameters to set meanwhile, such as Ears or Outfit=3.",
                 [](const std::string& text) { return parseParameterChange(text) ? text : ""; });
        add.scope = Scope::Person;
        add.number(triggerKey(index, "level"), trigger.level, {0.1, 1},
                   "How strong the movement must be.");
        add.number(triggerKey(index, "delay"), trigger.delay, {0, 3, "s"},
                   "How long you must hold it.");
        add.flag(triggerKey(index, "toggles"), trigger.toggles,
                 "Stay on until you make the movement again.");
    }
}

void declareCalibration(CatalogueBuilder& add) {
    const CalibrationSettings& calibration = add.prototype.calibration;
    add.flag(key::kShapeLinkEyes, calibration.linkEyes,
             "Move both eyes' lids together. You cannot wink then.");
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        const ShapeTuning& tuning = calibration.shapes[shape];
        add.number(shapeKey(shape, "gain"), tuning.gain, {0, 5}, "Multiplies the shape.");
        add.number(shapeKey(shape, "dead_zone"), tuning.deadZone, {0, 0.9},
                   "The shape stays 0 up to here.");
        add.text(shapeKey(shape, "curve"), tuning.curve,
                 "How much is shown for how much you do, as points such as 0:0 0.25:0.6 1:1.",
                 [](const std::string& text) { return formatCurve(parseCurve(text)); });
        add.number(shapeKey(shape, "limit"), tuning.limit, {0, 1},
                   "The shape never goes beyond this.");
        add.flag(shapeKey(shape, "off"), tuning.off, "Ignore what the phone says of this shape.");
    }

    add.scope = Scope::Machine;
    add.number(key::kCalibrationMaxRangeGain, calibration.maxRangeGain, {1, 10},
               "The most that a learnt range may magnify a shape.");
    add.number(key::kCalibrationSmileBoost, calibration.smileBoost, {1, 4},
               "Lets a small smile be magnified this many times more. Capturing your range sets "
               "it.");
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        add.number(calibrationKey(shape, "rest"), calibration.rest[shape], {0, 1},
                   "The shape's value on your resting face.");
        add.number(calibrationKey(shape, "peak"), calibration.peak[shape], {0, 1},
                   "The most that you reach.");
    }
    for (std::size_t channel = kShapeCount; channel < kChannelCount; ++channel) {
        add.number(calibrationKey(channel, "rest"), calibration.rest[channel],
                   {-180, 180, "degrees"}, "The angle when you look ahead.");
    }
}

void declareAvatar(CatalogueBuilder& add) {
    add.scope = Scope::Person;
    const AvatarSettings& avatar = add.prototype.avatar;
    add.text(key::kAvatarLayout, avatar.layout,
             "The layout to export, print, encode and render with: fine, classic, a kept layout's "
             "id or a file.");
    add.scope = Scope::Avatar;
    add.flag(key::kAvatarHead, avatar.head,
             "Export head rotation for desktop mode. It takes 24 more synced bits.");
    add.text(key::kAvatarMeshes, avatar.meshes,
             "The paths of the meshes that have the face shapes, separated by semicolons.");
    add.text(key::kAvatarNaming, avatar.naming, "How the meshes spell the shapes.");
    add.text(key::kAvatarModel, avatar.model,
             "The avatar's prefab, FBX, VRM or GLB file, to work out its face from instead.");
    add.text(key::kAvatarMatches, avatar.matches,
             "Your corrections to the names found in the model, as the window writes them.");
    add.text(key::kAvatarChoices, avatar.choices,
             "The blendshapes that you chose for the face's moves, as the window writes them.");
    add.text(key::kAvatarExported, avatar.exported,
             "The layout that the window last exported for this model.");
    add.text(key::kAvatarUnityName, avatar.unityName,
             "What sets this avatar's package and its folder in Unity apart. With auto it is the "
             "profile's name.");
    add.scope = Scope::Person;
    add.text(key::kAvatarFitStamp, avatar.fitStamp,
             "Which calibration a layout was last fitted to.");
    add.number("avatar.lid_smoothing", avatar.lidSmoothing, {0, 0.5, "s"},
               "The exported decoder's smoothing of the lids, for other players.");
    add.number("avatar.face_smoothing", avatar.faceSmoothing, {0, 0.5, "s"},
               "Its smoothing of the rest of the face, for other players.");
    add.number("avatar.wearer_smoothing", avatar.wearerSmoothing, {0, 0.5, "s"},
               "Its smoothing of your own view.");

    add.scope = Scope::Avatar;
    const RecipeStrengths& strengths = add.prototype.strengths;
    add.number(key::kStrengthMouth, strengths.mouth, {0, 3},
               "How far a recipe opens and shapes the mouth.");
    add.number(key::kStrengthSmile, strengths.smile, {0, 3}, "How far a recipe smiles and frowns.");
    add.number(key::kStrengthBrows, strengths.brows, {0, 3}, "How far a recipe moves the brows.");
    add.number(key::kStrengthEyes, strengths.eyes, {0, 3},
               "How far a recipe squints and widens the eyes. A blink always closes fully.");
    for (std::size_t slot = 0; slot < kSlotCount; ++slot) {
        add.number(strengthKey(slot), strengths.ofSlot[slot], {0, 3},
                   "The strength of this one move of a recipe. 0 turns it off.");
    }
}

void declareWindow(CatalogueBuilder& add) {
    add.scope = Scope::Machine;
    const WindowSettings& window = add.prototype.window;
    add.choice(key::kWindowLanguage, window.language, {"system", "en", "ja"},
               "The window's language.");
    add.flag(key::kWindowGuideDone, window.guideDone, "The first-run guide has been seen.");
    add.flag(key::kWindowStartMinimised, window.startMinimised, "Start in the tray.");
    add.flag(key::kWindowCloseToTray, window.closeToTray,
             "Keep running in the tray when the window is closed.");
    add.flag(key::kWindowHideAddresses, window.hideAddresses,
             "Hide network addresses, for when the window is on stream.");
    add.flag(key::kWindowCartoon, window.cartoon,
             "Show the cartoon in the window, in place of your own avatar.");
    add.number("window.preview_sync_rate", window.previewSyncRate, {1, 60, "Hz"},
               "The sync rate that the \"Others see\" face assumes.");
}

}  // namespace

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> settings = [] {
        CatalogueBuilder builder;
        declareConnections(builder);
        declareBlink(builder);
        declareMovement(builder);
        declareVmc(builder);
        declareShow(builder);
        declareCalibration(builder);
        declareAvatar(builder);
        declareWindow(builder);
        return std::move(builder.settings);
    }();
    return settings;
}

}  // namespace facewire
