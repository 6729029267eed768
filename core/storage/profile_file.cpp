#include "core/storage/profile_file.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/codec/layout_file.h"
#include "core/recipes/recipe_file.h"
#include "core/settings/catalogue.h"
#include "core/storage/layout_store.h"

namespace facewire {
namespace {

constexpr int kVersion = 1;
constexpr const char* kFormat = "facewire-profile";
constexpr std::size_t kMaxEntries = 1000;

// "motif/name.json" or "motif/name.csv", and so never a way out of the pack's folder.
bool isMotionPath(std::string_view path) {
    const std::string lower = lowerCase(path);
    return isFolderName(takeUntil(path, '/')) && isFolderName(path) &&
           (lower.ends_with(".json") || lower.ends_with(".csv"));
}

Json motionsIn(const Path& pack) {
    Json motions = Json::object();
    std::error_code ignored;
    for (const std::string& motif : subfolderNames(pack)) {
        for (const auto& entry :
             std::filesystem::directory_iterator(pack / pathFromUtf8(motif), ignored)) {
            const std::string path = motif + "/" + utf8(entry.path().filename());
            if (isMotionPath(path) && entry.is_regular_file(ignored)) {
                motions[path] = readTextFile(entry.path(), kMaxProfileBytes);
            }
        }
    }
    return motions;
}

[[noreturn]] void refuse(const Path& file, const std::string& reason) {
    throw UserError(fmt::format("{} is not a Facewire profile: {}.", describe(file), reason),
                    "Choose a file that was made with Export on the Settings page.");
}

Json objectIn(const Json& document, const char* key, const Path& file) {
    Json object = document.value(key, Json::object());
    if (!object.is_object() || object.size() > kMaxEntries) {
        refuse(file,
               fmt::format("\"{}\" must be an object of at most {} entries", key, kMaxEntries));
    }
    return object;
}

std::string freeName(const Configuration& configuration, const Json& given) {
    const bool usable = given.is_string() && isFolderName(given.get<std::string>() + " 9999") &&
                        isFolderName(given.get<std::string>());
    const std::string wanted = usable ? given.get<std::string>() : "imported";
    const std::vector<std::string> taken = configuration.profileNames();
    std::string name = wanted;
    const auto clashes = [&](const std::string& other) { return equalsIgnoringCase(other, name); };
    for (int number = 2; std::any_of(taken.begin(), taken.end(), clashes); ++number) {
        name = fmt::format("{} {}", wanted, number);
    }
    return name;
}

void writeProfile(const ConfigFolder& folder, const std::string& name, const SettingValues& values,
                  const Json& motions, Warnings& warnings) {
    createFolders(folder.profile(name));
    for (const auto& [path, text] : motions.items()) {
        const Path motion = folder.motions(name) / pathFromUtf8(path);
        createFolders(motion.parent_path());
        writeFileAtomically(motion, text.get<std::string>());
    }
    SettingsFile settings(folder.profile(name) / "settings.json", warnings);
    for (const auto& [key, value] : values) {
        if (findSetting(key).scope == Setting::Scope::Profile) {
            settings.change(key, value);
        }
    }
    settings.save();
}

}  // namespace

void exportProfile(const Configuration& configuration, const Path& file) {
    const Settings& current = configuration.settings();
    const LayoutStore store(configuration.folder());
    Json settings = Json::object();
    for (const auto& [key, value] : configuration.profileValues()) {
        settings[key] = std::visit([](const auto& held) { return Json(held); }, value);
    }
    Json layouts = Json::object();
    Json recipes = Json::object();
    for (const std::string& id : store.keptIds()) {
        // An avatar names its recipe itself, so no setting says which one this profile needs.
        const bool hasRecipe = store.hasRecipe(id);
        if (hasRecipe || id == current.avatar.layout || id == current.output.layout) {
            layouts[id] = formatLayout(store.find(id));
        }
        if (std::error_code ignored;
            hasRecipe && std::filesystem::exists(store.recipeFile(id), ignored)) {
            recipes[id] = readTextFile(store.recipeFile(id), kMaxRecipeBytes);
        }
    }
    const std::string text =
        formatJson({{"format", kFormat},
                    {"version", kVersion},
                    {"name", current.profile},
                    {"settings", settings},
                    {"layouts", layouts},
                    {"recipes", recipes},
                    {"motions", motionsIn(configuration.folder().motions(current.profile))}});
    if (text.size() > kMaxProfileBytes) {
        throw UserError(
            fmt::format("The profile is larger than the limit of {} MB.", kMaxProfileBytes >> 20U),
            "Remove some long recordings from its motions.");
    }
    writeFileAtomically(file, text);
}

std::string importProfile(const Configuration& configuration, const Path& file,
                          Warnings& warnings) {
    const Json document = readJsonFile(file, kMaxProfileBytes);
    requireKnownVersion(document, kVersion, describe(file));
    if (document.value("format", Json()) != kFormat) {
        refuse(file, "it does not name that format");
    }
    const Json motions = objectIn(document, "motions", file);
    for (const auto& [path, text] : motions.items()) {
        if (!isMotionPath(path) || !text.is_string()) {
            refuse(file, inQuotes(path) + " is not a motion");
        }
    }
    std::vector<Layout> layouts;
    for (const Json& text : objectIn(document, "layouts", file)) {
        layouts.push_back(parseLayout(text.is_string() ? text.get<std::string>() : text.dump(),
                                      "A layout in " + describe(file)));
    }
    const Json recipes = objectIn(document, "recipes", file);
    const SettingValues values =
        valuesFromJson(objectIn(document, "settings", file), describe(file), warnings);

    const ConfigFolder& folder = configuration.folder();
    std::string name = freeName(configuration, document.value("name", Json()));
    try {
        writeProfile(folder, name, values, motions, warnings);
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
