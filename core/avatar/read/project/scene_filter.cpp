#include "core/avatar/read/project/scene_filter.h"

#include <algorithm>

#include "core/avatar/read/models/scene_tree.h"
#include "core/avatar/read/project/object_facts.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

// From a component to its GameObject, and from there to a Transform or an instance.
constexpr int kStepsToNode = 2;

}  // namespace

SceneFilter::SceneFilter(const UnityFile& scene, Project& project) : project_(project) {
    std::vector<ObjectId> marked;
    for (const auto& [id, entry] : scene.entries()) {
        if (entry.isStripped) {
            owners_[id] = instanceOfStripped(entry);
        } else if (entry.classId == unity::kPrefabInstance) {
            fathers_[id] = entry.peek("m_TransformParent").id;
        } else if (isTransform(entry.classId)) {
            fathers_[id] = entry.peek("m_Father").id;
            owners_[entry.peek("m_GameObject").id] = id;
        } else if (entry.classId != unity::kGameObject) {
            owners_[id] = entry.peek("m_GameObject").id;
        }
        if (mayHoldDescriptor(entry, 0)) {
            marked.push_back(id);
        }
    }
    for (const ObjectId id : marked) {
        ObjectId node = nodeOf(id);
        avatars_.insert(node);
        while (node != 0 && aboveAvatars_.insert(node).second) {
            node = parentOf(node);
        }
    }
}

bool SceneFilter::keeps(ObjectId id) const {
    ObjectId node = nodeOf(id);
    if (aboveAvatars_.contains(node)) {
        return true;
    }
    for (std::size_t depth = 0; node != 0 && depth < kMaxSceneDepth; ++depth) {
        if (avatars_.contains(node)) {
            return true;
        }
        node = parentOf(node);
    }
    return false;
}

ObjectId SceneFilter::nodeOf(ObjectId id) const {
    for (int step = 0; step < kStepsToNode && !fathers_.contains(id) && owners_.contains(id);
         ++step) {
        id = owners_.at(id);
    }
    return fathers_.contains(id) ? id : 0;
}

ObjectId SceneFilter::parentOf(ObjectId node) const {
    return nodeOf(fathers_.at(node));
}

bool SceneFilter::mayHoldDescriptor(const UnityFile::Entry& entry, std::size_t depth) {
    if (entry.classId != unity::kPrefabInstance || depth > kMaxNesting) {
        return isDescriptor(entry);
    }
    const std::string guid = sourceOfInstance(entry);
    const auto [known, isNew] = prefabsWithDescriptor_.try_emplace(guid, false);
    if (!isNew || project_.index().byGuid(guid, AssetKind::Model)) {
        return known->second;
    }
    // A prefab that is missing or damaged may have been the avatar, and must then be named.
    try {
        const UnityFile* prefab = project_.file(guid, AssetKind::Prefab);
        known->second = prefab == nullptr
                            ? depth == 0
                            : std::ranges::any_of(prefab->entries(), [&](const auto& inner) {
                                  return mayHoldDescriptor(inner.second, depth + 1);
                              });
    } catch (const UserError&) {
        known->second = true;
    }
    return known->second;
}

}  // namespace facewire::project
