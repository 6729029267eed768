#include "core/live/motion/library/motion.h"

#include <algorithm>
#include <cmath>

#include "core/live/motion/liveliness/easing.h"

namespace facewire {
namespace {

constexpr double kSearchRate = 30;
constexpr int kMaxSearchFrames = 600;  // The search runs between two frames of a live face.

float valueAt(const Motion::Track& track, double time, bool eased) {
    const auto after =
        std::upper_bound(track.keys.begin(), track.keys.end(), time,
                         [](double t, const Motion::Key& key) { return t < key.time; });
    if (after == track.keys.begin()) {
        return after->value;
    }
    const Motion::Key& before = *std::prev(after);
    if (after == track.keys.end()) {
        return before.value;
    }
    const auto share = static_cast<float>((time - before.time) / (after->time - before.time));
    return std::lerp(before.value, after->value, eased ? smoothstep(share) : share);
}

}  // namespace

Face Motion::at(double time) const {
    Face face;
    for (const Track& track : tracks) {
        face.channel(track.channel) = valueAt(track, time, eased);
    }
    return face;
}

Face Motion::findPeak() const {
    // A blink on the way must not be taken for the point of it, so the shapes have to last.
    constexpr double kLasts = 0.15;
    const auto sizeOf = [](const Face& face, const Face& before, const Face& after) {
        float size = 0;
        for (std::size_t index = 0; index < kChannelCount; ++index) {
            const float least =
                std::min({std::abs(face.channel(index)), std::abs(before.channel(index)),
                          std::abs(after.channel(index))});
            size += (least + std::abs(face.channel(index)) / 10) / channelScale(index);
        }
        return size;
    };
    const int frames = std::clamp(static_cast<int>(duration * kSearchRate), 1, kMaxSearchFrames);
    Face strongest;
    float largest = 0;
    for (int frame = 0; frame <= frames; ++frame) {
        const double time = duration * frame / frames;
        const Face face = at(time);
        if (const float size = sizeOf(face, at(time - kLasts), at(time + kLasts)); size > largest) {
            largest = size;
            strongest = face;
        }
    }
    return strongest;
}

double Motion::nearestTime(const Face& pose) const {
    const int frames = std::clamp(static_cast<int>(duration * kSearchRate), 1, kMaxSearchFrames);
    double nearest = 0;
    float least = INFINITY;
    for (int frame = 0; frame < frames; ++frame) {
        const double time = duration * frame / frames;
        float distance = 0;
        for (const Track& track : tracks) {
            const float gap = (valueAt(track, time, eased) - pose.channel(track.channel)) /
                              channelScale(track.channel);
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            nearest = time;
        }
    }
    return nearest;
}

}  // namespace facewire
