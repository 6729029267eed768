#pragma once

#include <array>

#include "core/face/face.h"
#include "core/settings/settings.h"

namespace facewire {

// A One Euro filter on every channel: firm while the face rests, loose while it moves. Beyond the
// middle of a control's range, two plain stages after it also soften large moves.
class Smoother {
public:
    explicit Smoother(const SmoothingSettings& settings) { configure(settings); }

    void configure(const SmoothingSettings& settings);
    void reset(const Face& face);

    // `seconds` is the time since the frame before.
    const Face& filter(const Face& face, double seconds);

private:
    struct Channel {
        float minCutoff = 0;  // Hz; 0 turns the filter off.
        float beta = 0;       // Hz more for each unit a second.
        float speed = 0;
        float softness = 0;  // The time constant of each plain stage.
        float halfway = 0;
    };

    void soften(float seconds);

    std::array<Channel, kChannelCount> channels_;
    float speedCutoff_ = 1;
    Face lastInput_;
    Face filtered_;
    Face softened_;
};

}  // namespace facewire
