#include "core/avatar/write/unity/controller_file.h"

#include <array>
#include <map>

#include <fmt/format.h>

#include "core/avatar/write/unity/vrchat_objects.h"

namespace facewire::avatar {
namespace {

constexpr const char* kParameterItem = R"(  - m_Name: {}
    m_Type: {}
    m_DefaultFloat: {}
    m_DefaultInt: {}
    m_DefaultBool: {}
    m_Controller: {{fileID: 9100000}}
)";

constexpr const char* kLayerItem = R"(  - serializedVersion: 5
    m_Name: {}
    m_StateMachine: {{fileID: {}}}
    m_Mask: {}
    m_Motions: []
    m_Behaviours: []
    m_BlendingMode: 0
    m_SyncedLayerIndex: -1
    m_DefaultWeight: 1
    m_IKPass: 0
    m_SyncedLayerAffectsTiming: 0
    m_Controller: {{fileID: 9100000}}
)";

constexpr const char* kMachineFields = R"(  m_Name: {}
{}  m_ChildStateMachines: []
{}  m_EntryTransitions: []
  m_StateMachineTransitions: {{}}
  m_StateMachineBehaviours: []
  m_AnyStatePosition: {{x: 50, y: 20, z: 0}}
  m_EntryPosition: {{x: 50, y: 120, z: 0}}
  m_ExitPosition: {{x: 50, y: 220, z: 0}}
  m_ParentStateMachinePosition: {{x: 800, y: 20, z: 0}}
  m_DefaultState: {{fileID: {}}}
)";

constexpr const char* kStateItem = R"(  - serializedVersion: 1
    m_State: {{fileID: {}}}
    m_Position: {{x: {}, y: {}, z: 0}}
)";

constexpr const char* kStateFields = R"(  m_Name: {}
  m_Speed: 1
  m_CycleOffset: 0
{}{}  m_Position: {{x: 50, y: 50, z: 0}}
  m_IKOnFeet: 0
  m_WriteDefaultValues: 1
  m_Mirror: 0
  m_SpeedParameterActive: 0
  m_MirrorParameterActive: 0
  m_CycleOffsetParameterActive: 0
  m_TimeParameterActive: {:d}
  m_Motion: {}
  m_Tag: 
  m_SpeedParameter: 
  m_MirrorParameter: 
  m_CycleOffsetParameter: 
  m_TimeParameter: {}
)";

constexpr const char* kConditionItem = R"(  - m_ConditionMode: {}
    m_ConditionEvent: {}
    m_EventTreshold: {}
)";

constexpr const char* kTransitionFields = R"(  m_Name: 
{}  m_DstStateMachine: {{fileID: 0}}
  m_DstState: {{fileID: {}}}
  m_Solo: 0
  m_Mute: 0
  m_IsExit: 0
  serializedVersion: 3
  m_TransitionDuration: {}
  m_TransitionOffset: 0
  m_ExitTime: {}
  m_HasExitTime: {:d}
  m_HasFixedDuration: 1
  m_InterruptionSource: 0
  m_OrderedInterruption: 1
  m_CanTransitionToSelf: {:d}
)";

constexpr const char* kTreeChildItem = R"(  - serializedVersion: 2
    m_Motion: {}
    m_Threshold: {}
    m_Position: {{x: 0, y: 0}}
    m_TimeScale: 1
    m_CycleOffset: 0
    m_DirectBlendParameter: {}
    m_Mirror: 0
)";

constexpr const char* kTreeFields = R"(  m_Name: {0}
{1}  m_BlendParameter: {2}
  m_BlendParameterY: {2}
  m_MinThreshold: {3}
  m_MaxThreshold: {4}
  m_UseAutomaticThresholds: 0
  m_NormalizedBlendValues: 0
  m_BlendType: {5}
)";

std::string parameterItem(const AnimatorParameter& parameter) {
    constexpr std::array kTypeCodes{3, 1, 4};
    const auto initialAs = [&](ValueType type) {
        return yamlNumber(parameter.type == type ? parameter.initial : 0);
    };
    return fmt::format(kParameterItem, yamlText(parameter.name),
                       kTypeCodes.at(static_cast<std::size_t>(parameter.type)),
                       initialAs(ValueType::Float), initialAs(ValueType::Int),
                       initialAs(ValueType::Bool));
}

std::string conditionItem(const Condition& condition) {
    constexpr std::array kTestCodes{1, 2, 3, 4, 6, 7};
    return fmt::format(kConditionItem, kTestCodes.at(static_cast<std::size_t>(condition.test)),
                       yamlText(condition.parameter), yamlNumber(condition.value));
}

std::string referenceItem(FileId id) {
    return fmt::format("  - {}\n", localReference(id));
}

// Gathers the objects inside a controller. Each add returns the text that refers to the new ones.
class Objects {
public:
    explicit Objects(const PackageFolder& folder) : folder_(folder) {}

    const std::string& text() const { return text_; }

