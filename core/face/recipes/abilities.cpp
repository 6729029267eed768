#include "core/face/recipes/abilities.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr float kVisible = 0.1F;

void addMovingShapes(const Recipe& recipe, const Weights& values, std::size_t slot,
                     Ability& ability) {
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        const Move& move = recipe.moves[index];
        const bool isOfMadeSlot = isMadeSlot(slot) || isMadeSlot(move.slot.value_or(slot));
        if (values[index] < kVisible || (isOfMadeSlot && move.slot != slot) ||
            (ability.does == Feature::Vowels && move.does == Feature::Jaw)) {
            continue;
        }
        for (const ShapeTarget& target : move.shapes) {
            if (std::ranges::count(ability.shapes, target.shape) == 0) {
                ability.shapes.push_back(target.shape);
            }
        }
    }
}

}  // namespace

std::vector<Ability> abilitiesOf(const Recipe& recipe) {
    std::vector<Ability> abilities;
    for (const Slot& row : allSlots().first(kSlotCount)) {
        if (isMadeSlot(row.index) &&
            std::ranges::count(recipe.moves, row.index, &Move::slot) == 0) {
            continue;
        }
        if (abilities.empty() || abilities.back().name.english() != row.ability.english()) {
            abilities.push_back({row.ability, row.does});
        }
        const Weights values = recipe.valuesFor(poseOf(row.index));
        abilities.back().usesVrchatLids = recipe.eyesClosedAmount(values) >= kVisible;
        addMovingShapes(recipe, values, row.index, abilities.back());
    }
    std::stable_partition(abilities.begin(), abilities.end(), [](const Ability& ability) {
        return closesLids(ability.does) || isTalk(ability.does);
    });
    return abilities;
}

}  // namespace facewire
