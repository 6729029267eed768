#include "core/settings/storage/profile_file.h"

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/recipes/recipe_file.h"
#include "core/settings/catalogue.h"
#include "core/settings/layers.h"
#include "core/settings/motion_files.h"
#include "core/settings/profile_sharing.h"
#include "core/settings/storage/layout_store.h"
#include "core/settings/storage/recipe_edits.h"
#include "core/settings/whole_change.h"

namespace facewire {
namespace {

constexpr int kVersion = 1;
constexpr const char* kFormat = "facewire-profile";
constexpr std::size_t kMaxEntries = 1000;

// A file holds a whole profile, so what it says of sharing means nothing.
bool travels(const std::string& key) {
    return findSetting(key).scope != Setting::Scope::Machine && !key.starts_with("profile.");
}

[[noreturn]] void refuse(const Path& file, const Phrase& reason) {
    throw UserError(Phrase::tr("{0} is not a Facewire profile: {1}.").with(describe(file), reason),
                    Phrase::tr("Choose an avatar that was shared from Facewire."));
}

Json objectIn(const Json& document, const char* key, const Path& file) {
    Json object = document.value(key, Json::object());
    if (!object.is_object() || object.size() > kMaxEntries) {
        refuse(
            file,
            Phrase::tr("\"{0}\" must be an object of at most {1} entries").with(key, kMaxEntries));
    }
    return object;
}

std::vector<Layout> layoutsIn(const Json& document, const Path& file) {
    const Json texts = objectIn(document, "layouts", file);
    std::vector<Layout> layouts;
    try {
        for (const auto& [id, text] : texts.items()) {
            layouts.push_back(parseLayout(text.is_string() ? text.get<std::string>() : text.dump(),
                                          inQuotes(id)));
        }
    } catch (const UserError& error) {
        throw error.inFile(describe(file));
    }
    return layouts;
}

// Empty if there is none. One that is damaged may be another avatar's, and must not bar this one.
std::string soundRecipeIn(const Json& recipes, const std::string& id, Warnings& warnings) {
    const Json text = recipes.value(id, Json());
    try {
        if (text.is_string()) {
            parseRecipe(text.get<std::string>(), inQuotes(id));
            return text.get<std::string>();
        }
    } catch (const UserError& error) {
        warnings.push_back(error.phrase());
    }
    return "";
}

// It lies over the user's shared settings and motions, and stores only what differs from them.
void writeProfile(const SettingsStore& store, const std::string& name, SettingValues values,
                  const Json& motions, Warnings& warnings) {
    const ConfigFolder& folder = store.folder();
    std::erase_if(values, [](const auto& entry) { return !travels(entry.first); });
    SettingsFile settings(folder.settingsOf(name), warnings);
    for (const auto& [key, value] : differencesFromShared(store, values)) {
        settings.change(key, value);
    }
    settings.change(key::kProfileShares, true);
    settings.save();
    for (const auto& [path, text] : motions.items()) {
        const Path motion = folder.motions(name) / pathFromUtf8(path);
        createFolders(motion.parent_path());
        writeFileAtomically(motion, text.get<std::string>());
    }
    removeCopiesOfShared(folder, name);
}

}  // namespace

std::string importProfile(const Configuration& configuration, const Path& file,
                          Warnings& warnings) {
    const Json document = readJsonFile(file, kMaxProfileBytes);
    requireKnownVersion(document, kVersion, describe(file));
    if (document.value("format", Json()) != kFormat) {
        refuse(file, Phrase::tr("it does not name that format"));
    }
    const Json motions = objectIn(document, "motions", file);
    for (const auto& [path, text] : motions.items()) {
        if (!isMotionPath(path) || !text.is_string()) {
            refuse(file, Phrase::tr("{0} is not a motion").with(inQuotes(path)));
        }
    }
    const std::vector<Layout> layouts = layoutsIn(document, file);
    const Json recipes = objectIn(document, "recipes", file);
    SettingValues values =
        valuesFromJson(objectIn(document, "settings", file), describe(file), warnings);

    const ConfigFolder& folder = configuration.folder();
    const Json given = document.value("name", Json());
    std::string name = freeFolderName(given.is_string() ? given.get<std::string>() : "", "imported",
                                      configuration.profileNames());
    // With neither a model nor a name, it would not be in the list of avatars.
    if (!values.contains(key::kAvatarModel.name)) {
        values.insert(key::kAvatarName.is(name));
    }
    WholeChange change(folder, kWaitForOtherSaves);
    change.protect(folder.profile(name));
    writeProfile(configuration.store(), name, values, motions, warnings);
    const LayoutStore store(folder);
    for (const Layout& layout : layouts) {
        const std::string edited = soundRecipeIn(recipes, layout.id, warnings);
        if (isPresent(store.recipeFile(layout.id))) {
            change.protect(store.recipeFile(layout.id));
        }
        keepWithEdits(store, layout, edited);
    }
    change.commit();
    return name;
}

}  // namespace facewire
