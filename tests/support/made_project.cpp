#include "tests/support/made_project.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace facewire::test {
namespace {

constexpr const char* kSdk = "67cc4cb7839cd3741b63733d5adf0442";

class ControllerText {
public:
    void addLayer(const std::vector<MadeState>& states) {
        std::vector<std::string> children;
        std::vector<std::string> transitions;
        for (const MadeState& state : states) {
            const std::string own = add(
                1102, "AnimatorState",
                fmt::format("m_Name: {}, m_Speed: 1, m_CycleOffset: 0, m_SpeedParameterActive: "
                            "0, m_Transitions: [], m_StateMachineBehaviours: [], "
                            "m_WriteDefaultValues: {:d}, m_TimeParameterActive: 0, m_Motion: {}",
                            state.clip, state.writeDefaults, referenceTo(state.clip, 7400000)));
            children.push_back(own);
            for (const std::vector<MadeCondition>& conditions : state.fromAnyState) {
                transitions.push_back(addTransition(own, conditions));
            }
        }
        const std::string machine = add(
            1107, "AnimatorStateMachine",
            fmt::format("m_ChildStates: [{{m_State: {}}}], m_ChildStateMachines: [], "
                        "m_EntryTransitions: [], m_AnyStateTransitions: [{}], m_DefaultState: {}",
                        joined(children, "}, {m_State: "), joined(transitions), children.front()));
        layers_.push_back(
            fmt::format("{{m_Name: Own{}, m_StateMachine: {}, m_Mask: {{fileID: 0}}, "
                        "m_BlendingMode: 0, m_SyncedLayerIndex: -1, m_DefaultWeight: 1}}",
                        layers_.size(), machine));
    }

    std::string finish() {
        std::vector<std::string> parameters;
        parameters.reserve(types_.size());
        for (const auto& [name, type] : types_) {
            parameters.push_back(fmt::format(
                "{{m_Name: {}, m_Type: {}, m_DefaultInt: 0, m_DefaultBool: 0}}", name, type));
        }
        lastId_ = 9100000 - 1;
        add(91, "AnimatorController",
            fmt::format("m_AnimatorParameters: [{}], m_AnimatorLayers: [{}]", joined(parameters),
                        joined(layers_)));
        return unityFile(objects_);
    }

private:
    std::string addTransition(const std::string& to, const std::vector<MadeCondition>& conditions) {
        std::vector<std::string> entries;
        for (const MadeCondition& one : conditions) {
            types_[one.parameter] = one.mode <= 2 ? 4 : 3;
            entries.push_back(
                fmt::format("{{m_ConditionMode: {}, m_ConditionEvent: {}, m_EventTreshold: {}}}",
                            one.mode, one.parameter, one.value));
        }
        return add(
            1101, "AnimatorStateTransition",
            fmt::format("m_Conditions: [{}], m_DstState: {}, m_Solo: 0, m_Mute: 0, m_IsExit: 0, "
                        "m_TransitionDuration: 0.1, m_TransitionOffset: 0, m_HasExitTime: 0, "
                        "m_HasFixedDuration: 1, m_InterruptionSource: 0, m_OrderedInterruption: 1, "
                        "m_CanTransitionToSelf: 0",
                        joined(entries), to));
    }

    std::string add(int classId, const char* type, const std::string& fields) {
        objects_ += fmt::format("--- !u!{} &{}\n{}: {{{}}}\n", classId, ++lastId_, type, fields);
        return fmt::format("{{fileID: {}}}", lastId_);
    }

    std::string objects_;
    std::vector<std::string> layers_;
    std::map<std::string, int> types_;
    int lastId_ = 0;
};

}  // namespace

std::string guidOf(const std::string& fileName) {
    return fmt::format("abcdef0123456789{:016x}", std::hash<std::string>()(fileName));
}

std::string referenceTo(const std::string& fileName, std::int64_t id) {
    return fmt::format("{{fileID: {}, guid: {}, type: 2}}", id, guidOf(fileName));
}

std::string unityFile(const std::string& objects) {
    return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" + objects;
}

