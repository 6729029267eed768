#include "core/face/layouts/jaw_and_lips.h"

#include <algorithm>

namespace facewire {

std::optional<JawAndLips> jawAndLipsOf(const Layout& layout) {
    if (!layout.recipe) {
        return JawAndLips{shape::JawOpen, shape::MouthClose};
    }
    const std::vector<Move>& moves = layout.recipe->moves;
    const auto placeOfOwn = [&](std::size_t shape) {
        const auto found = std::ranges::find_if(moves, [shape](const Move& move) {
            return move.name == kShapeNames[shape] && move.from.size() == 1 &&
                   move.from.front().size() == 1;
        });
        return static_cast<std::size_t>(found - moves.begin());
    };
    const JawAndLips places{placeOfOwn(shape::JawOpen), placeOfOwn(shape::MouthClose)};
    return std::max(places.jaw, places.lips) < moves.size() ? std::optional(places) : std::nullopt;
}

Weights withLipsWithinJaw(Weights values, const Layout& layout) {
    if (const std::optional<JawAndLips> places = jawAndLipsOf(layout)) {
        values[places->lips] = std::min(values[places->lips], values[places->jaw]);
    }
    return values;
}

}  // namespace facewire
