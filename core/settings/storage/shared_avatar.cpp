#include "core/settings/storage/shared_avatar.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/face/recipes/recipe_file.h"
#include "core/settings/catalogue.h"
#include "core/settings/layers.h"
#include "core/settings/motion_files.h"
#include "core/settings/storage/portable_avatar.h"
#include "core/settings/storage/profile_file.h"
#include "core/settings/storage/profiles.h"
#include "core/settings/whole_change.h"

namespace facewire {
namespace {

constexpr int kSharedVersion = 1;
constexpr const char* kSharedFormat = "facewire-avatar";
constexpr std::size_t kMaxSharedMotions = 1000;
constexpr std::size_t kMaxSharedExports = 2;  // The PC's and the Quest's.

struct SharedAvatar {
    PortableAvatar identity;  // Only its name and its source.
    SettingValues values{};
    std::map<std::string, std::string> motions{};  // The text of each, by its path in the pack.
    std::vector<PortableAvatar> exports{};
};

// Whatever else is the avatar's or the person's travels. A layout does so only if it is at hand.
SettingValues travellingValues(SettingValues values, const std::vector<PortableAvatar>& exports) {
    std::erase_if(values, [&](const auto& entry) {
        const Setting& setting = findSetting(entry.first);
        if (setting.key == key::kAvatarLayout.name || setting.key == key::kOutputLayout.name) {
            const std::string name = formatValue(entry.second);
            return findStockLayout(name) == nullptr &&
                   std::ranges::none_of(
                       exports, [&](const PortableAvatar& one) { return one.layout.id == name; });
        }
        return setting.scope == Setting::Scope::Machine || setting.isAddress ||
               setting.key.starts_with("profile.") ||
               (setting.key.starts_with("avatar.") && !shapesThePackage(setting.key));
    });
    return values;
}

PortableAvatar portableOfExport(const Configuration& configuration, const std::string& profile,
                                const AvatarExport& made, PortableAvatar portable) {
    const LayoutStore layouts(configuration.folder());
    portable.unityName = unityNameFor(configuration, {profile});
    portable.exportId = made.id;
    portable.hasHead = made.hasHead;
    portable.isQuest = made.isQuest;
    portable.layout = layouts.find(made.layoutId);
    // A damaged file is refused, or the avatar would travel without the user's edits.
    const Path file = layouts.recipeFile(made.layoutId);
    const std::optional<Recipe> edited =
        isPresent(file) ? std::optional(readRecipe(file)) : std::nullopt;
    if (edited && portable.layout.recipe && edited != portable.layout.recipe &&
        haveSameShapes(*edited, *portable.layout.recipe)) {
        portable.edited = edited;
    }
    return portable;
}

SharedAvatar sharedOf(const Configuration& configuration, const std::string& profile) {
    SharedAvatar shared{{.name = avatarName(configuration, profile),
                         .sourceId = ownText(configuration, profile, key::kAvatarSourceId),
                         .inFile = ownText(configuration, profile, key::kAvatarInFile)}};
    const AvatarExports exports = exportsOf(configuration, profile);
    for (const bool isQuest : {true, false}) {
        if (const AvatarExport* current = currentExport(exports, isQuest)) {
            shared.exports.push_back(
                portableOfExport(configuration, profile, *current, shared.identity));
        }
    }
    shared.values = travellingValues(ownValuesOf(configuration, profile), shared.exports);
    // Those of the default profile are the person's.
    if (profile != kDefaultProfile) {
        for (const auto& [path, file] : motionFilesOf(configuration.folder().motions(profile))) {
            if (isMotionPath(path)) {
                shared.motions[path] = readTextFile(file, kMaxProfileBytes);
            }
        }
    }
    return shared;
}

SharedAvatar sharedFrom(const Json& document, const Path& file, Warnings& warnings) {
    requireKnownVersion(document, kSharedVersion, describe(file));
    SharedAvatar shared;
    try {
        const auto text = [&](const char* key) { return printable(document.value(key, "")); };
        shared.identity = {
            .name = text("name"), .sourceId = text("sourceId"), .inFile = text("inFile")};
        document.value("motions", Json::object()).get_to(shared.motions);
        const Json exports = document.value("exports", Json::array());
        if (exports.size() > kMaxSharedExports || shared.motions.size() > kMaxSharedMotions ||
            !std::ranges::all_of(shared.motions,
                                 [](const auto& one) { return isMotionPath(one.first); })) {
            refusePortable(describe(file));
        }
        for (const Json& one : exports) {
            shared.exports.push_back(parsePortableAvatar(one.dump(), describe(file), warnings));
        }
    } catch (const Json::exception&) {
        refusePortable(describe(file));
    }
    shared.values = travellingValues(
        valuesFromJson(document.value("settings", Json::object()), describe(file), warnings),
        shared.exports);
    return shared;
}

// The sender's scene may be one of their own.
void dropWhatThisPcLacks(const Configuration& configuration, SettingValues& values,
                         Warnings& warnings) {
    std::erase_if(values, [&](const auto& entry) {
        try {
            checkedIn(configuration.store(), findSetting(entry.first), entry.second);
            return false;
        } catch (const UserError& error) {
            warnings.push_back(error.phrase());
            return true;
        }
    });
}

PendingAvatar avatarWithShared(const Configuration& configuration, SharedAvatar shared, Date now) {
    PendingAvatar avatar =
        avatarFor(configuration, shared.exports.empty() ? shared.identity : shared.exports.back());
    const SettingValues own = configuration.valuesOfProfile(avatar.profile);
    const bool hasExports = !exportsOf(configuration, avatar.profile).empty();
    for (PortableAvatar& made : shared.exports) {
        made.values = shared.values;
        std::erase_if(made.values,
                      [](const auto& entry) { return !shapesThePackage(entry.first); });
        if (!avatarsWithUnityName(configuration, made.unityName, avatar.profile).empty()) {
            made.unityName = freeUnityName(configuration, made.unityName);
        }
        adoptExport(configuration, made, now, avatar);
    }
    for (const auto& [key, value] : shared.values) {
        if (!own.contains(key) && !(hasExports && shapesThePackage(key))) {
            avatar.values[key] = value;
        }
    }
    return avatar;
}

}  // namespace

void shareAvatar(const Configuration& configuration, const std::string& profile, const Path& file) {
    const SharedAvatar shared = sharedOf(configuration, profile);
    Json document{{"format", kSharedFormat},          {"version", kSharedVersion},
                  {"name", shared.identity.name},     {"sourceId", shared.identity.sourceId},
                  {"inFile", shared.identity.inFile}, {"settings", Json::object()},
                  {"motions", shared.motions},        {"exports", Json::array()}};
    for (const auto& [key, value] : shared.values) {
        document["settings"][key] = jsonOf(value);
    }
    for (const PortableAvatar& made : shared.exports) {
        document["exports"].push_back(Json::parse(formatPortableAvatar(made)));
    }
    const std::string text = document.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
    if (text.size() > kMaxProfileBytes) {
        throw UserError(Phrase::tr("The avatar is larger than the limit of {0} MB.")
                            .with(kMaxProfileBytes >> 20U),
                        Phrase::tr("Remove some long recordings from its motions."));
    }
    writeFileAtomically(file, text);
}

std::string addSharedAvatar(Configuration& configuration, const Path& file, Date now,
                            Warnings& warnings) {
    const Json document = readJsonFile(file, kMaxProfileBytes);
    if (!document.is_object() || document.value("format", Json()) != kSharedFormat) {
        std::string profile = importProfile(configuration, file, warnings);
        configuration.noteCreation(configuration.folder().profile(profile));
        return profile;
    }
    SharedAvatar shared = sharedFrom(document, file, warnings);
    dropWhatThisPcLacks(configuration, shared.values, warnings);
    std::string profile;
    configuration.inOneStep([&](WholeChange& change) {
        const ConfigFolder& folder = configuration.folder();
        for (const PortableAvatar& made : shared.exports) {
            if (const Path recipe = LayoutStore(folder).recipeFile(made.layout.id);
                isPresent(recipe)) {
                change.protect(recipe);
            }
        }
        const PendingAvatar avatar = avatarWithShared(configuration, shared, now);
        configuration.saveInProfile(avatar.profile, avatar.values);
        for (const auto& [path, text] : shared.motions) {
            if (const Path motion = folder.motions(avatar.profile) / pathFromUtf8(path);
                !isPresent(motion)) {
                change.write(motion, text);
            }
        }
        profile = avatar.profile;
    });
    return profile;
}

}  // namespace facewire
