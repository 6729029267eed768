#include "core/avatar/read/models/bones.h"

#include <algorithm>

#include "core/base/text.h"

namespace facewire {
namespace {

bool hasWord(const std::string& name, std::initializer_list<const char*> words) {
    const std::string lower = lowerCase(name);
    return std::ranges::any_of(
        words, [&](const char* word) { return lower.find(word) != std::string::npos; });
}

}  // namespace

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

bool isBoneNamedForHead(const Model& model, std::size_t node) {
    return hasWord(model.nodes[node].name, {"head", "頭"}) && isBone(model, node);
}

bool isBoneNamedForEye(const Model& model, std::size_t node) {
    const std::string& name = model.nodes[node].name;
    return hasWord(name, {"eye", "目"}) &&
           !hasWord(name, {"lid", "brow", "lash", "patch", "wear"}) && isBone(model, node);
}

}  // namespace facewire
