#include "core/avatar/write/decoder/gesture_layers.h"

#include <algorithm>
#include <functional>
#include <set>

#include "core/avatar/write/decoder/control_layers.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

using namespace gestures;

constexpr float kPulled = 0.1F;
constexpr float kHoldFadeSeconds = 0.3F;

// A Bool: the hands should show no expression, but an earlier one may be left on the face.
constexpr const char* kLeftovers = "Facewire/Internal/Leftovers";

// The state that each pair of hands leads to, if any.
using HandTargets = ByHands<std::optional<std::size_t>>;

// Hand shapes that all do what `example` does.
struct HandRange {
    Conditions conditions;
    std::size_t example;
};

Conditions between(std::size_t first, std::size_t last, const char* parameter, bool isFloat) {
    Conditions conditions;
    if (first > 0) {
        conditions.push_back(atLeast(parameter, first, isFloat));
    }
    if (last + 1 < kLooseFist) {
        conditions.push_back(atMost(parameter, last, isFloat));
    }
    return conditions;
}

std::vector<HandRange> rangesOf(std::size_t hand, const GestureFaces& faces,
                                const std::function<bool(std::size_t, std::size_t)>& areAlike) {
    const bool partsFist = !areAlike(kFist, kLooseFist);
    std::vector<HandRange> ranges;
    for (std::size_t first = 0, last = 0; last < kLooseFist; ++last) {
        if (last + 1 < kLooseFist && areAlike(first, last + 1) && !(partsFist && last <= kFist)) {
            continue;
        }
        const Conditions held =
            between(first, last, kHandParameters.at(hand), faces.handIsFloat.at(hand));
        if (partsFist && first == kFist) {
            ranges.push_back(
                {andAlso({held}, {greater(kPullParameters.at(hand), kPulled)})[0], kFist});
            ranges.push_back(
                {andAlso({held}, {less(kPullParameters.at(hand), kPulled)})[0], kLooseFist});
        } else {
            ranges.push_back({held, first});
        }
        first = last + 1;
    }
    return ranges;
}

Condition lockIs(bool closed, const Lock& lock) {
    if (lock.type == project::ParameterType::Bool) {
        return (lock.value != 0) == closed ? isTrue(lock.parameter) : isFalse(lock.parameter);
    }
    return closed ? equals(lock.parameter, lock.value) : differs(lock.parameter, lock.value);
}

std::string handsStateName(std::size_t state) {
    return "Hands " + std::to_string(state);
}

// They take no time, so that this layer sees every gesture that the avatar's own layers can see.
std::vector<StateTransition> transitionsTo(const HandTargets& targets, const GestureFaces& faces) {
    Conditions unfrozen;
    for (const Lock& lock : faces.freezes) {
        unfrozen.push_back(lockIs(false, lock));
    }
    std::vector<StateTransition> transitions;
    for (const HandRange& left :
         rangesOf(0, faces, [&](auto a, auto b) { return targets[a] == targets[b]; })) {
        const auto& row = targets[left.example];
        for (const HandRange& right :
             rangesOf(1, faces, [&](auto a, auto b) { return row[a] == row[b]; })) {
            if (const std::optional<std::size_t> target = row[right.example]) {
                const Alternatives held = andAlso({left.conditions}, right.conditions);
                transitions.push_back({handsStateName(*target), andAlso(held, unfrozen)[0]});
            }
        }
    }
    return transitions;
}

HandTargets targetsWhere(const HandsState& from,
                         const std::function<bool(std::size_t, std::size_t)>& isWanted) {
    HandTargets targets;
    for (std::size_t left = 0; left < kHandShapes; ++left) {
        for (std::size_t right = 0; right < kHandShapes; ++right) {
            if (isWanted(left, right)) {
                targets[left][right] = from.next[left][right];
            }
        }
    }
    return targets;
}

