#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The keys of VRChat's own face tracking. Their names are those of Unified Expressions.
namespace facewire {

inline constexpr std::size_t kNativeKeyCount = 102;

// The eight for the gaze come first, and then the two for the lids.
inline constexpr std::size_t kGazeKeyCount = 8;
inline constexpr std::size_t kRightLidKey = 8;
inline constexpr std::size_t kLeftLidKey = 9;

// In the order of the native face's bytes.
const std::vector<std::string>& nativeKeys();

std::optional<std::size_t> findNativeKey(std::string_view name);

}  // namespace facewire
