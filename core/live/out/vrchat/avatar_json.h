#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/live/out/routes/avatar_info.h"

// What VRChat says in JSON, over OSCQuery and in an avatar's config file. Each gives nothing for a
// text that is broken, of another kind, or past the limits of size and nesting.
namespace facewire {

// Room for all 8192 parameters that an avatar may have.
inline constexpr std::size_t kMaxVrchatJsonBytes = std::size_t{8} << 20U;

inline constexpr std::string_view kVrchatServicePrefix = "VRChat-Client-";

// An id or a name from outside, fit to show.
std::string avatarLabel(std::string_view text);

// From /?HOST_INFO: the port that it takes OSC on, if the server is VRChat.
std::optional<int> parseHostInfo(std::string_view text);

// From /avatar/change. It is empty until an avatar has loaded.
std::optional<std::string> parseAvatarId(std::string_view text);

// From /avatar.
std::optional<AvatarInfo> parseAvatarTree(std::string_view text);

std::optional<AvatarInfo> parseAvatarConfig(std::string_view text);

}  // namespace facewire
