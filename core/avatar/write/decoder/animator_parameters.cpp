#include "core/avatar/write/decoder/animator_parameters.h"

#include <cmath>
#include <map>

#include "core/avatar/write/decoder/parts.h"

namespace facewire::avatar {
namespace {

using Types = std::map<std::string, ValueType>;

void addFloats(const AnimatorMotion& motion, Types& types) {
    for (const std::string& name : {motion.parameter, motion.weight}) {
        types[name] = ValueType::Float;
    }
    for (const Curve& curve : motion.clip.curves) {
        if (curve.target == Curve::Target::Parameter) {
            types[curve.name] = ValueType::Float;
        }
    }
    for (const AnimatorMotion& child : motion.children) {
        addFloats(child, types);
    }
}

// A number that is only compared with whole ones is an Int.
void addTested(const std::vector<StateTransition>& transitions, Types& types) {
    for (const StateTransition& transition : transitions) {
        for (const Condition& condition : transition.conditions) {
            const bool isBool = condition.test == Condition::Test::IsTrue ||
                                condition.test == Condition::Test::IsFalse;
            const bool isWhole = condition.value == std::round(condition.value);
            types.try_emplace(condition.parameter, isBool    ? ValueType::Bool
                                                   : isWhole ? ValueType::Int
                                                             : ValueType::Float);
        }
    }
}

}  // namespace

std::vector<AnimatorParameter> parametersUsedBy(const std::vector<Layer>& layers) {
    Types types;
    for (const Layer& layer : layers) {
        addTested(layer.fromAnyState, types);
        for (const State& state : layer.states) {
            addFloats(state.motion, types);
            types[state.timeParameter] = ValueType::Float;
            addTested(state.transitions, types);
            for (const Assignment& assignment : state.driver) {
                types.try_emplace(assignment.parameter, assignment.type);
            }
        }
    }
    types.erase("");  // From the fields that were not in use.

    std::vector<AnimatorParameter> parameters;
    for (const auto& [name, type] : types) {
        parameters.push_back({name, type, name == kOne || name == kTrue ? 1.0F : 0.0F});
    }
    return parameters;
}

}  // namespace facewire::avatar
