#include "tests/simulator/controller.h"

#include <algorithm>

#include "tests/simulator/objects.h"

namespace facewire::simulator {
namespace {

constexpr const char* kDriver = "67cc4cb7839cd3741b63733d5adf0442:-706344726";
constexpr const char* kTrackingControl = "67cc4cb7839cd3741b63733d5adf0442:-646210727";
constexpr const char* kBlendshapesSet = "67cc4cb7839cd3741b63733d5adf0442:-1066608041";

// What is not simulated must not pass unnoticed.
void requireValues(const YamlNode& fields, const std::map<const char*, float>& expected) {
    for (const auto& [name, value] : expected) {
        if (numberOf(fields[name]) != value) {
            throw Fault(std::string("This value is not simulated: ") + name);
        }
    }
}

Parameter loadParameter(const YamlNode& node) {
    switch (static_cast<int>(numberOf(node["m_Type"]))) {
        case 1:
            return {Type::Float, numberOf(node["m_DefaultFloat"])};
        case 3:
            return {Type::Int, numberOf(node["m_DefaultInt"])};
        case 4:
            return {Type::Bool, numberOf(node["m_DefaultBool"])};
        default:
            throw Fault("Unknown type of " + textOf(node["m_Name"]));
    }
}

Behaviour loadBehaviour(const Object& object) {
    Behaviour behaviour;
    if (object.script() == kDriver) {
        behaviour.localOnly = flagOf(object["localOnly"]);
        for (const YamlNode& entry : object["parameters"]) {
            requireValues(entry, {{"type", 0}});
            behaviour.sets.emplace_back(textOf(entry["name"]), numberOf(entry["value"]));
        }
    } else if (object.script() == kTrackingControl) {
        const std::string prefix = "tracking";
        for (const auto& field : object.fields) {
            const std::string name = field.key;
            if (name.starts_with(prefix) && flagOf(field)) {
                behaviour.animated[name.substr(prefix.size())] = numberOf(field) == 2;
            }
        }
    } else if (object.script() == kBlendshapesSet) {
        for (const YamlNode& entry : object["blendSets"]) {
            requireValues(entry, {{"type", 0}});
            behaviour.setChanges.push_back({textOf(entry["blendshapesSetName"]),
                                            numberOf(entry["weight"]),
                                            numberOf(entry["lerpSpeed"])});
        }
    } else {
        throw Fault("Unknown state behaviour " + object.script());
    }
    return behaviour;
}

class Loader {
public:
    Loader(Objects& objects, const Object& controller, MissingClips missing)
        : objects_(objects), controller_(controller), missing_(missing) {}

    Layer layer(const YamlNode& node) {
        requireValues(node, {{"m_BlendingMode", 0}, {"m_SyncedLayerIndex", -1}});
        const Object& machine = follow(node["m_StateMachine"], "AnimatorStateMachine");
        Layer result{textOf(node["m_Name"]), {}};
        if (result.name.find('.') != std::string::npos ||
            machine["m_EntryTransitions"].size() > 0 ||
            machine["m_ChildStateMachines"].size() > 0) {
            throw Fault("A dot in its name, entry transitions or nesting: " + result.name);
        }
        states_.clear();
        for (const YamlNode& child : machine["m_ChildStates"]) {
            states_.push_back(&follow(child["m_State"], "AnimatorState"));
        }
        defaultState_ = states_.empty() ? 0 : stateIndex(machine["m_DefaultState"]);
        result.defaultState = defaultState_;
        for (const Object* object : states_) {
            result.states.push_back(state(*object));
        }
        result.anyState = transitions(machine["m_AnyStateTransitions"]);
        result.weight = numberOf(node["m_DefaultWeight"]);
        if (!isNull(node["m_Mask"]) &&
            (missing_ == MissingClips::Refuse || objects_.hasFile(node["m_Mask"]))) {
            const std::string parts = textOf(follow(node["m_Mask"], "AvatarMask")["m_Mask"]);
            result.masksHead = parts.substr(16, 8) == "00000000";
        }
        return result;
    }

private:
    const Object& follow(const YamlNode& reference, const std::string& type = "") {
        return objects_.follow(controller_, reference, type);
    }

    std::size_t stateIndex(const YamlNode& reference) {
        const auto found = std::find(states_.begin(), states_.end(), &follow(reference));
        if (found == states_.end()) {
            throw Fault("A state belongs to another layer.");
        }
        return found - states_.begin();
    }

    State state(const Object& object) {
        requireValues(object.fields,
                      {{"m_Speed", 1}, {"m_CycleOffset", 0}, {"m_SpeedParameterActive", 0}});
        State result{textOf(object["m_Name"]), motion(object["m_Motion"]),
                     flagOf(object["m_WriteDefaultValues"]), transitions(object["m_Transitions"])};
        if (flagOf(object["m_TimeParameterActive"])) {
            result.time = Input{textOf(object["m_TimeParameter"])};
        }
        for (const YamlNode& reference : object["m_StateMachineBehaviours"]) {
            result.behaviours.push_back(loadBehaviour(follow(reference, "MonoBehaviour")));
        }
        return result;
    }

