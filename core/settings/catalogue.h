#pragma once

#include <string_view>
#include <vector>

#include "core/settings/keys.h"
#include "core/settings/setting.h"
#include "core/settings/settings.h"

namespace facewire {

// In the order of the reference page.
const std::vector<Setting>& allSettings();

bool isSetting(std::string_view key);

// Any letter case. An unknown key is a UserError that suggests the nearest one.
const Setting& findSetting(std::string_view key);

// From "KEY=VALUE" texts. A wrong one is a UserError.
SettingValues parseAssignments(const std::vector<std::string>& assignments);

// The values must be checked ones.
void applyValues(const SettingValues& values, Settings& settings);

// The keys of one shape's tuning, such as "gain", and of a channel's calibration ("rest", "peak").
inline constexpr std::array<std::string_view, 5> kShapeFields{"gain", "dead_zone", "curve", "limit",
                                                              "off"};
std::string shapeKey(std::size_t shape, std::string_view field);
std::string calibrationKey(Tracker tracker, std::size_t channel, std::string_view field);

// Such as "trigger.smile.level".
std::string triggerKey(std::size_t trigger, std::string_view field);

// Such as "move.smile.strength".
std::string moveKey(std::size_t slot, std::string_view field);
std::string strengthKey(std::size_t slot);

}  // namespace facewire
