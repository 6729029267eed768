#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/phrase.h"
#include "core/live/health/status/symptom.h"
#include "core/live/in/trackers/protocols.h"
#include "core/live/out/routes/route_choice.h"
#include "core/live/out/vrchat/vrchat_status.h"
#include "core/live/pipeline/output.h"

// Times here are seconds on the bridge's clock.
namespace facewire {

// Something that keeps a link from working. The bridge runs on, and keeps trying.
struct BridgeProblem {
    Symptom symptom;
    std::string subject{};  // The port, the address, the layout or the file.
    Phrase cause{};         // These two are more exact than the symptom's own words.
    Phrase fix{};

    bool operator==(const BridgeProblem&) const = default;
};

struct TrackerStatus {
    std::vector<int> ports;  // Those that are open.
    std::string phone;       // The address that frames last came from.
    std::optional<double> lastFrameAt;
    std::uint64_t frames = 0;
    std::uint64_t damaged = 0;
    std::uint64_t fromOtherDevices = 0;
    Source source = Source::Auto;  // The app that frames last came from.
    std::string appName;
    std::string asked;                   // The phone that is asked to stream.
    std::string worthRemembering;        // For the setting tracker.last_phone.
    Obstacle obstacle = Obstacle::None;  // It stands until a frame comes.
    Source obstacleSource = Source::Auto;
    std::string refusal;  // In the phone's own words.

    // Whose frames have come in the last seconds. Auto if none have.
    Source faceFrom = Source::Auto;
    Source mouthFrom = Source::Auto;

    Source stuckIn = Source::Auto;  // A part of the face from this one stands still.
    std::string unknownAddress;     // In OSC that keeps arriving.
};

// What the frames of the input have held.
struct InputStatus {
    std::optional<double> faceSeenAt;
    std::uint64_t framesWithoutLower = 0;  // Tracked ones in a row, with all zeros there.
    bool lidsAreSilent = false;
    bool hasOnlyMouth = false;
    double pacingDelay = 0;
};

struct BridgeStatus {
    enum class Input { Phone, Playback };

    double now = 0;
    Input input = Input::Phone;
    bool playbackEnded = false;
    bool paused = false;
    double frameRate = 0;  // Of the input, over the last second.
    bool tracked = false;
    bool pretendsLost = false;
    bool keepsEyesOpen = false;
    std::vector<std::string> held;  // Expressions.
    bool testPattern = false;
    bool isLookingUp = false;  // A host's name, whose problem is not known yet.
    std::string layoutId;
    RouteChoice route;  // Its layout is the one that the output's poses belong to.
    InputStatus frames;
    TrackerStatus tracker;
    VrchatStatus vrchat;
    std::vector<BridgeProblem> problems;
};

// One step of the bridge.
struct TraceFrame {
    std::optional<FaceFrame> input;  // As it came, before calibration. Nothing if a timer drove it.
    Face calibrated;                 // The latest input after calibration, before smoothing.
    PipelineOutput output;
    bool isDemo = false;
};

}  // namespace facewire