    std::string addLayer(const Layer& layer) {
        states_.clear();
        for (const State& state : layer.states) {
            states_[state.name] = newId();
        }
        std::string items;
        int place = 0;
        for (const State& state : layer.states) {
            addState(state);
            items += fmt::format(kStateItem, states_.at(state.name), 300 + 260 * (place % 2),
                                 110 + 90 * place);
            ++place;
        }
        const std::string fromAnyState = addTransitions(layer.fromAnyState, false);
        const FileId id = newId();
        text_ +=
            objectStart(1107, id, "AnimatorStateMachine") + "  serializedVersion: 6\n" +
            commonFields(true) +
            fmt::format(kMachineFields, yamlText(layer.name), listField("m_ChildStates", items),
                        listField("m_AnyStateTransitions", fromAnyState),
                        layer.states.empty() ? 0 : states_.at(layer.states.front().name));
        return fmt::format(kLayerItem, yamlText(layer.name), id,
                           layer.headOnly ? folder_.headMask().reference() : localReference(0));
    }

private:
    FileId newId() { return ++lastId_; }

    void addState(const State& state) {
        const std::string transitions = addTransitions(state.transitions, true);
        const std::string motion = addMotion(state.motion);
        std::string behaviours;
        if (!state.driver.empty()) {
            behaviours += referenceItem(newId());
            text_ += driverObject(lastId_, state.driver, state.driverIsLocal);
        }
        if (state.tracking != TrackingControl{}) {
            behaviours += referenceItem(newId());
            text_ += trackingControlObject(lastId_, state.tracking);
        }
        if (!state.setWeights.empty()) {
            behaviours += referenceItem(newId());
            text_ += setWeightsObject(lastId_, state.setWeights);
        }
        text_ +=
            objectStart(1102, states_.at(state.name), "AnimatorState") +
            "  serializedVersion: 6\n" + commonFields(true) +
            fmt::format(kStateFields, yamlText(state.name), listField("m_Transitions", transitions),
                        listField("m_StateMachineBehaviours", behaviours),
                        !state.timeParameter.empty(), motion, yamlText(state.timeParameter));
    }

    std::string addTransitions(const std::vector<StateTransition>& transitions, bool mayReenter) {
        std::string items;
        for (const StateTransition& transition : transitions) {
            std::string conditions;
            for (const Condition& condition : transition.conditions) {
                conditions += conditionItem(condition);
            }
            const FileId id = newId();
            text_ += objectStart(1101, id, "AnimatorStateTransition") + commonFields(true) +
                     fmt::format(kTransitionFields, listField("m_Conditions", conditions),
                                 states_.at(transition.target), yamlNumber(transition.fadeSeconds),
                                 yamlNumber(transition.exitTime.value_or(0)),
                                 transition.exitTime.has_value(), mayReenter);
            items += referenceItem(id);
        }
        return items;
    }

    std::string addMotion(const AnimatorMotion& motion) {
        if (motion.kind == AnimatorMotion::Kind::Clip) {
            return folder_.clip(motion.clip.name).reference();
        }
        // Unity warns of any parameter that it does not know, even in a field that the tree
        // ignores.
        const bool direct = motion.kind == AnimatorMotion::Kind::DirectTree;
        const std::string parameter =
            yamlText(direct ? motion.children.front().weight : motion.parameter);
        std::string children;
        for (const AnimatorMotion& child : motion.children) {
            children += fmt::format(kTreeChildItem, addMotion(child), yamlNumber(child.threshold),
                                    direct ? yamlText(child.weight) : parameter);
        }
        const FileId id = newId();
        text_ +=
            objectStart(206, id, "BlendTree") + commonFields(true) +
            fmt::format(kTreeFields, yamlText(motion.name), listField("m_Childs", children),
                        parameter, yamlNumber(motion.children.front().threshold),
                        yamlNumber(direct ? 1 : motion.children.back().threshold), direct ? 4 : 0);
        return localReference(id);
    }

    const PackageFolder& folder_;
    FileId lastId_ = 1'000'000'000;         // Clear of the numbers that Unity gives main objects.
    std::map<std::string, FileId> states_;  // Of the layer being added.
    std::string text_;
};

}  // namespace

std::string controllerFile(const AnimatorController& controller, const PackageFolder& folder) {
    std::string parameters;
    for (const AnimatorParameter& parameter : controller.parameters) {
        parameters += parameterItem(parameter);
    }
    Objects objects(folder);
    std::string layers;
    for (const Layer& layer : controller.layers) {
        layers += objects.addLayer(layer);
    }
    return kYamlHeader +
           objectStart(91, mainObject(PackageAssetKind::AnimatorController), "AnimatorController") +
           commonFields(false) +
           fmt::format("  m_Name: {}\n  serializedVersion: 5\n", yamlText(controller.name)) +
           listField("m_AnimatorParameters", parameters) + listField("m_AnimatorLayers", layers) +
           objects.text();
}

}  // namespace facewire::avatar
