#include "core/codec/encoder.h"

#include <algorithm>
#include <cmath>

namespace facewire {
namespace {

// Also turns a NaN into 0.
float inRange(float weight) {
    return weight > 0 ? std::min(weight, 1.F) : 0;
}

bool isWorthHolding(const PoseSearch& search, std::span<const float> target, std::size_t held,
                    std::size_t nearest) {
    const float best = search.squaredDistance(target, nearest);
    const auto isAtLimit = [](float weight) { return weight == 0 || weight == 1; };
    if (best == 0 && std::ranges::all_of(target, isAtLimit)) {
        return false;  // Neutral and closed lids must be exact.
    }
    return std::sqrt(search.squaredDistance(target, held)) <=
           std::sqrt(best) + Encoder::kHoldMargin;
}

}  // namespace

Encoder::Encoder(const Layout& layout)
    : layout_(layout), searches_(layout.tables.begin(), layout.tables.end()) {}

PackedFace Encoder::nearest(const Weights& face) const {
    return choose(face, std::nullopt);
}

PackedFace Encoder::encode(const Weights& face) {
    const PackedFace packed = choose(face, last_);
    last_ = packed;
    return packed;
}

PackedFace Encoder::choose(const Weights& face, const std::optional<PackedFace>& held) const {
    // Poses add up, so where tables share a shape, a later one codes what the earlier ones left.
    Weights remaining{};
    std::ranges::transform(face, remaining.begin(), inRange);

    PackedFace packed{};
    Weights buffer{};
    for (std::size_t index = 0; index < kIntCount; ++index) {
        const PoseTable& table = layout_.tables[index];
        const std::span<float> target(buffer.data(), table.shapes.size());
        for (std::size_t column = 0; column < table.shapes.size(); ++column) {
            target[column] = remaining[table.shapes[column]];
        }
        packed[index] = searches_[index].nearest(target);
        if (held && isWorthHolding(searches_[index], target, (*held)[index], packed[index])) {
            packed[index] = (*held)[index];
        }
        for (std::size_t column = 0; column < table.shapes.size(); ++column) {
            remaining[table.shapes[column]] -= table.pose(packed[index])[column];
        }
    }
    return packed;
}

}  // namespace facewire
