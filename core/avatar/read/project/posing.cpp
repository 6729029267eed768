#include "core/avatar/read/project/posing.h"

#include <algorithm>

#include "core/avatar/read/models/geometry_store.h"
#include "core/avatar/read/project/unity_transform.h"

namespace facewire::project {
namespace {

// Far more than the bones of any avatar take.
constexpr std::size_t kMostBoneComparisons = 5'000'000;

std::vector<Placement> placementsIn(const Model& model) {
    std::vector<Placement> all;
    all.reserve(model.nodes.size());
    for (const ModelNode& node : model.nodes) {
        all.push_back(all.empty() ? node.inParent : all[node.parent] * node.inParent);
    }
    return all;
}

}  // namespace

// Once the limit on vertices is reached, further models go by their names.
const Model& ImportedModels::of(const ModelAsset& asset) {
    if (detail_ == ModelDetail::Names ||
        (points_ > kMaxModelVertices && !models_.contains(&asset))) {
        return asset.model();
    }
    if (!models_.contains(&asset)) {
        const Model& model = models_.emplace(&asset, asset.read(detail_)).first->second;
        points_ += model.geometry ? model.geometry->points.size() : 0;
    }
    return models_.at(&asset);
}

Posing::Posing(const PrefabAvatar& avatar, ImportedModels& models)
    : avatar_(avatar), models_(models), hierarchy_(avatar.objects) {
    for (const auto& [id, object] : avatar.objects.objects) {
        if (object.classId == unity::kGameObject && object.origin.asset != nullptr) {
            instances_[object.origin.instance].push_back(id);
        }
    }
}

std::optional<std::vector<ObjectId>> Posing::wayTo(ObjectId gameObject) const {
    const std::vector<ObjectId> line = hierarchy_.lineOf(gameObject);
    const auto root =
        avatar_.root == 0 ? line.rbegin() : std::find(line.rbegin(), line.rend(), avatar_.root);
    if (root == line.rend()) {
        return std::nullopt;
    }
    return std::vector(root + 1, line.rend());
}

Placement Posing::placeOf(ObjectId gameObject) {
    if (places_.contains(gameObject)) {
        return places_.at(gameObject);
    }
    Placement place;
    for (const ObjectId object : wayTo(gameObject).value_or(std::vector<ObjectId>())) {
        if (!places_.contains(object)) {
            places_.emplace(object, place * inParent(object));
        }
        place = places_.at(object);
    }
    return place;
}

Placement Posing::inParent(ObjectId gameObject) {
    Placement imported;
    if (const PrefabObjects::Origin& origin = avatar_.objects.objects.at(gameObject).origin;
        origin.asset != nullptr) {
        const Model& model = models_.of(*origin.asset);
        if (origin.node < model.nodes.size()) {
            imported = model.toUnity * model.nodes[origin.node].inParent * model.toUnity.inverse();
        }
    }
    return placementOf(hierarchy_.component(gameObject, unity::kTransform), imported);
}

// A bone that was renamed or removed goes with the one above it, or with the mesh's own object.
std::vector<Posing::Bone> Posing::bonesOf(const Renderer& renderer) {
    const Model& model = models_.of(*renderer.asset);
    const Surface& surface = model.surfaces[renderer.mesh];
    const std::vector<Placement> inModel = placementsIn(model);
    const auto boneAt = [&](std::size_t node, ObjectId gameObject) {
        return Bone{gameObject, placeOf(gameObject) * model.toUnity * inModel[node].inverse()};
    };
    std::vector<Bone> bones(model.nodes.size(),
                            boneAt(surface.node, hierarchy_.gameObjectOf(renderer.id)));
    if (surface.influences.empty()) {
        return bones;
    }
    const std::vector<ObjectId> matches = matchBones(renderer, model);
    const std::vector<ObjectId> possible = possibleBones(renderer);
    std::vector<bool> hasWeight(model.nodes.size());
    for (const Influence& influence : surface.influences) {
        hasWeight[influence.bone] = true;
    }
    for (std::size_t node = 1; node < bones.size(); ++node) {
        if (node == surface.node) {
            continue;
        }
        const bool isFound = wayTo(matches[node]).has_value();
        bones[node] = isFound ? boneAt(node, matches[node]) : bones[model.nodes[node].parent];
        if (!isFound && hasWeight[node] && !possible.empty() &&
            comparisons_ < kMostBoneComparisons) {
            bones[node].gameObject =
                nearestTo(bones[node].change.point(inModel[node].origin), possible);
        }
    }
    return bones;
}

std::vector<ObjectId> Posing::listedBones(const Renderer& renderer) const {
    std::vector<ObjectId> listed;
    for (const Yaml& bone : avatar_.objects.fieldsOf(renderer.id)["m_Bones"]) {
        listed.push_back(hierarchy_.gameObjectOf(avatar_.objects.resolve(bone)));
    }
    return listed;
}

// The renderer of a model's instance lists no bones, and has those of that instance.
std::vector<ObjectId> Posing::possibleBones(const Renderer& renderer) const {
    std::vector<ObjectId> possible = listedBones(renderer);
    std::erase(possible, 0);
    const auto instance = instances_.find(avatar_.objects.objects.at(renderer.id).origin.instance);
    if (instance != instances_.end()) {
        possible.insert(possible.end(), instance->second.begin(), instance->second.end());
    }
    return possible;
}

// The GameObject of each node, or 0. A model file does not tell the order of Unity's list, so there
// the names decide.
std::vector<ObjectId> Posing::matchBones(const Renderer& renderer, const Model& model) const {
    std::vector<ObjectId> matches{0};
    if (renderer.asset->isMeshAlone()) {
        std::ranges::copy(listedBones(renderer), std::back_inserter(matches));
        matches.resize(model.nodes.size());
        return matches;
    }
    matches.resize(model.nodes.size());
    std::map<std::string_view, ObjectId> byName;
    for (const ObjectId id : possibleBones(renderer)) {
        const auto& [classId, fields, whyMissing, origin] = avatar_.objects.objects.at(id);
        if (origin.asset == renderer.asset && origin.node < matches.size() &&
            matches[origin.node] == 0) {
            matches[origin.node] = id;
        } else {
            byName.emplace(origin.asset == nullptr ? fields["m_Name"].text
                                                   : origin.asset->model().nodes[origin.node].name,
                           id);
        }
    }
    for (std::size_t node = 0; node < matches.size(); ++node) {
        if (const auto found = byName.find(model.nodes[node].name);
            matches[node] == 0 && found != byName.end()) {
            matches[node] = found->second;
        }
    }
    return matches;
}

ObjectId Posing::nearestTo(const Vec3& place, const std::vector<ObjectId>& gameObjects) {
    comparisons_ += gameObjects.size();
    return std::ranges::min(gameObjects, {}, [&](ObjectId gameObject) {
        return length(placeOf(gameObject).origin - place);
    });
}

}  // namespace facewire::project
