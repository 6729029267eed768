#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/json.h"
#include "core/settings/setting.h"

namespace facewire {

using Warnings = std::vector<std::string>;

// The sound values of a settings document. Each unknown key or wrong value adds a warning.
SettingValues valuesFromJson(const Json& document, const std::string& origin, Warnings& warnings);

// One file of settings. It holds only what the user changed, so better defaults reach everyone.
class SettingsFile {
public:
    // A corrupt file is moved aside. One that is newer or cannot be opened is left alone.
    SettingsFile(Path path, Warnings& warnings);

    const SettingValues& values() const { return values_; }

    // Nothing as the value returns the setting to its default.
    void change(const std::string& key, const std::optional<SettingValue>& value);

    // Applies the changes to the file as it is now, so that keys we do not know, and edits made
    // meanwhile, survive. After a UserError the changes are kept for the next try.
    void save(Warnings& warnings);

private:
    Json load(Warnings& warnings) const;

    Path path_;
    SettingValues values_;
    std::map<std::string, std::optional<SettingValue>> unsaved_;
};

}  // namespace facewire
