#include "core/settings/storage/portable_avatar.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/face/recipes/recipe_file.h"
#include "core/settings/catalogue.h"
#include "core/settings/storage/recipe_edits.h"

namespace facewire {
namespace {

constexpr int kPortableVersion = 1;
constexpr const char* kPortableFormat = "facewire-export";
constexpr std::size_t kLongestPortableText = 200;

bool isPortable(const std::string& key) {
    const bool isLive = findSetting(key).scope == Setting::Scope::Avatar &&
                        !key.starts_with("avatar.") && !key.starts_with("profile.");
    return isLive || shapesThePackage(key);
}

Layout layoutFrom(const Json& stored, const std::string& origin) {
    if (!stored.is_string()) {
        return parseLayout(stored.dump(), origin);
    }
    const Layout* stock = findStockLayout(stored.get<std::string>());
    if (stock == nullptr) {
        refusePortable(origin);
    }
    return *stock;
}

PortableAvatar portableFrom(const Json& document, const std::string& origin, Warnings& warnings) {
    const auto text = [&](const char* key) {
        return std::string(trimmed(printable(document.value(key, ""), kLongestPortableText)));
    };
    const auto recipe = [&](const char* key) {
        return document.contains(key) ? std::optional(recipeFromJson(document[key], origin))
                                      : std::nullopt;
    };
    PortableAvatar avatar{
        .name = text("name"),
        .unityName = text("unityName"),
        .sourceId = text("sourceId"),
        .inFile = text("inFile"),
        .values = valuesFromJson(document.value("settings", Json::object()), origin, warnings),
        .exportId = text("export"),
        .hasHead = document.value("head", false),
        .isQuest = document.value("quest", false),
        .layout = layoutFrom(document.at("layout"), origin),
        .edited = recipe("edited"),
        .automatic = recipe("automatic")};
    // A layout of another name would be taken for a path on this PC.
    std::erase_if(avatar.values, [](const auto& entry) {
        return !isPortable(entry.first) ||
               (entry.first == key::kAvatarLayout.name && !isExportId(formatValue(entry.second)));
    });
    return avatar;
}

}  // namespace

void refusePortable(const std::string& origin) {
    throw UserError(Phrase::tr("The avatar's data in {0} is damaged.").with(origin),
                    Phrase::tr("Use another copy of it, or export the avatar again."));
}

SettingValues portableValues(const Settings& settings) {
    SettingValues values;
    for (const Setting& setting : allSettings()) {
        if (isPortable(setting.key) && setting.get(settings) != setting.defaultValue()) {
            values[setting.key] = setting.get(settings);
        }
    }
    return values;
}

SettingValues packageValuesOf(const SettingValues& values) {
    SettingValues whole;
    for (const Setting& setting : allSettings()) {
        if (shapesThePackage(setting.key)) {
            whole[setting.key] = valueIn(values, setting.key).value_or(setting.defaultValue());
        }
    }
    return whole;
}

std::string formatPortableAvatar(const PortableAvatar& avatar) {
    Json document{
        {"format", kPortableFormat},     {"version", kPortableVersion}, {"name", avatar.name},
        {"unityName", avatar.unityName}, {"sourceId", avatar.sourceId}, {"inFile", avatar.inFile},
        {"export", avatar.exportId},     {"head", avatar.hasHead},      {"quest", avatar.isQuest},
        {"settings", Json::object()},    {"layout", avatar.layout.id}};
    for (const auto& [key, value] : avatar.values) {
        document["settings"][key] = jsonOf(value);
    }
    if (findStockLayout(avatar.layout.id) == nullptr) {
        document["layout"] = Json::parse(formatLayout(avatar.layout));
    }
    if (avatar.edited) {
        document["edited"] = Json::parse(formatRecipe(*avatar.edited));
    }
    if (avatar.automatic) {
        document["automatic"] = Json::parse(formatRecipe(*avatar.automatic));
    }
    return document.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

PortableAvatar parsePortableAvatar(std::string_view text, const std::string& origin,
                                   Warnings& warnings) {
    const Json document = parseJson(text, origin);
    requireKnownVersion(document, kPortableVersion, origin);
    if (document.value("format", Json()) != kPortableFormat) {
        refusePortable(origin);
    }
    PortableAvatar avatar;
    try {
        avatar = portableFrom(document, origin, warnings);
    } catch (const Json::exception&) {
        refusePortable(origin);
    } catch (const NewerFileError&) {
        throw;
    } catch (const UserError&) {
        // The advice for a layout's or a recipe's own file is of no use for a package.
        refusePortable(origin);
    }
    const bool editsFit = !avatar.edited || (avatar.layout.recipe &&
                                             haveSameShapes(*avatar.edited, *avatar.layout.recipe));
    if (!isExportId(avatar.exportId) || !editsFit ||
        !(avatar.unityName.empty() || isFolderName(avatar.unityName))) {
        refusePortable(origin);
    }
    return avatar;
}

PendingAvatar avatarFor(const Configuration& configuration, const PortableAvatar& portable) {
    std::optional<std::string> withItsSource;
    for (const std::string& profile : configuration.store().storedProfileNames()) {
        if (findExport(exportsOf(configuration, profile), portable.exportId) != nullptr) {
            return {profile};
        }
        if (!withItsSource && !portable.sourceId.empty() &&
            ownText(configuration, profile, key::kAvatarSourceId) == portable.sourceId &&
            ownText(configuration, profile, key::kAvatarInFile) == portable.inFile) {
            withItsSource = profile;
        }
    }
    if (withItsSource) {
        return {*withItsSource};
    }
    PendingAvatar avatar = newAvatar(configuration, portable.name);
    avatar.set(key::kAvatarSourceId.is(portable.sourceId));
    avatar.set(key::kAvatarInFile.is(portable.inFile));
    return avatar;
}

void keepLayoutOf(const PortableAvatar& portable, const LayoutStore& layouts) {
    keepWithEdits(layouts, portable.layout, portable.edited ? formatRecipe(*portable.edited) : "");
}

void adoptExport(const Configuration& configuration, const PortableAvatar& portable, Date now,
                 PendingAvatar& avatar) {
    const LayoutStore layouts(configuration.folder());
    const AvatarExports exports = parseExports(avatar.text(configuration, key::kAvatarExports));
    const bool isKnown = findExport(exports, portable.exportId) != nullptr;
    // Edits that were taken back since must not return, unless their layout was lost too.
    if (!isKnown || layouts.idOf(portable.layout.id).empty()) {
        keepLayoutOf(portable, layouts);
    }
    if (isKnown) {
        return;
    }
    const SettingValues own = configuration.valuesOfProfile(avatar.profile);
    for (const auto& [key, value] : portable.values) {
        if (!own.contains(key) && (exports.empty() || !shapesThePackage(key))) {
            avatar.values[key] = value;
        }
    }
    if (exports.empty()) {
        avatar.set(key::kAvatarUnityName.is(portable.unityName));
        avatar.set(key::kAvatarHead.is(portable.hasHead));
    }
    noteExport(
        configuration,
        {.id = portable.exportId,
         .date = now,
         .layoutId = portable.layout.id,
         .options = savedOptions(configuration, avatar.profile, packageValuesOf(portable.values)),
         .hasHead = portable.hasHead,
         .isQuest = portable.isQuest},
        avatar);
    avatar.set(key::kAvatarWornExport.is(portable.exportId));
}

void noteExport(const Configuration& configuration, const AvatarExport& made,
                PendingAvatar& avatar) {
    const AvatarExports before = parseExports(avatar.text(configuration, key::kAvatarExports));
    avatar.set(key::kAvatarExports.is(formatExports(withCurrent(before, made))));
    avatar.set(key::kAvatarWornExport.is(""));
    if (!made.isQuest) {
        avatar.set(key::kAvatarExported.is(made.layoutId));
    }
}

}  // namespace facewire
