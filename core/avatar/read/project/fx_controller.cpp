#include "core/avatar/read/project/fx_controller.h"

#include <algorithm>
#include <utility>

#include "core/avatar/read/project/fx_motions.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr ObjectId kMainController = 9'100'000;
constexpr ObjectId kMainOverride = 22'100'000;
constexpr int kMostMachineDepth = 32;

// VRChat's state behaviours.
constexpr ObjectId kParameterDriver = -706'344'726;
constexpr ObjectId kTrackingControl = -646'210'727;

FxController::Parameter parameterOf(const Yaml& entry) {
    const ObjectId type = entry["m_Type"].id();
    return {entry["m_Name"].text,
            type == 1   ? ParameterType::Float
            : type == 3 ? ParameterType::Int
                        : ParameterType::Bool,
            entry[type == 1   ? "m_DefaultFloat"
                  : type == 3 ? "m_DefaultInt"
                              : "m_DefaultBool"]
                .number()};
}

class LayerReader {
public:
    LayerReader(const UnityFile& file, FxController& controller, FxMotionReader& motions)
        : file_(file), controller_(controller), motions_(motions) {}

    void addLayer(const Yaml& layer) {
        const ObjectId machine = layer["m_StateMachine"].reference().id;
        if (file_.classOf(machine) != unity::kStateMachine || nodes_.contains(machine)) {
            return;
        }
        const float weight = controller_.layers.empty() ? 1 : layer["m_DefaultWeight"].number();
        controller_.layers.push_back({controller_.nodes.size(), std::clamp(weight, 0.F, 1.F)});
        addNode(machine, std::nullopt, 0);
        // A transition may lead to any state of the layer, so all must have their numbers first.
        for (const auto& [index, fields] : std::exchange(unlinked_, {})) {
            if (controller_.nodes[index].isMachine) {
                linkMachine(index, fields);
            } else {
                fillState(controller_.nodes[index], fields);
            }
        }
    }

private:
    void addNode(ObjectId id, std::optional<std::size_t> parent, int depth) {
        const std::size_t index = controller_.nodes.size();
        if (file_.classOf(id) == 0 || depth > kMostMachineDepth ||
            !nodes_.emplace(id, index).second) {
            return;
        }
        controller_.nodes.push_back({.layer = controller_.layers.size() - 1,
                                     .parent = parent,
                                     .isMachine = file_.classOf(id) == unity::kStateMachine});
        Yaml fields = file_.fields(id);
        for (const Yaml& child : fields["m_ChildStates"]) {
            addNode(child["m_State"].reference().id, index, depth + 1);
        }
        for (const Yaml& child : fields["m_ChildStateMachines"]) {
            addNode(child["m_StateMachine"].reference().id, index, depth + 1);
        }
        unlinked_.emplace_back(index, std::move(fields));
    }

    std::optional<std::size_t> nodeAt(const Yaml& reference) const {
        const auto found = nodes_.find(reference.reference().id);
        return found == nodes_.end() ? std::nullopt : std::optional(found->second);
    }

    void linkMachine(std::size_t index, const Yaml& fields) {
        std::vector<FxTransition>& entries = controller_.nodes[index].entries;
        addTransitions(fields["m_EntryTransitions"], entries);
        entries.push_back({nodeAt(fields["m_DefaultState"])});
        addTransitions(fields["m_AnyStateTransitions"], controller_.layers.back().fromAnyState);
        for (const Yaml& entry : fields["m_StateMachineTransitions"]) {
            if (const std::optional<std::size_t> child = nodeAt(entry["first"])) {
                addTransitions(entry["second"], controller_.nodes[*child].transitions);
            }
        }
    }

    void fillState(FxNode& state, const Yaml& fields) {
        addTransitions(fields["m_Transitions"], state.transitions);
        state.motion = motions_.motionAt(fields["m_Motion"], file_);
        state.writesDefaults = fields["m_WriteDefaultValues"].flag(true);
        if (fields["m_TimeParameterActive"].flag()) {
            state.time = motions_.parameter(fields["m_TimeParameter"]);
        }
        for (const Yaml& reference : fields["m_StateMachineBehaviours"]) {
            addBehaviour(state, fieldsOnce(reference));
        }
    }

