#pragma once

#include "core/settings/folders.h"
#include "core/settings/settings_json.h"

// The settings that a personality or a scene brings. They lie beneath the user's own.
namespace facewire {

// "none", the built-in scenes, then the user's.
std::vector<std::string> sceneNames(const ConfigFolder& folder);

SettingValues personalityValues(std::string_view personality);
SettingValues builtInSceneValues(std::string_view scene);

}  // namespace facewire
