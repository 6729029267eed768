#include "core/avatar/unity/vrchat_objects.h"

#include <fmt/format.h>

namespace facewire::avatar {
namespace {

constexpr Script kParameterDriver{-706344726, kVrchatSdk};
constexpr Script kTrackingControl{-646210727, kVrchatSdk};
constexpr Script kExpressionParameters{-1506855854, kVrchatSdk};
constexpr Script kExpressionsMenu{-340790334, kVrchatSdk};

constexpr int kToggleControl = 102;
constexpr int kSubMenuControl = 103;

std::string fileStart(const Script& script, const std::string& name) {
    return kYamlHeader +
           behaviourStart(script, {.id = mainObject(AssetKind::ScriptData), .name = name});
}

std::string controlItem(const std::string& label, int type, const std::string& parameter,
                        const std::string& subMenu) {
    return fmt::format(R"(  - name: {}
    icon: {{fileID: 0}}
    type: {}
    parameter:
      name: {}
    value: 1
    style: 0
    subMenu: {}
    subParameters: []
    labels: []
)",
                       yamlText(label), type, yamlText(parameter), subMenu);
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

std::string togglesMenuFile(const std::string& name, const std::vector<Toggle>& toggles) {
    std::string items;
    for (const Toggle& toggle : toggles) {
        items += controlItem(toggle.label, kToggleControl, toggle.parameter, localReference(0));
    }
    return fileStart(kExpressionsMenu, name) + listField("controls", items);
}

std::string entryMenuFile(const std::string& name, const std::string& label,
                          const AssetPlace& subMenu) {
    return fileStart(kExpressionsMenu, name) +
           listField("controls", controlItem(label, kSubMenuControl, "", subMenu.reference()));
}

}  // namespace facewire::avatar
