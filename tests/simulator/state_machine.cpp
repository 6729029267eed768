#include "tests/simulator/state_machine.h"

#include <algorithm>
#include <cmath>

namespace facewire::simulator {
namespace {

// VRChat promises to run a state's behaviours only if the layer stays this long.
constexpr float kBehaviourSeconds = 0.02F;
constexpr float kRoundingSeconds = 1e-6F;

bool holds(const Condition& condition, float value) {
    switch (condition.mode) {
        case Condition::If:
            return value != 0;
        case Condition::IfNot:
            return value == 0;
        case Condition::Greater:
            return value > condition.threshold;
        case Condition::Less:
            return value < condition.threshold;
        case Condition::Equals:
            return value == condition.threshold;
        default:
            return value != condition.threshold;
    }
}

// An exit time counts only in the frame that passes it: once if 1 or more, else once a loop.
// With neither a duration nor a condition, it never does.
bool timeIsRight(const Transition& transition, const Playing& playing) {
    if (!transition.exitTime) {
        return !transition.conditions.empty();
    }
    const float before = playing.previousPosition - *transition.exitTime;
    const float now = playing.position - *transition.exitTime;
    const bool passed =
        *transition.exitTime < 1 ? std::floor(before) < std::floor(now) : before < 0 && now >= 0;
    return passed && (transition.seconds > 0 || !transition.conditions.empty());
}

bool fires(const Transition& transition, const Playing& playing, const std::vector<float>& values) {
    return std::all_of(transition.conditions.begin(), transition.conditions.end(),
                       [&](const Condition& c) { return holds(c, values[c.input.slot]); }) &&
           timeIsRight(transition, playing);
}

void play(Playing& playing, const State& state, float seconds, std::vector<Behaviour>& due) {
    const Clip* clip = state.motion.clip.get();
    playing.previousPosition = playing.position;
    playing.position += seconds / (clip != nullptr && clip->length > 0 ? clip->length : 1);
    playing.age += seconds;
    if (!playing.behavioursRan && playing.age >= kBehaviourSeconds) {
        playing.behavioursRan = true;
        due.insert(due.end(), state.behaviours.begin(), state.behaviours.end());
    }
}

}  // namespace

bool StateMachine::advance(const Layer& layer, const std::vector<float>& values, float seconds,
                           std::vector<Behaviour>& due) {
    play(current_, layer.states[current_.state], seconds, due);
    if (next_) {
        play(*next_, layer.states[next_->state], seconds, due);
        if (next_->age + kRoundingSeconds >= fade_->seconds) {
            current_ = *next_;
            next_.reset();
            fromSnapshot_ = false;
        }
    }

    const Transition* chosen = chooseTransition(layer, values);
    if (chosen == nullptr) {
        return false;
    }
    if (chosen->seconds == 0) {
        current_ = {chosen->destination};
        next_.reset();
        fromSnapshot_ = false;
        return false;
    }
    fromSnapshot_ = next_.has_value();
    next_ = Playing{chosen->destination};
    fade_ = chosen;
    return fromSnapshot_;
}

const Transition* StateMachine::chooseTransition(const Layer& layer,
                                                 const std::vector<float>& values) const {
    // Only Any State interrupts a fade, and an ordered fade only from further up the list.
    const Playing& newest = next_ ? *next_ : current_;
    for (const Transition& transition : layer.anyState) {
        if (next_ && &transition == fade_ && fade_->ordered) {
            break;
        }
        if ((transition.toSelf || transition.destination != newest.state) &&
            fires(transition, newest, values)) {
            return &transition;
        }
    }
    if (!next_) {
        for (const Transition& transition : layer.states[current_.state].transitions) {
            if (fires(transition, current_, values)) {
                return &transition;
            }
        }
    }
    return nullptr;
}

}  // namespace facewire::simulator
