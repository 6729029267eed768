#pragma once

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

#include "core/face/face.h"

namespace facewire::test {

inline Face faceWith(std::initializer_list<std::pair<std::size_t, float>> channels) {
    Face face;
    for (const auto& [channel, value] : channels) {
        face.channel(channel) = value;
    }
    return face;
}

// No two channels are alike, so any mix-up shows.
inline Face lopsidedFace() {
    Face face{{}, {10, -20, 5, 3, -7, 4, -9}};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face.weights[index] = static_cast<float>(index + 1) / 100;
    }
    return face;
}

inline float largestDifference(const Weights& a, const Weights& b) {
    float largest = 0;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        largest = std::max(largest, std::abs(a[index] - b[index]));
    }
    return largest;
}

inline double rmsDifference(const Weights& a, const Weights& b) {
    double sum = 0;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        sum += (a[index] - b[index]) * (a[index] - b[index]);
    }
    return std::sqrt(sum / kShapeCount);
}

}  // namespace facewire::test
