#include "core/avatar/read/project/tools.h"

#include <nlohmann/json.hpp>

#include "core/avatar/read/project/prefab_avatar.h"
#include "core/base/json.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr std::size_t kMaxManifestBytes = std::size_t{1} << 20U;

std::string manifestText(const Path& file) {
    std::error_code ignored;
    try {
        return std::filesystem::is_regular_file(file, ignored)
                   ? readTextFile(file, kMaxManifestBytes)
                   : "";
    } catch (const UserError&) {
        return "";  // The user is then offered both prefabs.
    }
}

// What was asked for comes first, and then what was installed.
std::map<std::string, std::string> versionsIn(const std::string& manifest) {
    std::map<std::string, std::string> versions;
    try {
        const Json document = parseJson(manifest, "");
        for (const char* list : {"dependencies", "locked"}) {
            const Json packages = document.contains(list) ? document[list] : Json::object();
            for (const auto& [id, entry] : packages.items()) {
                if (entry.contains("version") && entry["version"].is_string()) {
                    versions[id] = entry["version"].get<std::string>();
                }
            }
        }
    } catch (const UserError&) {
        return {};  // The build script looks again.
    }
    return versions;
}

}  // namespace

Tools toolsAround(const Path& avatarFile) {
    const std::optional<Path> root = projectRootOf(avatarFile);
    if (!root) {
        return {};
    }
    // The Creator Companion's list of packages, and Unity's own.
    const Path packages = *root / "Packages";
    const std::string companions = manifestText(packages / "vpm-manifest.json");
    const std::string listed = companions + manifestText(packages / "manifest.json");
    const auto has = [&](const std::string& package) {
        std::error_code ignored;
        return listed.find('"' + package + '"') != std::string::npos ||
               std::filesystem::is_directory(packages / package, ignored);
    };
    // FaceEmo cannot be installed without Modular Avatar.
    const bool faceEmo = has("jp.suzuryg.face-emo");
    return {.modularAvatar = faceEmo || has("nadena.dev.modular-avatar"),
            .vrcFury = has("com.vrcfury.vrcfury"),
            .faceEmo = faceEmo,
            .versions = versionsIn(companions)};
}

void addToolsOf(const PrefabAvatar& avatar, Tools& tools) {
    tools.faceEmo |= avatar.hasAddOn(unity::kFaceEmoBlinkDisablerScript);
    tools.vrcFury |= avatar.hasAddOn(unity::kVrcFuryScript);
    tools.modularAvatar |= tools.faceEmo || avatar.hasAddOn(unity::kModularParametersScript) ||
                           avatar.hasAddOn(unity::kModularMenuItemScript);
}

}  // namespace facewire::project
