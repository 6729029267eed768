#include "core/avatar/write/unity/prefabs.h"

#include <fmt/format.h>

#include "core/avatar/read/project/unity_ids.h"
#include "core/avatar/write/unity/build_script.h"
#include "core/avatar/write/unity/vrchat_objects.h"

namespace facewire::avatar {
namespace {

constexpr FileId kClassOfSource = 11500000;
constexpr Script kMergeAnimator{kClassOfSource, unity::kModularMergeAnimatorScript};
constexpr Script kModularParameters{kClassOfSource, unity::kModularParametersScript};
constexpr Script kMenuInstaller{kClassOfSource, unity::kModularMenuInstallerScript};
constexpr Script kVrcFury{kClassOfSource, unity::kVrcFuryScript};

// The user's scene refers to a prefab's objects by these numbers, so they must never change.
constexpr FileId kGameObject = 5200000000000000001;
constexpr FileId kTransform = kGameObject + 1;
constexpr FileId kFirstComponent = kGameObject + 2;
constexpr FileId kBuildComponent = kGameObject + 100;

constexpr const char* kGameObjectFields = R"(  serializedVersion: 6
  m_Component:
{}  m_Layer: 0
  m_Name: {}
  m_TagString: Untagged
  m_Icon: {{fileID: 0}}
  m_NavMeshLayer: 0
  m_StaticEditorFlags: 0
  m_IsActive: 1
)";

constexpr const char* kTransformFields = R"(  m_GameObject: {{fileID: {}}}
  serializedVersion: 2
  m_LocalRotation: {{x: 0, y: 0, z: 0, w: 1}}
  m_LocalPosition: {{x: 0, y: 0, z: 0}}
  m_LocalScale: {{x: 1, y: 1, z: 1}}
  m_ConstrainProportionsScale: 0
  m_Children: []
  m_Father: {{fileID: 0}}
  m_LocalEulerAnglesHint: {{x: 0, y: 0, z: 0}}
)";

// Path mode 1 counts the clips' paths from the avatar's root, wherever the prefab is. The priority
// puts our layers after FaceEmo's, which has 0 and animates nearly every shape of the face.
constexpr const char* kMergeAnimatorFields = R"(  animator: {}
  layerType: {}
  deleteAttachedAnimator: 0
  pathMode: 1
  matchAvatarWriteDefaults: {:d}
  relativePathRoot:
    referencePath: 
    targetObject: {{fileID: 0}}
  layerPriority: 10
  mergeAnimatorMode: 0
)";

constexpr const char* kModularParameterItem = R"(  - nameOrPrefix: {}
    remapTo: 
    internalParameter: 0
    isPrefix: 0
    syncType: {}
    localOnly: {:d}
    bitWidth: 8
    representation: 0
    useCustomLerpDuration: {:d}
    customLerpDuration: 0
    defaultValue: {}
    saved: {:d}
    hasExplicitDefaultValue: 1
    m_overrideAnimatorDefaults: 0
)";

// Without the '*', VRCFury would rename the parameters, and OSC would miss them.
constexpr const char* kFullControllerFields = R"(  version: 3
  unityVersion: 2022.3.22f1
  vrcfuryVersion: 1.1098.0
  somethingIsBroken: 0
  config:
    features: []
  content:
    rid: {id}
  references:
    version: 2
    RefIds:
    - rid: {id}
      type: {{class: FullController, ns: VF.Model.Feature, asm: VRCFury}}
      data:
        version: 4
        controllers:
{controllers}        menus:
        - menu:
{menu}          prefix: 
        prms:
        - parameters:
{parameters}        smoothedPrms: []
        globalParams:
        - '*'
        allNonsyncedAreGlobal: 0
        ignoreSaved: 0
        toggleParam: 
        rootObjOverride: {{fileID: 0}}
        rootBindingsApplyToAvatar: 1
        rewriteBindings: []
        allowMissingAssets: 0
        injectSpsDepthParam: 
        controller:
{none}        menu:
{none}        parameters:
{none}        submenu: 
        removePrefixes: []
        addPrefix: 
        useSecurityForToggle: 0
)";

