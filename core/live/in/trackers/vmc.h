#pragma once

#include <bitset>

#include "core/base/osc_message.h"
#include "core/face/face.h"
#include "core/face/rotation.h"
#include "core/live/in/trackers/program_values.h"
#include "core/live/in/trackers/vmc_presets.h"

namespace facewire {

// Gathers the OSC messages of the Virtual Motion Capture protocol. A value stays until its next.
class VmcReader {
public:
    MessageFit hear(const ReceivedMessage& message);
    FaceFrame frame() const;

private:
    enum Bone : std::size_t { Neck, Head, LeftEye, RightEye };

    MessageFit hearBlend(const ReceivedMessage& message);
    MessageFit hearBone(const ReceivedMessage& message);
    Weights weights() const;

    Weights shapes_{};
    std::bitset<kShapeCount> given_;
    PresetWeights presets_{};
    bool hasPresets_ = false;
    bool hasLids_ = false;
    std::array<Quaternion, 4> bones_;
    bool isTracking_ = true;
};

}  // namespace facewire
