#pragma once

#include <array>
#include <string>

#include "core/face/face.h"
#include "core/face/recipes/recipe.h"

// The settings as code reads them. Each field is declared in catalogue.cpp, and the constructors
// take the defaults from there. Times are seconds.
namespace facewire {

struct TrackerSettings {
    TrackerSettings();

    enum class Source {
        Auto,
        IFacialMocap,
        Facemotion3d,
        LiveLink,
        VTubeStudio,
        Vmc,
        FoxyFace,
        Babble,
        EyeTrackVr
    };
    enum class Format { Auto, Text, V3 };
    enum class Transport { Udp, Tcp };
    Source source{};
    int listenPort{};
    Source mouthSource{};
    int mouthPort{};
    Format format{};
    Transport transport{};
    std::string forward;
    std::string phone;
    bool rememberPhone{};
    std::string lastPhone;
    bool requestV2{};
    bool swapSides{};
    double lostAfter{};
    bool pace{};
    bool operator==(const TrackerSettings&) const = default;
};

struct OutputSettings {
    OutputSettings();

    enum class Route { Auto, Decoder, Native, Vrcft, Eyes };
    enum class Gaze { Both, Bones, Shapes };
    enum class LipSync { Auto, Tracking, Voice, Hybrid };
    std::string address;
    int listenPort{};
    bool leavesPort{};
    bool discover{};
    bool followAvatar{};
    Route route{};
    std::string layout;
    Gaze gaze{};
    LipSync lipSync{};
    bool precise{};
    double sharpen{};
    bool operator==(const OutputSettings&) const = default;
};

struct VmcSettings {
    VmcSettings();

    enum class Shapes { Arkit, Presets, All };
    enum class Names { Vrm0, Vrm1 };
    std::string out;
    Shapes shapes{};
    Names names{};
    bool bones{};
    bool mirror{};
    bool operator==(const VmcSettings&) const = default;
};

struct BlinkSettings {
    BlinkSettings();

    enum class Mode { WhenLost, Always, Never };
    Mode mode{};
    bool complete{};
    double idleBpm{};
    double speakingBpm{};
    double attack{};
    double release{};
    double intervalCv{};
    double minInterval{};
    double maxInterval{};
    double slowBpm{};
    double close{};
    double hold{};
    double open{};
    double variation{};
    double doubleChance{};
    double doubleGapMin{};
    double doubleGapMax{};
    double phraseSilence{};
    double phraseWindow{};
    double phraseMinGap{};
    double realThreshold{};
    double syncHold{};
    double syncTrigger{};
    double syncDepth{};
};

struct SpeechSettings {
    SpeechSettings();

    double voiceThreshold{};
    double staleAfter{};
    double jawTravel{};
    double jawHold{};
};

struct BlendSettings {
    BlendSettings();

    enum class Method { Auto, Dead, Inertial, CrossFade, Snap };
    Method method{};
    double duration{};
    double deadScale{};
    double largeGap{};
    double minHalfLife{};
    double maxHalfLife{};
    double maxCarrySpeed{};
    double maxSpeed{};
    double lidDuration{};
};

struct SmoothingSettings {
    SmoothingSettings();

    double eyes{};
    double brows{};
    double mouth{};
    double head{};
    double speedCutoff{};
    double responsiveness{};
};

struct ShapeTuning {
    ShapeTuning();

    double gain{};
    double deadZone{};
    std::string curve;
    double limit{};
    bool off{};
    bool operator==(const ShapeTuning&) const = default;
};

// What calibrating has learnt of the user's face, as one tracker sees it.
struct LearntFace {
    std::array<double, kChannelCount> rest{};
    std::array<double, kShapeCount> peak{};
    bool operator==(const LearntFace&) const = default;
};

// Its own rest and peak are the phone's.
struct CalibrationSettings : LearntFace {
    CalibrationSettings();

    const LearntFace& learntBy(Tracker tracker) const {
        if (tracker < kTrackingPrograms.front()) {
            return *this;
        }
        return programs.at(programIndex(tracker));
    }

    std::array<LearntFace, kTrackingPrograms.size()> programs{};
    double maxRangeGain{};
    double smileBoost{};
    std::array<ShapeTuning, kShapeCount> shapes{};
    bool linkEyes{};
    bool operator==(const CalibrationSettings&) const = default;
};

// How the face as a whole comes across.
struct MannerSettings {
    MannerSettings();

    double expressiveness{};
    double symmetry{};
};

struct IdleSettings {
    IdleSettings();

    enum class Personality { Natural, Lively, Elegant, Pure, Stylish, Carefree };
    enum class Side { Right, Left };
    bool enabled{};
    Personality personality{};
    Side side{};
    std::string scene;
    double strength{};
    double fidgetInterval{};
    bool whenAfk{};
};

// What one movement of the face sets off.
struct TriggerSettings {
    std::string expression;
    std::string parameter;
    double level{};
    double delay{};
    bool toggles{};
};

namespace trigger {
enum Index : std::size_t { Smile, Tongue, Cheeks, Laugh, Frown, Surprise, Wink };
}
inline constexpr std::array<std::string_view, 7> kTriggerNames{
    "smile", "tongue", "cheeks", "laugh", "frown", "surprise", "wink"};

struct ShowSettings {
    ShowSettings();

    std::string hotkeys;
    std::string actionsFrom;
    int actionsPort{};
    double expressionBlend{};
    bool suggestedPairs{};
    std::array<TriggerSettings, kTriggerNames.size()> triggers;
};

// How a profile stands to the settings and motions that all avatars share.
struct SharingSettings {
    SharingSettings();

    bool shares{};
    std::string hiddenMotions;
    bool operator==(const SharingSettings&) const = default;
};

struct AvatarSettings {
    AvatarSettings();

    std::string name;
    std::string layout;
    bool head{};
    bool madeShapes{};
    bool native{};
    std::string meshes;
    std::string naming;
    std::string model;
    std::string inFile;
    std::string sourceId;
    std::string questModel;
    std::string questInFile;
    std::string pickedMeshes;
    std::string matches;
    std::string choices;
    std::string expressions;
    std::string exported;
    std::string exports;
    std::string wornExport;
    std::string fitStamp;
    std::string unityName;
    // Time constants of the decoder's smoothing.
    double lidSmoothing{};
    double faceSmoothing{};
    double wearerSmoothing{};
};

struct WindowSettings {
    WindowSettings();

    enum class Language { System, English, Japanese };
    Language language{};
    bool guideDone{};
    bool startMinimised{};
    bool closeToTray{};
    bool hideAddresses{};
    bool cartoon{};
    double previewSyncRate{};

    // The window that shows the face alone.
    struct FaceWindow {
        enum class Colour { Green, Blue, Magenta, Black, White };
        bool isOpen{};
        Colour colour{};
        double width{};
        double height{};
        double zoom{};
        double turn{};
        double tilt{};
    } face;
};

inline constexpr const char* kDefaultProfile = "default";

struct Settings {
    Settings();

    std::string profile;
    SharingSettings sharing;
    TrackerSettings tracker;
    OutputSettings output;
    VmcSettings vmc;
    BlinkSettings blink;
    SpeechSettings speech;
    BlendSettings blend;
    SmoothingSettings smoothing;
    CalibrationSettings calibration;
    MannerSettings manner;
    IdleSettings idle;
    ShowSettings show;
    AvatarSettings avatar;
    RecipeStrengths strengths;
    WindowSettings window;
};

}  // namespace facewire
