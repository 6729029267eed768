#pragma once

#include <functional>

#include "core/avatar/write/description.h"
#include "core/avatar/write/unity/assets.h"

// The objects whose scripts come with the VRChat SDK.
namespace facewire::avatar {

std::string driverObject(FileId id, const std::vector<Assignment>& assignments, bool localOnly);
std::string trackingControlObject(FileId id, const TrackingControl& tracking);
std::string setWeightsObject(FileId id, const std::vector<SetWeight>& weights);

std::string parametersFile(const std::string& name, const std::vector<AvatarParameter>& parameters);
std::string menuFile(const std::string& name, const std::vector<MenuControl>& controls,
                     const std::function<AssetPlace(const MenuControl&)>& placeOfSubMenu);

// A pose number between two others is another pose, so VRChat must not interpolate it.
inline bool forbidsInterpolation(const AvatarParameter& parameter) {
    return parameter.type == ValueType::Int;
}

}  // namespace facewire::avatar
