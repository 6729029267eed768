#include "core/vrchat/avatar_profiles.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/vrchat/avatar_json.h"

namespace facewire {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kMaxBytes = 1024 * 1024;
constexpr std::size_t kMaxAvatars = 1000;

std::string textIn(const Json& entry, const char* key) {
    return entry.contains(key) && entry[key].is_string() ? entry[key].get<std::string>() : "";
}

// The file may have been edited by hand, where letter case means nothing.
std::string spelledAsAmong(const std::vector<std::string>& names, std::string_view name) {
    const auto alike = std::ranges::find_if(
        names, [&](const std::string& one) { return equalsIgnoringCase(one, name); });
    return alike == names.end() || std::ranges::count(names, name) > 0 ? std::string(name) : *alike;
}

std::string copyCurrentProfile(const Configuration& configuration, Warnings& warnings) {
    const ConfigFolder& folder = configuration.folder();
    const Path copy = unusedPath(folder.profile("avatar"));
    createFolders(copy);
    SettingsFile settings(copy / "settings.json", warnings);
    for (const auto& [name, value] : configuration.profileValues()) {
        // A route or a model that was chosen for one avatar would leave another without a face.
        if (name != key::kOutputRoute.name && !isOfTheModel(name)) {
            settings.change(name, value);
        }
    }
    settings.save();
    std::error_code noMotions;
    std::filesystem::copy(folder.motions(configuration.settings().profile), copy / "motions",
                          std::filesystem::copy_options::recursive, noMotions);
    return utf8(copy.filename());
}

}  // namespace

AvatarProfiles::AvatarProfiles(const ConfigFolder& folder, Warnings& warnings)
    : folder_(folder), file_(folder.root / "avatars.json") {
    refresh(warnings);
}

void AvatarProfiles::refresh(Warnings& warnings) {
    if (const FileStamp stamp = stampOf(file_); stamp == std::exchange(stamp_, stamp)) {
        return;
    }
    mayWrite_ = true;
    if (!isPresent(file_)) {
        return;
    }
    try {
        const Json document = readJsonFile(file_, kMaxBytes);
        requireKnownVersion(document, kVersion, describe(file_));
        std::vector<std::string> profiles = subfolderNames(folder_.profiles());
        profiles.emplace_back(kDefaultProfile);
        const Json avatars = document.value("avatars", Json::object());
        entries_.clear();
        worn_.clear();  // So that the worn avatar gets the profile that the file now gives it.
        for (const auto& [id, entry] : avatars.items()) {
            entries_[id] = {avatarLabel(textIn(entry, "name")),
                            spelledAsAmong(profiles, trimmed(textIn(entry, "profile")))};
        }
    } catch (const UserError& error) {
        mayWrite_ = false;
        warnings.push_back(
            fmt::format("{} Until then it is left alone, and profiles do not follow the avatar.",
                        error.what()));
    }
}

bool AvatarProfiles::follow(const std::string& avatarId, const std::string& avatarName,
                            Configuration& configuration) {
    const bool isFull = entries_.size() >= kMaxAvatars && !entries_.contains(avatarId);
    if (avatarId.empty() || !mayWrite_ || isFull) {
        return false;
    }
    const std::string before = configuration.settings().profile;
    if (avatarId != std::exchange(worn_, avatarId)) {
        if (const std::string own = profileFor(avatarId, configuration); own != before) {
            configuration.set({key::kProfile.is(own)});
        }
    }
    Entry& entry = entries_[avatarId];
    const Entry now{avatarName.empty() ? entry.name : avatarName, configuration.settings().profile};
    if (std::exchange(entry, now) != now) {
        save();
    }
    return now.profile != before;
}

std::optional<std::string> AvatarProfiles::profileOf(const std::string& avatarId,
                                                     const Configuration& configuration) const {
    const std::vector<std::string> names = configuration.profileNames();
    const auto known = entries_.find(avatarId);
    if (known == entries_.end() ||
        std::count(names.begin(), names.end(), known->second.profile) == 0) {
        return std::nullopt;
    }
    return known->second.profile;
}

std::vector<std::string> AvatarProfiles::avatarsOf(const std::string& profile) const {
    std::vector<std::string> names;
    for (const auto& [id, entry] : entries_) {
        if (entry.profile == profile && !entry.name.empty()) {
            names.push_back(entry.name);
        }
    }
    return names;
}

std::string AvatarProfiles::profileFor(const std::string& avatarId,
                                       const Configuration& configuration) const {
    if (const std::optional<std::string> own = profileOf(avatarId, configuration)) {
        return *own;
    }
    const std::string& current = configuration.settings().profile;
    const bool isTaken = std::any_of(entries_.begin(), entries_.end(), [&](const auto& entry) {
        return entry.second.profile == current;
    });
    Warnings ofANewFile;
    return isTaken ? copyCurrentProfile(configuration, ofANewFile) : current;
}

void AvatarProfiles::save() {
    Json avatars = Json::object();
    for (const auto& [id, entry] : entries_) {
        avatars[id] = {{"name", entry.name}, {"profile", entry.profile}};
    }
    createFolders(file_.parent_path());
    writeFileAtomically(file_, formatJson({{"version", kVersion}, {"avatars", avatars}}));
    stamp_ = stampOf(file_);
}

}  // namespace facewire
