#include "core/avatar/rigging/movement.h"

#include <algorithm>

namespace facewire::rigging {
namespace {

constexpr float kOneSidedShare = 0.88F;
constexpr float kTwoSidedShare = 0.7F;
constexpr float kErrorOfCentrePlane = 0.1F;  // Of the mean distance from it.
constexpr float kRigidityOfOnePiece = 0.93F;
constexpr float kMostUnscaledAmount = 1.01F;
constexpr float kOverlapOfSameSide = 0.9F;
constexpr float kWinningMargin = 1.001F;

// How far mirror images may differ.
constexpr float kMirrorPlaceError = 0.2F;  // Of the distance from the centre plane.
constexpr float kMirrorPushError = 0.12F;  // Of the travel.
constexpr float kMirrorEnergyError = 0.25F;
constexpr float kMirrorSlackIfNamed = 2.5F;  // Each side may have been sculpted by hand.

template <typename Visit>
void forSharedVertices(const Offsets& one, const Offsets& other, Visit visit) {
    auto at = other.begin();
    for (const Offset& offset : one) {
        while (at != other.end() && at->vertex < offset.vertex) {
            ++at;
        }
        if (at == other.end()) {
            return;
        }
        if (at->vertex == offset.vertex) {
            visit(offset.by, at->by);
        }
    }
}

// The centre plane is not known exactly, and many vertices lie on it.
float shareOnLeft(const Vec3& point, float aside) {
    constexpr float kOnCentrePlane = 0.5F;
    if (std::abs(point.x) <= kErrorOfCentrePlane * aside) {
        return kOnCentrePlane;
    }
    return point.x > 0 ? 1 : 0;
}

bool isWithin(float one, float other, float share) {
    return std::abs(one - other) <= share * std::max(std::abs(one), std::abs(other));
}

bool areMirrored(const Movement& one, const Movement& other) {
    const Summary& a = one.is;
    const Summary& b = other.is;
    const bool areNamedAlike =
        one.name.role && one.name.role == other.name.role && one.name.side != other.name.side;
    const float slack = areNamedAlike ? kMirrorSlackIfNamed : 1;
    const auto folded = [](const Vec3& vector) { return Vec3{-vector.x, vector.y, vector.z}; };
    return ((a.isOn(Side::Left) && b.isOn(Side::Right)) ||
            (a.isOn(Side::Right) && b.isOn(Side::Left))) &&
           length(a.centre - folded(b.centre)) < kMirrorPlaceError * a.aside &&
           length(a.push - folded(b.push)) < slack * kMirrorPushError * a.travel &&
           isWithin(a.energy, b.energy, slack * kMirrorEnergyError);
}

}  // namespace

bool Summary::isOn(Side side) const {
    if (side == Side::Both) {
        return leftShare < kTwoSidedShare && 1 - leftShare < kTwoSidedShare;
    }
    return (side == Side::Left ? leftShare : 1 - leftShare) > kOneSidedShare;
}

bool movesInOnePiece(const Summary& is) {
    return is.rigidity > kRigidityOfOnePiece;
}

Summary summarise(const Offsets& offsets, std::span<const Vec3> points) {
    Summary is;
    Vec3 plainSum;
    for (const Offset& offset : offsets) {
        is.energy += dot(offset.by, offset.by);
        plainSum += offset.by;
    }
    if (!std::isnormal(is.energy)) {
        return {};
    }
    float sinkingShare = 0;
    is.rigidity = dot(plainSum, plainSum) / is.energy / static_cast<float>(offsets.size());
    for (const auto& [vertex, by] : offsets) {
        const Vec3& point = points[vertex];
        const float weight = dot(by, by) / is.energy;
        is.travel += weight * dot(by, by);
        is.centre += point * weight;
        is.push += by * weight;
        is.aside += weight * std::abs(point.x);
        is.risingShare += by.y > 0 ? by.y * by.y / is.energy : 0;
        const float down = std::max(0.F, -by.y);
        is.descent += down * down / is.energy * down;
        sinkingShare += down * down / is.energy;
        is.depthShare += by.z * by.z / is.energy;
    }
    for (const auto& [vertex, by] : offsets) {
        const Vec3 away = points[vertex] - is.centre;
        const float sideways = std::abs(points[vertex].x) - is.aside;
        const float weight = dot(by, by) / is.energy;
        is.leftShare += weight * shareOnLeft(points[vertex], is.aside);
        is.spread += weight * dot(away, away);
        is.asideSpread += weight * sideways * sideways;
        is.heightSpread += weight * away.y * away.y;
    }
    if (sinkingShare > 0) {
        is.descent /= sinkingShare;
    }
    for (float* square : {&is.travel, &is.spread, &is.asideSpread, &is.heightSpread}) {
        *square = std::sqrt(*square);
    }
    return is;
}

float overlap(const Offsets& one, const Offsets& other) {
    float sum = 0;
    forSharedVertices(one, other, [&](const Vec3& a, const Vec3& b) { sum += dot(a, b); });
    return sum;
}

float amountOf(const Movement& reference, const Movement& movement) {
    return reference.is.energy > 0
               ? overlap(reference.offsets, movement.offsets) / reference.is.energy
               : 0;
}

float likeness(const Movement& one, const Movement& other) {
    const float size = std::sqrt(one.is.energy) * std::sqrt(other.is.energy);
    return size > 0 ? overlap(one.offsets, other.offsets) / size : 0;
}

float weightToMatch(float amount) {
    return amount > kMostUnscaledAmount ? 1 / amount : 1;
}

float shareOn(const Movement& region, float least, const Movement& movement) {
    float sum = 0;
    forSharedVertices(region.offsets, movement.offsets, [&](const Vec3& there, const Vec3& by) {
        sum += length(there) > least * region.is.travel ? dot(by, by) : 0;
    });
    return movement.is.energy > 0 ? sum / movement.is.energy : 0;
}

bool beats(float score, float highest) {
    return score > kWinningMargin * highest;
}

bool areSameOnASide(const Movement& one, const Movement& other) {
    const auto energyOfASide = [](const Summary& is) {
        return is.isOn(Side::Both) ? is.energy / 2 : is.energy;
    };
    const float sides = one.is.isOn(Side::Both) && other.is.isOn(Side::Both) ? 2.F : 1.F;
    return overlap(one.offsets, other.offsets) / sides >
           kOverlapOfSameSide * std::max(energyOfASide(one.is), energyOfASide(other.is));
}

const Movement* mirrorOf(const Movement& movement, std::span<const Movement* const> others) {
    const auto difference = [&](const Movement* other) {
        return std::abs(other->is.energy / movement.is.energy - 1) +
               std::abs(other->is.push.y - movement.is.push.y) / movement.is.travel +
               (other->name.role == movement.name.role ? 0 : kMirrorEnergyError);
    };
    const Movement* best = nullptr;
    for (const Movement* other : others) {
        if (areMirrored(movement, *other) &&
            (best == nullptr || difference(other) < difference(best))) {
            best = other;
        }
    }
    return best;
}

void addTo(Offsets& sum, const Offsets& added, float weight) {
    Offsets merged;
    merged.reserve(sum.size() + added.size());
    auto at = sum.begin();
    for (const Offset& offset : added) {
        for (; at != sum.end() && at->vertex <= offset.vertex; ++at) {
            merged.push_back(*at);
        }
        if (merged.empty() || merged.back().vertex != offset.vertex) {
            merged.push_back({offset.vertex, {}});
        }
        merged.back().by += offset.by * weight;
    }
    merged.insert(merged.end(), at, sum.end());
    sum = std::move(merged);
}

ShapeTargets scaled(ShapeTargets targets, float factor) {
    for (ShapeTarget& target : targets) {
        target.weight *= factor;
    }
    return targets;
}

}  // namespace facewire::rigging
