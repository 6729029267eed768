#pragma once

#include "core/avatar/write/decoder/parts.h"

// Smoothing that does not depend on the frame rate. Parameters that clips write are private to
// their controller, so each controller that smooths has these layers of its own.
namespace facewire::avatar {

// A parameter that holds how far a value moves towards its target in one frame, 0..1.
struct Rate {
    std::string parameter;
    double seconds = 0;  // The time constant.
};

// `owner` starts the names of the layer, its clips and its parameters.
Layer clockLayer(const std::string& owner);

// Works out the rates from the clock. `moreTerms` are summed in the same tree.
Layer timingLayer(const std::string& owner, const std::vector<Rate>& rates,
                  std::vector<AnimatorMotion> moreTerms = {});

// One step from `current` towards `target`. Any number of values can share it.
AnimatorMotion smoothingStep(const std::string& name, const Rate& rate, AnimatorMotion current,
                             AnimatorMotion target);

}  // namespace facewire::avatar
