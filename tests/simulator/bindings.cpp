#include "tests/simulator/bindings.h"

namespace facewire::simulator {
namespace {

constexpr int kAnimatorClass = 95;

bool isMuscle(const std::string& name) {
    return name == "Head Nod Down-Up" || name == "Head Tilt Left-Right" ||
           name == "Head Turn Left-Right";
}

std::size_t slotFor(Bindings& bindings, const Slot& slot) {
    const auto [entry, added] = bindings.byName.emplace(slot.name, bindings.slots.size());
    if (added) {
        bindings.slots.push_back(slot);
    }
    return entry->second;
}

Type bindInput(const Bindings& bindings, Input& input) {
    const auto found = bindings.byName.find(input.name);
    if (found == bindings.byName.end() || !bindings.slots[found->second].parameter) {
        throw Fault("The controller has no parameter " + input.name);
    }
    input.slot = found->second;
    return *bindings.slots[input.slot].parameter;
}

void bindFloat(const Bindings& bindings, Input& input) {
    if (bindInput(bindings, input) != Type::Float) {
        throw Fault("This must be a Float: " + input.name);
    }
}

std::size_t bindTrack(Bindings& bindings, const Track& track) {
    if (track.classId != kAnimatorClass) {
        return slotFor(bindings, {track.path + "|" + track.attribute});
    }
    if (isMuscle(track.attribute)) {
        return slotFor(bindings, {.name = track.attribute, .muscle = true});
    }
    Input input{track.attribute};
    bindFloat(bindings, input);
    return input.slot;
}

void bindMotion(Bindings& bindings, Motion& motion) {
    if (motion.clip) {
        for (const Track& track : motion.clip->tracks) {
            motion.slots.push_back(bindTrack(bindings, track));
            bindings.slots[motion.slots.back()].animated = true;
        }
    }
    if (motion.kind == Motion::Kind::Line) {
        bindFloat(bindings, motion.blend);
    }
    for (Motion& child : motion.children) {
        if (motion.kind == Motion::Kind::Direct) {
            bindFloat(bindings, child.weight);
        }
        bindMotion(bindings, child);
    }
}

bool suits(int mode, Type type) {
    switch (mode) {
        case Condition::If:
        case Condition::IfNot:
            return type == Type::Bool;
        case Condition::Greater:
        case Condition::Less:
            return type != Type::Bool;
        case Condition::Equals:
        case Condition::NotEqual:
            return type == Type::Int;
        default:
            return false;
    }
}

void bindTransitions(const Bindings& bindings, std::vector<Transition>& transitions) {
    for (Transition& transition : transitions) {
        for (Condition& condition : transition.conditions) {
            if (!suits(condition.mode, bindInput(bindings, condition.input))) {
                throw Fault("A condition does not suit the type of " + condition.input.name);
            }
        }
    }
}

}  // namespace

Bindings bind(Controller& controller) {
    Bindings bindings;
    for (const auto& [name, parameter] : controller.parameters) {
        slotFor(bindings, {name, parameter.initial, parameter.type});
    }
    for (const auto& [name, value] : controller.sceneValues) {
        slotFor(bindings, {name, value});
    }
    for (Layer& layer : controller.layers) {
        bindTransitions(bindings, layer.anyState);
        for (State& state : layer.states) {
            bindMotion(bindings, state.motion);
            bindTransitions(bindings, state.transitions);
            if (state.time) {
                bindFloat(bindings, *state.time);
            }
        }
    }
    return bindings;
}

}  // namespace facewire::simulator
