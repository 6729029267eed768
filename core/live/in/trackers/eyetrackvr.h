#pragma once

#include "core/base/osc_message.h"
#include "core/face/face.h"
#include "core/live/in/trackers/program_values.h"

namespace facewire {

// Gathers the OSC messages of EyeTrackVR in any of its three forms: VRChat's native eye tracking,
// and the parameters of VRCFaceTracking v1 and v2. None of them ends a frame.
class EyeTrackVrReader {
public:
    MessageFit hear(const ReceivedMessage& message);
    FaceFrame frame() const;

private:
    enum class Eyes { Left, Right, Both };
    enum class Measure { Closedness, Openness, Rightwards, Upwards };

    MessageFit hearDirections(const ReceivedMessage& message);
    void take(Eyes eyes, Measure measure, double value);

    Face face_;
    Channels given_;
};

}  // namespace facewire
