#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/json.h"
#include "core/settings/setting.h"

// The form of a settings file.
namespace facewire {

// Faults that did not stop the work, for the log and the window.
using Warnings = std::vector<Phrase>;

Json jsonOf(const SettingValue& value);

// Text that is not JSON, or of an unknown version, is a UserError.
Json parseSettings(std::string_view text, const std::string& origin);

// The sound values of a settings document. Each unknown key or wrong value adds a warning.
SettingValues valuesFromJson(const Json& document, const std::string& origin, Warnings& warnings);

// What can still be read of text that is not JSON as a whole.
SettingValues salvageValues(const std::string& text);

// Nothing as a value returns the setting to its default.
using SettingEdits = std::map<std::string, std::optional<SettingValue>>;

// The text with these edits. Its comments, its form and keys that we do not know stay.
std::string editedSettings(std::string_view text, const std::string& origin,
                           const SettingEdits& edits);

}  // namespace facewire
