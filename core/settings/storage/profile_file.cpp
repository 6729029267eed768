#include "core/settings/storage/profile_file.h"

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/recipes/recipe_file.h"
#include "core/settings/catalogue.h"
#include "core/settings/layers.h"
#include "core/settings/motion_files.h"
#include "core/settings/profile_sharing.h"
#include "core/settings/storage/layout_store.h"

namespace facewire {
namespace {

constexpr int kVersion = 1;
constexpr const char* kFormat = "facewire-profile";
constexpr std::size_t kMaxEntries = 1000;

Json motionsOf(const ConfigFolder& folder, const Settings& settings) {
    MotionFiles files = settings.profile == kDefaultProfile
                            ? MotionFiles()
                            : motionFilesOf(folder.motions(settings.profile));
    files.merge(sharedMotionFiles(folder, settings));
    Json motions = Json::object();
    for (const auto& [path, file] : files) {
        if (isMotionPath(path)) {
            motions[path] = readTextFile(file, kMaxProfileBytes);
        }
    }
    return motions;
}

// A file holds a whole profile, so what it says of sharing means nothing.
bool travels(const std::string& key) {
    return findSetting(key).scope != Setting::Scope::Machine && !key.starts_with("profile.");
}

[[noreturn]] void refuse(const Path& file, const Phrase& reason) {
    throw UserError(Phrase::tr("{0} is not a Facewire profile: {1}.").with(describe(file), reason),
                    Phrase::tr("Choose a file that was made with Export on the Settings page."));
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

void exportProfile(const Configuration& configuration, const Path& file) {
    const Settings& current = configuration.settings();
    const LayoutStore store(configuration.folder());
    Json settings = Json::object();
    for (const auto& [key, value] : savedForProfile(configuration.store(), current.profile)) {
        if (travels(key)) {
            settings[key] = std::visit([](const auto& held) { return Json(held); }, value);
        }
    }
    Json layouts = Json::object();
    Json recipes = Json::object();
    for (const std::string& id : store.keptIds()) {
        // An avatar names its recipe itself, so no setting says which one this profile needs.
        const bool hasRecipe = store.hasRecipe(id);
        if (hasRecipe || id == current.avatar.layout || id == current.output.layout) {
            layouts[id] = formatLayout(store.find(id));
        }
        if (hasRecipe && isPresent(store.recipeFile(id))) {
            recipes[id] = readTextFile(store.recipeFile(id), kMaxRecipeBytes);
        }
    }
    const std::string text = formatJson({{"format", kFormat},
                                         {"version", kVersion},
                                         {"name", current.profile},
                                         {"settings", settings},
                                         {"layouts", layouts},
                                         {"recipes", recipes},
                                         {"motions", motionsOf(configuration.folder(), current)}});
    if (text.size() > kMaxProfileBytes) {
        throw UserError(Phrase::tr("The profile is larger than the limit of {0} MB.")
                            .with(kMaxProfileBytes >> 20U),
                        Phrase::tr("Remove some long recordings from its motions."));
    }
    writeFileAtomically(file, text);
}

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
    const SettingValues values =
        valuesFromJson(objectIn(document, "settings", file), describe(file), warnings);

    const ConfigFolder& folder = configuration.folder();
    const Json given = document.value("name", Json());
    std::string name = freeFolderName(given.is_string() ? given.get<std::string>() : "", "imported",
                                      configuration.profileNames());
    try {
        writeProfile(configuration.store(), name, values, motions, warnings);
        for (const Layout& layout : layouts) {
            const Json edited = recipes.value(layout.id, Json());
            LayoutStore(folder).keep(layout, edited.is_string() ? edited.get<std::string>() : "");
        }
    } catch (const UserError&) {
        std::error_code ignored;
        if (std::filesystem::is_directory(folder.profile(name), ignored)) {
            std::filesystem::remove_all(folder.profile(name), ignored);
        }
        throw;
    }
    return name;
}

}  // namespace facewire
