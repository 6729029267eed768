#pragma once

#include <QByteArray>

#include "core/settings/settings_store.h"

// What a whole profile, from a profile file or from 0.1, need not store once it lies over the
// shared settings and motions.
namespace facewire {

// The fewest values that give, over the shared ones, the settings that `whole` gives alone.
SettingValues differencesFromShared(const SettingsStore& store, const SettingValues& whole);

// Of each motion in a pack, by its path there. Equal files have the same, and one that cannot be
// read has an empty one.
using MotionDigests = std::map<std::string, QByteArray>;

MotionDigests motionDigestsOf(const Path& pack);

// Removes those of a profile's motions that equal a shared one. One that cannot be removed stays.
void removeCopiesOfShared(const ConfigFolder& folder, const std::string& profile);

}  // namespace facewire
