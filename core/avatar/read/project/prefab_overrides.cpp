#include "core/avatar/read/project/prefab_overrides.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"

namespace facewire::project {
namespace {

// Only lists that are read may grow, and by no more than a real avatar's do.
constexpr std::array<std::string_view, 6> kLists{
    "m_Bones",           "m_Materials",         "m_BlendShapeWeights",
    "VisemeBlendShapes", "baseAnimationLayers", "parameters"};
constexpr ObjectId kLongestList = 5000;
constexpr int kMostSteps = 8;
constexpr std::size_t kPassedAtOneCost = 100;

// The Eyelids' shapes are a list of integers, which Unity writes as one run of hexadecimal bytes.
void overrideEyelid(std::string& bytes, ObjectId index, ObjectId value) {
    constexpr std::size_t kDigits = 8;
    if (index < 0 || index >= 3) {
        return;
    }
    bytes.resize(3 * kDigits, 'f');
    for (std::size_t digit = 0; digit < kDigits; ++digit) {
        bytes[index * kDigits + digit] =
            "0123456789abcdef"[(static_cast<std::uint64_t>(value) >> (4 * (digit ^ 1U))) & 15U];
    }
}

}  // namespace

std::size_t applyOverride(const Yaml& modification, Yaml& fields) {
    const Yaml& value = modification["value"];
    std::string_view path = modification["propertyPath"].text;
    Yaml* node = &fields;
    std::size_t cost = 1;
    for (int step = 0; !path.empty() && step < kMostSteps; ++step) {
        const std::string_view name = takeUntil(path, '.');
        if (name != "Array") {
            cost += node->children.size() / kPassedAtOneCost;
            node = &node->field(name);
            continue;
        }
        std::string_view entry = takeUntil(path, '.');
        const bool isSize = takeUntil(entry, '[') == "size";
        const ObjectId index = isSize ? -1 : Yaml{.text = std::string(entry)}.id();
        const ObjectId size =
            isSize ? value.id() : std::clamp<ObjectId>(index, -2, kLongestList) + 1;
        if (node->key == "eyelidsBlendshapes") {
            overrideEyelid(node->text, index, value.id());
        }
        if (std::ranges::count(kLists, node->key) == 0 || size < 0 || size > kLongestList) {
            return cost;
        }
        const ObjectId growth = std::max<ObjectId>(0, size - std::ssize(node->children));
        cost += growth;
        node->children.resize(isSize ? size : node->children.size() + growth);
        if (index < 0) {
            return cost;
        }
        node = &node->children[index];
    }
    node->text = value.text;
    if (node != &fields && value.text.empty()) {
        node->setReference(modification["objectReference"].reference());
    }
    return cost;
}

}  // namespace facewire::project
