#include "core/avatar/decoder/control_layers.h"

#include "core/routes/parameters.h"

namespace facewire::avatar {
namespace {

// VRChat ignores Tracking Control just after loading, and other layers overwrite it.
constexpr float kReapplySeconds = 1;
constexpr float kHeartbeatTimeoutSeconds = 3;

std::vector<Assignment> announce(bool driving) {
    const float value = driving ? 1 : 0;
    return {{kDriving, ValueType::Int, value},
            {"FacialExpressionsDisabled", ValueType::Bool, value}};
}

void addStarts(State& state) {
    addTransitions(
        state, "Tracked Mouth",
        andAlso(whenDriving(), {isFalse(parameter::kLipSync), isFalse(parameter::kMouthFree)}),
        kDwellSeconds);
    addTransitions(state, "Lip Sync", whenDriving(), kDwellSeconds);
}

State drivingState(const std::string& name, Control mouth, const std::string& other,
                   const Alternatives& whenOther) {
    State state{name, nothing()};
    state.driver = announce(true);
    state.tracking = {.eyes = Control::Tracking, .mouth = mouth};
    addTransitions(state, "Stood Down", whenStoodDown(), kDwellSeconds);
    addTransitions(state, other, whenOther, kDwellSeconds);
    state.transitions.push_back(after(kReapplySeconds, name));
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

Alternatives whenDriving() {
    return andAlso({{isFalse("InStation")}, {isTrue("Seated")}},
                   {isTrue(parameter::kActive), isTrue(parameter::kEnabled)});
}

Alternatives whenStoodDown() {
    return {{isFalse(parameter::kActive)},
            {isFalse(parameter::kEnabled)},
            {isTrue("InStation"), isFalse("Seated")}};
}

Conditions whenPrecise() {
    return {isTrue("IsLocal"), isTrue(parameter::kPrecise)};
}

Alternatives whenNotPrecise() {
    return {{isFalse("IsLocal")}, {isFalse(parameter::kPrecise)}};
}

Layer statusLayer() {
    // Until Facewire first drives the face, it touches nothing that is the avatar's.
    State untouched{"Untouched", nothing()};
    addStarts(untouched);

    State stoodDown{"Stood Down", nothing()};
    stoodDown.driver = announce(false);
    stoodDown.tracking.mouth = Control::Tracking;
    addStarts(stoodDown);

    return {"Facewire Status",
            {untouched,
             drivingState("Tracked Mouth", Control::Animation, "Lip Sync",
                          {{isTrue(parameter::kLipSync)}, {isTrue(parameter::kMouthFree)}}),
             drivingState("Lip Sync", Control::Tracking, "Tracked Mouth",
                          {{isFalse(parameter::kLipSync), isFalse(parameter::kMouthFree)}}),
             stoodDown}};
}

Layer watchdogLayer() {
    // The heartbeat is not synced, so other players' copies stay here.
    const State idle{"Idle", nothing(), {{"Low", {isTrue("IsLocal"), isTrue(parameter::kActive)}}}};

    State lost{"App Lost", nothing(), {{"Idle", {isTrue(kTrue)}}}};
    lost.driver = {{std::string(parameter::kActive), ValueType::Bool, 0}};

    return {"Facewire Watchdog",
            {idle, beatState("Low", "High", isTrue(parameter::kHeartbeat)),
             beatState("High", "Low", isFalse(parameter::kHeartbeat)), lost}};
}

}  // namespace facewire::avatar
