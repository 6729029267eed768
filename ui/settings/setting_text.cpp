#include "ui/settings/setting_text.h"

#include "ui/kit/text.h"

namespace facewire::ui {
namespace {

using Words = std::map<std::string_view, const char*>;

// By key. The settings of each shape share the label of their last part.
const Words kLabels{
    {"profile", QT_TRANSLATE_NOOP("Setting", "Profile")},
    {"tracker.source", QT_TRANSLATE_NOOP("Setting", "Tracking app")},
    {"tracker.listen_port", QT_TRANSLATE_NOOP("Setting", "Receiving port")},
    {"tracker.mouth_source", QT_TRANSLATE_NOOP("Setting", "Mouth tracker")},
    {"tracker.mouth_port", QT_TRANSLATE_NOOP("Setting", "Mouth tracker's port")},
    {"tracker.format", QT_TRANSLATE_NOOP("Setting", "Format")},
    {"tracker.transport", QT_TRANSLATE_NOOP("Setting", "Connection")},
    {"tracker.forward", QT_TRANSLATE_NOOP("Setting", "Pass the phone on to")},
    {"output.leave_port", QT_TRANSLATE_NOOP("Setting", "Leave port 9001 free")},
    {"actions.port", QT_TRANSLATE_NOOP("Setting", "Port for actions")},
    {"vmc.out", QT_TRANSLATE_NOOP("Setting", "Send VMC to")},
    {"vmc.shapes", QT_TRANSLATE_NOOP("Setting", "Shapes to send")},
    {"vmc.names", QT_TRANSLATE_NOOP("Setting", "Names")},
    {"vmc.bones", QT_TRANSLATE_NOOP("Setting", "Head and eyes")},
    {"vmc.mirror", QT_TRANSLATE_NOOP("Setting", "Mirror")},
    {"tracker.phone", QT_TRANSLATE_NOOP("Setting", "Phone's address")},
    {"tracker.remember_phone", QT_TRANSLATE_NOOP("Setting", "Remember the phone")},
    {"tracker.last_phone", QT_TRANSLATE_NOOP("Setting", "Last phone")},
    {"tracker.request_v2", QT_TRANSLATE_NOOP("Setting", "Ask for v2 text")},
    {"tracker.swap_sides", QT_TRANSLATE_NOOP("Setting", "Swap left and right")},
    {"tracker.lost_after", QT_TRANSLATE_NOOP("Setting", "Bridge dropouts for")},
    {"tracker.pace", QT_TRANSLATE_NOOP("Setting", "Even out Wi-Fi")},
    {"output.address", QT_TRANSLATE_NOOP("Setting", "VRChat's address")},
    {"output.listen_port", QT_TRANSLATE_NOOP("Setting", "Listening port")},
    {"output.discover", QT_TRANSLATE_NOOP("Setting", "Find VRChat")},
    {"output.follow_avatar", QT_TRANSLATE_NOOP("Setting", "A profile for each avatar")},
    {"output.route", QT_TRANSLATE_NOOP("Setting", "Send as")},
    {"output.layout", QT_TRANSLATE_NOOP("Setting", "Layout to send")},
    {"output.gaze", QT_TRANSLATE_NOOP("Setting", "Gaze moves")},
    {"output.precise", QT_TRANSLATE_NOOP("Setting", "Full detail for you")},
    {"output.sharpen", QT_TRANSLATE_NOOP("Setting", "Sharpen for others")},
    {"blink.mode", QT_TRANSLATE_NOOP("Setting", "Blink for me")},
    {"blink.complete", QT_TRANSLATE_NOOP("Setting", "Complete my blinks")},
    {"blink.idle_bpm", QT_TRANSLATE_NOOP("Setting", "While silent")},
    {"blink.speaking_bpm", QT_TRANSLATE_NOOP("Setting", "While speaking")},
    {"blink.attack", QT_TRANSLATE_NOOP("Setting", "Rise time")},
    {"blink.release", QT_TRANSLATE_NOOP("Setting", "Fall time")},
    {"blink.interval_cv", QT_TRANSLATE_NOOP("Setting", "Irregularity")},
    {"blink.min_interval", QT_TRANSLATE_NOOP("Setting", "Shortest interval")},
    {"blink.max_interval", QT_TRANSLATE_NOOP("Setting", "Longest interval")},
    {"blink.slow_bpm", QT_TRANSLATE_NOOP("Setting", "Slow rate")},
    {"blink.close", QT_TRANSLATE_NOOP("Setting", "Closing time")},
    {"blink.hold", QT_TRANSLATE_NOOP("Setting", "Time shut")},
    {"blink.open", QT_TRANSLATE_NOOP("Setting", "Opening time")},
    {"blink.variation", QT_TRANSLATE_NOOP("Setting", "Length variation")},
    {"blink.double_chance", QT_TRANSLATE_NOOP("Setting", "Double blinks")},
    {"blink.double_gap_min", QT_TRANSLATE_NOOP("Setting", "Shortest double gap")},
    {"blink.double_gap_max", QT_TRANSLATE_NOOP("Setting", "Longest double gap")},
    {"blink.phrase_silence", QT_TRANSLATE_NOOP("Setting", "End of a phrase")},
    {"blink.phrase_window", QT_TRANSLATE_NOOP("Setting", "Pull forward by")},
    {"blink.phrase_min_gap", QT_TRANSLATE_NOOP("Setting", "Gap before a pull")},
    {"blink.real_threshold", QT_TRANSLATE_NOOP("Setting", "Your own blink")},
    {"blink.sync_hold", QT_TRANSLATE_NOOP("Setting", "Hold for others")},
    {"blink.sync_trigger", QT_TRANSLATE_NOOP("Setting", "Hold from")},
    {"blink.sync_depth", QT_TRANSLATE_NOOP("Setting", "Held depth")},
    {"speech.voice_threshold", QT_TRANSLATE_NOOP("Setting", "Voice level")},
    {"speech.stale_after", QT_TRANSLATE_NOOP("Setting", "Voice lasts")},
    {"speech.jaw_travel", QT_TRANSLATE_NOOP("Setting", "Jaw movement")},
    {"speech.jaw_hold", QT_TRANSLATE_NOOP("Setting", "Jaw lasts")},
    {"smoothing.eyes", QT_TRANSLATE_NOOP("Setting", "Eyes")},
    {"smoothing.brows", QT_TRANSLATE_NOOP("Setting", "Brows")},
    {"smoothing.mouth", QT_TRANSLATE_NOOP("Setting", "Mouth")},
    {"smoothing.head", QT_TRANSLATE_NOOP("Setting", "Head")},
    {"smoothing.responsiveness", QT_TRANSLATE_NOOP("Setting", "Responsiveness")},
    {"smoothing.speed_cutoff", QT_TRANSLATE_NOOP("Setting", "Speed cutoff")},
    {"blend.method", QT_TRANSLATE_NOOP("Setting", "Method")},
    {"blend.duration", QT_TRANSLATE_NOOP("Setting", "Blend time")},
    {"blend.dead_scale", QT_TRANSLATE_NOOP("Setting", "Dead blend scale")},
    {"blend.large_gap", QT_TRANSLATE_NOOP("Setting", "Large gap")},
    {"blend.min_half_life", QT_TRANSLATE_NOOP("Setting", "Shortest half-life")},
    {"blend.max_half_life", QT_TRANSLATE_NOOP("Setting", "Longest half-life")},
    {"blend.max_carry_speed", QT_TRANSLATE_NOOP("Setting", "Fastest carry")},
    {"blend.max_speed", QT_TRANSLATE_NOOP("Setting", "Fastest blend")},
    {"blend.lid_duration", QT_TRANSLATE_NOOP("Setting", "Lid time")},
    {"idle.enabled", QT_TRANSLATE_NOOP("Setting", "Idle motions")},
    {"idle.personality", QT_TRANSLATE_NOOP("Setting", "Personality")},
    {"idle.side", QT_TRANSLATE_NOOP("Setting", "Favourite side")},
    {"idle.scene", QT_TRANSLATE_NOOP("Setting", "Scene")},
    {"idle.strength", QT_TRANSLATE_NOOP("Setting", "Strength")},
    {"idle.fidget_interval", QT_TRANSLATE_NOOP("Setting", "Pause between")},
    {"shape.link_eyes", QT_TRANSLATE_NOOP("Setting", "Link the eyes")},
    {"calibration.max_range_gain", QT_TRANSLATE_NOOP("Setting", "Most range gain")},
    {"avatar.layout", QT_TRANSLATE_NOOP("Setting", "Layout")},
    {"avatar.head", QT_TRANSLATE_NOOP("Setting", "Head rotation")},
    {"avatar.meshes", QT_TRANSLATE_NOOP("Setting", "Face meshes")},
    {"avatar.naming", QT_TRANSLATE_NOOP("Setting", "Shape names")},
    {"avatar.model", QT_TRANSLATE_NOOP("Setting", "Model file")},
    {"avatar.matches", QT_TRANSLATE_NOOP("Setting", "Corrected matches")},
    {"avatar.choices", QT_TRANSLATE_NOOP("Setting", "Chosen shapes")},
    {"avatar.exported", QT_TRANSLATE_NOOP("Setting", "Last export")},
    {"window.cartoon", QT_TRANSLATE_NOOP("Setting", "Show the cartoon")},
    {"strength", QT_TRANSLATE_NOOP("Setting", "Strength")},
    {"avatar.fit_stamp", QT_TRANSLATE_NOOP("Setting", "Fitted calibration")},
    {"avatar.lid_smoothing", QT_TRANSLATE_NOOP("Setting", "Lids, for others")},
    {"avatar.face_smoothing", QT_TRANSLATE_NOOP("Setting", "Face, for others")},
    {"avatar.wearer_smoothing", QT_TRANSLATE_NOOP("Setting", "Your own view")},
    {"strength.mouth", QT_TRANSLATE_NOOP("Setting", "Mouth")},
    {"strength.smile", QT_TRANSLATE_NOOP("Setting", "Smile")},
    {"strength.brows", QT_TRANSLATE_NOOP("Setting", "Brows")},
    {"strength.eyes", QT_TRANSLATE_NOOP("Setting", "Eyes")},
    {"window.language", QT_TRANSLATE_NOOP("Setting", "Language")},
    {"window.guide_done", QT_TRANSLATE_NOOP("Setting", "Guide seen")},
    {"window.start_minimised", QT_TRANSLATE_NOOP("Setting", "Start minimised")},
    {"window.close_to_tray", QT_TRANSLATE_NOOP("Setting", "Close to the tray")},
    {"window.hide_addresses", QT_TRANSLATE_NOOP("Setting", "Hide addresses")},
    {"window.preview_sync_rate", QT_TRANSLATE_NOOP("Setting", "Preview sync rate")},
    {"profile.shares", QT_TRANSLATE_NOOP("Setting", "Share my settings")},
    {"profile.hidden_motions", QT_TRANSLATE_NOOP("Setting", "Motions left out")},
    {"output.lip_sync", QT_TRANSLATE_NOOP("Setting", "The mouth follows")},
    {"idle.when_afk", QT_TRANSLATE_NOOP("Setting", "Idle while AFK")},
    {"hotkeys", QT_TRANSLATE_NOOP("Setting", "Hotkeys")},
    {"actions.from", QT_TRANSLATE_NOOP("Setting", "Actions from")},
    {"expression.blend", QT_TRANSLATE_NOOP("Setting", "Blend time")},
    {"expression", QT_TRANSLATE_NOOP("Setting", "Expression")},
    {"parameter", QT_TRANSLATE_NOOP("Setting", "Parameter")},
    {"level", QT_TRANSLATE_NOOP("Setting", "Threshold")},
    {"delay", QT_TRANSLATE_NOOP("Setting", "Hold it for")},
    {"toggles", QT_TRANSLATE_NOOP("Setting", "Stays on")},
    {"calibration.smile_boost", QT_TRANSLATE_NOOP("Setting", "Help my smile")},
    {"avatar.unity_name", QT_TRANSLATE_NOOP("Setting", "Name in Unity")},
    {"curve", QT_TRANSLATE_NOOP("Setting", "Curve")},
    {"limit", QT_TRANSLATE_NOOP("Setting", "Upper limit")},
    {"gain", QT_TRANSLATE_NOOP("Setting", "Gain")},
    {"dead_zone", QT_TRANSLATE_NOOP("Setting", "Dead zone")},
    {"off", QT_TRANSLATE_NOOP("Setting", "Off")},
    {"rest", QT_TRANSLATE_NOOP("Setting", "At rest")},
    {"peak", QT_TRANSLATE_NOOP("Setting", "Peak")},
};

// Where the reference's help speaks of spellings that the window's user never types.
const Words kPlainHelp{
    {"output.address",
     QT_TRANSLATE_NOOP("Setting", "Leave it at auto, unless VRChat runs on another device.")},
    {"tracker.source",
     QT_TRANSLATE_NOOP("Setting", "Automatic takes whichever phone app streams.")},
    {"output.route",
     QT_TRANSLATE_NOOP("Setting", "Automatic picks the best that each avatar takes.")},
    {"tracker.phone",
     QT_TRANSLATE_NOOP("Setting", "Leave it empty if the phone sends to this PC by itself.")},
    {"output.layout",
     QT_TRANSLATE_NOOP(
         "Setting",
         "Used until VRChat says which one your avatar has. Automatic knows what you exported.")},
    {"avatar.layout", QT_TRANSLATE_NOOP("Setting",
                                        "Fine shows other players more detail. Try Classic if Fine "
                                        "does not work on your avatar.")},
    {"output.lip_sync", QT_TRANSLATE_NOOP("Setting",
                                          "With both, your voice opens the mouth while you speak, "
                                          "and tracking keeps the smile and the rest.")},
    {"blink.mode", QT_TRANSLATE_NOOP("Setting", "\"Always\" helps with glasses or poor light.")},
    {"idle.scene",
     QT_TRANSLATE_NOOP("Setting", "What you are doing. It brings motions and blink rates.")},
};

const Words kChoices{
    {"auto", QT_TRANSLATE_NOOP("Setting", "Automatic")},
    {"decoder", QT_TRANSLATE_NOOP("Setting", "Facewire decoder")},
    {"native", QT_TRANSLATE_NOOP("Setting", "Native face tracking")},
    {"vrcft", QT_TRANSLATE_NOOP("Setting", "VRCFaceTracking parameters")},
    {"eyes", QT_TRANSLATE_NOOP("Setting", "Gaze and blink only")},
    {"both", QT_TRANSLATE_NOOP("Setting", "Eye bones and shapes")},
    {"bones", QT_TRANSLATE_NOOP("Setting", "Eye bones only")},
    {"shapes", QT_TRANSLATE_NOOP("Setting", "Shapes only")},
    {"text", QT_TRANSLATE_NOOP("Setting", "Text")},
    {"arkit", QT_TRANSLATE_NOOP("Setting", "ARKit's 52 shapes")},
    {"all", QT_TRANSLATE_NOOP("Setting", "Both kinds")},
    {"presets", QT_TRANSLATE_NOOP("Setting", "VRM presets")},
    {"tracking", QT_TRANSLATE_NOOP("Setting", "Tracking")},
    {"voice", QT_TRANSLATE_NOOP("Setting", "Your voice")},
    {"hybrid", QT_TRANSLATE_NOOP("Setting", "Both (hybrid)")},
    {"when_lost", QT_TRANSLATE_NOOP("Setting", "When tracking is lost")},
    {"always", QT_TRANSLATE_NOOP("Setting", "Always")},
    {"never", QT_TRANSLATE_NOOP("Setting", "Never")},
    {"dead", QT_TRANSLATE_NOOP("Setting", "Dead blending")},
    {"inertial", QT_TRANSLATE_NOOP("Setting", "Inertialization")},
    {"crossfade", QT_TRANSLATE_NOOP("Setting", "Cross-fade")},
    {"snap", QT_TRANSLATE_NOOP("Setting", "Snap")},
    {"natural", QT_TRANSLATE_NOOP("Setting", "Natural")},
    {"lively", QT_TRANSLATE_NOOP("Setting", "Lively")},
    {"elegant", QT_TRANSLATE_NOOP("Setting", "Elegant")},
    {"pure", QT_TRANSLATE_NOOP("Setting", "Pure")},
    {"stylish", QT_TRANSLATE_NOOP("Setting", "Stylish")},
    {"carefree", QT_TRANSLATE_NOOP("Setting", "Carefree")},
    {"right", QT_TRANSLATE_NOOP("Setting", "Right")},
    {"left", QT_TRANSLATE_NOOP("Setting", "Left")},
    {"none", QT_TRANSLATE_NOOP("Setting", "None")},
    {"chatting", QT_TRANSLATE_NOOP("Setting", "Chatting")},
    {"singing", QT_TRANSLATE_NOOP("Setting", "Singing")},
    {"reading", QT_TRANSLATE_NOOP("Setting", "Reading")},
    {"system", QT_TRANSLATE_NOOP("Setting", "Same as the system")},
    {"fine", QT_TRANSLATE_NOOP("Setting", "Fine (recommended)")},
    {"classic", QT_TRANSLATE_NOOP("Setting", "Classic (fallback)")},
};

// The same in every language.
const Words kProperNames{
    {"ifacialmocap", "iFacialMocap"},
    {"facemotion3d", "Facemotion3D"},
    {"livelink", "Live Link Face"},
    {"vtubestudio", "VTube Studio"},
    {"vmc", "VMC"},
    {"foxyface", "FoxyFace"},
    {"babble", "Babble"},
    {"v3", "Face Motion v3"},
    {"udp", "UDP"},
    {"tcp", "TCP"},
    {"vrm0", "VRM 0"},
    {"vrm1", "VRM 1"},
    {"en", "English"},
    {"ja", "日本語"},
};

QString translated(std::string_view english) {
    return QCoreApplication::translate("Setting", std::string(english).c_str());
}

}  // namespace

QString settingLabel(const Setting& setting) {
    const std::string_view key = setting.key;
    const std::string_view field = key.substr(key.rfind('.') + 1);
    for (const std::string_view name : {key, field}) {
        if (const auto found = kLabels.find(name); found != kLabels.end()) {
            return translated(found->second);
        }
    }
    const QString words = qt(field).replace('_', ' ');
    return words.first(1).toUpper() + words.sliced(1);
}

QString settingHelp(const Setting& setting) {
    if (const auto plain = kPlainHelp.find(setting.key); plain != kPlainHelp.end()) {
        return translated(plain->second);
    }
    return QCoreApplication::translate("Catalogue", std::string(setting.help).c_str());
}

QString settingUnit(const Setting& setting) {
    if (setting.unit == "a second") {
        return Ui::tr("/s");
    }
    return setting.unit == "s" ? Ui::tr("s") : qt(setting.unit);
}

QString choiceLabel(std::string_view name) {
    if (const auto found = kChoices.find(name); found != kChoices.end()) {
        return translated(found->second);
    }
    const auto proper = kProperNames.find(name);
    return qt(proper == kProperNames.end() ? name : proper->second);
}

}  // namespace facewire::ui
