#pragma once

#include "core/base/osc_message.h"
#include "core/face/face.h"
#include "core/live/in/trackers/program_values.h"

namespace facewire {

// Gathers the OSC messages of Project Babble, which has one for each value and none to end a frame.
class BabbleReader {
public:
    MessageFit hear(const ReceivedMessage& message);
    FaceFrame frame() const;

private:
    MessageFit hearEye(std::string_view name, double value);
    void set(std::size_t channel, float value);

    Face face_;
    Channels given_;
    Channels moved_;
    std::array<float, 2> cheeks_{};
};

// Babble can be set to start each address with a prefix. Gives that, if this address ends in a name
// that no other program has.
std::optional<std::string_view> babblePrefixOf(std::string_view address);

}  // namespace facewire
