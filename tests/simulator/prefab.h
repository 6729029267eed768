#pragma once

#include "tests/simulator/controller.h"

namespace facewire::simulator {

enum class Tool { ModularAvatar, VrcFury };

struct ExpressionParameter {
    Type type = Type::Bool;
    bool synced = false;
    bool saved = false;
    float initial = 0;
    int bits = 0;  // What it costs when synced.
    bool interpolated = true;

    bool operator==(const ExpressionParameter&) const = default;
};

struct MergedController {
    Controller controller;
    bool additive = false;  // Else it goes into FX.
    bool matchWriteDefaults = false;
    float priority = 0;  // Modular Avatar's.
};

// What a prefab would add to an avatar.
struct Prefab {
    Tool tool = Tool::ModularAvatar;
    std::map<std::string, ExpressionParameter> parameters;
    std::vector<std::string> syncedInOrder;      // VRChat matches PC and Quest by this.
    std::map<std::string, std::string> toggles;  // From "Menu/Label" to a parameter.
    std::map<std::string, std::pair<std::string, int>> buttons;  // The same, with its value.
    std::vector<MergedController> controllers;
    std::string buildScript{};  // The C# of a component that is in the package, and its data.
    std::string buildData{};

    int syncedBits() const;
};

// The project's one prefab for the tool.
Prefab loadPrefab(const Project& project, Tool tool);

}  // namespace facewire::simulator
