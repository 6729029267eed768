#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/avatar/write/description.h"
#include "core/base/json.h"
#include "core/base/text.h"

namespace facewire::avatar {
namespace {

constexpr std::array kTypes{"int", "float", "bool"};
constexpr std::array kTargets{"blendshape", "parameter", "muscle", "objectActive"};
constexpr std::array kTests{"isTrue", "isFalse", "greater", "less", "equals", "notEquals"};
constexpr std::array kControls{"unchanged", "tracking", "animation"};
constexpr std::array kPlayables{"fx", "additive"};

template <typename Names, typename Enum>
const char* nameIn(const Names& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

// The double that prints as the float does: 0.33 rather than 0.33000001311302185.
double number(float value) {
    return parseNumber(fmt::to_string(value)).value_or(0);
}

template <typename Items, typename Convert>
Json listOf(const Items& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

Json curveJson(const Curve& curve) {
    return {{"target", nameIn(kTargets, curve.target)},
            {"path", curve.path},
            {"name", curve.name},
            {"stepped", curve.stepped},
            {"times", listOf(curve.keys, [](const Keyframe& key) { return number(key.time); })},
            {"values", listOf(curve.keys, [](const Keyframe& key) { return number(key.value); })}};
}

Json clipJson(const Clip* clip) {
    return {{"name", clip->name}, {"curves", listOf(clip->curves, curveJson)}};
}

Json motionJson(const AnimatorMotion& motion) {
    if (motion.kind == AnimatorMotion::Kind::Clip) {
        return {{"clip", motion.clip.name}};
    }
    const bool direct = motion.kind == AnimatorMotion::Kind::DirectTree;
    Json tree{{"tree", direct ? "direct" : "1d"}, {"name", motion.name}};
    if (!direct) {
        tree["parameter"] = motion.parameter;
    }
    tree["children"] = listOf(motion.children, [direct](const AnimatorMotion& child) {
        Json json = motionJson(child);
        if (direct) {
            json["weight"] = child.weight;
        } else {
            json["threshold"] = number(child.threshold);
        }
        return json;
    });
    return tree;
}

Json conditionJson(const Condition& condition) {
    return {{"parameter", condition.parameter},
            {"test", nameIn(kTests, condition.test)},
            {"value", number(condition.value)}};
}

Json transitionJson(const StateTransition& transition) {
    Json json{{"target", transition.target},
              {"conditions", listOf(transition.conditions, conditionJson)},
              {"fadeSeconds", number(transition.fadeSeconds)}};
    if (transition.exitTime) {
        json["exitTime"] = number(*transition.exitTime);
    }
    return json;
}

Json assignmentJson(const Assignment& assignment) {
    return {{"parameter", assignment.parameter}, {"value", number(assignment.value)}};
}

Json stateJson(const State& state) {
    Json json{{"name", state.name},
              {"motion", motionJson(state.motion)},
              {"transitions", listOf(state.transitions, transitionJson)}};
    if (!state.timeParameter.empty()) {
        json["timeParameter"] = state.timeParameter;
    }
    if (!state.driver.empty()) {
        json["driver"] = listOf(state.driver, assignmentJson);
    }
    if (state.driverIsLocal) {
        json["localOnly"] = true;
    }
    if (state.tracking != TrackingControl{}) {
        json["tracking"] = {{"head", nameIn(kControls, state.tracking.head)},
                            {"eyes", nameIn(kControls, state.tracking.eyes)},
                            {"mouth", nameIn(kControls, state.tracking.mouth)}};
    }
    if (!state.setWeights.empty()) {
        json["setWeights"] = listOf(state.setWeights, [](const SetWeight& one) -> Json {
            return {
                {"set", one.set}, {"weight", number(one.weight)}, {"seconds", number(one.seconds)}};
        });
    }
    return json;
}

Json layerJson(const Layer& layer) {
    return {{"name", layer.name},
            {"headOnly", layer.headOnly},
            {"states", listOf(layer.states, stateJson)},
            {"fromAnyState", listOf(layer.fromAnyState, transitionJson)}};
}

Json animatorParameterJson(const AnimatorParameter& parameter) {
    return {{"name", parameter.name},
            {"type", nameIn(kTypes, parameter.type)},
            {"default", number(parameter.initial)}};
}

Json controllerJson(const AnimatorController& controller) {
    return {{"name", controller.name},
            {"playable", nameIn(kPlayables, controller.playable)},
            {"matchWriteDefaults", controller.matchWriteDefaults},
            {"parameters", listOf(controller.parameters, animatorParameterJson)},
            {"layers", listOf(controller.layers, layerJson)}};
}

Json avatarParameterJson(const AvatarParameter& parameter) {
    Json json = animatorParameterJson({parameter.name, parameter.type, parameter.initial});
    json["synced"] = parameter.synced;
    json["saved"] = parameter.saved;
    return json;
}

Json toggleJson(const Toggle& toggle) {
    return {{"label", toggle.label}, {"parameter", toggle.parameter}};
}

Json controlJson(const MenuControl& control) {
    if (control.kind == MenuControl::Kind::SubMenu) {
        return {{"label", control.label}, {"controls", listOf(control.controls, controlJson)}};
    }
    return {{"label", control.label},
            {"type", control.kind == MenuControl::Kind::Button ? "button" : "toggle"},
            {"parameter", control.parameter},
            {"value", control.value}};
}

Json nativeShapeJson(const NativeShape& shape) {
    const auto partJson = [](const NativeShape::Part& part) -> Json {
        return {{"mesh", part.mesh}, {"shape", part.shape}, {"weight", number(part.weight)}};
    };
    Json json{{"name", shape.name},
              {"formula", shape.formula},
              {"set", shape.set},
              {"parts", listOf(shape.parts, partJson)}};
    if (shape.eyelid) {
        json["eyelid"] = *shape.eyelid;
    }
    return json;
}

Json nativeJson(const NativeFace& face) {
    const auto forwardedJson = [](const ForwardedParameter& one) -> Json {
        return {{"name", one.name}, {"formula", one.formula}};
    };
    return {{"shapes", listOf(face.shapes, nativeShapeJson)},
            {"forwarded", listOf(face.forwarded, forwardedJson)},
            {"takesVisemes", face.takesVisemes}};
}

}  // namespace

std::string formatDescription(const Description& description) {
    Json document{{"version", 1},
                  {"layout", description.layoutId},
                  {"syncedBits", syncedBits(description.parameters)},
                  {"parameters", listOf(description.parameters, avatarParameterJson)},
                  {"toggles", listOf(description.toggles, toggleJson)},
                  {"menu", listOf(description.menu, controlJson)},
                  {"controllers", listOf(description.controllers, controllerJson)},
                  {"clips", listOf(clipsOf(description), clipJson)}};
    if (description.native) {
        document["native"] = nativeJson(*description.native);
    }
    return formatJson(document);
}

}  // namespace facewire::avatar
