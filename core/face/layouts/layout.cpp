#include "core/face/layouts/layout.h"

#include <algorithm>
#include <numeric>

namespace facewire {

std::vector<std::size_t> Layout::shownShapes() const {
    if (recipe) {
        return shownMoves(*recipe);
    }
    std::vector<std::size_t> all(kShapeCount);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Weights asArkitFace(const Layout& layout, const Weights& values) {
    return layout.recipe ? layout.recipe->faceBehind(values) : values;
}

Weights decode(const Layout& layout, const PackedFace& packed) {
    Weights face{};
    for (std::size_t index = 0; index < layout.tables.size(); ++index) {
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