    void addBehaviour(FxNode& state, const Yaml& fields) const {
        const ObjectId script = fields["m_Script"].reference().id;
        for (const Yaml& entry : fields["parameters"]) {
            if (script == kParameterDriver && entry["type"].id() == 0) {
                state.sets.emplace_back(motions_.parameter(entry["name"]), entry["value"].number());
            }
        }
        for (auto [name, animates] : {std::pair("trackingEyes", &state.animatesEyes),
                                      std::pair("trackingMouth", &state.animatesMouth)}) {
            if (script == kTrackingControl && fields[name].flag()) {
                *animates = fields[name].id() == 2;
            }
        }
    }

    void addTransitions(const Yaml& references, std::vector<FxTransition>& transitions) {
        for (const Yaml& reference : references) {
            const Yaml fields = fieldsOnce(reference);
            FxTransition transition{nodeAt(fields["m_DstState"]),
                                    {},
                                    fields["m_HasExitTime"].flag(),
                                    fields["m_CanTransitionToSelf"].flag(true)};
            if (!transition.to) {
                transition.to = nodeAt(fields["m_DstStateMachine"]);
            }
            for (const Yaml& condition : fields["m_Conditions"]) {
                transition.conditions.push_back(
                    {motions_.parameter(condition["m_ConditionEvent"]),
                     static_cast<int>(condition["m_ConditionMode"].number()),
                     condition["m_EventTreshold"].number()});
            }
            if (!fields["m_Mute"].flag() && (transition.to || fields["m_IsExit"].flag())) {
                transitions.push_back(std::move(transition));
            }
        }
    }

    // A transition or a behaviour has one owner. A damaged file could name a large one endlessly.
    Yaml fieldsOnce(const Yaml& reference) {
        const ObjectId id = reference.reference().id;
        return owned_.insert(id).second ? file_.fields(id) : Yaml();
    }

    const UnityFile& file_;
    FxController& controller_;
    FxMotionReader& motions_;
    std::map<ObjectId, std::size_t> nodes_;
    std::vector<std::pair<std::size_t, Yaml>> unlinked_;
    std::set<ObjectId> owned_;
};

FxController read(const std::string& guid, Project& project) {
    const UnityFile* file = project.file(guid, AssetKind::Controller);
    const Yaml overrides = file != nullptr ? file->fields(kMainOverride) : Yaml();
    if (const Reference base = overrides["m_Controller"].reference()) {
        file = project.file(base.guid, AssetKind::Controller);
    }
    if (file == nullptr) {
        project.note(
            Phrase::tr("The avatar's FX controller is not in the project, so its gestures may show "
                       "on top of your face."));
        return {};
    }
    FxController controller;
    const Yaml fields = file->fields(kMainController);
    std::ranges::transform(fields["m_AnimatorParameters"],
                           std::back_inserter(controller.parameters), parameterOf);
    FxMotionReader motions(controller, project);
    for (const Yaml& entry : overrides["m_Clips"]) {
        if (const Reference clip = entry["m_OverrideClip"].reference()) {
            motions.replace(entry["m_OriginalClip"].reference(), clip);
        }
    }
    LayerReader layers(*file, controller, motions);
    for (const Yaml& layer : fields["m_AnimatorLayers"]) {
        layers.addLayer(layer);
    }
    if (motions.misses() > 0) {
        project.note(Phrase::tr("Some animations of {0} are not in the project, and are taken to "
                                "leave the face alone.")
                         .with(inQuotes(utf8(file->path().filename()))));
    }
    return controller;
}

}  // namespace

FxController readFxController(const std::string& guid, Project& project) {
    try {
        return guid.empty() ? FxController() : read(guid, project);
    } catch (const UserError& error) {
        project.note(error.phrase());
        return {};
    }
}

}  // namespace facewire::project
