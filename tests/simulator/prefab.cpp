#include "tests/simulator/prefab.h"

#include <algorithm>
#include <array>

#include "tests/simulator/objects.h"

namespace facewire::simulator {
namespace {

constexpr const char* kMergeAnimator = "1bb122659f724ebf85fe095ac02dc339:11500000";
constexpr const char* kParameters = "71a96d4ea0c344f39e277d82035bf9bd:11500000";
constexpr const char* kMenuInstaller = "7ef83cb0c23d4d7c9d41021e544a1978:11500000";
constexpr const char* kVrcFury = "d9e94e501a2d4c95bff3d5601013d923:11500000";
constexpr const char* kSdkParameters = "67cc4cb7839cd3741b63733d5adf0442:-1506855854";
constexpr const char* kSdkMenu = "67cc4cb7839cd3741b63733d5adf0442:-340790334";

constexpr std::array kSdkTypes{Type::Int, Type::Float, Type::Bool};

void require(bool holds, const std::string& otherwise) {
    if (!holds) {
        throw Fault(otherwise);
    }
}

class Reader {
public:
    Reader(const Project& project, Tool tool) : objects_(project) { prefab_.tool = tool; }

    Prefab read(const std::string& guid) {
        for (const auto& [id, object] : objects_.inFile(guid)) {
            if (object.type != "GameObject") {
                continue;
            }
            for (const YamlNode& entry : object["m_Component"]) {
                const Object& component = objects_.follow(object, entry["component"]);
                require(&objects_.follow(component, component["m_GameObject"]) == &object,
                        "A component belongs to another object.");
                addComponent(component);
            }
        }
        for (const auto& [label, parameter] : prefab_.toggles) {
            require(prefab_.parameters.contains(parameter), "No parameter for the toggle " + label);
        }
        for (const auto& [label, press] : prefab_.buttons) {
            require(prefab_.parameters.contains(press.first),
                    "No parameter for the button " + label);
        }
        return std::move(prefab_);
    }

private:
    void addComponent(const Object& component) {
        const std::string script = component.script();
        if (script == kMergeAnimator) {
            require(numberOf(component["pathMode"]) == 1, "The paths would start at the prefab.");
            require(!flagOf(component["mergeAnimatorMode"]), "It would replace the avatar's own.");
            addController(component, component["animator"], component["layerType"],
                          flagOf(component["matchAvatarWriteDefaults"]));
            prefab_.controllers.back().priority = numberOf(component["layerPriority"]);
        } else if (script == kParameters) {
            addModularParameters(component);
        } else if (script == kMenuInstaller) {
            addMenu(objects_.follow(component, component["menuToAppend"]), "");
        } else if (script == kVrcFury) {
            addFullController(component);
        } else if (!script.empty() && objects_.hasFile(component["m_Script"])) {
            prefab_.buildScript = objects_.importedFile(component["m_Script"]).content;
            prefab_.buildData = objects_.importedFile(component["data"]).content;
        } else {
            require(script.empty(), "Unknown component " + script);
        }
    }

    void addController(const Object& from, const YamlNode& reference, const YamlNode& playable,
                       bool match) {
        const bool additive = numberOf(playable) == 2;
        require(additive || numberOf(playable) == 5, "Only FX and Additive are simulated.");
        const Object& object = objects_.follow(from, reference, "AnimatorController");
        prefab_.controllers.push_back(
            {loadController(objects_, object, MissingClips::Refuse), additive, match});
    }

    void addParameter(const std::string& name, Type type, bool synced, const YamlNode& entry) {
        const int width = static_cast<int>(numberOf(entry["bitWidth"]));
        const ExpressionParameter parameter{
            type,
            synced,
            flagOf(entry["saved"]),
            numberOf(entry["defaultValue"]),
            type == Type::Bool ? 1 : std::clamp(width, 2, 8),
            !flagOf(entry["useCustomLerpDuration"]) || flagOf(entry["customLerpDuration"])};
        require(prefab_.parameters.emplace(name, parameter).second, name + " is declared twice.");
        if (synced) {
            prefab_.syncedInOrder.push_back(name);
        }
    }

