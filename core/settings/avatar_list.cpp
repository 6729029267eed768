#include "core/settings/avatar_list.h"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/settings.h"

namespace facewire {
namespace {

constexpr int kListVersion = 1;
constexpr std::size_t kMaxListBytes = 1024 * 1024;
constexpr std::size_t kLongestName = 100;

std::string textIn(const Json& entry, const char* key) {
    return entry.contains(key) && entry[key].is_string() ? entry[key].get<std::string>() : "";
}

// The file may have been edited by hand, where letter case means nothing.
std::string spelledAsAmong(const std::vector<std::string>& names, std::string_view name) {
    const auto alike = std::ranges::find_if(
        names, [&](const std::string& one) { return equalsIgnoringCase(one, name); });
    return alike == names.end() || std::ranges::count(names, name) > 0 ? std::string(name) : *alike;
}

}  // namespace

AvatarList::AvatarList(ConfigFolder folder, Warnings& warnings)
    : folder_(std::move(folder)), file_(folder_.root / "avatars.json") {
    refresh(warnings);
}

bool AvatarList::refresh(Warnings& warnings) {
    const FileStamp stamp = stampOf(file_);
    if (stamp == stamp_) {
        return false;
    }
    stamp_ = stamp;
    mayWrite_ = true;
    if (!isPresent(file_)) {
        return false;
    }
    try {
        read();
        ++edition_;
    } catch (const UserError& error) {
        mayWrite_ = false;
        warnings.push_back(Phrase::inTurn(
            error.phrase(),
            Phrase::tr("Until then it is left alone, and profiles do not follow the avatar.")));
    }
    return mayWrite_;
}

std::optional<AvatarEntry> AvatarList::find(const std::string& id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> AvatarList::idsWith(const std::string& profile) const {
    std::vector<std::string> ids;
    for (const auto& [id, entry] : entries_) {
        if (entry.profile == profile) {
            ids.push_back(id);
        }
    }
    return ids;
}

void AvatarList::put(const std::string& id, const std::optional<AvatarEntry>& entry) {
    if (!mayWrite_) {
        throw UserError(Phrase::tr("{0} cannot be changed just now.").with(describe(file_)),
                        Phrase::tr("Correct it in a text editor, or delete it."));
    }
    if (entry) {
        entries_[id] = *entry;
    } else {
        entries_.erase(id);
    }
    Json avatars = Json::object();
    for (const auto& [avatar, known] : entries_) {
        avatars[avatar] = {
            {"name", known.name}, {"profile", known.profile}, {"shares", known.shares}};
    }
    createFolders(file_.parent_path());
    writeFileAtomically(file_, formatJson({{"version", kListVersion}, {"avatars", avatars}}));
    stamp_ = stampOf(file_);
}

void AvatarList::read() {
    const Json document = readJsonFile(file_, kMaxListBytes);
    requireKnownVersion(document, kListVersion, describe(file_));
    const Json avatars = document.value("avatars", Json::object());
    if (avatars.size() > kMaxAvatars) {
        throw UserError(Phrase::tr("{0} lists more than the limit of {1} avatars.")
                            .with(describe(file_), kMaxAvatars),
                        Phrase::tr("Remove some in a text editor."));
    }
    std::vector<std::string> profiles = subfolderNames(folder_.profiles());
    profiles.emplace_back(kDefaultProfile);
    entries_.clear();
    for (const auto& [id, entry] : avatars.items()) {
        const std::string profile = spelledAsAmong(profiles, trimmed(textIn(entry, "profile")));
        if (isFolderName(profile)) {
            const bool shares = lowerCase(textIn(entry, "shares")) == "true" ||
                                entry.value("shares", Json()) == true;
            entries_[id] = {printable(textIn(entry, "name"), kLongestName), profile, shares};
            profiles.push_back(profile);
        }
    }
}

}  // namespace facewire
