#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/settings/folders.h"
#include "core/settings/settings_json.h"

namespace facewire {

struct AvatarEntry {
    std::string name;
    std::string profile;  // It has a folder only once something was changed for it.
    bool shares = false;  // Tells the migration that a folder of motions alone is not from 0.1.

    bool operator==(const AvatarEntry&) const = default;
};

// Which profile belongs to which avatar, kept in avatars.json.
class AvatarList {
public:
    static constexpr std::size_t kMaxAvatars = 1000;

    AvatarList(ConfigFolder folder, Warnings& warnings);

    // Reads the file again if it was written to, and says whether it was.
    bool refresh(Warnings& warnings);

    // By the avatar's id.
    const std::map<std::string, AvatarEntry>& entries() const { return entries_; }
    std::optional<AvatarEntry> find(const std::string& id) const;
    std::vector<std::string> idsWith(const std::string& profile) const;

    // False while the file is damaged or newer.
    bool mayWrite() const { return mayWrite_; }

    // Counts the times that the file was read.
    int edition() const { return edition_; }

    // Saves at once. Nothing as the entry removes it. A failure is a UserError.
    void put(const std::string& id, const std::optional<AvatarEntry>& entry);

private:
    void read();

    ConfigFolder folder_;
    Path file_;
    std::optional<FileStamp> stamp_;
    bool mayWrite_ = true;
    int edition_ = 0;
    std::map<std::string, AvatarEntry> entries_;
};

}  // namespace facewire
