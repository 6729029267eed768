#include "core/settings/storage/avatars.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/layers.h"
#include "core/settings/motion_files.h"
#include "core/settings/source_id.h"
#include "core/settings/storage/profiles.h"

namespace facewire {
namespace {

constexpr std::size_t kLongestAvatarName = 100;

bool hasTuning(const Configuration& configuration, const std::string& profile) {
    return std::ranges::any_of(
               configuration.valuesOfProfile(profile),
               [](const auto& entry) { return !entry.first.starts_with("profile."); }) ||
           !motionFilesOf(configuration.folder().motions(profile)).empty();
}

bool isListed(const Configuration& configuration, const std::string& profile) {
    if (hasSource(configuration, profile) || !exportsOf(configuration, profile).empty()) {
        return true;
    }
    return profile != kDefaultProfile &&
           (profile == configuration.settings().profile || hasTuning(configuration, profile) ||
            !configuration.avatars().idsWith(profile).empty());
}

std::vector<std::string> listedProfiles(const Configuration& configuration) {
    std::vector<std::string> profiles = configuration.store().storedProfileNames();
    std::erase_if(profiles, [&](const std::string& one) { return !isListed(configuration, one); });
    return profiles;
}

bool isNameTaken(const Configuration& configuration, const std::string& name,
                 const std::string& except) {
    return isSameFolderName(name, kDefaultProfile) ||
           std::ranges::any_of(listedProfiles(configuration), [&](const std::string& profile) {
               return profile != except &&
                      isSameFolderName(avatarName(configuration, profile), name);
           });
}

enum class SourceMatch { None, ByPath, ById, ByBoth };

SourceMatch matchOf(const Configuration& configuration, const std::string& profile,
                    const Path& file, const std::string& id) {
    const Path known = pathFromUtf8(ownText(configuration, profile, key::kAvatarModel));
    const std::string knownId = ownText(configuration, profile, key::kAvatarSourceId);
    const bool hasId = !id.empty() && knownId == id;
    std::error_code ignored;
    if (std::filesystem::equivalent(known, file, ignored)) {
        return hasId ? SourceMatch::ByBoth : SourceMatch::ByPath;
    }
    const bool hasItsName = !known.empty() && known.filename() == file.filename();
    if (isPresent(known)) {
        // A copy that was given another name is the start of another avatar.
        return hasItsName && !id.empty() && sourceIdOf(known) == id ? SourceMatch::ById
                                                                    : SourceMatch::None;
    }
    // A file that had moved before this release first looked has left only its name.
    return hasId || (knownId.empty() && hasItsName) ? SourceMatch::ById : SourceMatch::None;
}

// The default profile also holds what all share, so only its avatar's values leave.
void removeFromDefault(Configuration& configuration) {
    const std::string name =
        freeFolderName(avatarName(configuration, kDefaultProfile), kUnnamedAvatar, {});
    Warnings ofANewFile;
    SettingsFile kept(
        unusedPath(configuration.folder().deleted() / pathFromUtf8(name)) / "settings.json",
        ofANewFile);
    kept.change(key::kProfileShares, true);
    SettingValues usual;
    for (const auto& [key, value] : ownValuesOf(configuration, kDefaultProfile)) {
        if (!key.starts_with("profile.")) {
            kept.change(key, value);
            usual[key] = findSetting(key).defaultValue();
        }
    }
    kept.save();
    configuration.saveInProfile(kDefaultProfile, usual);
}

// Nothing while it is "auto".
std::optional<std::string> fixedUnityName(const Configuration& configuration,
                                          const PendingAvatar& avatar) {
    std::optional<SettingValue> name = valueIn(avatar.values, key::kAvatarUnityName);
    if (!name) {
        name = valueIn(configuration.store().profileFile(avatar.profile).values(),
                       key::kAvatarUnityName);
    }
    if (!name || equalsIgnoringCase(formatValue(*name), "auto")) {
        return std::nullopt;
    }
    return formatValue(*name);
}

}  // namespace

std::vector<StoredAvatar> listAvatars(const Configuration& configuration) {
    std::vector<StoredAvatar> avatars;
    for (const std::string& profile : listedProfiles(configuration)) {
        avatars.push_back(describeAvatar(configuration, profile));
    }
    std::ranges::stable_sort(avatars, {},
                             [](const StoredAvatar& one) { return lowerCase(one.name); });
    return avatars;
}

StoredAvatar describeAvatar(const Configuration& configuration, const std::string& profile) {
    StoredAvatar avatar{profile, avatarName(configuration, profile),
                        pathFromUtf8(ownText(configuration, profile, key::kAvatarModel)),
                        ownText(configuration, profile, key::kAvatarInFile),
                        exportsOf(configuration, profile)};
    if (const AvatarExport* current = currentExport(avatar.exports)) {
        avatar.current = current->id;
        avatar.isChangedSinceExport = current->options != savedOptions(configuration, profile);
    }
    std::ranges::reverse(avatar.exports);
    std::ranges::stable_sort(avatar.exports, std::greater(), &AvatarExport::date);
    return avatar;
}

std::string avatarName(const Configuration& configuration, const std::string& profile) {
    const std::string given = ownText(configuration, profile, key::kAvatarName);
    if (!given.empty()) {
        return printable(given, kLongestAvatarName);
    }
    const bool wasNamedByUser = profile != kDefaultProfile && profile != kUnnamedAvatar &&
                                !profile.starts_with(std::string(kUnnamedAvatar) + "-");
    if (wasNamedByUser) {
        return profile;
    }
    const Path model = pathFromUtf8(ownText(configuration, profile, key::kAvatarModel));
    if (!model.stem().empty()) {
        return printable(utf8(model.stem()), kLongestAvatarName);
    }
    const std::vector<std::string> inVrchat = avatarsOf(configuration, profile);
    return inVrchat.size() == 1 ? inVrchat.front() : profile;
}

std::string ownText(const Configuration& configuration, const std::string& profile,
                    const Key<std::string>& key) {
    const auto value = valueIn(configuration.store().profileFile(profile).values(), key);
    return value ? formatValue(*value) : "";
}

AvatarExports exportsOf(const Configuration& configuration, const std::string& profile) {
    return parseExports(ownText(configuration, profile, key::kAvatarExports));
}

bool hasSource(const Configuration& configuration, const std::string& profile) {
    return !ownText(configuration, profile, key::kAvatarModel).empty() ||
           !ownText(configuration, profile, key::kAvatarSourceId).empty();
}

std::string savedOptions(const Configuration& configuration, const std::string& profile,
                         const SettingValues& pending) {
    return optionsDigest(settingsOfProfile(configuration.store(), profile, pending));
}

std::optional<std::string> findAvatarBySource(const Configuration& configuration, const Path& file,
                                              const std::string& inFile) {
    const std::string id = sourceIdOf(file);
    std::optional<std::string> found;
    // Several profiles can have one source: then the one in use counts, or the last exported.
    std::tuple best(SourceMatch::None, false, Date{});
    for (const std::string& profile : configuration.store().storedProfileNames()) {
        const SourceMatch match = matchOf(configuration, profile, file, id);
        if (match == SourceMatch::None ||
            ownText(configuration, profile, key::kAvatarInFile) != inFile) {
            continue;
        }
        const AvatarExports exports = exportsOf(configuration, profile);
        const std::tuple rank(match, profile == configuration.settings().profile,
                              exports.empty() ? Date{} : exports.back().date);
        if (rank > best) {
            best = rank;
            found = profile;
        }
    }
    return found;
}

std::string avatarCalled(const Configuration& configuration, const std::string& name) {
    const std::vector<std::string> profiles = listedProfiles(configuration);
    for (const std::string& profile : profiles) {
        if (isSameFolderName(avatarName(configuration, profile), name)) {
            return profile;
        }
    }
    if (std::ranges::count(profiles, name) == 0) {
        throw UserError(Phrase::tr("You have no avatar called {0}.").with(inQuotes(name)),
                        Phrase::tr("\"facewire-cli avatars\" lists them."));
    }
    return name;
}

std::string PendingAvatar::text(const Configuration& configuration,
                                const Key<std::string>& key) const {
    const std::optional<SettingValue> value = valueIn(values, key);
    return value ? formatValue(*value) : ownText(configuration, profile, key);
}

void PendingAvatar::set(std::pair<const std::string, SettingValue> value) {
    values[value.first] = std::move(value.second);
}

PendingAvatar newAvatar(const Configuration& configuration, const std::string& wantedName) {
    const std::string stem(trimmed(printable(wantedName, kLongestAvatarName - 10)));
    std::string name = stem.empty() ? kUnnamedAvatar : stem;
    const std::string first = name;
    for (int number = 2; isNameTaken(configuration, name, ""); ++number) {
        name = fmt::format("{} {}", first, number);
    }
    return {freeProfileName(configuration, name), {key::kAvatarName.is(name)}};
}

void renameAvatar(Configuration& configuration, const std::string& profile,
                  const std::string& name) {
    const std::string wanted(trimmed(name));
    if (wanted.empty() || printable(wanted, kLongestAvatarName) != wanted) {
        throw UserError(Phrase::tr("{0} cannot be used as a name.").with(inQuotes(name)),
                        Phrase::tr("Choose a short name of one line."));
    }
    if (isNameTaken(configuration, wanted, profile)) {
        throw UserError(Phrase::tr("The name {0} is taken.").with(inQuotes(wanted)),
                        Phrase::tr("Choose another name."));
    }
    configuration.saveInProfile(profile, {key::kAvatarName.is(wanted)});
}

void removeAvatar(Configuration& configuration, const std::string& profile,
                  const std::string& worn) {
    if (profile != kDefaultProfile) {
        return deleteProfile(configuration, profile, worn);
    }
    if (!isListed(configuration, profile)) {
        throw UserError(Phrase::tr("These settings are those that all your avatars share."),
                        Phrase::tr("Reset their pages instead."));
    }
    removeFromDefault(configuration);
}

std::vector<std::string> avatarsWithUnityName(const Configuration& configuration,
                                              const std::string& name, const std::string& except) {
    std::vector<std::string> profiles = configuration.store().storedProfileNames();
    std::erase_if(profiles, [&](const std::string& profile) {
        const auto own = fixedUnityName(configuration, {profile});
        return profile == except || !own || !isSameFolderName(*own, name);
    });
    return profiles;
}

std::string freeUnityName(const Configuration& configuration, const std::string& wanted,
                          std::vector<std::string> taken) {
    for (const std::string& profile : configuration.store().storedProfileNames()) {
        if (const auto other = fixedUnityName(configuration, {profile})) {
            taken.push_back(*other);
        }
    }
    if (wanted.empty() && std::ranges::count(taken, "") == 0) {
        return "";
    }
    taken.emplace_back("auto");
    return freeFolderName(wanted, kUnnamedAvatar, taken);
}

bool hasFixedUnityName(const Configuration& configuration, const PendingAvatar& avatar) {
    return fixedUnityName(configuration, avatar).has_value();
}

std::string unityNameFor(const Configuration& configuration, const PendingAvatar& avatar,
                         std::vector<std::string> taken) {
    if (const std::optional<std::string> fixed = fixedUnityName(configuration, avatar)) {
        return *fixed;
    }
    const std::string name = avatar.text(configuration, key::kAvatarName);
    const bool takesProfiles = name.empty() && avatar.profile != kDefaultProfile;
    return freeUnityName(configuration, takesProfiles ? avatar.profile : name, std::move(taken));
}

Path pictureFile(const ConfigFolder& folder, const std::string& profile) {
    return folder.profile(profile) / "picture.png";
}

void keepPicture(const ConfigFolder& folder, const std::string& profile, std::string_view png) {
    if (profile == kDefaultProfile) {
        createFolders(folder.profile(profile));
    }
    writeFileAtomically(pictureFile(folder, profile), png);
}

}  // namespace facewire
