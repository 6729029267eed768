#include "core/avatar/write/decoder/control_layers.h"

#include "core/avatar/write/decoder/gesture_layers.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

// Each change of a gesture may overwrite it.
constexpr float kReapplyBesideGesturesSeconds = 0.2F;
constexpr float kHeartbeatTimeoutSeconds = 3;

// The avatar's own gesture faces may obey it, and it may be a toggle in the user's menu.
constexpr const char* kExpressionsOff = "FacialExpressionsDisabled";
// Whether it was Facewire that set it.
constexpr const char* kSetExpressionsOff = "Facewire/Internal/SetExpressionsOff";
// FaceEmo keeps this name for other tools.
constexpr const char* kFaceEmoBypass = "CN_FORCE_BYPASS_ENABLE";

std::vector<Assignment> announce(bool driving) {
    const float value = driving ? 1 : 0;
    return {{kDriving, ValueType::Int, value}, {kFaceEmoBypass, ValueType::Bool, value}};
}

// As announce(), and it sets the user's toggle too. That happens only at a start and at an end.
std::vector<Assignment> announceAndToggle(bool driving) {
    std::vector<Assignment> assignments = announce(driving);
    for (const char* parameter : {kExpressionsOff, kSetExpressionsOff}) {
        assignments.push_back({parameter, ValueType::Bool, driving ? 1.F : 0.F});
    }
    return assignments;
}

void addMouthChoice(State& state, const Alternatives& when) {
    addTransitions(state, "Tracked Mouth",
                   andAlso(when, {isFalse(parameter::kLipSync), isFalse(parameter::kMouthFree)}),
                   kDwellSeconds);
    addTransitions(state, "Lip Sync", when, kDwellSeconds);
}

// Gestures that are known are not switched off: they take turns with tracking.
void addStarts(State& state, const gestures::GestureFaces& faces) {
    if (!faces.hasExpressions()) {
        addTransitions(state, "Starting", andAlso(whenDriving(), {isFalse(kExpressionsOff)}),
                       kDwellSeconds);
    }
    addMouthChoice(state, whenDriving());
}

std::string gestureName(std::size_t kind) {
    return "Gesture " + std::to_string(kind + 1);
}

void addGestures(State& state, const gestures::GestureFaces& faces) {
    for (std::size_t kind = 0; kind < expressionKinds(faces).size(); ++kind) {
        if (gestureName(kind) != state.name) {
            addTransitions(
                state, gestureName(kind),
                andAlso({whenGestureWins(faces)}, {equals(kGesture, static_cast<float>(kind + 1))}),
                kDwellSeconds);
        }
    }
}

// VRChat gets the eyes and the mouth as it would without Facewire.
State gestureState(std::size_t kind, const gestures::GestureFaces& faces) {
    const gestures::GestureFace expression = expressionKinds(faces).at(kind);
    const auto control = [](bool animates) {
        return animates ? Control::Animation : Control::Tracking;
    };
    State state{gestureName(kind), nothing()};
    state.driver = {{kDriving, ValueType::Int, 2}};
    state.tracking = {.eyes = control(expression.animatesEyes),
                      .mouth = control(expression.animatesMouth)};
    addTransitions(state, "Stood Down", whenStoodDown(), kDwellSeconds);
    addMouthChoice(state, whenTrackingWins(faces));
    addGestures(state, faces);
    return state;
}

State drivingState(const std::string& name, Control mouth, const std::string& other,
                   const Alternatives& whenOther, const gestures::GestureFaces& faces) {
    State state{name, nothing()};
    state.driver = announce(true);
    state.tracking = {.eyes = Control::Tracking, .mouth = mouth};
    if (!faces.hasExpressions()) {
        addTransitions(state, "Ending", andAlso(whenStoodDown(), {isTrue(kSetExpressionsOff)}),
                       kDwellSeconds);
    }
    addTransitions(state, "Stood Down", whenStoodDown(), kDwellSeconds);
    addGestures(state, faces);
    addTransitions(state, other, whenOther, kDwellSeconds);
    state.transitions.push_back(
        after(faces.setsTracking ? kReapplyBesideGesturesSeconds : kReapplySeconds, name));
    return state;
}

