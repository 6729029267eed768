#include "core/avatar/write/unity/vrchat_objects.h"

#include <array>

#include <fmt/format.h>

namespace facewire::avatar {
namespace {

constexpr Script kParameterDriver{-706344726, kVrchatSdk};
constexpr Script kTrackingControl{-646210727, kVrchatSdk};
constexpr Script kBlendshapesSet{-1066608041, kVrchatSdk};
constexpr Script kExpressionParameters{-1506855854, kVrchatSdk};
constexpr Script kExpressionsMenu{-340790334, kVrchatSdk};

// In the order of MenuControl::Kind.
constexpr std::array kControlTypes{101, 102, 103};

std::string fileStart(const Script& script, const std::string& name) {
    return kYamlHeader +
           behaviourStart(script, {.id = mainObject(PackageAssetKind::ScriptData), .name = name});
}

std::string controlItem(const MenuControl& control, const std::string& subMenu) {
    return fmt::format(R"(  - name: {}
    icon: {{fileID: 0}}
    type: {}
    parameter:
      name: {}
    value: {}
    style: 0
    subMenu: {}
    subParameters: []
    labels: []
)",
                       yamlText(control.label),
                       kControlTypes.at(static_cast<std::size_t>(control.kind)),
                       yamlText(control.parameter), control.value, subMenu);
}

}  // namespace

std::string driverObject(FileId id, const std::vector<Assignment>& assignments, bool localOnly) {
    std::string items;
    for (const Assignment& assignment : assignments) {
        items += fmt::format(R"(  - type: 0
    name: {}
    source: 
    value: {}
    valueMin: 0
    valueMax: 0
    chance: 0
    convertRange: 0
    sourceMin: 0
    sourceMax: 0
    destMin: 0
    destMax: 0
)",
                             yamlText(assignment.parameter), yamlNumber(assignment.value));
    }
    return behaviourStart(kParameterDriver, {.id = id, .hidden = true}) +
           listField("parameters", items) +
           fmt::format("  localOnly: {:d}\n  debugString: \n", localOnly);
}

std::string trackingControlObject(FileId id, const TrackingControl& tracking) {
    // Control has the SDK's order.
    return behaviourStart(kTrackingControl, {.id = id, .hidden = true}) +
           fmt::format(R"(  trackingHead: {}
  trackingLeftHand: 0
  trackingRightHand: 0
  trackingHip: 0
  trackingLeftFoot: 0
  trackingRightFoot: 0
  trackingLeftFingers: 0
  trackingRightFingers: 0
  trackingEyes: {}
  trackingMouth: {}
  debugString: 
)",
                       static_cast<int>(tracking.head), static_cast<int>(tracking.eyes),
                       static_cast<int>(tracking.mouth));
}

std::string setWeightsObject(FileId id, const std::vector<SetWeight>& weights) {
    std::string items;
    for (const SetWeight& one : weights) {
        items +=
            fmt::format(R"(  - type: 0
    blendshapesSetName: {}
    weight: {}
    lerpSpeed: {}
    sourceParameter: 
    convertRange: 0
    sourceMin: 0
    sourceMax: 1
    destMin: 0
    destMax: 1
)",
                        yamlText(one.set), yamlNumber(one.weight), yamlNumber(1 / one.seconds));
    }
    return behaviourStart(kBlendshapesSet, {.id = id, .hidden = true}) +
           listField("blendSets", items) + "  debugString: \n";
}

std::string parametersFile(const std::string& name,
                           const std::vector<AvatarParameter>& parameters) {
    std::string items;
    for (const AvatarParameter& parameter : parameters) {
        // ValueType has the SDK's order. An SDK before 3.10.6 skips the last four fields.
        items += fmt::format(R"(  - name: {}
    valueType: {}
    saved: {:d}
    defaultValue: {}
    networkSynced: {:d}
    bitWidth: 8
    flippedRepresentation: 0
    useCustomLerpDuration: {:d}
    customLerpDuration: 0
)",
                             yamlText(parameter.name), static_cast<int>(parameter.type),
                             parameter.saved, yamlNumber(parameter.initial), parameter.synced,
                             forbidsInterpolation(parameter));
    }
    return fileStart(kExpressionParameters, name) + "  isEmpty: 0\n" +
           listField("parameters", items);
}

std::string menuFile(const std::string& name, const std::vector<MenuControl>& controls,
                     const std::function<AssetPlace(const MenuControl&)>& placeOfSubMenu) {
    std::string items;
    for (const MenuControl& control : controls) {
        const bool opensAnother = control.kind == MenuControl::Kind::SubMenu;
        items += controlItem(
            control, opensAnother ? placeOfSubMenu(control).reference() : localReference(0));
    }
    return fileStart(kExpressionsMenu, name) + listField("controls", items);
}

}  // namespace facewire::avatar
