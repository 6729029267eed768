#include "core/face/layouts/pose_search.h"

#include <algorithm>
#include <bit>

namespace facewire {
namespace {

// Folds the upper half onto the lower until one value is left. Unlike a running minimum, this
// vectorises without fast-math.
template <std::size_t Count>
float smallest(std::array<float, kPoseCount>& values) {
    if constexpr (Count == 1) {
        return values[0];
    } else {
        for (std::size_t index = 0; index < Count / 2; ++index) {
            const float low = values[index];
            const float high = values[index + Count / 2];
            values[index] = high < low ? high : low;
        }
        return smallest<Count / 2>(values);
    }
}

}  // namespace

PoseSearch::PoseSearch(const PoseTable& table) : columns_(table.shapes.size()) {
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            columns_[column][number] = table.pose(number)[column];
        }
    }
}

std::uint8_t PoseSearch::nearest(std::span<const float> target) const {
    Column distances;
    distances.fill(1e-20F);  // Keeps an exact match clear of slow denormal numbers.
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const Column& weights = columns_[column];
        const float wanted = target[column];
        for (std::size_t number = 0; number < kPoseCount; ++number) {
            const float difference = weights[number] - wanted;
            distances[number] += difference * difference;
        }
    }
    // Each distance carries its pose's number in its lowest bits, so the minimum names the pose.
    for (std::uint32_t number = 0; number < kPoseCount; ++number) {
        const auto bits = std::bit_cast<std::uint32_t>(distances[number]);
        distances[number] = std::bit_cast<float>((bits & ~0xffU) | number);
    }
    return static_cast<std::uint8_t>(std::bit_cast<std::uint32_t>(smallest<kPoseCount>(distances)));
}

float PoseSearch::squaredDistance(std::span<const float> target, std::size_t number) const {
    float sum = 0;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const float difference = columns_[column][number] - target[column];
        sum += difference * difference;
    }
    return sum;
}

}  // namespace facewire
