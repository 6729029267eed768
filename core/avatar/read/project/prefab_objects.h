#pragma once

#include "core/avatar/read/project/project.h"

namespace facewire::project {

// A prefab or a scene as Unity shows it: its own objects and those of every prefab and model that
// it holds, with their overrides applied. Only the hierarchy, renderers, the descriptor and the
// add-ons that matter to Facewire are kept.
struct PrefabObjects {
    // The node of a model that an object was made from, if any.
    struct Origin {
        const ModelAsset* asset = nullptr;
        std::size_t node = 0;
        std::size_t instance = 0;  // The same for all objects of one instance of that model.
    };

    struct Object {
        int classId = 0;
        Yaml fields;
        // Set on the empty GameObject that stands for a prefab or model that could not be read.
        Phrase whyMissing{};
        Origin origin{};
    };

    std::map<ObjectId, Object> objects;
    std::map<ObjectId, ObjectId> aliases;  // Other ids by which files name the same objects.

    // 0 if the reference names nothing here.
    ObjectId resolve(const Yaml& reference) const { return resolve(reference["fileID"].id()); }
    ObjectId resolve(ObjectId id) const;

    // Empty for 0.
    const Yaml& fieldsOf(ObjectId id) const;
};

// Of a scene, only the avatars are read. Failures are UserErrors.
PrefabObjects readPrefab(const Path& file, Project& project);

}  // namespace facewire::project
