#include "core/avatar/rigging/casting.h"

#include <algorithm>

#include "core/avatar/rigging/movement.h"

namespace facewire::rigging {
namespace {

ShapeTargets bestNamed(const Movements& movements, slot::Index role, Side side) {
    const Movement* best = nullptr;
    const auto order = [](const Movement& one) {
        return std::tuple(one.name.isFollower, one.isAvoided, one.name.rank);
    };
    for (const Movement& movement : movements) {
        const ExpressionName& name = movement.name;
        if (name.role == role && name.side == side && !name.isDecoration &&
            movement.ofVrchat.empty() && (best == nullptr || order(movement) < order(*best))) {
            best = &movement;
        }
    }
    return best == nullptr ? ShapeTargets() : best->targets;
}

// One shape for both sides, or else a pair.
ShapeTargets forBothSides(const Movements& movements, slot::Index role) {
    if (ShapeTargets both = bestNamed(movements, role, Side::Both); !both.empty()) {
        return both;
    }
    ShapeTargets pair = bestNamed(movements, role, Side::Left);
    const ShapeTargets right = bestNamed(movements, role, Side::Right);
    if (pair.empty() || right.empty()) {
        return {};
    }
    pair.insert(pair.end(), right.begin(), right.end());
    return pair;
}

LidShapes lidsByNames(const Movements& movements) {
    LidShapes lids;
    for (const Side side : {Side::Left, Side::Right}) {
        lids.exact.at(static_cast<std::size_t>(side)) = bestNamed(movements, slot::Blink, side);
        lids.winking.at(static_cast<std::size_t>(side)) = bestNamed(movements, slot::Squint, side);
    }
    for (const Movement& movement : movements) {
        const ExpressionName& name = movement.name;
        if (name.role == slot::Blink && name.side == Side::Both && !name.isDecoration &&
            !name.isFollower && lids.both.size() < kMostBlinks &&
            std::ranges::count(lids.both, movement.targets) == 0) {
            lids.both.push_back(movement.targets);
        }
    }
    return lids;
}

}  // namespace

Casting castByNames(const Movements& movements) {
    Casting casting{lidsByNames(movements)};
    for (const Slot& row : allSlots().first(slot::FirstMade)) {
        ShapeTargets targets = forBothSides(movements, row.index);
        if (!closesLids(row.does) && !targets.empty()) {
            casting.moves.emplace(row.index, std::move(targets));
        }
    }
    return casting;
}

}  // namespace facewire::rigging
