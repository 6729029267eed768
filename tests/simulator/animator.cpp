#include "tests/simulator/animator.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace facewire::simulator {
namespace {

// A child's weight in a 1D tree: 1 at its threshold, falling to 0 at its neighbours'.
float shareOnLine(const std::vector<Motion>& children, std::size_t index, float at) {
    const float own = children[index].threshold;
    const bool below = at < own;
    if (below ? index == 0 : index + 1 == children.size()) {
        return 1;
    }
    const float neighbour = children[below ? index - 1 : index + 1].threshold;
    return std::max(0.0F, (at - neighbour) / (own - neighbour));
}

}  // namespace

Animator::Animator(Controller controller, Filler filler)
    : controller_(std::move(controller)), bindings_(bind(controller_)), filler_(filler) {
    std::erase_if(controller_.layers, [](const Layer& layer) { return layer.states.empty(); });
    for (const Layer& layer : controller_.layers) {
        runs_.push_back({StateMachine(layer)});
    }
    for (const Slot& slot : bindings_.slots) {
        values_.push_back(slot.initial);
    }
    sums_.resize(values_.size());
}

void Animator::set(const std::string& parameter, float value) {
    const auto found = bindings_.byName.find(parameter);
    if (found == bindings_.byName.end()) {
        return;
    }
    const Slot& slot = bindings_.slots[found->second];
    if (slot.animated) {
        throw Fault("An animated parameter cannot be set: " + parameter);
    }
    if (slot.parameter == Type::Int) {
        value = std::nearbyint(value);
    } else if (slot.parameter == Type::Bool) {
        value = value != 0 ? 1 : 0;
    }
    values_[found->second] = value;
}

std::vector<Behaviour> Animator::step(float seconds) {
    std::vector<Behaviour> due;
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        Run& run = runs_[index];
        if (run.machine.advance(controller_.layers[index], values_, seconds, due)) {
            run.snapshot = run.outputs;
            std::erase_if(run.snapshot, [](const Output& output) { return output.share < 1e-6F; });
        }
    }

    written_ = values_;
    const bool holds = holdsUnanimatedValues();
    for (std::size_t index = 0; index < written_.size(); ++index) {
        const Slot& slot = bindings_.slots[index];
        if (slot.animated && (slot.parameter || slot.muscle || !holds)) {
            written_[index] = slot.initial;
        }
    }
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        applyLayer(controller_.layers[index], runs_[index]);
    }
    values_.swap(written_);
    return due;
}

float Animator::value(const std::string& name) const {
    const auto found = bindings_.byName.find(name);
    return found == bindings_.byName.end() ? 0 : values_[found->second];
}

bool Animator::hasCurveFor(const std::string& name) const {
    const auto found = bindings_.byName.find(name);
    return found != bindings_.byName.end() && bindings_.slots[found->second].animated;
}

bool Animator::isAnimating(const std::string& name) const {
    return std::any_of(runs_.begin(), runs_.end(), [&](const Run& run) {
        return std::any_of(run.outputs.begin(), run.outputs.end(), [&](const Output& output) {
            return bindings_.slots[output.slot].name == name;
        });
    });
}

const State& Animator::stateOf(const Layer& layer) const {
    const StateMachine& machine = runs_.at(&layer - controller_.layers.data()).machine;
    return layer.states[machine.next().value_or(machine.current()).state];
}

void Animator::corruptDefaults(float value) {
    for (Slot& slot : bindings_.slots) {
        if (slot.animated && slot.parameter) {
            slot.initial = value;
        }
    }
}

// One playing state with Write Defaults off stops all the others from writing theirs.
bool Animator::holdsUnanimatedValues() const {
    return std::any_of(controller_.layers.begin(), controller_.layers.end(),
                       [this](const Layer& layer) { return !stateOf(layer).writeDefaults; });
}

void Animator::applyLayer(const Layer& layer, Run& run) {
    const StateMachine& machine = run.machine;
    const float progress = machine.fadeProgress();
    run.outputs.clear();
    if (machine.fadesFromSnapshot()) {
        for (const Output& output : run.snapshot) {
            run.outputs.push_back({output.slot, output.value, output.share * (1 - progress)});
        }
    } else {
        addOutputs(layer, machine.current(), 1 - progress, run.outputs);
    }
    if (machine.next()) {
        addOutputs(layer, *machine.next(), progress, run.outputs);
    }

    // The lower layers get whatever share of a value this one does not take.
    for (const Output& output : run.outputs) {
        add(output.slot, output.value, layer.weight * output.share);
    }
    for (const std::size_t index : touched_) {
        written_[index] = takeSum(index, written_[index]);
    }
    touched_.clear();
}

void Animator::addOutputs(const Layer& layer, const Playing& playing, float share,
                          std::vector<Output>& outputs) {
    const State& state = layer.states[playing.state];
    if (!state.writeDefaults && state.motion.hasDirectTree()) {
        throw Fault("A Direct tree runs away with Write Defaults off, in " + layer.name);
    }
    accumulate(state.motion, state.time ? values_[state.time->slot] : playing.position, 1);
    for (const std::size_t index : touched_) {
        const Slot& slot = bindings_.slots[index];
        const float filler = filler_ == Filler::Default ? slot.initial : written_[index];
        const float value = takeSum(index, filler);
        if (!(slot.muscle && layer.masksHead)) {
            outputs.push_back({index, value, share});
        }
    }
    touched_.clear();
}

// A clip of weight 0 still claims its curves for the layer.
void Animator::accumulate(const Motion& motion, float position, float weight) {
    for (std::size_t index = 0; index < motion.slots.size(); ++index) {
        const Track& track = motion.clip->tracks[index];
        add(motion.slots[index], track.valueAt(motion.clip->secondsAt(position)), weight);
    }
    for (std::size_t index = 0; index < motion.children.size(); ++index) {
        const Motion& child = motion.children[index];
        const float share = motion.kind == Motion::Kind::Direct
                                ? values_[child.weight.slot]
                                : shareOnLine(motion.children, index, values_[motion.blend.slot]);
        if (!(share >= 0)) {
            throw Fault("A Direct tree cannot take the weight of " + child.weight.name);
        }
        accumulate(child, position, weight * share);
    }
}

void Animator::add(std::size_t slot, float value, float weight) {
    Sum& sum = sums_[slot];
    if (!sum.touched) {
        sum.touched = true;
        touched_.push_back(slot);
    }
    sum.value += weight * value;
    sum.weight += weight;
}

float Animator::takeSum(std::size_t slot, float filler) {
    const Sum sum = std::exchange(sums_[slot], {});
    return sum.value + std::max(0.0F, 1 - sum.weight) * filler;
}

}  // namespace facewire::simulator
