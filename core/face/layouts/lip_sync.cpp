#include "core/face/layouts/lip_sync.h"

#include <algorithm>

namespace facewire {

bool doublesAViseme(const Move& move) {
    return move.opensTheMouth() || move.isOpeningShape();
}

bool doublesAViseme(const Layout& layout, std::size_t shape) {
    if (layout.recipe) {
        return shape < layout.recipe->moves.size() && doublesAViseme(layout.recipe->moves[shape]);
    }
    return std::ranges::count(kOpeningShapes, shape) > 0;
}

bool talksInVowels(const Recipe& recipe) {
    return std::ranges::none_of(recipe.moves, [](const Move& move) {
        return move.name == kShapeNames[shape::JawOpen] && !move.shapes.empty();
    });
}

bool hasJaw(const Recipe& recipe) {
    return std::ranges::any_of(recipe.moves, [](const Move& move) {
        return move.does == Feature::Jaw && !move.shapes.empty();
    });
}

bool hasBlink(const Recipe& recipe) {
    return std::ranges::any_of(recipe.moves, [](const Move& move) {
        return move.eyesClosedAmount > 0 || (move.does == Feature::Blink && !move.shapes.empty());
    });
}

}  // namespace facewire
