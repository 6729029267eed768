#include "core/avatar/read/project/prefab_avatar.h"

#include <algorithm>

#include "core/avatar/read/models/scene_tree.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr std::size_t kMostRenderers = 512;

bool isBuiltIn(const Reference& mesh) {
    return mesh.guid.empty() || mesh.guid.starts_with("0000000000000000");
}

class Hierarchy {
public:
    struct Place {
        std::string path;
        bool isShown = true;
    };

    explicit Hierarchy(const PrefabObjects& objects) : objects_(objects) {
        for (const auto& [id, object] : objects.objects) {
            if (object.classId == unity::kTransform || object.classId == unity::kMeshFilter) {
                components_[{objects.resolve(object.fields["m_GameObject"]), object.classId}] = id;
            }
        }
    }

    const Yaml& component(ObjectId gameObject, int classId) const {
        const auto found = components_.find({gameObject, classId});
        return objects_.fieldsOf(found == components_.end() ? 0 : found->second);
    }

    // Nothing for what was removed, is not uploaded, or is not below `root`. A root of 0 is the
    // topmost object. Avatars are often switched off as a whole, which hides nothing.
    std::optional<Place> placeOf(ObjectId gameObject, ObjectId root) const {
        Place place;
        for (std::size_t depth = 0; gameObject != 0 && depth < kMaxSceneDepth; ++depth) {
            const Yaml& fields = objects_.fieldsOf(gameObject);
            const Yaml& father = component(gameObject, unity::kTransform)["m_Father"];
            if (gameObject == root || (root == 0 && !father.reference())) {
                return place;
            }
            if (fields["m_TagString"].text == "EditorOnly" ||
                place.path.size() > kMaxModelNameBytes) {
                break;
            }
            place = {fields["m_Name"].text + (depth == 0 ? "" : "/" + place.path),
                     place.isShown && fields["m_IsActive"].flag(true)};
            gameObject =
                objects_.resolve(objects_.fieldsOf(objects_.resolve(father))["m_GameObject"]);
        }
        return std::nullopt;
    }

private:
    const PrefabObjects& objects_;
    std::map<std::pair<ObjectId, int>, ObjectId> components_;
};

// The topmost, should an avatar carry another.
ObjectId findDescriptor(const PrefabObjects& objects, const Hierarchy& hierarchy) {
    std::pair<std::size_t, ObjectId> best{SIZE_MAX, 0};
    for (const auto& [id, object] : objects.objects) {
        if (object.fields["m_Script"]["fileID"].text == unity::kDescriptorScript) {
            if (const auto place =
                    hierarchy.placeOf(objects.resolve(object.fields["m_GameObject"]), 0)) {
                best = std::min(best, {place->path.size(), id});
            }
        }
    }
    return best.second;
}

// An id that cannot be worked out leaves the object's name to go by.
std::optional<std::size_t> meshIn(const ModelAsset& asset, ObjectId id, const std::string& name) {
    const Model& model = asset.model();
    std::optional<std::size_t> mesh = asset.meshWithId(id);
    for (std::size_t index = 0; !mesh && index < model.meshes.size(); ++index) {
        if (model.nodes[model.surfaces[index].node].name == name || model.meshes.size() == 1) {
            mesh = index;
        }
    }
    return mesh;
}

