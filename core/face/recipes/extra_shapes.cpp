#include "core/face/recipes/extra_shapes.h"

#include "core/base/text.h"

namespace facewire {
namespace {

bool isExtra(const Move& move) {
    return move.does == Feature::Extra && !move.shapes.empty();
}

}  // namespace

bool isExtraNamed(const Move& move, std::string_view blendshape) {
    return isExtra(move) && equalsIgnoringCase(trimmed(move.shapes.front().shape), blendshape);
}

std::vector<std::string> extraExpressions(const std::optional<Recipe>& recipe) {
    std::vector<std::string> names;
    if (!recipe) {
        return names;
    }
    for (const Move& move : recipe->moves) {
        if (isExtra(move)) {
            names.push_back(std::string(kExtraMotif) + lowerCase(trimmed(move.shapes[0].shape)));
        }
    }
    return names;
}

}  // namespace facewire
