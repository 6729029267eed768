#include "core/codec/layout.h"

#include <algorithm>

namespace facewire {

Weights decode(const Layout& layout, const PackedFace& packed) {
    Weights face{};
    for (std::size_t index = 0; index < kIntCount; ++index) {
        const PoseTable& table = layout.tables[index];
        const std::span<const float> pose = table.pose(packed[index]);
        for (std::size_t column = 0; column < pose.size(); ++column) {
            face[table.shapes[column]] += pose[column];
        }
    }
    for (float& weight : face) {
        weight = std::clamp(weight, 0.F, 1.F);
    }
    return face;
}

}  // namespace facewire