std::string instanceOf(const std::string& fileName, const std::vector<Override>& overrides,
                       std::int64_t id, std::int64_t parent) {
    std::string text = fmt::format(
        "--- !u!1001 &{}\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: "
        "{}}}\n    m_Modifications:\n",
        id, parent);
    for (const auto& [target, property, value] : overrides) {
        const bool isReference = value.starts_with('{');
        text += fmt::format(
            "    - target: {}\n      propertyPath: {}\n      value: {}\n      objectReference: "
            "{}\n",
            referenceTo(fileName, target), property, isReference ? "" : value,
            isReference ? value : "{fileID: 0}");
    }
    return text + "  m_SourcePrefab: " + referenceTo(fileName, 100100000) + "\n";
}

std::string madePrefab(const std::vector<Override>& overrides, int blinkShape) {
    const auto stripped = [](int classId, int id, const char* type, std::int64_t source) {
        return fmt::format(
            "--- !u!{} &{} stripped\n{}:\n  m_CorrespondingSourceObject: {}\n  m_PrefabInstance: "
            "{{fileID: {}}}\n",
            classId, id, type, referenceTo("Mia.fbx", source), kInstanceId);
    };
    return unityFile(instanceOf("Mia.fbx", overrides) + stripped(1, 1, "GameObject", kModelRoot) +
                     stripped(137, 2, "SkinnedMeshRenderer", kBodyRenderer) +
                     stripped(4, 3, "Transform", kModelRootTransform) +
                     fmt::format(R"(--- !u!114 &{}
MonoBehaviour:
  m_GameObject: {{fileID: 1}}
  m_Script: {{fileID: 542108242, guid: {}, type: 3}}
  lipSync: 3
  lipSync: 0
  VisemeSkinnedMesh: {{fileID: 2}}
  VisemeBlendShapes: [a, vrc.v_pp, a, a, a, a, a, a, a, a, vrc.v_aa, vrc.v_e, vrc.v_ih, vrc.v_oh, vrc.v_ou]
  expressionParameters: {}
  enableEyeLook: 1
  customEyeLookSettings:
    eyelidType: {}
    eyelidsSkinnedMesh: {{fileID: 2}}
    eyelidsBlendshapes: {:02x}000000ffffffffffffffff
  baseAnimationLayers:
  - type: 5
    animatorController: {}
    isDefault: 0
)",
                                 kDescriptorId, kSdk, referenceTo("Parameters.asset", 11400000),
                                 blinkShape < 0 ? 0 : 2, std::max(blinkShape, 0),
                                 referenceTo("FX.controller", 9100000)));
}

std::string madeClip(const Curves& curves, bool loops) {
    std::string text = "--- !u!74 &7400000\nAnimationClip:\n  m_FloatCurves:\n";
    for (const auto& [shape, values] : curves) {
        text += "  - curve:\n      m_Curve:\n";
        for (std::size_t key = 0; key < values.size(); ++key) {
            text += fmt::format(
                "      - {{time: {}, value: {}, inSlope: 0, outSlope: 0, weightedMode: 0}}\n",
                0.1 * static_cast<double>(key), values[key]);
        }
        text += "    attribute: blendShape." + shape + "\n    path: Body\n    classID: 137\n";
    }
    return unityFile(text + fmt::format("  m_AnimationClipSettings: {{m_StartTime: 0, m_StopTime: "
                                        "1, m_CycleOffset: 0, m_LoopTime: {:d}}}\n",
                                        loops));
}

std::string madeController(const std::vector<std::vector<MadeState>>& layers) {
    ControllerText text;
    for (const std::vector<MadeState>& states : layers) {
        text.addLayer(states);
    }
    return text.finish();
}

std::string madeParameters(const std::vector<std::pair<std::string, int>>& parameters) {
    std::string text = "--- !u!114 &11400000\nMonoBehaviour:\n  parameters:\n";
    for (const auto& [name, type] : parameters) {
        text += fmt::format("  - name: {}\n    valueType: {}\n", name, type);
    }
    return unityFile(text);
}

