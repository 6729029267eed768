#pragma once

#include <array>

#include "core/face/expressions/expression_blend.h"
#include "core/face/layouts/layout.h"

// How a decoder moves the face for other players. The exporter builds it from these, the preview
// imitates it, and the app sends what makes up for it.
namespace facewire {

// The form of states fades from level to level.
inline constexpr double kStateFadeSeconds = 0.1;

// Speech is smoothed twice, each time with this share of the face's time constant. That lets more
// of a syllable through than one long stage does, and hides the sync's steps better.
inline constexpr double kSpeechStageShare = 0.47;

// Of an entry of PoseTable::shapes. A second stage for every shape would cost viewers too much.
bool carriesSpeech(const Layout& layout, std::size_t shape);

// ARKit's squint and wide eyes, which a played blink takes away. In a recipe they move a lid.
bool yieldsToBlink(const Layout& layout, std::size_t shape);

// What a decoder is told of blinks, beside the Ints.
struct BlinkSignal {
    bool toggle = false;     // Each change is one blink to play.
    bool hidesLids = false;  // The Ints' lids hold that blink too, for decoders that play none.
};

constexpr bool playsBlinks(DecoderForm form) {
    return form == DecoderForm::PoseLookup;
}

struct BlinkKey {
    float seconds;
    float shut;
};

// The blink that is played: a quick close, and an opening that slows down.
inline constexpr std::array<BlinkKey, 7> kPlayedBlink{
    {{0, 0}, {0.02F, 0.35F}, {0.045F, 1}, {0.09F, 1}, {0.14F, 0.45F}, {0.19F, 0.13F}, {0.25F, 0}}};

// A further blink waits until the one before has opened this far.
inline constexpr float kOpenEnoughToBlink = 0.3F;

float playedBlinkAt(double seconds);

// The values to encode. A decoder in the form of states cannot make room for an expression, so the
// app does it.
Weights asSentUnder(const ExpressionBlend& blend, const Layout& layout, const Weights& values);

// The layout's values with both eyes shut.
Weights shutEyes(const Layout& layout);

}  // namespace facewire
