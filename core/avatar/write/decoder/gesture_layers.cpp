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

// Hand shapes that all do what `example` does.
struct HandRange {
    Conditions conditions;
    std::size_t example;
};

// A condition must suit the type that the avatar's own controller gives the parameter.
Conditions between(std::size_t first, std::size_t last, const char* parameter, bool isFloat) {
    const float margin = isFloat ? 0.5F : 1;
    Conditions conditions;
    if (first > 0) {
        conditions.push_back(greater(parameter, static_cast<float>(first) - margin));
    }
    if (last + 1 < kLooseFist) {
        conditions.push_back(less(parameter, static_cast<float>(last) + margin));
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

Layer handsLayer(const GestureFaces& faces) {
    const std::vector<GestureFace> kinds = expressionKinds(faces);
    Layer layer{"Facewire Hands", {}};
    for (std::size_t number = 0; number <= kinds.size(); ++number) {
        State& state = layer.states.emplace_back(State{
            number == 0 ? "No Expression" : "Expression " + std::to_string(number), nothing()});
        state.driver = {{kGesture, ValueType::Int, static_cast<float>(number)}};
    }
    const auto& table = faces.expressions;
    for (const HandRange& left :
         rangesOf(0, faces, [&](auto a, auto b) { return table[a] == table[b]; })) {
        const auto& row = table[left.example];
        for (const HandRange& right :
             rangesOf(1, faces, [&](auto a, auto b) { return row[a] == row[b]; })) {
            const std::optional<GestureFace>& shown = row[right.example];
            const std::size_t number =
                shown ? 1 + (std::ranges::find(kinds, *shown) - kinds.begin()) : 0;
            layer.fromAnyState.push_back({layer.states[number].name,
                                          andAlso({left.conditions}, right.conditions)[0],
                                          kDwellSeconds});
        }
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
    const auto addState = [&](const State& state, const Conditions& when, float fadeSeconds) {
        layer.states.push_back(state);
        layer.fromAnyState.push_back(
            {state.name, andAlso({{equals(kDriving, 1)}}, when)[0], fadeSeconds});
    };
    layer.fromAnyState.push_back({"Off", {whenNotShowing()}, kHoldFadeSeconds});
    ShapeValues held = faces.blinkShapes;
    if (!faces.hasExpressions()) {
        addState(holding("No Blinking", held), {}, kDwellSeconds);
        return layer;
    }
    addState(holding("No Blinking", held), {isFalse(parameter::kTrackingWins)}, kHoldFadeSeconds);
    held.insert(faces.ownShapes.begin(), faces.ownShapes.end());
    addState(holding("Idle Hands", held), {isTrue(parameter::kTrackingWins), equals(kGesture, 0)},
             kHoldFadeSeconds);
    held.insert(faces.sharedShapes.begin(), faces.sharedShapes.end());
    addState(holding("Any Hands", held), {isTrue(parameter::kTrackingWins), greater(kGesture, 0)},
             kDwellSeconds);
    return layer;
}

Condition lockIs(bool closed, const Lock& lock) {
    if (lock.type == project::ParameterType::Bool) {
        return (lock.value != 0) == closed ? isTrue(lock.parameter) : isFalse(lock.parameter);
    }
    return {lock.parameter, closed ? Condition::Test::Equals : Condition::Test::NotEquals,
            lock.value};
}

}  // namespace

std::vector<GestureFace> expressionKinds(const GestureFaces& faces) {
    std::set<GestureFace> kinds;
    for (const auto& row : faces.expressions) {
        for (const std::optional<GestureFace>& expression : row) {
            if (expression) {
                kinds.insert(*expression);
            }
        }
    }
    return {kinds.begin(), kinds.end()};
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
