#include "core/avatar/read/gestures/fx_player.h"

#include <algorithm>
#include <cmath>

namespace facewire::gestures {
namespace {

using namespace project;

constexpr std::size_t kMostSteps = 60'000'000;
constexpr std::size_t kLongestWay = 64;

// A layer's driver may set what an earlier layer waits for.
constexpr int kMostRounds = 4;

bool isMet(const FxCondition& condition, float value) {
    switch (condition.mode) {
        case FxCondition::If:
            return value != 0;
        case FxCondition::IfNot:
            return value == 0;
        case FxCondition::Greater:
            return value > condition.threshold;
        case FxCondition::Less:
            return value < condition.threshold;
        case FxCondition::Equals:
            return value == condition.threshold;
        default:
            return value != condition.threshold;
    }
}

// Its keys are taken to be evenly spaced, which is exact at both ends.
float valueAt(const FxCurve& curve, float position) {
    const float place =
        std::clamp(position, 0.F, 1.F) * static_cast<float>(curve.values.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    return std::lerp(curve.values[before],
                     curve.values[std::min(before + 1, curve.values.size() - 1)],
                     place - std::floor(place));
}

// On a plane, the nearest child stands for the blend.
std::vector<float> sharesIn(const FxMotion& tree, const std::vector<float>& parameters) {
    const std::vector<FxMotion::Child>& children = tree.children;
    std::vector<float> shares(children.size());
    const float x = parameters[tree.x];
    if (tree.kind == FxMotion::Kind::Direct) {
        std::ranges::transform(children, shares.begin(), [&](const FxMotion::Child& child) {
            return std::clamp(parameters[child.weight], 0.F, 1.F);
        });
    } else if (tree.kind == FxMotion::Kind::Plane) {
        const auto away = [&](const FxMotion::Child& child) {
            return std::hypot(child.x - x, child.y - parameters[tree.y]);
        };
        shares[std::ranges::min_element(children, {}, away) - children.begin()] = 1;
    } else if (const auto above = std::ranges::upper_bound(children, x, {}, &FxMotion::Child::x);
               above == children.begin()) {
        shares.front() = 1;
    } else if (above == children.end()) {
        shares.back() = 1;
    } else {
        const auto index = above - children.begin();
        shares[index] = (x - above[-1].x) / (above->x - above[-1].x);
        shares[index - 1] = 1 - shares[index];
    }
    return shares;
}

}  // namespace

FxPlayer::Rest FxPlayer::settle(Rest from) {
    from.states.resize(fx_.layers.size());
    std::vector<float> before;
    for (int round = 0; round < kMostRounds && from.parameters != before; ++round) {
        before = from.parameters;
        spend(before.size() + fx_.layers.size());
        for (std::size_t layer = 0; layer < fx_.layers.size(); ++layer) {
            std::vector<std::size_t>& states = from.states[layer];
            states = settleLayer(fx_.layers[layer],
                                 states.empty() ? std::nullopt : std::optional(states.front()),
                                 from.parameters);
        }
    }
    return from;
}

std::vector<std::size_t> FxPlayer::settleLayer(const FxLayer& layer,
                                               std::optional<std::size_t> state,
                                               std::vector<float>& parameters) {
    std::vector<std::size_t> way;
    bool isEntered = !state;
    if (!state) {
        state = arrival(layer.root, layer.root, parameters);
    }
    while (state && way.size() < kLongestWay) {
        if (const auto again = std::ranges::find(way, *state); again != way.end()) {
            return {again, way.end()};
        }
        way.push_back(*state);
        spend(fx_.nodes[*state].sets.size());
        for (const auto& [parameter, value] : fx_.nodes[*state].sets) {
            if (isEntered && parameter != 0) {
                parameters[parameter] = value;
            }
        }
        isEntered = true;
        const FxTransition* transition = leaving(layer, *state, parameters);
        state = transition != nullptr ? arrival(*state, transition->to, parameters) : std::nullopt;
    }
    return way.empty() ? way : std::vector{way.back()};
}

// What fires at once comes before what waits for the end of a clip.
const FxTransition* FxPlayer::leaving(const FxLayer& layer, std::size_t state,
                                      const std::vector<float>& parameters) {
    for (const bool waits : {false, true}) {
        for (const auto* list : {&layer.fromAnyState, &fx_.nodes[state].transitions}) {
            for (const FxTransition& transition : *list) {
                const bool isBarred =
                    list == &layer.fromAnyState && !transition.mayReenter && transition.to == state;
                if (holds(transition, parameters) && transition.waits == waits && !isBarred &&
                    (waits || !transition.conditions.empty())) {
                    return &transition;
                }
            }
        }
    }
    return nullptr;
}

// Follows entries into state machines and exits out of them, down to a state.
std::optional<std::size_t> FxPlayer::arrival(std::size_t from, std::optional<std::size_t> to,
                                             const std::vector<float>& parameters) {
    const auto firstOf = [&](const std::vector<FxTransition>& transitions) {
        const auto found = std::ranges::find_if(
            transitions, [&](const FxTransition& one) { return holds(one, parameters); });
        return found == transitions.end() ? nullptr : &*found;
    };
    const std::size_t root = fx_.layers[fx_.nodes[from].layer].root;
    for (std::size_t step = 0; step < kLongestWay; ++step) {
        if (to && !fx_.nodes[*to].isMachine) {
            return to;
        }
        from = to.value_or(fx_.nodes[from].parent.value_or(root));
        const FxTransition* next =
            firstOf(to ? fx_.nodes[from].entries : fx_.nodes[from].transitions);
        if (to && (next == nullptr || !next->to)) {
            break;
        }
        to = next != nullptr ? next->to : root;
    }
    return std::nullopt;
}

bool FxPlayer::holds(const FxTransition& transition, const std::vector<float>& parameters) {
    spend(1 + transition.conditions.size() / 4);
    return std::ranges::all_of(transition.conditions, [&](const FxCondition& condition) {
        return isMet(condition, parameters[condition.parameter]);
    });
}

std::vector<float> FxPlayer::weightsAt(const Rest& rest) {
    std::vector<float> weights = unanimated_;
    spend(weights.size());
    for (std::size_t layer = 0; layer < fx_.layers.size(); ++layer) {
        for (const auto& [shape, sum] : sumsOf(layer, rest)) {
            weights[shape] =
                std::min(1.F, sum.value + std::max(0.F, 1 - sum.weight) * weights[shape]);
        }
    }
    return weights;
}

std::vector<bool> FxPlayer::keptAt(const Rest& rest) {
    const bool keeps = std::ranges::any_of(rest.states, [this](const auto& round) {
        return !round.empty() && !fx_.nodes[round.front()].writesDefaults;
    });
    std::vector<bool> kept(unanimated_.size(), keeps);
    for (std::size_t layer = 0; keeps && layer < fx_.layers.size(); ++layer) {
        for (const auto& [shape, sum] : sumsOf(layer, rest)) {
            kept[shape] = kept[shape] && sum.weight == 0;
        }
    }
    return kept;
}

FxPlayer::Sums FxPlayer::sumsOf(std::size_t layer, const Rest& rest) {
    Sums sums;
    if (!rest.states[layer].empty()) {
        const FxNode& state = fx_.nodes[rest.states[layer].front()];
        add(state.motion, fx_.layers[layer].weight,
            state.time ? std::optional(rest.parameters[*state.time]) : std::nullopt,
            rest.parameters, sums);
    }
    return sums;
}

void FxPlayer::add(std::size_t index, float weight, std::optional<float> time,
                   const std::vector<float>& parameters, Sums& sums) {
    const FxMotion& motion = fx_.motions[index];
    spend(1 + 4 * motion.curves.size() + motion.children.size());
    for (const FxCurve& curve : motion.curves) {
        Sum& sum = sums[curve.shape];
        sum.value += weight * valueAt(curve, time.value_or(motion.loops ? 0 : 1));
        sum.weight += weight;
    }
    const std::vector<float> shares =
        motion.children.empty() ? std::vector<float>() : sharesIn(motion, parameters);
    for (std::size_t child = 0; child < shares.size(); ++child) {
        if (shares[child] > 0) {
            add(motion.children[child].motion, weight * shares[child], time, parameters, sums);
        }
    }
}

void FxPlayer::spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > kMostSteps) {
        throw TooComplex();
    }
}

}  // namespace facewire::gestures
