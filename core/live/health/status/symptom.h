#pragma once

namespace facewire {

// Everything that can be said of the chain. Each has one row in wording.cpp.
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
    PartStandsStill,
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
    OtherProgram,
    UnknownOsc,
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
    OtherProgramUnreachable,
    ActionPortTaken,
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
    OldUpload,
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

}  // namespace facewire
