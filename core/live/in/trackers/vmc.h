#pragma once

#include "core/base/osc_message.h"
#include "core/face/face.h"
#include "core/face/rotation.h"
#include "core/live/in/trackers/program_values.h"
#include "core/live/in/trackers/still_watch.h"

namespace facewire {

// Gathers the OSC messages of the Virtual Motion Capture protocol. A value stays until its next.
class VmcReader {
public:
    MessageFit hear(const ReceivedMessage& message);

    // Each channel comes from the ARKit shape or from the presets, whichever really moves it.
    FaceFrame frame(double now, StillWatch& watch);

private:
    enum Bone : std::size_t { Neck, Head, LeftEye, RightEye };

    MessageFit hearBlend(const ReceivedMessage& message);
    MessageFit hearBone(const ReceivedMessage& message);
    void addPresets(double now, const ReadPresets& presets, FaceFrame& frame);

    Weights shapes_{};
    Channels given_;
    std::array<std::optional<double>, kShapeCount> plainAt_;  // When each was more than faint.
    ReadPresets presets_;
    std::array<Quaternion, 4> bones_;
    bool isTracking_ = true;
};

}  // namespace facewire
