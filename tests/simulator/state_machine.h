#pragma once

#include <optional>
#include <vector>

#include "tests/simulator/controller.h"

namespace facewire::simulator {

struct Playing {
    std::size_t state = 0;
    float position = 0;  // In lengths of the state's clip; a float, as in Unity.
    float previousPosition = 0;
    float age = 0;  // Seconds.
    bool behavioursRan = false;
};

// Where one layer is among its states. `values` are the animator's, by slot.
class StateMachine {
public:
    explicit StateMachine(const Layer& layer) : current_{layer.defaultState} {}

    // Adds the behaviours that are due to `due`. True if a fade was interrupted: it then starts
    // from a snapshot of the last frame instead of from current().
    bool advance(const Layer& layer, const std::vector<float>& values, float seconds,
                 std::vector<Behaviour>& due);

    const Playing& current() const { return current_; }
    const std::optional<Playing>& next() const { return next_; }
    bool fadesFromSnapshot() const { return fromSnapshot_; }
    float fadeProgress() const { return next_ ? next_->age / fade_->seconds : 0; }

private:
    const Transition* chooseTransition(const Layer& layer, const std::vector<float>& values) const;

    Playing current_;
    std::optional<Playing> next_;
    const Transition* fade_ = nullptr;
    bool fromSnapshot_ = false;
};

}  // namespace facewire::simulator
