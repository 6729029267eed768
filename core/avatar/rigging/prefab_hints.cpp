#include "core/avatar/rigging/prefab_hints.h"

#include <algorithm>

namespace facewire::rigging {
namespace {

constexpr float kFullyResting = 0.9F;
constexpr std::size_t kSureSign = 25;

void applyDescriptor(const project::Descriptor& descriptor, Movement& movement) {
    ExpressionName& name = movement.name;
    name.descriptorSign = 0;
    name.rank += name.isViseme() ? 1 : 0;
    for (const ShapeTarget& target : movement.targets) {
        const ShapeName shape(target.mesh, target.shape);
        if (const auto viseme = descriptor.visemes.find(shape);
            viseme != descriptor.visemes.end()) {
            name = readExpressionName(viseme->second);
            name.descriptorSign = name.rank = 0;
        } else if (shape == descriptor.blink) {
            name.role = slot::Blink;
            name.isDecoration = false;
            name.descriptorSign = kSureSign;
        }
    }
}

}  // namespace

void applyHints(const project::UnitySetup& setup, Movements& movements) {
    for (Movement& movement : movements) {
        const auto resting =
            setup.resting.find({movement.targets[0].mesh, movement.targets[0].shape});
        if (resting != setup.resting.end() && resting->second >= kFullyResting) {
            movement.name = {.isDecoration = true};
        }
        if (setup.descriptor && !movement.isClip) {
            applyDescriptor(*setup.descriptor, movement);
        }
    }
}

bool isVrchats(const project::Descriptor& descriptor, const ShapeName& shape) {
    return shape == descriptor.blink || std::ranges::count(descriptor.lookShapes, shape) > 0;
}

void leaveToVrchat(const project::Descriptor& descriptor, Casting& casting,
                   std::vector<MeshBinding>& bindings) {
    const auto isTaken = [&](const ShapeTarget& target) {
        return isVrchats(descriptor, {target.mesh, target.shape});
    };
    const auto hasTaken = [&](const ShapeTargets& targets) {
        return std::ranges::any_of(targets, isTaken);
    };
    LidShapes& lids = casting.lids;
    const auto vrchats = std::ranges::find_if(lids.both, hasTaken);
    const bool isOneEyed =
        std::ranges::any_of(lids.winking, hasTaken) && vrchats == lids.both.end();
    lids.vrchatCloses = descriptor.closesLids() && !isOneEyed;
    if (vrchats != lids.both.end()) {
        std::ranges::remove_copy_if(*vrchats, std::back_inserter(lids.besideVrchat), isTaken);
    }
    std::erase_if(lids.both, hasTaken);
    for (auto* sides : {&lids.exact, &lids.winking}) {
        std::ranges::replace_if(*sides, hasTaken, ShapeTargets());
    }
    std::erase_if(casting.moves, [&](const auto& move) { return hasTaken(move.second); });
    if (std::ranges::any_of(casting.smileSides, hasTaken)) {
        casting.smileSides = {};
    }
    for (MeshBinding& mesh : bindings) {
        for (std::vector<BoundShape>& parts : mesh.shapes) {
            std::erase_if(parts, [&](const BoundShape& part) {
                return isTaken({mesh.path, part.name});
            });
        }
    }
}

}  // namespace facewire::rigging
