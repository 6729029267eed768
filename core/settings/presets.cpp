#include "core/settings/presets.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "resources/embedded.h"

namespace facewire {
namespace {

constexpr std::string_view kScenes = "packs/scenes/";

SettingValues embeddedValues(const std::string& path) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path == path) {
            Warnings none;
            return valuesFromJson(parseJson(file.content, path), path, none);
        }
    }
    return {};
}

}  // namespace

std::vector<std::string> sceneNames(const ConfigFolder& folder) {
    std::vector<std::string> names{"none"};
    const auto add = [&](std::string_view name) {
        if (std::find(names.begin(), names.end(), name) == names.end()) {
            names.emplace_back(name);
        }
    };
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with(kScenes)) {
            std::string_view rest = file.path.substr(kScenes.size());
            add(takeUntil(rest, '/'));
        }
    }
    for (const std::string& name : subfolderNames(folder.scenes())) {
        add(name);
    }
    return names;
}

SettingValues personalityValues(std::string_view personality) {
    return embeddedValues(fmt::format("packs/personalities/{}.json", personality));
}

SettingValues builtInSceneValues(std::string_view scene) {
    return embeddedValues(fmt::format("{}{}/settings.json", kScenes, scene));
}

}  // namespace facewire
