#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/face/shapes.h"

namespace facewire {

inline constexpr std::size_t kIntCount = 12;
inline constexpr std::size_t kPoseCount = 256;

// One pose number for each table.
using PackedFace = std::array<std::uint8_t, kIntCount>;

// The 256 poses that one Int chooses from.
struct PoseTable {
    std::string parameter;            // The Int's name on the avatar.
    std::vector<std::size_t> shapes;  // Indices into Weights.
    std::vector<float> weights;       // Pose by pose, one weight for each of `shapes`.

    std::span<const float> pose(std::size_t number) const {
        return std::span(weights).subspan(number * shapes.size(), shapes.size());
    }
    bool operator==(const PoseTable&) const = default;
};

// The face is the sum of one pose from each table, clamped to 0..1. Pose 0 is neutral.
struct Layout {
    std::string id;  // "classic", or a short hash of the tables.
    std::array<PoseTable, kIntCount> tables;

    bool isClassic() const { return id == "classic"; }
    bool operator==(const Layout&) const = default;
};

Weights decode(const Layout& layout, const PackedFace& packed);

}  // namespace facewire
