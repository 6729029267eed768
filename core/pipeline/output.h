#pragma once

#include <optional>

#include "core/codec/layout.h"
#include "core/face/face.h"

namespace facewire {

struct BlinkState {
    float lid = 0;                 // The synthetic blink alone, 0..1.
    float speechWeight = 0;        // 0..1.
    double rate = 0;               // The BPM aimed at now.
    std::optional<double> nextAt;  // When the next blink is planned; nothing while suppressed.
    std::uint64_t count = 0;       // Blinks shown so far, real and synthetic.
};

// One frame out of the pipeline. The default is the neutral face.
struct PipelineOutput {
    double time = 0;
    Face face;             // What the wearer sees.
    Weights synced{};      // What is sent to other players: the same, with blinks held longer.
    PackedFace packed{};   // `synced` in the layout's poses.
    bool tracked = false;  // False while the idle face stands in.
    bool speaking = false;
    std::optional<std::size_t> testedShape;  // The shape that the test pattern is moving.
    BlinkState blink;
};

}  // namespace facewire
