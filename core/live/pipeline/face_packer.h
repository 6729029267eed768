#pragma once

#include <memory>

#include "core/face/layouts/encoder.h"
#include "core/live/motion/liveliness/lead_filter.h"
#include "core/live/pipeline/output.h"
#include "core/settings/settings.h"

namespace facewire {

// Turns the finished face into what a layout carries: the moves of its recipe, and the Ints.
class FacePacker {
public:
    explicit FacePacker(std::shared_ptr<const Layout> layout);

    void configure(std::shared_ptr<const Layout> layout, const Settings& settings);

    // Sets the output's `moves`, `eyesClosedAmount` and `packed`. `extras` are moves that held
    // expressions ask for.
    void pack(const Weights& extras, bool isTestPattern, PipelineOutput& output);

private:
    PackedFace encode(double now, const Weights& values, bool isTestPattern);

    std::shared_ptr<const Layout> layout_;
    RecipeStrengths strengths_;
    LeadFilter lead_;
    float leadAmount_ = 0;
    Encoder encoder_;
    Weights encoded_{};
    double settlesAt_ = HUGE_VAL;
};

}  // namespace facewire
