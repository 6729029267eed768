#include "core/avatar/write/decoder/control_layers.h"

#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

constexpr float kHeartbeatTimeoutSeconds = 3;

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

Condition whenFaceIs(FaceOwner owner) {
    return equals(kDriving, static_cast<float>(owner));
}

Condition whenNotShowing() {
    return differs(kDriving, static_cast<float>(FaceOwner::Tracking));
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
