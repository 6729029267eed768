#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/face/layouts/layout.h"

namespace facewire {

// Finds the nearest of a table's poses. Targets have one value for each of the table's shapes.
class PoseSearch {
public:
    explicit PoseSearch(const PoseTable& table);

    // Of equally near poses, the lowest number.
    std::uint8_t nearest(std::span<const float> target) const;
    float squaredDistance(std::span<const float> target, std::size_t number) const;

private:
    // A shape's weight in every pose, so that the compiler can compare many poses at once.
    using Column = std::array<float, kPoseCount>;
    std::vector<Column> columns_;
};

}  // namespace facewire
