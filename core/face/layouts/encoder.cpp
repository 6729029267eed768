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
    : layout_(layout), searches_(layout.tables.begin(), layout.tables.end()) {
    for (std::size_t index = 0; index < layout.tables.size(); ++index) {
        if (std::ranges::count(layout.tables[index].shapes, shape::JawOpen) > 0) {
            lastJawTable_ = index;
        }
    }
}

PackedFace Encoder::nearest(const Weights& face) const {
    return choose(face, std::nullopt, Lips::Nearest, {});
}

PackedFace Encoder::encode(const Weights& face, Lips lips, const std::bitset<kShapeCount>& moving) {
    const PackedFace packed = choose(face, last_, lips, moving);
    last_ = packed;
    return packed;
}

// Two tables may each round up, and together take a lid or the mouth past one whole shape.
void Encoder::stayWithinShares(std::size_t table, std::span<const float> target,
                               PackedFace& packed) const {
    const auto fits = [&] {
        return !layout_.recipe || layout_.recipe->isWithinShares(decode(layout_, packed));
    };
    if (fits()) {
        return;
    }
    std::uint8_t best = 0;
    float least = searches_[table].squaredDistance(target, best);
    for (std::size_t number = 1; number < kPoseCount; ++number) {
        packed[table] = static_cast<std::uint8_t>(number);
        const float distance = searches_[table].squaredDistance(target, number);
        if (distance < least && fits()) {
            best = packed[table];
            least = distance;
        }
    }
    packed[table] = best;
}

// `earlier` is what the tables before this one show.
void Encoder::stayWithinJaw(std::size_t table, std::span<const float> target,
                            const Weights& earlier, std::optional<std::uint8_t> held,
                            std::uint8_t& number) const {
    const PoseTable& poses = layout_.tables[table];
    const auto columnOf = [&](std::size_t shape) {
        return static_cast<std::size_t>(std::ranges::find(poses.shapes, shape) -
                                        poses.shapes.begin());
    };
    const std::size_t lips = columnOf(shape::MouthClose);
    const std::size_t jaw = columnOf(shape::JawOpen);
    const auto fits = [&](std::size_t candidate) {
        const std::span<const float> pose = poses.pose(candidate);
        return earlier[shape::MouthClose] + pose[lips] <=
               earlier[shape::JawOpen] + (jaw < pose.size() ? pose[jaw] : 0);
    };
    if (lips == poses.shapes.size() || fits(number)) {
        return;
    }
    float least = HUGE_VALF;
    for (std::size_t candidate = 0; candidate < kPoseCount; ++candidate) {
        if (!fits(candidate)) {
            continue;
        }
        const float distance = std::sqrt(searches_[table].squaredDistance(target, candidate)) -
                               (candidate == held ? kHoldMargin : 0);
        if (distance < least) {
            number = static_cast<std::uint8_t>(candidate);
            least = distance;
        }
    }
}

PackedFace Encoder::choose(const Weights& face, const std::optional<PackedFace>& held, Lips lips,
                           const std::bitset<kShapeCount>& moving) const {
    // Poses add up, so where tables share a shape, a later one codes what the earlier ones left.
    Weights remaining{};
    std::ranges::transform(face, remaining.begin(), inRange);

    const bool boundsLips = !layout_.recipe && lips == Lips::WithinJaw;

    PackedFace packed{};
    Weights shown{};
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
        if (boundsLips && index >= lastJawTable_) {
            stayWithinJaw(index, target, shown, held ? std::optional((*held)[index]) : std::nullopt,
                          packed[index]);
        }
        for (std::size_t column = 0; column < table.shapes.size(); ++column) {
            remaining[table.shapes[column]] -= table.pose(packed[index])[column];
            shown[table.shapes[column]] += table.pose(packed[index])[column];
        }
    }
    return packed;
}

}  // namespace facewire
