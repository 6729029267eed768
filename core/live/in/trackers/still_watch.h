#pragma once

#include <cmath>

#include "core/face/face.h"
#include "core/live/in/trackers/vmc_presets.h"

namespace facewire {

struct WatchedValue {
    float last = 0;
    bool isKnown = false;
    int changesInARow = 0;
    double changedAt = -HUGE_VAL;  // Or when it was first seen.

    void see(double now, float value);
};

// A tracker that has lost a face, or a part of one, often goes on sending its last values. A living
// face is never exactly still, so this takes what stands still out of one sender's frames.
class StillWatch {
public:
    // What is lost becomes 0, and leaves the channels. The presets are judged apart from the
    // shapes, since a VMC sender may move one kind with a camera and the other with a microphone.
    void dropStill(double now, FaceFrame& frame, ReadPresets* presets = nullptr);

    // Whether the last frame held a part of the face stuck away from rest.
    bool foundStuckPart() const { return foundStuckPart_; }

private:
    double lookedAt_ = -HUGE_VAL;
    double changedAt_ = -HUGE_VAL;
    bool wasWhole_ = false;
    bool foundStuckPart_ = false;
    std::array<WatchedValue, kChannelCount> channels_;
    std::array<WatchedValue, kReadPresetCount> presets_;
};

}  // namespace facewire
