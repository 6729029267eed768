#include "core/avatar/picture/bones.h"

#include <algorithm>

namespace facewire::picture {

std::vector<Influence> influencesOf(const Model& model) {
    std::vector<Influence> all;
    for (const Surface& surface : model.surfaces) {
        std::vector<float> totals(surface.pointCount);
        for (const Influence& influence : surface.influences) {
            totals[influence.point] += influence.weight;
        }
        for (const Influence& influence : surface.influences) {
            all.push_back({surface.firstPoint + influence.point, influence.bone,
                           influence.weight / totals[influence.point]});
        }
        for (std::uint32_t point = 0; point < surface.pointCount; ++point) {
            if (totals[point] == 0) {
                all.push_back(
                    {surface.firstPoint + point, static_cast<std::uint32_t>(surface.node), 1});
            }
        }
    }
    return all;
}

bool isBone(const Model& model, std::size_t node) {
    return std::ranges::count(model.surfaces, node, &Surface::node) == 0;
}

}  // namespace facewire::picture
