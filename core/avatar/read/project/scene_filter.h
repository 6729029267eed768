#pragma once

#include "core/avatar/read/project/project.h"

namespace facewire::project {

// A scene may hold a whole world beside its avatars. This tells the two apart by a search of the
// text, so that the world is never parsed and its models are never opened.
class SceneFilter {
public:
    SceneFilter(const UnityFile& scene, Project& project);

    // Whether an object belongs to something with a descriptor, or lies above or below one.
    bool keeps(ObjectId id) const;

private:
    // A node is a Transform or a whole prefab instance. 0 is none.
    ObjectId nodeOf(ObjectId id) const;
    ObjectId parentOf(ObjectId node) const;
    bool mayHoldDescriptor(const UnityFile::Entry& entry, std::size_t depth);

    Project& project_;
    std::map<ObjectId, ObjectId> owners_;   // Each object's step towards its node.
    std::map<ObjectId, ObjectId> fathers_;  // Of each node.
    std::set<ObjectId> avatars_;
    std::set<ObjectId> aboveAvatars_;
    std::map<std::string, bool> prefabsWithDescriptor_;
};

}  // namespace facewire::project
