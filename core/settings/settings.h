#pragma once

#include <array>
#include <string>

#include "core/face/face.h"
#include "core/face/recipes/recipe.h"

// Every setting with its default. Keys, ranges and help are in catalogue.cpp. Times are seconds.
namespace facewire {

struct TrackerSettings {
    enum class Source {
        Auto,
        IFacialMocap,
        Facemotion3d,
        LiveLink,
        VTubeStudio,
        Vmc,
        FoxyFace,
        Babble
    };
    enum class Format { Auto, Text, V3 };
    enum class Transport { Udp, Tcp };
    Source source = Source::Auto;
    int listenPort = 0;
    Source mouthSource = Source::Auto;
    int mouthPort = 0;
    Format format = Format::Auto;
    Transport transport = Transport::Udp;
    std::string forward;
    std::string phone;
    bool rememberPhone = true;
    std::string lastPhone;
    bool requestV2 = false;
    bool swapSides = false;
    double lostAfter = 0.25;
    bool pace = true;
    bool operator==(const TrackerSettings&) const = default;
};

struct OutputSettings {
    enum class Route { Auto, Decoder, Native, Vrcft, Eyes };
    enum class Gaze { Both, Bones, Shapes };
    enum class LipSync { Tracking, Voice, Hybrid };
    std::string address = "auto";
    int listenPort = 9001;
    bool leavesPort = false;
    bool discover = true;
    bool followAvatar = true;
    Route route = Route::Auto;
    std::string layout = "auto";
    Gaze gaze = Gaze::Both;
    LipSync lipSync = LipSync::Tracking;
    bool precise = true;
    double sharpen = 1;
    bool operator==(const OutputSettings&) const = default;
};

struct VmcSettings {
    enum class Shapes { Arkit, Presets, All };
    enum class Names { Vrm0, Vrm1 };
    std::string out;
    Shapes shapes = Shapes::Arkit;
    Names names = Names::Vrm0;
    bool bones = false;
    bool mirror = false;
    bool operator==(const VmcSettings&) const = default;
};

struct BlinkSettings {
    enum class Mode { WhenLost, Always, Never };
    Mode mode = Mode::WhenLost;
    bool complete = true;
    double idleBpm = 17;
    double speakingBpm = 24;
    double attack = 0.15;
    double release = 0.35;
    double intervalCv = 0.55;
    double minInterval = 0.7;
    double maxInterval = 15;
    double slowBpm = 10;
    double close = 0.1;
    double hold = 0.02;
    double open = 0.2;
    double variation = 0.12;
    double doubleChance = 0;
    double doubleGapMin = 0.25;
    double doubleGapMax = 0.5;
    double phraseSilence = 0.2;
    double phraseWindow = 0.5;
    double phraseMinGap = 0.7;
    double realThreshold = 0.3;
    double syncHold = 0.22;
    double syncTrigger = 0.6;
    double syncDepth = 0.8;
};

struct SpeechSettings {
    double voiceThreshold = 0.03;
    double staleAfter = 1;
    double jawTravel = 0.04;
    double jawHold = 0.3;
};

struct BlendSettings {
    enum class Method { Auto, Dead, Inertial, CrossFade, Snap };
    Method method = Method::Auto;
    double duration = 0.4;
    double deadScale = 0.8;
    double largeGap = 0.15;
    double minHalfLife = 0.05;
    double maxHalfLife = 1;
    double maxCarrySpeed = 2.5;
    double maxSpeed = 5;
    double lidDuration = 0.2;
};

struct SmoothingSettings {
    double eyes = 0.5;
    double brows = 0.5;
    double mouth = 0.5;
    double head = 0.5;
    double speedCutoff = 1;
    double responsiveness = 1;
};

struct ShapeTuning {
    double gain = 1;
    double deadZone = 0;
    std::string curve = "0:0 1:1";
    double limit = 1;
    bool off = false;
    bool operator==(const ShapeTuning&) const = default;
};

struct CalibrationSettings {
    std::array<double, kChannelCount> rest{};
    std::array<double, kShapeCount> peak = [] {
        std::array<double, kShapeCount> full{};
        full.fill(1);
        return full;
    }();
    double maxRangeGain = 2.5;
    double smileBoost = 1;
    std::array<ShapeTuning, kShapeCount> shapes{};
    bool linkEyes = false;
    bool operator==(const CalibrationSettings&) const = default;
};

struct IdleSettings {
    enum class Personality { Natural, Lively, Elegant, Pure, Stylish, Carefree };
    enum class Side { Right, Left };
    bool enabled = true;
    Personality personality = Personality::Natural;
    Side side = Side::Right;
    std::string scene = "none";
    double strength = 1;
    double fidgetInterval = 3;
    bool whenAfk = true;
};

// What one movement of the face sets off.
struct TriggerSettings {
    std::string expression;
    std::string parameter;
    double level = 0.6;
    double delay = 0.3;
    bool toggles = false;
};

inline constexpr std::array<std::string_view, 3> kTriggerNames{"smile", "tongue", "cheeks"};

struct ShowSettings {
    std::string hotkeys;
    std::string actionsFrom;
    int actionsPort = 9052;
    double expressionBlend = 0.25;
    std::array<TriggerSettings, kTriggerNames.size()> triggers{
        {{"", "", 0.7, 0.6}, {"", "", 0.5, 0.2}, {"", "", 0.4, 0.3}}};
};

// How a profile stands to the settings and motions that all avatars share.
struct SharingSettings {
    bool shares = true;
    std::string hiddenMotions;
    bool operator==(const SharingSettings&) const = default;
};

struct AvatarSettings {
    std::string layout = "fine";
    bool head = false;
    std::string meshes = "Body";
    std::string naming = "arkit";
    std::string model;
    std::string matches;
    std::string choices;
    std::string exported;
    std::string fitStamp;
    std::string unityName = "auto";
    // Time constants of the decoder's smoothing.
    double lidSmoothing = 0.03;
    double faceSmoothing = 0.08;
    double wearerSmoothing = 0.015;
};

struct WindowSettings {
    enum class Language { System, English, Japanese };
    Language language = Language::System;
    bool guideDone = false;
    bool startMinimised = false;
    bool closeToTray = false;
    bool hideAddresses = false;
    bool cartoon = false;
    double previewSyncRate = 10;
};

inline constexpr const char* kDefaultProfile = "default";

struct Settings {
    std::string profile = kDefaultProfile;
    SharingSettings sharing;
    TrackerSettings tracker;
    OutputSettings output;
    VmcSettings vmc;
    BlinkSettings blink;
    SpeechSettings speech;
    BlendSettings blend;
    SmoothingSettings smoothing;
    CalibrationSettings calibration;
    IdleSettings idle;
    ShowSettings show;
    AvatarSettings avatar;
    RecipeStrengths strengths;
    WindowSettings window;
};

}  // namespace facewire
