#pragma once

#include "core/avatar/read/project/prefab_objects.h"

namespace facewire::project {

// Which of a prefab's or a scene's GameObjects lies below which.
class Hierarchy {
public:
    struct Place {
        std::string path;
        bool isShown = true;
    };

    explicit Hierarchy(const PrefabObjects& objects);

    // Of a component. 0 if it has none.
    ObjectId gameObjectOf(ObjectId component) const;

    // A Transform or a MeshFilter. Empty if it has none.
    const Yaml& component(ObjectId gameObject, int classId) const;

    // The object, and then each one above it. Empty if it or one of those was removed.
    std::vector<ObjectId> lineOf(ObjectId gameObject) const;

    // Nothing for what was removed, is not uploaded, or is not below `root`. A root of 0 is the
    // topmost object. Avatars are often switched off as a whole, which hides nothing.
    std::optional<Place> placeOf(ObjectId gameObject, ObjectId root) const;

private:
    const PrefabObjects& objects_;
    std::map<std::pair<ObjectId, int>, ObjectId> components_;
};

}  // namespace facewire::project