State beatState(const std::string& name, const std::string& other, const Condition& flipped) {
    return {name,
            nothing(),
            {{other, {flipped}},
             {"Idle", {isFalse(parameter::kActive)}},
             after(kHeartbeatTimeoutSeconds, "App Lost")}};
}

}  // namespace

Conditions whenDancing() {
    return {isTrue("InStation"), isFalse("Seated"), isFalse(parameter::kInStations)};
}

Alternatives whenNotDancing() {
    return {{isFalse("InStation")}, {isTrue("Seated")}, {isTrue(parameter::kInStations)}};
}

Alternatives whenDriving() {
    return andAlso(whenNotDancing(), {isTrue(parameter::kActive), isTrue(parameter::kEnabled)});
}

Alternatives whenStoodDown() {
    return {{isFalse(parameter::kActive)}, {isFalse(parameter::kEnabled)}, whenDancing()};
}

Conditions whenPrecise() {
    return {isTrue("IsLocal"), isTrue(parameter::kPrecise)};
}

Alternatives whenNotPrecise() {
    return {{isFalse("IsLocal")}, {isFalse(parameter::kPrecise)}};
}

Condition whenNotShowing() {
    return {kDriving, Condition::Test::NotEquals, 1};
}

Layer statusLayer(const gestures::GestureFaces& faces) {
    // Until Facewire first drives the face, it touches nothing that is the avatar's.
    State untouched{"Untouched", nothing()};
    addStarts(untouched, faces);

    State starting{"Starting", nothing()};
    starting.driver = announceAndToggle(true);
    starting.tracking.eyes = Control::Tracking;
    addMouthChoice(starting, {{isTrue(kTrue)}});

    State ending{"Ending", nothing(), {{"Stood Down", {isTrue(kTrue)}, kDwellSeconds}}};
    ending.driver = announceAndToggle(false);

    State stoodDown{"Stood Down", nothing()};
    stoodDown.driver = announce(false);
    stoodDown.tracking.mouth = Control::Tracking;
    addStarts(stoodDown, faces);

    Layer layer{
        "Facewire Status",
        {untouched, starting,
         drivingState("Tracked Mouth", Control::Animation, "Lip Sync",
                      {{isTrue(parameter::kLipSync)}, {isTrue(parameter::kMouthFree)}}, faces),
         drivingState("Lip Sync", Control::Tracking, "Tracked Mouth",
                      {{isFalse(parameter::kLipSync), isFalse(parameter::kMouthFree)}}, faces),
         ending, stoodDown}};
    if (faces.hasExpressions()) {
        std::erase_if(layer.states, [&](const State& state) {
            return state.name == starting.name || state.name == ending.name;
        });
    }
    for (std::size_t kind = 0; kind < expressionKinds(faces).size(); ++kind) {
        layer.states.push_back(gestureState(kind, faces));
    }
    return layer;
}

Layer watchdogLayer() {
    // The heartbeat is not synced, so other players' copies stay here.
    const State idle{"Idle", nothing(), {{"Low", {isTrue("IsLocal"), isTrue(parameter::kActive)}}}};

    State lost{"App Lost", nothing(), {{"Idle", {isTrue(kTrue)}}}};
    lost.driver = {{std::string(parameter::kActive), ValueType::Bool, 0}};
    lost.driverIsLocal = true;

    return {"Facewire Watchdog",
            {idle, beatState("Low", "High", isTrue(parameter::kHeartbeat)),
             beatState("High", "Low", isFalse(parameter::kHeartbeat)), lost}};
}

}  // namespace facewire::avatar
