#pragma once

#include <map>

#include "core/base/files.h"

namespace facewire::project {

struct PrefabAvatar;

// The add-ons that a Unity project is known to have.
struct Tools {
    bool modularAvatar = false;
    bool vrcFury = false;
    bool faceEmo = false;
    std::map<std::string, std::string> versions{};  // Of the Creator Companion's packages, by id.
};

// By the packages of the project that the file lies in, if any.
Tools toolsAround(const Path& avatarFile);

// A component on the avatar shows a tool however it was installed.
void addToolsOf(const PrefabAvatar& avatar, Tools& tools);

}  // namespace facewire::project