std::optional<Renderer> rendererOf(const PrefabObjects& objects, ObjectId id,
                                   const Hierarchy& hierarchy, ObjectId root, Project& project) {
    const Yaml& fields = objects.fieldsOf(id);
    const ObjectId gameObject = objects.resolve(fields["m_GameObject"]);
    const Yaml& holder = objects.objects.at(id).classId == unity::kSkinnedRenderer
                             ? fields
                             : hierarchy.component(gameObject, unity::kMeshFilter);
    const Reference mesh = holder["m_Mesh"].reference();
    const std::optional<Hierarchy::Place> place = hierarchy.placeOf(gameObject, root);
    if (!place || isBuiltIn(mesh)) {
        return std::nullopt;
    }
    const ModelAsset* asset = project.model(mesh.guid);
    if (project.isUnreadable(mesh.guid)) {
        return std::nullopt;
    }
    const auto index = asset != nullptr
                           ? meshIn(*asset, mesh.id, objects.fieldsOf(gameObject)["m_Name"].text)
                           : std::nullopt;
    if (!index) {
        project.note(
            Phrase::tr("The mesh of {0} is in no FBX, VRM or GLB file of the project (GUID {1}).")
                .with(inQuotes(place->path), printable(mesh.guid, 32)));
        return std::nullopt;
    }
    Renderer renderer{id, place->path, place->isShown && fields["m_Enabled"].flag(true), asset,
                      *index};
    for (const Yaml& material : fields["m_Materials"]) {
        const Reference reference = material.reference();
        renderer.materials.push_back(reference.guid == mesh.guid ? Reference() : reference);
    }
    for (const Yaml& weight : fields["m_BlendShapeWeights"]) {
        renderer.weights.push_back(std::clamp(weight.number() / 100, 0.F, 1.F));
    }
    renderer.weights.resize(std::min(renderer.weights.size(), renderer.shapes().size()));
    return renderer;
}

void putFaceFirst(PrefabAvatar& avatar) {
    const Yaml& descriptor = avatar.objects.fieldsOf(avatar.descriptor);
    const ObjectId face = avatar.objects.resolve(descriptor["VisemeSkinnedMesh"]);
    std::ranges::stable_sort(avatar.renderers, {}, [&](const Renderer& one) {
        return std::tuple(one.id != face, one.shapes().empty(), !one.isShown,
                          -std::ssize(one.shapes()), one.path.size(), one.path);
    });
    // A face that a toggle switches on is still the face.
    avatar.renderers.front().isShown = true;
}

}  // namespace

const Renderer* PrefabAvatar::rendererAt(const Yaml& reference) const {
    const auto found = std::ranges::find(renderers, objects.resolve(reference), &Renderer::id);
    return found == renderers.end() ? nullptr : &*found;
}

bool PrefabAvatar::hasAddOn(std::string_view scriptGuid) const {
    return std::ranges::any_of(addOns, [&](ObjectId id) {
        return objects.fieldsOf(id)["m_Script"].reference().guid == scriptGuid;
    });
}

PrefabAvatar readPrefabAvatar(const Path& file, Project& project) {
    PrefabAvatar avatar{readPrefab(file, project)};
    const PrefabObjects& objects = avatar.objects;
    const Hierarchy hierarchy(objects);
    avatar.descriptor = findDescriptor(objects, hierarchy);
    const ObjectId root = objects.resolve(objects.fieldsOf(avatar.descriptor)["m_GameObject"]);
    for (const auto& [id, object] : objects.objects) {
        const bool isRenderer =
            object.classId == unity::kSkinnedRenderer || object.classId == unity::kMeshRenderer;
        if (auto renderer =
                isRenderer ? rendererOf(objects, id, hierarchy, root, project) : std::nullopt) {
            avatar.renderers.push_back(std::move(*renderer));
        }
        if (object.classId == unity::kBehaviour && id != avatar.descriptor &&
            hierarchy.placeOf(objects.resolve(object.fields["m_GameObject"]), root)) {
            avatar.addOns.push_back(id);
        }
        if (avatar.renderers.size() > kMostRenderers) {
            throw UserError(
                Phrase::tr("The prefab {0} has more than the limit of {1} meshes.")
                    .with(describe(file), kMostRenderers),
                Phrase::tr("Make a prefab of the avatar alone, or choose its model file."));
        }
    }
    const bool hasShapes = std::ranges::any_of(
        avatar.renderers, [](const Renderer& one) { return !one.shapes().empty(); });
    if (avatar.renderers.empty() || (!hasShapes && !project.notes().empty())) {
        const Phrase cause =
            Phrase::tr("No model was found for the prefab {0}.").with(describe(file));
        throw UserError(
            project.notes().empty() ? cause : Phrase::inTurn(cause, project.notes().front()),
            Phrase::tr("Choose the prefab where it lies in your Unity project, beside its .meta "
                       "files, or choose the avatar's model file."));
    }
    putFaceFirst(avatar);
    return avatar;
}

}  // namespace facewire::project