    void addModularParameters(const Object& component) {
        for (const YamlNode& entry : component["parameters"]) {
            const std::string name = textOf(entry["nameOrPrefix"]);
            require(!flagOf(entry["internalParameter"]) && textOf(entry["remapTo"]).empty(),
                    name + " would be renamed.");
            require(numberOf(entry["representation"]) != 2, name + " would be signed.");
            // Type 0 stays out of the avatar's parameters.
            if (const auto type = static_cast<std::size_t>(numberOf(entry["syncType"]))) {
                addParameter(name, kSdkTypes.at(type - 1), !flagOf(entry["localOnly"]), entry);
            }
        }
    }

    void addSdkParameters(const Object& asset) {
        require(asset.script() == kSdkParameters, "Not an Expression Parameters asset.");
        for (const YamlNode& entry : asset["parameters"]) {
            require(!flagOf(entry["flippedRepresentation"]), "An Int would be signed.");
            addParameter(textOf(entry["name"]),
                         kSdkTypes.at(static_cast<std::size_t>(numberOf(entry["valueType"]))),
                         flagOf(entry["networkSynced"]), entry);
        }
    }

    void addMenu(const Object& menu, const std::string& path) {
        require(menu.script() == kSdkMenu, "Not an Expressions Menu.");
        require(menu["controls"].size() <= 8, "VRChat's SDK refuses a menu of over 8 controls.");
        for (const YamlNode& control : menu["controls"]) {
            const std::string label = path + textOf(control["name"]);
            if (numberOf(control["type"]) == 103) {
                addMenu(objects_.follow(menu, control["subMenu"]), label + "/");
            } else if (numberOf(control["type"]) == 101) {
                prefab_.buttons[label] = {textOf(control["parameter"]["name"]),
                                          static_cast<int>(numberOf(control["value"]))};
            } else {
                require(numberOf(control["type"]) == 102 && numberOf(control["value"]) == 1,
                        label + " is not a toggle.");
                prefab_.toggles[label] = textOf(control["parameter"]["name"]);
            }
        }
    }

    void addFullController(const Object& component) {
        const YamlNode& feature = component["references"]["RefIds"][0];
        require(textOf(feature["rid"]) == textOf(component["content"]["rid"]) &&
                    textOf(feature["type"]["class"]) == "FullController",
                "The VRCFury component has no Full Controller.");
        const YamlNode& data = feature["data"];
        require(data["globalParams"].size() == 1 && textOf(data["globalParams"][0]) == "*",
                "VRCFury would rename the parameters.");
        for (const YamlNode& entry : data["controllers"]) {
            addController(component, entry["controller"]["objRef"], entry["type"], true);
        }
        for (const YamlNode& entry : data["menus"]) {
            addMenu(objects_.follow(component, entry["menu"]["objRef"]), textOf(entry["prefix"]));
        }
        for (const YamlNode& entry : data["prms"]) {
            addSdkParameters(objects_.follow(component, entry["parameters"]["objRef"]));
        }
    }

    Objects objects_;
    Prefab prefab_;
};

}  // namespace

int Prefab::syncedBits() const {
    int bits = 0;
    for (const auto& entry : parameters) {
        bits += entry.second.synced ? entry.second.bits : 0;
    }
    return bits;
}

Prefab loadPrefab(const Project& project, Tool tool) {
    const std::string script = tool == Tool::VrcFury ? kVrcFury : kMergeAnimator;
    const std::string scriptGuid = script.substr(0, script.find(':'));
    for (const auto& [guid, file] : project.files) {
        if (file.path.ends_with(".prefab") && file.content.find(scriptGuid) != std::string::npos) {
            return Reader(project, tool).read(guid);
        }
    }
    throw Fault("There is no prefab for the tool.");
}

}  // namespace facewire::simulator
