#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "core/base/user_error.h"
#include "core/settings/settings_json.h"

class QLockFile;

namespace facewire {

// How long a command waits for the saves of others. It outlasts the lock of one that hangs.
inline constexpr std::chrono::milliseconds kWaitForOtherSaves{40'000};

// Saves of one file or folder take turns. Waiting for too long is a UserError.
std::unique_ptr<QLockFile> lockForSaving(const Path& path, std::chrono::milliseconds longestWait);

// One file of settings. It holds only what the user changed, so better defaults reach everyone.
// While it cannot be used it is left alone, and its last good values stay in force.
class SettingsFile {
public:
    SettingsFile(Path path, Warnings& warnings);

    const SettingValues& values() const { return values_; }
    const Path& path() const { return path_; }

    // Why the file cannot be used just now. It is also a warning, once.
    const std::optional<UserError>& fault() const { return fault_; }

    // Nothing as the value returns the setting to its default.
    void change(const std::string& key, const std::optional<SettingValue>& value);

    // Reads the file again if it was written to. True if that changed the values.
    bool refresh(Warnings& warnings);

    // Applies the changes to the file as it is now, under a lock, so that comments, keys we do not
    // know and edits made meanwhile survive. After a UserError the changes are kept for the next
    // try.
    void save(std::chrono::milliseconds longestWait = kWaitForOtherSaves);
    bool hasUnsaved() const { return !unsaved_.empty(); }

    // Keeps a damaged file under another name, and writes the values in force in its place.
    void setAsideIfDamaged(Warnings& warnings);

private:
    std::string readText() const;
    void read(Warnings& warnings);
    void adopt(SettingValues stored);
    std::optional<std::string> lastGoodText() const;
    SettingValues lastGoodValues(const std::string& damagedText) const;
    std::string textOfValuesInForce() const;
    void write(std::chrono::milliseconds longestWait);
    void replaceText(const std::string& text, std::chrono::milliseconds longestWait);
    void keepGoodCopy(std::chrono::milliseconds longestWait);
    Path copyPath() const { return Path(path_).replace_extension(".last-good.json"); }

    Path path_;
    std::optional<FileStamp> stamp_;
    bool wasMissing_ = true;
    SettingValues stored_;  // As the file last had them.
    SettingEdits unsaved_;
    SettingValues values_;    // Those two together.
    std::string textToCopy_;  // Good text that the copy may lack.
    Warnings reported_;       // So that reading again does not repeat them.
    std::optional<UserError> fault_;
    bool isDamaged_ = false;  // Rather than newer, or not ours to open.
};

}  // namespace facewire
