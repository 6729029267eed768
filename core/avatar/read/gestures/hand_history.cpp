#include "core/avatar/read/gestures/hand_history.h"

#include <algorithm>

namespace facewire::gestures {
namespace {

constexpr std::size_t kPairsOfHands = kHandShapes * kHandShapes;
constexpr std::size_t kMostRestingPlaces = 256;
constexpr std::size_t kMostHandsStates = 64;

Hands handsOf(std::size_t pair) {
    return {pair / kHandShapes, pair % kHandShapes};
}

// Numbers each distinct value in the order in which it is first met.
template <typename Value>
class Numbering {
public:
    std::size_t numberOf(const Value& value) {
        const auto [entry, isNew] = numbers_.try_emplace(value, values_.size());
        if (isNew) {
            values_.push_back(value);
        }
        return entry->second;
    }

    const std::vector<Value>& values() const { return values_; }

private:
    std::map<Value, std::size_t> numbers_;
    std::vector<Value> values_;
};

// Where the controller rests, whatever the hands do now.
using RestingPlace = std::pair<std::vector<std::vector<std::size_t>>, std::vector<float>>;

// A resting place by its number, and what the face shows there with some pair of hands.
using Outcome = std::pair<std::size_t, HandsLook>;

// For each resting place, the outcome of each pair of hands.
using Outcomes = std::vector<std::array<Outcome, kPairsOfHands>>;

std::optional<Outcomes> tryEveryOrder(const FxPlayer::Rest& idle, const HandTrial& trial) {
    Numbering<RestingPlace> places;
    places.numberOf({idle.states, idle.parameters});
    std::map<std::pair<std::size_t, std::size_t>, HandsLook> looks;
    Outcomes outcomes;
    while (outcomes.size() < places.values().size()) {
        if (places.values().size() > kMostRestingPlaces) {
            return std::nullopt;
        }
        const auto [states, parameters] = places.values()[outcomes.size()];
        auto& row = outcomes.emplace_back();
        for (std::size_t pair = 0; pair < kPairsOfHands; ++pair) {
            const FxPlayer::Rest held =
                trial.settle(trial.withHands({parameters, states}, handsOf(pair)));
            const std::size_t place =
                places.numberOf({held.states, trial.withHands({held.parameters}, {}).parameters});
            const auto [look, isNew] = looks.try_emplace({place, pair});
            if (isNew) {
                look->second = trial.lookAt(held);
            }
            row[pair] = {place, look->second};
        }
    }
    return outcomes;
}

// A gesture that lasts only a moment may reach the avatar's layers and not ours, or the reverse.
void doubtWhatDependsOnTheOrder(Outcomes& outcomes) {
    for (std::size_t pair = 0; pair < kPairsOfHands; ++pair) {
        const bool canShow = std::ranges::any_of(
            outcomes, [pair](const auto& row) { return row[pair].second.expression.has_value(); });
        for (auto& row : outcomes) {
            HandsLook& look = row[pair].second;
            if (canShow && !look.expression) {
                look.mayHaveLeftovers = true;
            }
        }
    }
}

std::vector<HandsState> statesOf(const Outcomes& outcomes) {
    Numbering<Outcome> met;
    met.numberOf(outcomes.front().front());
    std::vector<HandsState> states;
    while (states.size() < met.values().size()) {
        const auto [place, look] = met.values()[states.size()];
        HandsState& state = states.emplace_back(HandsState{look});
        for (std::size_t pair = 0; pair < kPairsOfHands; ++pair) {
            const auto [left, right] = handsOf(pair);
            state.next[left][right] = met.numberOf(outcomes[place][pair]);
        }
    }
    return states;
}

// Merges the states that no order of gestures tells apart. They start as one group, which is split
// until the members of each look alike and lead to the same groups.
std::vector<HandsState> fewestStates(const std::vector<HandsState>& states) {
    std::vector<std::size_t> groupOf(states.size());
    for (;;) {
        Numbering<HandsState> groups;
        std::vector<std::size_t> regrouped;
        for (HandsState state : states) {
            for (auto& row : state.next) {
                std::ranges::transform(row, row.begin(), [&](auto next) { return groupOf[next]; });
            }
            regrouped.push_back(groups.numberOf(state));
        }
        if (regrouped == groupOf) {
            return groups.values();
        }
        groupOf = std::move(regrouped);
    }
}

// A layer of states that lead on while the hands keep still would never stop.
bool comesToRest(const std::vector<HandsState>& states) {
    for (const HandsState& state : states) {
        for (std::size_t pair = 0; pair < kPairsOfHands; ++pair) {
            const auto [left, right] = handsOf(pair);
            const std::size_t next = state.next[left][right];
            if (states[next].next[left][right] != next) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

std::optional<std::vector<HandsState>> followEveryOrder(const FxPlayer::Rest& idle,
                                                        const HandTrial& trial) {
    std::optional<Outcomes> outcomes = tryEveryOrder(idle, trial);
    if (!outcomes) {
        return std::nullopt;
    }
    doubtWhatDependsOnTheOrder(*outcomes);
    std::vector<HandsState> states = fewestStates(statesOf(*outcomes));
    if (states.size() > kMostHandsStates || !comesToRest(states)) {
        return std::nullopt;
    }
    return states;
}

std::vector<HandsState> withoutHistory(const ByHands<std::optional<GestureFace>>& expressions) {
    Numbering<HandsLook> looks;
    ByHands<std::size_t> next{};
    for (std::size_t pair = 0; pair < kPairsOfHands; ++pair) {
        const auto [left, right] = handsOf(pair);
        const std::optional<GestureFace>& expression = expressions[left][right];
        next[left][right] = looks.numberOf({expression, !expression});
    }
    std::vector<HandsState> states;
    for (const HandsLook& look : looks.values()) {
        states.push_back({look, next});
    }
    return states;
}

}  // namespace facewire::gestures
