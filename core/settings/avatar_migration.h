#pragma once

#include "core/settings/avatar_exports.h"
#include "core/settings/settings_store.h"

// Releases up to 0.2 kept layouts, but no list of an avatar's exports.
namespace facewire {

// Gives each profile that has a model its source's id, its export and its name in Unity, once.
// Each takes one write, so the work can end anywhere. What fails is a warning, and is tried again
// when the folder is next opened.
void migrateAvatars(SettingsStore& store);

// Call it before an export, so that a new folder is never taken for an old one.
void markAsMigrated(const ConfigFolder& folder);

// The old exports that name no model, as those of the command line do. An avatar that is added
// later claims those that fit it.
struct EarlierExports {
    AvatarExports exports{};  // The oldest first.
    std::string profile{};    // The one that they were most likely made with,
    std::string unityName{};  // and its name in Unity.
};

EarlierExports earlierExports(const ConfigFolder& folder);

}  // namespace facewire
