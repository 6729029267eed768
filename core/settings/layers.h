#pragma once

#include "core/settings/settings.h"
#include "core/settings/settings_store.h"

// How the given values add up. From the bottom: defaults, personality, scene, what the user saved
// for all avatars, the profile's own, and the command line's overrides.
namespace facewire {

Settings settingsInForce(const SettingsStore& store);

// Of any profile, with `onTop` in the place of the overrides.
Settings settingsOfProfile(const SettingsStore& store, const std::string& profile,
                           SettingValues onTop);

// What the user saved in one profile. The default one also holds what all avatars share.
SettingValues savedInProfile(const SettingsStore& store, const std::string& profile);

// The same, over the shared values if it takes them.
SettingValues savedForProfile(const SettingsStore& store, const std::string& profile);

// A profile's own values over the shared ones.
SettingValues overShared(const SettingsStore& store, SettingValues own);

// These values over the scene and the personality that they choose, and the defaults.
Settings overPresets(const SettingsStore& store, const SettingValues& values);

// What a personality or a scene sets. Other settings bring nothing.
SettingValues broughtBy(const SettingsStore& store, const std::string& key,
                        const SettingValue& value);
SettingValues broughtByAny(const SettingsStore& store, const SettingValues& values);

// As Setting::checked does, and a profile or a scene must also exist. A profile may
// be given by its avatar's name.
SettingValue checkedIn(const SettingsStore& store, const Setting& setting,
                       const SettingValue& value);

}  // namespace facewire
