#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/face/layouts/upload.h"
#include "core/settings/folders.h"
#include "core/settings/settings_json.h"

namespace facewire {

// One avatar of VRChat's that has been worn.
struct AvatarEntry {
    std::string name;
    std::string profile;  // It has a folder only once something was changed for it.
    bool shares = false;  // Tells the migration that a folder of motions alone is not from 0.1.
    Upload upload{};      // As VRChat last listed it.
    bool isRecognised = false;  // That upload has led to its avatar, and no longer overrules.

    bool operator==(const AvatarEntry&) const = default;
};

// Which profile goes with each of VRChat's avatar ids, kept in avatars.json. While that file is
// damaged, empty or gone, its last good copy holds.
class AvatarList {
public:
    AvatarList(ConfigFolder folder, Warnings& warnings);

    // Reads the file again if it was written to, and says whether it was.
    bool refresh(Warnings& warnings);

    // By the avatar's id.
    const std::map<std::string, AvatarEntry>& entries() const { return entries_; }
    std::optional<AvatarEntry> find(const std::string& id) const;
    std::vector<std::string> idsWith(const std::string& profile) const;

    // The id that was last worn. It may be empty.
    const std::string& lastWorn() const { return lastWorn_; }

    // Counts the times that the file was read.
    int edition() const { return edition_; }

    // Saves at once. Nothing as the entry removes it. A failure is a UserError, and changes
    // nothing.
    void put(const std::string& id, const std::optional<AvatarEntry>& entry);

    // The same for the avatar that is being worn, but after a failure the entry holds all the same.
    void putWorn(const std::string& id, const AvatarEntry& entry);

    // Copies the file, if it is sound and has changed. A failure is passed over.
    void keepGoodCopy();

    const Path& path() const { return file_; }

private:
    std::string lastGoodText() const;
    void adopt(const Json& document);
    void write(const std::string& id, const std::optional<AvatarEntry>& entry, bool isWorn);
    Path copyPath() const { return Path(file_).replace_extension(".last-good.json"); }

    ConfigFolder folder_;
    Path file_;
    std::optional<FileStamp> stamp_;
    std::string textToCopy_;
    int edition_ = 0;
    std::map<std::string, AvatarEntry> entries_;
    std::string lastWorn_;
};

}  // namespace facewire
