#pragma once

#include <string>
#include <vector>

#include "core/face/layouts/layout.h"
#include "core/live/out/routes/avatar_info.h"

// One avatar for each route, and what VRChat writes of them.
namespace facewire::test {

AvatarInput inputNamed(const std::string& name, AvatarInput::Type type);

// With the parameters of a real export.
AvatarInfo decoderAvatar(const Layout& layout, bool head = false);
AvatarInfo nativeAvatar();
AvatarInfo vrcftAvatar();
AvatarInfo plainAvatar();

// OSCQuery's /avatar node, and the avatar's config file. Both also list the read-only Voice.
// In the tree, a value without an input is a read-only Bool, as AFK is.
std::string avatarTreeJson(const AvatarInfo& avatar);
std::string avatarConfigJson(const AvatarInfo& avatar);

// Under the user's folder.
inline const std::string kVrchatFolder = "AppData/LocalLow/VRChat/VRChat/";
std::string avatarConfigPath(const AvatarInfo& avatar, const std::string& account = "usr_1");

}  // namespace facewire::test
