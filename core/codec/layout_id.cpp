#include "core/codec/layout_id.h"

#include <cmath>
#include <utility>

#include <fmt/core.h>

namespace facewire {
namespace {

// 64-bit FNV-1a over 16-bit numbers, low byte first. Avatars carry the result: never change it.
class TableHash {
public:
    void add(std::size_t number) {
        for (const std::size_t byte : {number & 0xffU, (number >> 8U) & 0xffU}) {
            state_ = (state_ ^ byte) * 0x100000001b3ULL;
        }
    }
    std::string id() const {
        return fmt::format("{:08x}", static_cast<std::uint32_t>(state_ ^ (state_ >> 32U)));
    }

private:
    std::uint64_t state_ = 0xcbf29ce484222325ULL;
};

}  // namespace

int weightInSteps(float weight) {
    return static_cast<int>(std::lround(static_cast<double>(weight) * kWeightSteps));
}

float roundedWeight(float weight) {
    return static_cast<float>(weightInSteps(weight)) / kWeightSteps;
}

Layout identifiedLayout(std::array<PoseTable, kIntCount> tables) {
    TableHash hash;
    for (PoseTable& table : tables) {
        hash.add(table.shapes.size());
        for (const std::size_t index : table.shapes) {
            hash.add(index);
        }
        for (float& weight : table.weights) {
            weight = roundedWeight(weight);
            hash.add(weightInSteps(weight));
        }
    }
    Layout layout{.id = hash.id(), .tables = std::move(tables)};
    for (std::size_t index = 0; index < kIntCount; ++index) {
        layout.tables[index].parameter = fmt::format("Facewire/{}/Face{}", layout.id, index);
    }
    return layout;
}

}  // namespace facewire
