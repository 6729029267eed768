#pragma once

#include <stdexcept>

#include "core/avatar/read/project/fx_controller.h"

namespace facewire::gestures {

class TooComplex : public std::runtime_error {
public:
    TooComplex() : std::runtime_error("The controller takes too many steps.") {}
};

// Works out where a controller comes to rest, without playing it frame by frame. Past a limit on
// the work of all its calls together, it throws TooComplex.
class FxPlayer {
public:
    struct Rest {
        std::vector<float> parameters;
        // Of each layer: the state that it ends in, and all of its round if it never stops.
        std::vector<std::vector<std::size_t>> states{};
    };

    // `unanimated` has the weight of each of the controller's shapes where nothing animates it.
    FxPlayer(const project::FxController& controller, std::vector<float> unanimated)
        : fx_(controller), unanimated_(std::move(unanimated)) {}

    // Goes on from `from`, or from the start if that has no states.
    Rest settle(Rest from);

    // The weight of each of the controller's shapes.
    std::vector<float> weightsAt(const Rest& rest);

    // For each of them, whether it keeps its last weight: no playing state animates it, and one has
    // Write Defaults off.
    std::vector<bool> keptAt(const Rest& rest);

private:
    struct Sum {
        float value = 0;
        float weight = 0;
    };
    using Sums = std::map<std::size_t, Sum>;

    std::vector<std::size_t> settleLayer(const project::FxLayer& layer,
                                         std::optional<std::size_t> state,
                                         std::vector<float>& parameters);
    const project::FxTransition* leaving(const project::FxLayer& layer, std::size_t state,
                                         const std::vector<float>& parameters);
    std::optional<std::size_t> arrival(std::size_t from, std::optional<std::size_t> to,
                                       const std::vector<float>& parameters);
    bool holds(const project::FxTransition& transition, const std::vector<float>& parameters);
    Sums sumsOf(std::size_t layer, const Rest& rest);
    void add(std::size_t index, float weight, std::optional<float> time,
             const std::vector<float>& parameters, Sums& sums);
    void spend(std::size_t steps);

    const project::FxController& fx_;
    std::vector<float> unanimated_;
    std::size_t steps_ = 0;
};

}  // namespace facewire::gestures
