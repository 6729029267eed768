#pragma once

#include "core/avatar/read/project/project.h"

namespace facewire::project {

// The ids of the scripts that are read, in their assemblies or files.
inline constexpr std::string_view kDescriptorScript = "542108242";
inline constexpr std::string_view kModularParametersScript = "71a96d4ea0c344f39e277d82035bf9bd";
inline constexpr std::string_view kModularMenuItemScript = "3b29d45007c5493d926d2cd45a489529";
inline constexpr std::string_view kVrcFuryScript = "d9e94e501a2d4c95bff3d5601013d923";

// A prefab as Unity shows it: its own objects and those of every prefab and model that it holds,
// with their overrides applied. Only the hierarchy, renderers and the scripts above are kept.
struct PrefabObjects {
    struct Object {
        int classId = 0;
        Yaml fields;
    };

    std::map<ObjectId, Object> objects;
    std::map<ObjectId, ObjectId> aliases;  // Other ids by which files name the same objects.

    // 0 if the reference names nothing here.
    ObjectId resolve(const Yaml& reference) const { return resolve(reference["fileID"].id()); }
    ObjectId resolve(ObjectId id) const;

    // Empty for 0.
    const Yaml& fieldsOf(ObjectId id) const;
};

// Parts that are missing become the project's notes. Failures are UserErrors.
PrefabObjects readPrefab(const Path& file, Project& project);

}  // namespace facewire::project