Layer handsLayer(const GestureFaces& faces) {
    const std::vector<GestureFace> kinds = expressionKinds(faces);
    const std::vector<HandsState>& states = faces.handsStates;
    const auto isAlikeFromAll = [&](std::size_t left, std::size_t right) {
        return std::ranges::all_of(states, [&](const HandsState& state) {
            return state.next[left][right] == states.front().next[left][right];
        });
    };
    Layer layer{
        "Facewire Hands", {}, transitionsTo(targetsWhere(states.front(), isAlikeFromAll), faces)};
    for (std::size_t index = 0; index < states.size(); ++index) {
        const HandsState& from = states[index];
        const HandTargets own = targetsWhere(from, [&](std::size_t left, std::size_t right) {
            return !isAlikeFromAll(left, right) && from.next[left][right] != index;
        });
        const std::optional<GestureFace>& shown = from.look.expression;
        const auto number = shown ? 1 + (std::ranges::find(kinds, *shown) - kinds.begin()) : 0;
        State state{handsStateName(index), nothing(), transitionsTo(own, faces)};
        state.driver = {{kGesture, ValueType::Int, static_cast<float>(number)},
                        {kLeftovers, ValueType::Bool, from.look.mayHaveLeftovers ? 1.F : 0.F}};
        layer.states.push_back(std::move(state));
    }
    return layer;
}

State holding(const std::string& name, const ShapeValues& shapes) {
    Clip clip{"Hold - " + name, {}};
    for (const auto& [shape, weight] : shapes) {
        clip.curves.push_back(blendshapeCurve(shape, weight));
    }
    return {name, shapes.empty() ? nothing() : play(std::move(clip))};
}

// It holds as few shapes as will do, so that toggles keep theirs.
Layer holdLayer(const GestureFaces& faces) {
    Layer layer{"Facewire Hold", {{"Off", nothing()}}};
    const auto addState = [&](const State& state, const Alternatives& when, float fadeSeconds) {
        layer.states.push_back(state);
        for (const Conditions& conditions : andAlso(when, {whenFaceIs(FaceOwner::Tracking)})) {
            layer.fromAnyState.push_back({state.name, conditions, fadeSeconds});
        }
    };
    layer.fromAnyState.push_back({"Off", {whenNotShowing()}, kHoldFadeSeconds});
    ShapeValues held = faces.blinkShapes;
    if (!faces.hasExpressions()) {
        addState(holding("No Blinking", held), {Conditions()}, kDwellSeconds);
        return layer;
    }
    addState(holding("No Blinking", held),
             {{isFalse(parameter::kTrackingWins), isFalse(kLeftovers)}}, kHoldFadeSeconds);
    held.insert(faces.ownShapes.begin(), faces.ownShapes.end());
    addState(holding("Idle Hands", held),
             {{isTrue(parameter::kTrackingWins), equals(kGesture, 0)}, {isTrue(kLeftovers)}},
             kHoldFadeSeconds);
    held.insert(faces.sharedShapes.begin(), faces.sharedShapes.end());
    addState(holding("Any Hands", held), {{isTrue(parameter::kTrackingWins), greater(kGesture, 0)}},
             kDwellSeconds);
    return layer;
}

}  // namespace

std::vector<GestureFace> expressionKinds(const GestureFaces& faces) {
    std::set<GestureFace> kinds;
    for (const HandsState& state : faces.handsStates) {
        if (state.look.expression) {
            kinds.insert(*state.look.expression);
        }
    }
    return {kinds.begin(), kinds.end()};
}

std::vector<int> gesturesThatStopLipSync(const GestureFaces& faces) {
    std::vector<int> numbers;
    int number = 0;
    for (const GestureFace& kind : expressionKinds(faces)) {
        ++number;
        if (kind.animatesMouth) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

Conditions whenGestureWins(const GestureFaces& faces) {
    Conditions conditions{greater(kGesture, 0), isFalse(parameter::kTrackingWins)};
    for (const Lock& lock : faces.locks) {
        conditions.push_back(lockIs(false, lock));
    }
    return conditions;
}

Alternatives whenTrackingWins(const GestureFaces& faces) {
    Alternatives alternatives{{equals(kGesture, 0)}, {isTrue(parameter::kTrackingWins)}};
    for (const Lock& lock : faces.locks) {
        alternatives.push_back({lockIs(true, lock)});
    }
    return alternatives;
}

std::vector<Layer> gestureLayers(const GestureFaces& faces) {
    if (faces.hasExpressions()) {
        return {handsLayer(faces), holdLayer(faces)};
    }
    return faces.blinkShapes.empty() ? std::vector<Layer>() : std::vector{holdLayer(faces)};
}

}  // namespace facewire::avatar
