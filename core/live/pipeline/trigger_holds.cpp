#include "core/live/pipeline/trigger_holds.h"

namespace facewire {
namespace {

Holder holderOf(std::size_t trigger) {
    return static_cast<Holder>(static_cast<std::size_t>(Holder::FirstTrigger) + trigger);
}

}  // namespace

void TriggerHolds::configure(const ExpressionNames& names) {
    for (std::size_t index = 0; index < triggers_.size(); ++index) {
        const std::string name = names.ofTrigger(index);
        if (name != names_[index]) {
            names_[index] = name;
            held_.release("", holderOf(index));
            triggers_[index] = {};
            areOn_[index] = false;
        }
    }
}

void TriggerHolds::follow(double now, const Weights& live, const ShowSettings& settings,
                          PipelineOutput& output) {
    output.triggerStrengths = meters_.read(now, live);
    for (std::size_t index = 0; index < triggers_.size(); ++index) {
        const bool isOn =
            triggers_[index].follow(now, output.triggerStrengths[index], settings.triggers[index]);
        if (isOn == areOn_[index]) {
            continue;
        }
        areOn_[index] = isOn;
        if (isOn) {
            held_.hold(now, names_[index], holderOf(index));
        } else {
            held_.release("", holderOf(index));
        }
    }
    output.triggered = areOn_;
}

}  // namespace facewire
