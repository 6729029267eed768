#pragma once

#include <array>
#include <string>

#include "core/avatar/write/description.h"
#include "core/base/progress.h"

namespace facewire::avatar {

// For Modular Avatar, and for VRCFury.
inline constexpr std::array kPrefabNames{"Facewire (Modular Avatar)", "Facewire (VRCFury)"};

// The bytes of a .unitypackage that unpacks into `folder`, such as "Assets/Facewire". The same
// input gives the same bytes.
std::string unityPackage(const Description& description, const std::string& folder,
                         const Progress& progress = {});

}  // namespace facewire::avatar
