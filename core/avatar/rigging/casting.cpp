#include "core/avatar/rigging/casting.h"

#include <algorithm>

namespace facewire::rigging {
namespace {

ShapeTargets bestNamed(const Movements& movements, Role role, Side side) {
    const Movement* best = nullptr;
    const auto order = [](const Movement& one) {
        return std::pair(one.name.isFollower, one.name.rank);
    };
    for (const Movement& movement : movements) {
        const ExpressionName& name = movement.name;
        if (name.role == role && name.side == side && !name.isDecoration &&
            (best == nullptr || order(movement) < order(*best))) {
            best = &movement;
        }
    }
    return best == nullptr ? ShapeTargets() : best->targets;
}

// One shape for both sides, or else a pair.
ShapeTargets forBothSides(const Movements& movements, Role role) {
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
        lids.exact.at(static_cast<std::size_t>(side)) = bestNamed(movements, Role::Blink, side);
        lids.winking.at(static_cast<std::size_t>(side)) =
            bestNamed(movements, Role::SmilingLids, side);
    }
    for (const Movement& movement : movements) {
        const ExpressionName& name = movement.name;
        if (name.role == Role::Blink && name.side == Side::Both && !name.isDecoration &&
            !name.isFollower && lids.both.size() < kMostBlinks &&
            std::ranges::count(lids.both, movement.targets) == 0) {
            lids.both.push_back(movement.targets);
        }
    }
    return lids;
}

}  // namespace

Casting castByNames(const Movements& movements) {
    Casting casting{lidsByNames(movements), {}, {}, true};
    const auto cast = [&](const std::string& move, Role role) {
        if (ShapeTargets targets = forBothSides(movements, role); !targets.empty()) {
            casting.moves.emplace(move, std::move(targets));
        }
    };
    for (const Role role :
         {Role::Aa, Role::Ih, Role::Ou, Role::E, Role::Oh, Role::Wide, Role::Smile, Role::Frown,
          Role::BrowsUp, Role::BrowsInner, Role::BrowsDown, Role::Tongue, Role::Puff}) {
        cast(nameOf(role), role);
    }
    cast("squint", Role::SmilingLids);
    cast("squint", Role::HalfLids);
    return casting;
}

}  // namespace facewire::rigging
