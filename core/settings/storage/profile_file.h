#pragma once

#include <string>

#include "core/settings/configuration.h"

// A profile as earlier releases exported it: its settings and motions, shared or its own, and every
// recipe with its layout. Failures are UserErrors.
namespace facewire {

inline constexpr std::size_t kMaxProfileBytes = std::size_t{64} << 20U;

// Adds the profile under a name that is free, and returns that name. Nothing is overwritten, and a
// file that is refused leaves nothing behind. Settings that cannot be used become warnings.
std::string importProfile(const Configuration& configuration, const Path& file, Warnings& warnings);

}  // namespace facewire
