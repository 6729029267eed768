#include "core/face/layouts/encoder.h"

#include <algorithm>
#include <cmath>

namespace facewire {
namespace {

// Also turns a NaN into 0.
float inRange(float weight) {
    return weight > 0 ? std::min(weight, 1.F) : 0;
}

bool isAtLimits(std::span<const float> target) {
    return std::ranges::all_of(target, [](float weight) { return weight == 0 || weight == 1; });
}

std::uint8_t nearestUnlessHeld(const PoseSearch& search, std::span<const float> target,
                               std::uint8_t held) {
    const float distance = std::sqrt(search.squaredDistance(target, held));
    const bool mayBeExact = isAtLimits(target);  // Neutral and closed lids must be.
    if (distance <= Encoder::kHoldMargin && !mayBeExact) {
        return held;  // No pose can be nearer by the margin, so the search is saved.
    }
    const std::uint8_t nearest = search.nearest(target);
    const float best = std::sqrt(search.squaredDistance(target, nearest));
    return (mayBeExact && best == 0) || distance > best + Encoder::kHoldMargin ? nearest : held;
}

}  // namespace

Encoder::Encoder(const Layout& layout)
    : layout_(layout),
      searches_(layout.tables.begin(), layout.tables.end()),
      jawAndLips_(jawAndLipsOf(layout)) {}

PackedFace Encoder::nearest(const Weights& face) const {
    return choose(face, std::nullopt, Lips::Nearest, {});
}

PackedFace Encoder::encode(const Weights& face, Lips lips, const std::bitset<kShapeCount>& moving) {
    const PackedFace packed = choose(face, last_, lips, moving);
    last_ = packed;
    return packed;
}

bool Encoder::isWithinShares(const PackedFace& packed) const {
    return !layout_.recipe || layout_.recipe->isWithinShares(decode(layout_, packed));
}

// Two tables may each round up, and together take a lid or the mouth past one whole shape.
void Encoder::stayWithinShares(std::size_t table, std::span<const float> target,
                               PackedFace& packed) const {
    if (isWithinShares(packed)) {
        return;
    }
    std::uint8_t best = 0;
    float least = searches_[table].squaredDistance(target, best);
    for (std::size_t number = 1; number < kPoseCount; ++number) {
        packed[table] = static_cast<std::uint8_t>(number);
        const float distance = searches_[table].squaredDistance(target, number);
        if (distance < least && isWithinShares(packed)) {
            best = packed[table];
            least = distance;
        }
    }
    packed[table] = best;
}

// Chooses anew in the last table that has the lips.
void Encoder::stayWithinJaw(const Weights& face, JawAndLips places,
                            const std::optional<PackedFace>& held, PackedFace& packed) const {
    const Weights shown = decode(layout_, packed);
    if (shown[places.lips] <= shown[places.jaw]) {
        return;
    }
    std::size_t index = layout_.tables.size() - 1;
    while (std::ranges::count(layout_.tables[index].shapes, places.lips) == 0) {
        --index;  // Some table has them, since they are shown.
    }
    const PoseTable& table = layout_.tables[index];
    packed[index] = 0;
    const Weights others = decode(layout_, packed);
    Weights target{};
    for (std::size_t column = 0; column < table.shapes.size(); ++column) {
        target[column] = inRange(face[table.shapes[column]]) - others[table.shapes[column]];
    }
    const auto shownBy = [&](std::size_t number, std::size_t shape) {
        const auto found = std::ranges::find(table.shapes, shape);
        return others[shape] +
               (found == table.shapes.end() ? 0 : table.pose(number)[found - table.shapes.begin()]);
    };
    PackedFace tried = packed;
    float least = HUGE_VALF;
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        tried[index] = static_cast<std::uint8_t>(number);
        const float distance = std::sqrt(searches_[index].squaredDistance(target, number)) -
                               (held && (*held)[index] == number ? kHoldMargin : 0);
        if (distance < least && shownBy(number, places.lips) <= shownBy(number, places.jaw) &&
            isWithinShares(tried)) {
            packed = tried;
            least = distance;
        }
    }
}

PackedFace Encoder::choose(const Weights& face, const std::optional<PackedFace>& held, Lips lips,
                           const std::bitset<kShapeCount>& moving) const {
    // Poses add up, so where tables share a shape, a later one codes what the earlier ones left.
    Weights remaining{};
    std::ranges::transform(face, remaining.begin(), inRange);

    PackedFace packed{};
    Weights buffer{};
    for (std::size_t index = 0; index < layout_.tables.size(); ++index) {
        const PoseTable& table = layout_.tables[index];
        const std::span<float> target(buffer.data(), table.shapes.size());
        for (std::size_t column = 0; column < table.shapes.size(); ++column) {
            target[column] = remaining[table.shapes[column]];
        }
        const bool moves =
            std::ranges::any_of(table.shapes, [&](std::size_t one) { return moving[one]; });
        packed[index] = held && !moves ? nearestUnlessHeld(searches_[index], target, (*held)[index])
                                       : searches_[index].nearest(target);
        stayWithinShares(index, target, packed);
        for (std::size_t column = 0; column < table.shapes.size(); ++column) {
            remaining[table.shapes[column]] -= table.pose(packed[index])[column];
        }
    }
    if (lips == Lips::WithinJaw && jawAndLips_) {
        stayWithinJaw(face, *jawAndLips_, held, packed);
    }
    return packed;
}

}  // namespace facewire
