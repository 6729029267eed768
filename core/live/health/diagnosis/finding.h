#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/live/health/status/bridge_status.h"

namespace facewire {

// Everything that can be said of the chain. Each has its words in wording.cpp.
enum class Symptom {
    // The phone.
    Listening,
    PhonePortTaken,
    PhonePortReserved,
    PhoneAddressUnusable,
    Playback,
    Streaming,
    SlowStream,
    LinkSteady,
    LinkStalls,
    FaceSeen,
    NoFace,
    UpperFaceOff,
    LowerFaceOff,
    MouthTracked,
    MouthAlone,
    ProgramSilent,
    NoNetwork,
    PhoneAddressIsThisPc,
    PhonePortIsOsc,
    FaceMotionMode,
    PhoneRefuses,
    MetaHuman,
    OtherApp,
    Unreadable,
    Firewall,
    Vpn,
    AskedPhoneSilent,
    NothingArrives,
    Stopped,
    StoppedAfterTrial,
    KeepsStopping,
    OtherDevice,
    // Facewire itself.
    Paused,
    LayoutUnreadable,
    SettingsUnusable,
    NotSaved,
    PretendingLost,
    ActionAddressUnusable,
    ActionPortTaken,
    OtherProgramUnreachable,
    HotkeyTaken,
    NoHotkeys,
    TriggerWithoutExpression,
    // VRChat and the avatar.
    OscAddressUnusable,
    SamePorts,
    AppliesNothing,
    SeveralClients,
    WrongOscPort,
    NobodyTakesOsc,
    VrchatRunning,
    VrchatQuiet,
    VrchatUnheard,
    ReplyPortTaken,
    Wearing,
    MissingLayout,
    RouteUnsupported,
    BrokenOscConfig,
    RouteGuessed,
    NoFaceTracking,
    Routed,
    RecipeUnusable,
    SwitchedOffInMenu,
    Afk,
    NoHybrid,
    TriggerWithoutParameter,
    NoDecoderYet,
};

enum class Link { Phone, Facewire, Vrchat };

constexpr Link linkOf(Symptom symptom) {
    return symptom < Symptom::Paused               ? Link::Phone
           : symptom < Symptom::OscAddressUnusable ? Link::Facewire
                                                   : Link::Vrchat;
}

enum class Verdict { Good, Note, Doubtful, Broken };

struct Finding {
    Symptom symptom;
    Verdict verdict;
    // Worth showing without being asked. A fault that often passes must first have lasted.
    bool isPressing = false;
    std::array<std::string, 3> values{};  // For {0} to {2} in its words.
    RouteKind route = RouteKind::Auto;    // For {route}.
    std::optional<BridgeProblem> problem{};
    bool operator==(const Finding&) const = default;
};

}  // namespace facewire