struct Component {
    Script script;
    std::string fields;
};

// One object with the given components, and the build script's if it has work.
std::string prefab(const std::string& name, const std::vector<Component>& components,
                   const Installation& installation) {
    std::string list = fmt::format("  - component: {}\n", localReference(kTransform));
    std::string objects;
    const auto add = [&](FileId id, const Component& component) {
        list += fmt::format("  - component: {}\n", localReference(id));
        objects += behaviourStart(component.script, {id, kGameObject}) + component.fields;
    };
    FileId next = kFirstComponent;
    for (const Component& component : components) {
        add(next++, component);
    }
    if (!installation.description.scriptData.empty()) {
        const std::string guid = buildScriptPlace().guid();
        add(kBuildComponent, {{kClassOfSource, guid.c_str()},
                              fmt::format("  data: {}\n  required: {:d}\n",
                                          installation.folder.buildData().reference(),
                                          installation.description.native.has_value())});
    }
    return kYamlHeader + objectStart(1, kGameObject, "GameObject") + commonFields(false) +
           fmt::format(kGameObjectFields, list, yamlText(name)) +
           objectStart(4, kTransform, "Transform") + commonFields(false) +
           fmt::format(kTransformFields, kGameObject) + objects;
}

int layerType(const AnimatorController& controller) {
    return controller.playable == AnimatorController::Playable::Fx ? 5 : 2;
}

std::string furyFields(int indent, const std::string& id, const std::string& reference) {
    return fmt::format("{0}version: 1\n{0}fileID: 0\n{0}guid: \n{0}id: {1}\n{0}objRef: {2}\n",
                       std::string(indent, ' '), yamlText(id), reference);
}

std::string furyReference(const AssetPlace& asset) {
    return furyFields(12, asset.guid() + "|" + asset.path, asset.reference());
}

}  // namespace

std::string modularAvatarPrefab(const std::string& name, const Installation& installation) {
    std::string parameters;
    for (const AvatarParameter& parameter : installation.description.parameters) {
        // Sync type 0 would hide an unsynced parameter from OSC; the others follow ValueType.
        parameters += fmt::format(kModularParameterItem, yamlText(parameter.name),
                                  static_cast<int>(parameter.type) + 1, !parameter.synced,
                                  forbidsInterpolation(parameter), yamlNumber(parameter.initial),
                                  parameter.saved);
    }
    std::vector<Component> components{
        {kModularParameters, listField("parameters", parameters)},
        {kMenuInstaller, fmt::format("  menuToAppend: {}\n  installTargetMenu: {{fileID: 0}}\n",
                                     installation.menu.reference())}};
    for (const AnimatorController& controller : installation.description.controllers) {
        components.push_back(
            {kMergeAnimator,
             fmt::format(kMergeAnimatorFields,
                         installation.folder.controller(controller.name).reference(),
                         layerType(controller), controller.matchWriteDefaults)});
    }
    return prefab(name, components, installation);
}

std::string vrcFuryPrefab(const std::string& name, const Installation& installation) {
    std::string controllers;
    for (const AnimatorController& controller : installation.description.controllers) {
        controllers += fmt::format("        - controller:\n{}          type: {}\n",
                                   furyReference(installation.folder.controller(controller.name)),
                                   layerType(controller));
    }
    const std::string fields = fmt::format(
        kFullControllerFields, fmt::arg("id", kFirstComponent + 1),
        fmt::arg("controllers", controllers), fmt::arg("menu", furyReference(installation.menu)),
        fmt::arg("parameters", furyReference(installation.parameters)),
        fmt::arg("none", furyFields(10, "", localReference(0))));
    return prefab(name, {{kVrcFury, fields}}, installation);
}

}  // namespace facewire::avatar
