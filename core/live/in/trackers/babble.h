#pragma once

#include <bitset>

#include "core/base/osc_message.h"
#include "core/face/face.h"
#include "core/live/in/trackers/program_values.h"

namespace facewire {

// Gathers the OSC messages of Project Babble, which has one for each value and none to end a frame.
class BabbleReader {
public:
    MessageFit hear(double now, const ReceivedMessage& message);
    FaceFrame frame(double now) const;

    // Without eye cameras it sends nothing of the eyes, or values that never move.
    bool seesEyes(double now) const { return hasMoved(lids_, now) || hasMoved(gaze_, now); }

private:
    static bool hasMoved(double movedAt, double now);
    MessageFit hearEye(double now, std::string_view name, double value);
    void set(std::size_t channel, float value);

    Face face_;
    std::bitset<kChannelCount> given_;
    std::array<float, 2> cheeks_{};
    double lids_ = -HUGE_VAL;  // When they last moved.
    double gaze_ = -HUGE_VAL;
};

}  // namespace facewire