    std::vector<Transition> transitions(const YamlNode& references) {
        std::vector<Transition> result;
        for (const YamlNode& reference : references) {
            const Object& object = follow(reference, "AnimatorStateTransition");
            // Real controllers keep transitions whose state was deleted.
            if (flagOf(object["m_Mute"]) ||
                (missing_ == MissingClips::Skip && isNull(object["m_DstState"]) &&
                 !flagOf(object["m_IsExit"]))) {
                continue;
            }
            requireValues(object.fields,
                          {{"m_InterruptionSource", 0}, {"m_TransitionOffset", 0}, {"m_Solo", 0}});
            Transition& transition = result.emplace_back();
            transition.destination =
                flagOf(object["m_IsExit"]) ? defaultState_ : stateIndex(object["m_DstState"]);
            transition.seconds = numberOf(object["m_TransitionDuration"]);
            if (transition.seconds > 0) {
                requireValues(object.fields, {{"m_HasFixedDuration", 1}});
            }
            transition.toSelf = flagOf(object["m_CanTransitionToSelf"]);
            transition.ordered = flagOf(object["m_OrderedInterruption"]);
            if (flagOf(object["m_HasExitTime"])) {
                transition.exitTime = numberOf(object["m_ExitTime"]);
            }
            for (const YamlNode& node : object["m_Conditions"]) {
                transition.conditions.push_back(
                    {{textOf(node["m_ConditionEvent"])},
                     static_cast<int>(numberOf(node["m_ConditionMode"])),
                     numberOf(node["m_EventTreshold"])});
            }
        }
        return result;
    }

    Motion motion(const YamlNode& reference) {
        if (missing_ == MissingClips::Skip && (isNull(reference) || !objects_.hasFile(reference))) {
            return {};
        }
        const Object& object = follow(reference);
        if (object.type == "BlendTree") {
            return tree(object);
        }
        std::shared_ptr<const Clip>& clip = clips_[&object];
        if (!clip) {
            clip = std::make_shared<const Clip>(loadClip(object));
        }
        return {Motion::Kind::Clip, clip};
    }

    Motion tree(const Object& object) {
        const bool direct = numberOf(object["m_BlendType"]) == 4;
        const YamlNode& children = object["m_Childs"];
        if (missing_ == MissingClips::Skip &&
            std::none_of(children.begin(), children.end(), [this](const YamlNode& child) {
                return objects_.hasFile(child["m_Motion"]);
            })) {
            return {};
        }
        requireValues(object.fields, {{direct ? "m_NormalizedBlendValues" : "m_BlendType", 0}});
        Motion result{direct ? Motion::Kind::Direct : Motion::Kind::Line, nullptr};
        result.blend.name = textOf(object["m_BlendParameter"]);
        for (const YamlNode& node : children) {
            Motion child = motion(node["m_Motion"]);
            child.threshold = numberOf(node["m_Threshold"]);
            child.weight.name = textOf(node["m_DirectBlendParameter"]);
            if (!direct && !result.children.empty() &&
                child.threshold <= result.children.back().threshold) {
                throw Fault("The thresholds do not ascend in " + textOf(object["m_Name"]));
            }
            result.children.push_back(std::move(child));
        }
        return result;
    }

    Objects& objects_;
    const Object& controller_;
    MissingClips missing_;
    std::vector<const Object*> states_;  // Of the layer being loaded.
    std::size_t defaultState_ = 0;
    std::map<const Object*, std::shared_ptr<const Clip>> clips_;
};

}  // namespace

bool Motion::hasDirectTree() const {
    return kind == Kind::Direct ||
           std::any_of(children.begin(), children.end(),
                       [](const Motion& child) { return child.hasDirectTree(); });
}

bool Layer::hasDirectTree() const {
    return std::any_of(states.begin(), states.end(),
                       [](const State& state) { return state.motion.hasDirectTree(); });
}

Controller loadController(Objects& objects, const Object& controller, MissingClips missing) {
    Controller result;
    for (const YamlNode& node : controller["m_AnimatorParameters"]) {
        if (!result.parameters.emplace(textOf(node["m_Name"]), loadParameter(node)).second) {
            throw Fault("A parameter is declared twice: " + textOf(node["m_Name"]));
        }
    }
    Loader loader(objects, controller, missing);
    for (const YamlNode& node : controller["m_AnimatorLayers"]) {
        result.layers.push_back(loader.layer(node));
    }
    if (!result.layers.empty()) {
        result.layers.front().weight = 1;
    }
    return result;
}

Controller loadController(const Project& project, const std::string& pathEnd,
                          MissingClips missing) {
    Objects objects(project);
    // Unity may leave the main object's id at 0 in a meta file.
    constexpr std::int64_t kControllerId = 9100000;
    return loadController(objects, objects.inFile(project.guidOf(pathEnd)).at(kControllerId),
                          missing);
}

}  // namespace facewire::simulator
