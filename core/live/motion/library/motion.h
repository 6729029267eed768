#pragma once

#include <string>
#include <vector>

#include "core/face/face.h"

namespace facewire {

// A short piece of acting. Channels without a track stay neutral.
struct Motion {
    struct Key {
        float time;
        float value;
    };
    struct Track {
        std::size_t channel;
        std::vector<Key> keys;  // At least one, in order of time.
    };

    std::vector<Track> tracks;
    // The avatar's own blendshapes that show with it, by their names in lower case.
    std::vector<std::pair<std::string, float>> extras;
    Face peak;  // Its strongest moment, which is what holding it shows.
    double duration = 0;
    bool eased = true;  // Keyframes ease in and out; a recording's rows are joined by lines.
    double weight = 1;  // How often it is drawn, beside the others of its motif.

    Face at(double time) const;

    Face findPeak() const;

    // The time of the frame most like `pose`.
    double nearestTime(const Face& pose) const;
};

}  // namespace facewire
