#pragma once

#include <optional>

#include "core/face/expressions/expression_blend.h"
#include "core/face/face.h"
#include "core/face/layouts/decoder_motion.h"
#include "core/live/motion/expressions/trigger_meters.h"
#include "core/live/motion/liveliness/auto_blink.h"

namespace facewire {

// One frame out of the pipeline. The default is the neutral face.
struct PipelineOutput {
    enum class Mouth { Tracked, Voice, HybridSilent, HybridSpeaking };

    double time = 0;
    Face face;            // What the wearer sees.
    FaceReading reading;  // What a recipe needs beside it.
    Weights synced{};     // What is sent to other players: the same, with blinks held longer.
    PackedFace packed{};  // `synced`, sharpened, in the layout's poses.
    Weights moves{};      // With a recipe: what it makes of `face`.
    float eyesClosedAmount = 0;  // The part of the recipe's blink that VRChat's own lids show.
    bool tracked = false;        // False while the idle face stands in.
    bool speaking = false;
    Mouth mouth = Mouth::Tracked;
    bool lipSyncIsAuto = false;  // A decoder that can share the mouth by itself may do so.
    bool voiceIsHeard = false;   // By VRChat.
    std::size_t viseme = 0;
    Weights leftToLipSync{};     // What was taken from the mouth for VRChat's visemes.
    bool eyesAreOff = false;     // In the avatar's menu.
    ExpressionBlend expression;  // Of the avatar's own.
    TriggerStrengths triggerStrengths{};
    std::array<bool, kTriggerNames.size()> triggered{};
    std::optional<std::size_t> testedShape;  // The shape that the test pattern is moving.
    BlinkState blink;
    BlinkSignal blinkSignal;
    bool lidsAreSilent = false;  // The tracker gives none, so the auto-blink has them.
    double pacingDelay = 0;      // Seconds that frames wait, to even out the link.

    // Whether VRChat's lip sync should be on. `avatarShares` as in Layout::voiceOpensMouth.
    bool freesMouth(bool avatarShares) const {
        return !tracked || mouth == Mouth::Voice || mouth == Mouth::HybridSpeaking ||
               (lipSyncIsAuto && avatarShares);
    }
};

}  // namespace facewire
