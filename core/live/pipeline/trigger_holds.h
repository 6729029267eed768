#pragma once

#include "core/live/motion/expressions/expression_names.h"
#include "core/live/motion/expressions/held_expressions.h"
#include "core/live/motion/expressions/trigger.h"
#include "core/live/pipeline/output.h"

namespace facewire {

// Holds each trigger's expression while the performer's face has that trigger on.
class TriggerHolds {
public:
    explicit TriggerHolds(HeldExpressions& held) : held_(held) {}

    // A trigger that now has another expression lets go, and starts afresh.
    void configure(const ExpressionNames& names);

    // Sets the output's `triggerStrengths` and `triggered`.
    void follow(double now, const Weights& live, const ShowSettings& settings,
                PipelineOutput& output);

private:
    HeldExpressions& held_;
    TriggerMeters meters_;
    std::array<Trigger, kTriggerNames.size()> triggers_;
    std::array<std::string, kTriggerNames.size()> names_;
    std::array<bool, kTriggerNames.size()> areOn_{};
};

}  // namespace facewire
