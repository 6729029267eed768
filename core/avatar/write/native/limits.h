#pragma once

#include "core/avatar/write/description.h"
#include "core/base/phrase.h"

// VRChat's limits for its own face tracking. Its client drops a behaviour that is over one, and
// tells nobody.
namespace facewire::avatar {

inline constexpr int kMostOperations = 2000;  // For the Excellent rank.
inline constexpr std::size_t kMostBehaviours = 128;
inline constexpr std::size_t kMostSets = 128;
inline constexpr std::size_t kMostNativeMeshes = 16;

struct NativeCost {
    int instructions = 0;  // Names, numbers, operators and functions.
    int operations = 0;    // The same without the numbers, and one for each mesh that a name moves.
};

NativeCost costOf(const NativeFace& face);

// The first limit that it passes, beside the formulas that the avatar has already. Empty if none.
Phrase limitPassedBy(const NativeFace& face, const std::vector<std::string>& ownFormulas = {});

}  // namespace facewire::avatar
