#pragma once

#include <array>

#include "core/face/face.h"
#include "core/settings/settings.h"

namespace facewire {

// A One Euro filter on every channel: firm while the face rests, loose while it moves.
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
    };

    std::array<Channel, kChannelCount> channels_;
    float speedCutoff_ = 1;
    Face lastInput_;
    Face filtered_;
};

}  // namespace facewire
