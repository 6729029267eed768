#pragma once

#include <string>

#include "core/settings/configuration.h"

// A profile as one file: its settings and motions, shared or its own, and the kept layouts that
// it names.
// This PC's settings, such as addresses and the calibration, stay out. Failures are UserErrors.
namespace facewire {

inline constexpr std::size_t kMaxProfileBytes = std::size_t{64} << 20U;

// The profile in use.
void exportProfile(const Configuration& configuration, const Path& file);

// Adds the profile under a name that is free, and returns that name. Nothing is overwritten, and a
// file that is refused leaves nothing behind. Settings that cannot be used become warnings.
std::string importProfile(const Configuration& configuration, const Path& file, Warnings& warnings);

}  // namespace facewire
