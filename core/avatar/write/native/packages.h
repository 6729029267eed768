#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/base/phrase.h"

// The Unity packages that a native face needs to be new enough, if the project has them.
namespace facewire::avatar {

struct LeastVersion {
    const char* package;
    const char* version;
    const char* title;
};

// Older optimisers delete the blendshapes that only the descriptor names.
inline constexpr std::array<LeastVersion, 3> kLeastVersions{
    {{"com.vrchat.avatars", "3.10.6", "VRChat SDK"},
     {"com.anatawa12.avatar-optimizer", "1.9.21", "Avatar Optimizer"},
     {"com.vrcfury.vrcfury", "1.1434.1", "VRCFury"}}};

// A sentence for each. `versions` are the project's, by package.
std::vector<Phrase> packagesInTheWay(const std::map<std::string, std::string>& versions);

}  // namespace facewire::avatar
