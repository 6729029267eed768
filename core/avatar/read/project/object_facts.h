#pragma once

#include "core/avatar/read/project/unity_yaml.h"

// What can be told of an object of a prefab or a scene without parsing it.
namespace facewire::project {

// Of prefabs inside prefabs.
inline constexpr std::size_t kMaxNesting = 16;

bool isTransform(int classId);
bool isDescriptor(const UnityFile::Entry& entry);

// A stripped object stands for an original object of a prefab or model, in one instance of it.
ObjectId instanceOfStripped(const UnityFile::Entry& entry);
ObjectId originalOfStripped(const UnityFile::Entry& entry);

// The GUID of that prefab or model.
std::string sourceOfInstance(const UnityFile::Entry& entry);

}  // namespace facewire::project
