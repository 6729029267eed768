#pragma once

#include <array>
#include <cmath>

#include "core/face/face.h"

namespace facewire {

// A blink is known by how far the lids fall in this time.
inline constexpr double kOnsetSeconds = 0.08;

// What a tracker said of the eyes at one time. All but the lids are the mean of both eyes.
struct EyeMoment {
    double time = -HUGE_VAL;
    std::array<float, 2> lids{};
    float lookDown = 0;
    float squint = 0;
    float wide = 0;

    float lid() const { return (lids[0] + lids[1]) / 2; }
};

// With `linked`, either lid speaks for both.
EyeMoment eyesOf(double now, const Weights& face, bool linked);

// How the eyes changed between two moments.
struct LidFall {
    LidFall(const EyeMoment& from, const EyeMoment& to);

    float mean() const { return (lids[0] + lids[1]) / 2; }

    // Without what a look down explains. It is 0 for a squint.
    float own() const;

    // The logarithm of the right lid's fall over the left one's, so 0 when they are even.
    float lean() const;

    std::array<float, 2> lids;
    float lookDown;
    float squint;
};

// The last quarter of a second or more, to be asked by time, so that the frame rate does not
// matter.
class LidHistory {
public:
    void add(const EyeMoment& moment) { past_[count_++ % past_.size()] = moment; }
    void clear() { count_ = 0; }

    const EyeMoment& newest() const { return aged(0); }

    // Between the frames around that time, or else the nearest one that is kept.
    EyeMoment at(double time) const;

    // Whether that lid's fall into the newest frame shows in an earlier frame too. Glare on glasses
    // comes from nowhere, and is gone in the next frame. Where the next frame is long in coming, a
    // phone's gaze may confirm the fall in its place.
    bool confirms(std::size_t side) const;

private:
    const EyeMoment& aged(std::size_t frames) const;

    std::array<EyeMoment, 64> past_;
    std::size_t count_ = 0;
};

}  // namespace facewire
