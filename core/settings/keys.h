#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "core/settings/setting.h"

namespace facewire {

// A setting's name and the type of its value, so that the compiler finds a mistake in either.
template <typename Value>
struct Key {
    std::string_view name;

    operator std::string_view() const { return name; }
    operator std::string() const { return std::string(name); }

    // An entry of SettingValues.
    std::pair<const std::string, SettingValue> is(Value value) const {
        return {std::string(name), std::move(value)};
    }
};

// The settings that code names. The catalogue declares them by these constants.
namespace key {

inline constexpr Key<std::string> kProfile{"profile"};
inline constexpr Key<bool> kProfileShares{"profile.shares"};
inline constexpr Key<std::string> kProfileHiddenMotions{"profile.hidden_motions"};
inline constexpr Key<std::string> kTrackerSource{"tracker.source"};
inline constexpr Key<double> kTrackerListenPort{"tracker.listen_port"};
inline constexpr Key<std::string> kTrackerForward{"tracker.forward"};
inline constexpr Key<std::string> kVmcOut{"vmc.out"};
inline constexpr Key<bool> kOutputLeavePort{"output.leave_port"};
inline constexpr Key<std::string> kTrackerPhone{"tracker.phone"};
inline constexpr Key<std::string> kTrackerLastPhone{"tracker.last_phone"};
inline constexpr Key<bool> kTrackerSwapSides{"tracker.swap_sides"};
inline constexpr Key<double> kTrackerLostAfter{"tracker.lost_after"};
inline constexpr Key<std::string> kOutputAddress{"output.address"};
inline constexpr Key<double> kOutputListenPort{"output.listen_port"};
inline constexpr Key<std::string> kOutputRoute{"output.route"};
inline constexpr Key<std::string> kOutputLayout{"output.layout"};
inline constexpr Key<std::string> kOutputGaze{"output.gaze"};
inline constexpr Key<std::string> kOutputLipSync{"output.lip_sync"};
inline constexpr Key<std::string> kBlinkMode{"blink.mode"};
inline constexpr Key<bool> kBlinkComplete{"blink.complete"};
inline constexpr Key<double> kBlinkIdleBpm{"blink.idle_bpm"};
inline constexpr Key<double> kBlinkSpeakingBpm{"blink.speaking_bpm"};
inline constexpr Key<double> kSmoothingEyes{"smoothing.eyes"};
inline constexpr Key<double> kSmoothingBrows{"smoothing.brows"};
inline constexpr Key<double> kSmoothingMouth{"smoothing.mouth"};
inline constexpr Key<double> kSmoothingHead{"smoothing.head"};
inline constexpr Key<std::string> kBlendMethod{"blend.method"};
inline constexpr Key<double> kBlendDuration{"blend.duration"};
inline constexpr Key<bool> kIdleEnabled{"idle.enabled"};
inline constexpr Key<std::string> kIdlePersonality{"idle.personality"};
inline constexpr Key<std::string> kIdleSide{"idle.side"};
inline constexpr Key<std::string> kIdleScene{"idle.scene"};
inline constexpr Key<bool> kIdleWhenAfk{"idle.when_afk"};
inline constexpr Key<std::string> kHotkeys{"hotkeys"};
inline constexpr Key<std::string> kActionsFrom{"actions.from"};
inline constexpr Key<double> kExpressionBlend{"expression.blend"};
inline constexpr Key<bool> kTriggerSuggested{"trigger.suggested"};
inline constexpr Key<double> kFaceExpressiveness{"face.expressiveness"};
inline constexpr Key<double> kFaceSymmetry{"face.symmetry"};
inline constexpr Key<bool> kShapeLinkEyes{"shape.link_eyes"};
inline constexpr Key<double> kCalibrationMaxRangeGain{"calibration.max_range_gain"};
inline constexpr Key<double> kCalibrationSmileBoost{"calibration.smile_boost"};
inline constexpr Key<std::string> kAvatarLayout{"avatar.layout"};
inline constexpr Key<std::string> kAvatarName{"avatar.name"};
inline constexpr Key<bool> kAvatarHead{"avatar.head"};
inline constexpr Key<bool> kAvatarMadeShapes{"avatar.made_shapes"};
inline constexpr Key<bool> kAvatarNative{"avatar.native"};
inline constexpr Key<std::string> kAvatarMeshes{"avatar.meshes"};
inline constexpr Key<std::string> kAvatarNaming{"avatar.naming"};
inline constexpr Key<std::string> kAvatarModel{"avatar.model"};
inline constexpr Key<std::string> kAvatarInFile{"avatar.in_file"};
inline constexpr Key<std::string> kAvatarQuestModel{"avatar.quest_model"};
inline constexpr Key<std::string> kAvatarQuestInFile{"avatar.quest_in_file"};
inline constexpr Key<std::string> kAvatarMatches{"avatar.matches"};
inline constexpr Key<std::string> kAvatarChoices{"avatar.choices"};
inline constexpr Key<std::string> kAvatarExpressions{"avatar.expressions"};
inline constexpr Key<std::string> kAvatarExported{"avatar.exported"};
inline constexpr Key<std::string> kAvatarExports{"avatar.exports"};
inline constexpr Key<std::string> kAvatarWornExport{"avatar.worn_export"};
inline constexpr Key<std::string> kAvatarSourceId{"avatar.source_id"};
inline constexpr Key<std::string> kAvatarPickedMeshes{"avatar.picked_meshes"};
inline constexpr Key<std::string> kAvatarFitStamp{"avatar.fit_stamp"};
inline constexpr Key<std::string> kAvatarUnityName{"avatar.unity_name"};
inline constexpr Key<double> kStrengthMouth{"strength.mouth"};
inline constexpr Key<double> kStrengthSmile{"strength.smile"};
inline constexpr Key<double> kStrengthBrows{"strength.brows"};
inline constexpr Key<double> kStrengthEyes{"strength.eyes"};
inline constexpr Key<std::string> kWindowLanguage{"window.language"};
inline constexpr Key<bool> kWindowGuideDone{"window.guide_done"};
inline constexpr Key<bool> kWindowStartMinimised{"window.start_minimised"};
inline constexpr Key<bool> kWindowCloseToTray{"window.close_to_tray"};
inline constexpr Key<bool> kWindowCartoon{"window.cartoon"};
inline constexpr Key<bool> kWindowHideAddresses{"window.hide_addresses"};

inline constexpr std::string_view kFaceWindowSection = "face_window.";
inline constexpr Key<bool> kFaceWindowOpen{"face_window.open"};
inline constexpr Key<std::string> kFaceWindowColour{"face_window.colour"};
inline constexpr Key<double> kFaceWindowWidth{"face_window.width"};
inline constexpr Key<double> kFaceWindowHeight{"face_window.height"};
inline constexpr Key<double> kFaceWindowZoom{"face_window.zoom"};
inline constexpr Key<double> kFaceWindowTurn{"face_window.turn"};
inline constexpr Key<double> kFaceWindowTilt{"face_window.tilt"};

}  // namespace key
}  // namespace facewire
