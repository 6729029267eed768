#include "core/face/layouts/decoder_motion.h"

#include <algorithm>
#include <cmath>

#include "core/face/shape_bounds.h"

namespace facewire {

bool carriesSpeech(const Layout& layout, std::size_t shape) {
    if (layout.recipe) {
        if (shape >= layout.recipe->moves.size() || layout.movesALid(shape)) {
            return false;
        }
        const Move& move = layout.recipe->moves[shape];
        return move.shares[part::Mouth] || move.does == Feature::Jaw ||
               move.does == Feature::Vowels || move.does == Feature::Lips;
    }
    using namespace shape;
    switch (shape) {
        case JawOpen:
        case MouthClose:
        case MouthFunnel:
        case MouthPucker:
        case MouthSmileLeft:
        case MouthSmileRight:
        case MouthStretchLeft:
        case MouthStretchRight:
        case MouthUpperUpLeft:
        case MouthUpperUpRight:
        case MouthLowerDownLeft:
        case MouthLowerDownRight:
        case MouthRollLower:
        case MouthShrugUpper:
            return true;
        default:
            return false;
    }
}

bool yieldsToBlink(const Layout& layout, std::size_t shape) {
    return !layout.recipe && movesInABlink(shape) && !isLid(shape);
}

float playedBlinkAt(double seconds) {
    for (std::size_t index = 1; index < kPlayedBlink.size(); ++index) {
        const BlinkKey& from = kPlayedBlink[index - 1];
        const BlinkKey& to = kPlayedBlink[index];
        if (seconds < to.seconds) {
            return std::lerp(
                from.shut, to.shut,
                (static_cast<float>(seconds) - from.seconds) / (to.seconds - from.seconds));
        }
    }
    return 0;
}

Weights asSentUnder(const ExpressionBlend& blend, const Layout& layout, const Weights& values) {
    return layout.form == DecoderForm::States
               ? withinRoom(values, layout.recipeOrNull(), roomUnder(blend, layout.expressions))
               : values;
}

Weights shutEyes(const Layout& layout) {
    Weights face{};
    face[shape::EyeBlinkLeft] = face[shape::EyeBlinkRight] = 1;
    return layout.recipe ? layout.recipe->valuesFor(face) : face;
}

}  // namespace facewire
