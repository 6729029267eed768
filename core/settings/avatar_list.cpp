#include "core/settings/avatar_list.h"

#include <QLockFile>
#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/base/json_edit.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/settings/settings.h"
#include "core/settings/settings_file.h"

namespace facewire {
namespace {

constexpr int kListVersion = 1;
constexpr std::size_t kMaxListBytes = std::size_t{16} << 20U;
constexpr std::size_t kLongestName = 100;

std::string textIn(const Json& entry, const char* key) {
    return entry.contains(key) && entry[key].is_string() ? entry[key].get<std::string>() : "";
}

bool flagIn(const Json& entry, const char* key) {
    return lowerCase(textIn(entry, key)) == "true" || (entry.contains(key) && entry[key] == true);
}

// Text that holds no list, as after a power cut, is given as empty.
std::string listTextIn(const Path& file) {
    std::string text = isPresent(file) ? readTextFile(file, kMaxListBytes) : "";
    if (text.find_first_not_of(std::string_view("\0\n ", 3)) == std::string::npos) {
        return "";
    }
    const Json document = parseJson(text, describe(file));
    requireKnownVersion(document, kListVersion, describe(file));
    return document.empty() ? "" : text;
}

AvatarEntry entryFrom(const Json& stored, std::string profile) {
    AvatarEntry entry{printable(textIn(stored, "name"), kLongestName), std::move(profile),
                      flagIn(stored, "shares")};
    if (stored.contains("upload")) {
        const Json& upload = stored["upload"];
        entry.upload = {true, textIn(upload, "layout"), textIn(upload, "export"),
                        flagIn(upload, "head")};
        entry.isRecognised = flagIn(upload, "recognised");
    }
    return entry;
}

// Fields that we do not know stay.
void storeEntry(const AvatarEntry& entry, Json& stored) {
    if (!stored.is_object()) {
        stored = Json::object();
    }
    stored.update({{"name", entry.name}, {"profile", entry.profile}, {"shares", entry.shares}});
    if (entry.upload.isListed) {
        stored["upload"] = {{"layout", entry.upload.layoutId},
                            {"export", entry.upload.exportId},
                            {"head", entry.upload.hasHead},
                            {"recognised", entry.isRecognised}};
    }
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
    std::string text;
    try {
        text = textToCopy_ = listTextIn(file_);
    } catch (const UserError& error) {
        warnings.push_back(Phrase::inTurn(
            error.phrase(),
            Phrase::tr("Until then it is left alone, and its last good copy is in use.")));
    }
    if (text.empty() && edition_ == 0) {
        text = lastGoodText();
    }
    if (text.empty()) {
        return false;
    }
    adopt(parseJson(text, describe(file_)));
    ++edition_;
    return true;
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
    write(id, entry, false);
    if (entry) {
        entries_[id] = *entry;
    } else {
        entries_.erase(id);
    }
}

void AvatarList::putWorn(const std::string& id, const AvatarEntry& entry) {
    entries_[id] = entry;
    lastWorn_ = id;
    write(id, entry, true);
}

void AvatarList::keepGoodCopy() {
    const std::string text = std::exchange(textToCopy_, {});
    try {
        if (!text.empty() && text != lastGoodText()) {
            writeFileAtomically(copyPath(), text);
        }
    } catch (const UserError&) {
        return;  // The list itself is safe, and may lie in a read-only folder.
    }
}

std::string AvatarList::lastGoodText() const {
    try {
        return listTextIn(copyPath());
    } catch (const UserError&) {
        return "";
    }
}

void AvatarList::adopt(const Json& document) {
    // The file may have been edited by hand, where letter case means nothing.
    std::map<std::string, std::string> spellings{{kDefaultProfile, kDefaultProfile}};
    const std::vector<std::string> folders = subfolderNames(folder_.profiles());
    for (const std::string& profile : folders) {
        spellings.emplace(lowerCase(profile), profile);
    }
    entries_.clear();
    const Json avatars = document.value("avatars", Json::object());
    for (const auto& [id, stored] : avatars.items()) {
        std::string profile(trimmed(textIn(stored, "profile")));
        if (!isFolderName(profile)) {
            continue;
        }
        if (!std::ranges::binary_search(folders, profile)) {
            profile = spellings.emplace(lowerCase(profile), profile).first->second;
        }
        entries_[id] = entryFrom(stored, profile);
    }
    lastWorn_ = textIn(document, "worn");
}

// The change is made to the file as it is now, so that what others wrote there stays.
void AvatarList::write(const std::string& id, const std::optional<AvatarEntry>& entry,
                       bool isWorn) {
    createFolders(file_.parent_path());
    const std::unique_ptr<QLockFile> lock = lockForSaving(file_, kWaitForReaders);
    const bool wasRead = stampOf(file_) == stamp_;
    std::string text = listTextIn(file_);
    if (text.empty()) {
        text = lastGoodText();
    }
    Json document = text.empty() ? Json::object() : parseJson(text, describe(file_));
    document["version"] = kListVersion;
    Json& avatars = document["avatars"];
    if (!avatars.is_object()) {
        avatars = Json::object();
    }
    if (entry) {
        storeEntry(*entry, avatars[id]);
    } else {
        avatars.erase(id);
    }
    if (isWorn) {
        document["worn"] = id;
    }
    text = text.empty() ? formatJson(document) : editedJson(text, document);
    if (text.size() > kMaxListBytes) {
        throw UserError(Phrase::tr("{0} would be larger than the limit of {1} MB.")
                            .with(describe(file_), kMaxListBytes >> 20U),
                        Phrase::tr("Remove some avatars from it in a text editor."));
    }
    writeFileAtomically(file_, text);
    if (wasRead) {
        stamp_ = stampOf(file_);
    }
    textToCopy_ = text;
    keepGoodCopy();
}

}  // namespace facewire
