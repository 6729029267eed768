#pragma once

#include <gmock/gmock.h>

#include "core/face/recipes/recipe_file.h"
#include "core/live/out/routes/route_choice.h"
#include "core/live/out/vrchat/avatar_profiles.h"
#include "core/settings/storage/wearing.h"
#include "core/workflows/export_package.h"
#include "tests/simulator/prefab.h"
#include "tests/simulator/project.h"
#include "tests/support/avatars.h"
#include "tests/support/model_builder.h"
#include "tests/support/paths.h"

namespace facewire::test {

// A package as Unity and VRChat see it, by the simulator's reading.
struct Package {
    Path file;
    simulator::Project project;
    std::string profile;
    std::string id;
    std::string layoutId;

    std::string folder() const {
        const std::string& path = project.files.at(project.guidOf("/Read Me.txt")).path;
        return path.substr(0, path.rfind('/'));
    }

    Upload upload() const {
        AvatarInfo avatar{"", "", std::vector<AvatarInput>(), false};
        for (const auto& entry : loadPrefab(project, simulator::Tool::ModularAvatar).parameters) {
            avatar.inputs->push_back(inputNamed(entry.first, AvatarInput::Type::Int));
        }
        return chooseRoute(RouteKind::Eyes, avatar, nullptr, nullptr).upload;
    }

    void importInto(const TempDir& unityProject) const {
        for (const auto& [guid, asset] : project.files) {
            if (!asset.content.empty()) {
                unityProject.write(asset.path, asset.content);
            }
        }
    }
};

// One user's PC.
class Owner {
public:
    // The classic form needs no fitting, and so is quick.
    Owner() {
        folder.write("settings.json", R"({"avatar.layout": "classic"})");
        restart();
    }

    // A model of a few named shapes. Each name gives another.
    static Path modelIn(const TempDir& dir, const std::string& path) {
        const std::string mesh = "Face of " + utf8(pathFromUtf8(path).stem());
        return dir.write(path, glb({{"Armature"},
                                    {mesh,
                                     TestNode::Kind::Mesh,
                                     {"あ", "う", "ウィンク", "ウィンク右", "key1", "key2"}}}));
    }

    Package exportWith(ExportRequest request) {
        request.files.package = packages_ / (std::to_string(++now) + ".unitypackage");
        request.now = now;
        const ExportOutcome outcome = exportPackage(configuration, request);
        return {request.files.package, simulator::importPackage(request.files.package),
                outcome.profile, outcome.exportId, outcome.options.layout.id};
    }
    Package exportModel(const Path& model, const SettingValues& options = {}) {
        return exportWith({.files = {}, .source = model, .options = options});
    }

    Wearing wear(const std::string& id, const Upload& upload) {
        profiles_.follow(id, "Worn " + id, configuration, upload);
        return wearingOf(configuration, upload, configuration.settings().profile);
    }

    void change(const std::string& profile, const SettingValues& values) {
        configuration.apply({.values = values, .profile = profile});
    }

    Recipe recipeOf(const Package& package) const { return readRecipe(recipeFile(package)); }
    Move moveOf(const Package& package, const std::string& name) const {
        return recipeOf(package).moves.at(indexOf(recipeOf(package), name));
    }
    void edit(const Package& package, const std::string& name,
              const std::function<void(Move&)>& change) const {
        Recipe recipe = recipeOf(package);
        change(recipe.moves.at(indexOf(recipe, name)));
        writeFileAtomically(recipeFile(package), formatRecipe(recipe));
    }

    std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const StoredAvatar& avatar : listAvatars(configuration)) {
            all.push_back(avatar.name);
        }
        return all;
    }

    void restart() {
        configuration.save();
        configuration = Configuration(folder.path());
        profiles_ = {};
    }

    TempDir folder;
    Configuration configuration{folder.path()};
    Date now = 1'800'000'000;

private:
    static std::size_t indexOf(const Recipe& recipe, const std::string& name) {
        return std::ranges::find(recipe.moves, name, &Move::name) - recipe.moves.begin();
    }
    Path recipeFile(const Package& package) const {
        return LayoutStore(configuration.folder()).recipeFile(package.layoutId);
    }

    TempDir packages_;
    AvatarProfiles profiles_;
};

}  // namespace facewire::test
