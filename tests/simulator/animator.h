#pragma once

#include "tests/simulator/bindings.h"
#include "tests/simulator/state_machine.h"

namespace facewire::simulator {

// What fills up a tree whose weights add up to less than 1. Nobody knows which Unity takes.
enum class Filler { Default, LowerLayer };

// Runs one controller.
class Animator {
public:
    explicit Animator(Controller controller, Filler filler = Filler::Default);
    Animator(const Animator&) = delete;
    Animator& operator=(const Animator&) = delete;

    // Casts to the parameter's type. An unknown one is ignored, and an animated one is a Fault.
    void set(const std::string& parameter, float value);

    // Runs a frame, and returns the state behaviours that came due in it.
    std::vector<Behaviour> step(float seconds);

    // By the name of a Slot; 0 if there is none.
    float value(const std::string& name) const;

    // Whether any clip has a curve for it, played or not.
    bool hasCurveFor(const std::string& name) const;

    // Whether a playing state had a curve for it in the last frame.
    bool isAnimating(const std::string& name) const;

    const Controller& controller() const { return controller_; }
    const State& stateOf(const Layer& layer) const;

    // As leaving a station can: gives every animated parameter a wrong default.
    void corruptDefaults(float value);

private:
    struct Output {
        std::size_t slot;
        float value;
        float share;  // How much of the layer's weight it has.
    };
    struct Run {
        StateMachine machine;
        std::vector<Output> outputs{};
        std::vector<Output> snapshot{};
    };
    struct Sum {
        float value = 0;
        float weight = 0;
        bool touched = false;
    };

    bool holdsUnanimatedValues() const;
    void applyLayer(const Layer& layer, Run& run);
    void addOutputs(const Layer& layer, const Playing& playing, float share,
                    std::vector<Output>& outputs);
    void accumulate(const Motion& motion, float position, float weight);
    void add(std::size_t slot, float value, float weight);
    float takeSum(std::size_t slot, float filler);

    Controller controller_;
    Bindings bindings_;
    Filler filler_;
    std::vector<Run> runs_;  // One for each layer that has states.
    std::vector<float> values_;
    std::vector<float> written_;  // This frame's values. Nothing reads them until the next.
    std::vector<Sum> sums_;
    std::vector<std::size_t> touched_;
};

}  // namespace facewire::simulator