std::string madeAddOn(AddOn script, std::int64_t id, const std::string& fields,
                      std::int64_t gameObject) {
    constexpr std::array kGuids{
        "71a96d4ea0c344f39e277d82035bf9bd", "3b29d45007c5493d926d2cd45a489529",
        "d9e94e501a2d4c95bff3d5601013d923", "b1cec12bf093dfe4f9580f58da3ec3cf"};
    return fmt::format(
        "--- !u!114 &{}\nMonoBehaviour:\n  m_GameObject: {{fileID: {}}}\n  m_Script: {{fileID: "
        "11500000, guid: {}, type: 3}}\n  {}\n",
        id, gameObject, kGuids.at(static_cast<std::size_t>(script)), fields);
}

std::string madeMaterial(const std::string& textureFile) {
    return unityFile(
        "--- !u!21 &2100000\nMaterial:\n  m_Name: Skin\n  m_SavedProperties:\n    m_TexEnvs:\n    "
        "- _MainTex:\n        m_Texture: " +
        referenceTo(textureFile, 2800000) + "\n");
}

std::string bmpOf(int width, const std::vector<std::uint32_t>& pixels) {
    const auto size = static_cast<std::uint32_t>(4 * pixels.size());
    const auto height = static_cast<std::uint32_t>(-std::ssize(pixels) / width);
    std::vector<std::uint32_t> words{
        122 + size, 0,         122, 108,      static_cast<std::uint32_t>(width),
        height,     0x200001,  3,   size,     0,
        0,          0,         0,   0xff0000, 0xff00,
        0xff,       0xff000000};
    words.resize(30);
    words.insert(words.end(), pixels.begin(), pixels.end());
    return "BM" + std::string(reinterpret_cast<const char*>(words.data()), 4 * words.size());
}

MadeProject::MadeProject(const TestModel& model) {
    const MadeCondition unlocked{"Locked", 2};
    files = {
        {"Mia.fbx", binaryFbx(model, 7400)},
        {"Mia.prefab", madePrefab()},
        {"Parameters.asset", madeParameters({{"Outfit", 0}, {"Shy", 2}, {"", 0}})},
        {"Reset.anim",
         madeClip({{"face_joy", {0}}, {"mouth_smile", {0}}, {"blush", {0}}, {"ears_down_L", {0}}})},
        {"Nothing.anim", madeClip({})},
        {"Blink.anim", madeClip({{"blink", {0, 100, 0}}}, true)},
        {"Joy.anim", madeClip({{"face_joy", {100}}})},
        {"Smile.anim", madeClip({{"mouth_smile", {100}}, {"blush", {100}}})},
        {"Ear.anim", madeClip({{"ears_down_L", {100}}})},
        {"Blush.anim", madeClip({{"blush", {100}}})},
        {"FX.controller",
         madeController(
             {{{"Reset.anim"}},
              {{"Blink.anim"}},
              {{"Nothing.anim", {{{"Locked", 1}}, {{"GestureLeft", 7, 2}, {"GestureLeft", 7, 3}}}},
               {"Joy.anim", {{{"GestureLeft", 6, 2}, unlocked}}},
               {"Smile.anim", {{{"GestureLeft", 6, 3}, unlocked}}}},
              {{"Nothing.anim", {{{"GestureRight", 7, 4}}}},
               {"Ear.anim", {{{"GestureRight", 6, 4}}}}},
              {{"Nothing.anim", {{{"Shy", 2}}}}, {"Blush.anim", {{{"Shy", 1}}}}}})}};
}

Path MadeProject::writeTo(const TempDir& folder) const {
    const std::map<std::string, int> kMainObjects{{"anim", 7400000}, {"controller", 9100000}};
    for (const auto& [name, content] : files) {
        const std::string kind = name.substr(name.rfind('.') + 1);
        const std::string path = fmt::format("Assets/ミア/{}/{}", kind, name);
        folder.write(path, content);
        folder.write(
            path + ".meta",
            fmt::format(
                "fileFormatVersion: 2\nguid: {}\nNativeFormatImporter:\n  mainObjectFileID: {}\n",
                guidOf(name), kMainObjects.contains(kind) ? kMainObjects.at(kind) : 0));
    }
    return folder / "Assets/ミア/prefab/Mia.prefab";
}

}  // namespace facewire::test
