#include "core/avatar/write/unity/package.h"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "core/avatar/write/unity/build_script.h"
#include "core/avatar/write/unity/clip_file.h"
#include "core/avatar/write/unity/controller_file.h"
#include "core/avatar/write/unity/package_archive.h"
#include "core/avatar/write/unity/prefabs.h"
#include "core/avatar/write/unity/vrchat_objects.h"

namespace facewire::avatar {
namespace {

constexpr const char* kParameters = "Facewire Parameters";
constexpr const char* kMenu = "Facewire Menu";
constexpr const char* kToggles = "Facewire Toggles";
constexpr const char* kModularAvatar = kPrefabNames[0];
constexpr const char* kVrcFuryPrefab = kPrefabNames[1];

constexpr const char* kGuide = R"guide(Facewire face decoder
Layout {layout}. It takes {bits} of the avatar's 256 synced bits.

{firstStep}
2. Upload the avatar.
3. In VRChat, choose Options > OSC > Reset Config, so that it learns the new parameters.

By hand, with the files in Parts (Avatars 3.0 Manager can do the merging)
1. Add these controllers' layers and parameters after the avatar's own, in this order:
{controllers}2. Add the entries of "Facewire Parameters" to the avatar's Expression Parameters.
3. Add "Facewire Toggles" to the avatar's Expressions Menu as a sub menu.
{scriptStep}
{ifStill}

With head rotation, turn off "Use Auto-Footsteps" in the avatar descriptor, under Lower Body.
)guide";

constexpr const char* kWithEitherTool = R"(With Modular Avatar or VRCFury
1. Drag the prefab for your tool onto the avatar. Use only one of the two.)";
constexpr const char* kWithModularAvatar = R"(With Modular Avatar
1. Drag the prefab onto the avatar. There is none for VRCFury, which would stop this avatar's gaze.)";

constexpr const char* kScriptStep =
    "4. Add the component Facewire Build to the avatar, with the file \"Build\" as its Data.\n";

constexpr const char* kIfDecoderIsStill =
    R"(If the face does not move, select "Parts/Clips/Release" and look for the avatar's mesh and
blendshape names in the Animation window. Facewire can read the right names from the model file.)";
constexpr const char* kIfNativeIsStill =
    R"(This package uses VRChat's own face tracking, which needs SDK 3.10.6. Its script sets that up on
the upload's copy of the avatar, so your descriptor stays as it is. If the upload stops, Unity says why.)";

bool usesHeadMask(const Description& description) {
    return description.controllers.back().playable == AnimatorController::Playable::Additive;
}

std::string guide(const Description& description) {
    std::string controllers;
    for (const AnimatorController& controller : description.controllers) {
        controllers +=
            fmt::format("   \"{}\" into {}, with Write Defaults {}\n", controller.name,
                        controller.playable == AnimatorController::Playable::Fx ? "FX" : "Additive",
                        controller.matchWriteDefaults ? "as in the rest of the avatar" : "left on");
    }
    const char* firstStep = description.hasVrcFuryPrefab ? kWithEitherTool : kWithModularAvatar;
    return fmt::format(
        kGuide, fmt::arg("layout", description.layoutId),
        fmt::arg("bits", syncedBits(description.parameters)), fmt::arg("firstStep", firstStep),
        fmt::arg("controllers", controllers),
        fmt::arg("ifStill", description.native ? kIfNativeIsStill : kIfDecoderIsStill),
        fmt::arg("scriptStep", description.scriptData.empty() ? "" : kScriptStep));
}

MenuControl wholeMenu(const Description& description) {
    MenuControl whole{MenuControl::Kind::SubMenu, "Facewire"};
    for (const Toggle& toggle : description.toggles) {
        whole.controls.push_back({MenuControl::Kind::Toggle, toggle.label, toggle.parameter});
    }
    whole.controls.insert(whole.controls.end(), description.menu.begin(), description.menu.end());
    return whole;
}

// Each sub menu is a file, named after the way to it.
void addMenu(const std::string& name, const std::vector<MenuControl>& controls,
             const PackageFolder& folder, std::vector<Asset>& assets) {
    const std::string file = menuFile(name, controls, [&](const MenuControl& subMenu) {
        const std::string inner = name == kMenu ? kToggles : name + " " + subMenu.label;
        addMenu(inner, subMenu.controls, folder, assets);
        return folder.scriptData(inner);
    });
    assets.push_back({folder.scriptData(name), file});
}

std::vector<Asset> assetsOf(const Description& description, const PackageFolder& folder) {
    const Installation installation{description, folder, folder.scriptData(kParameters),
                                    folder.scriptData(kMenu)};
    std::vector<Asset> assets{
        {folder.self(), ""},
        {folder.parts(), ""},
        {folder.clips(), ""},
        {folder.guide(), guide(description)},
        {folder.prefab(kModularAvatar), modularAvatarPrefab(kModularAvatar, installation)}};
    if (!description.data.empty()) {
        // It comes straight after the folder, so that it is found without unpacking the rest.
        assets.insert(assets.begin() + 1, {folder.data(), description.data});
    }
    if (description.hasVrcFuryPrefab) {
        assets.push_back(
            {folder.prefab(kVrcFuryPrefab), vrcFuryPrefab(kVrcFuryPrefab, installation)});
    }
    assets.push_back(
        {installation.parameters, parametersFile(kParameters, description.parameters)});
    addMenu(kMenu, {wholeMenu(description)}, folder, assets);
    if (!description.scriptData.empty()) {
        assets.push_back({folder.buildData(), description.scriptData});
        std::ranges::move(buildScriptAssets(), std::back_inserter(assets));
    }
    if (usesHeadMask(description)) {
        assets.push_back({folder.headMask(), headMaskFile()});
    }
    for (const AnimatorController& controller : description.controllers) {
        assets.push_back({folder.controller(controller.name), controllerFile(controller, folder)});
    }
    for (const Clip* clip : clipsOf(description)) {
        assets.push_back({folder.clip(clip->name), clipFile(*clip)});
    }
    return assets;
}

}  // namespace

std::string unityPackage(const Description& description, const std::string& folder,
                         const Progress& progress) {
    report(progress, 0);
    return packageArchive(assetsOf(description, {folder}), progress);
}

}  // namespace facewire::avatar
