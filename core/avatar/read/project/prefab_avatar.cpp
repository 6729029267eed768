#include "core/avatar/read/project/prefab_avatar.h"

#include <algorithm>

#include "core/avatar/read/project/avatar_roots.h"
#include "core/avatar/read/project/hierarchy.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr std::size_t kMostRenderers = 512;
constexpr std::size_t kMostCauses = 3;

bool isBuiltIn(const Reference& mesh) {
    return mesh.guid.empty() || mesh.guid.starts_with("0000000000000000");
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
    const ObjectId gameObject = hierarchy.gameObjectOf(id);
    const Yaml& holder = objects.objects.at(id).classId == unity::kSkinnedRenderer
                             ? fields
                             : hierarchy.component(gameObject, unity::kMeshFilter);
    const Reference mesh = holder["m_Mesh"].reference();
    const std::optional<Hierarchy::Place> place = hierarchy.placeOf(gameObject, root);
    if (!place || isBuiltIn(mesh)) {
        return std::nullopt;
    }
    const auto [asset, whyUnreadable] = project.mesh(mesh);
    if (!whyUnreadable.empty()) {
        project.note(whyUnreadable);
        return std::nullopt;
    }
    const auto index = asset != nullptr
                           ? meshIn(*asset, mesh.id, objects.fieldsOf(gameObject)["m_Name"].text)
                           : std::nullopt;
    if (!index) {
        project.note(Phrase::tr("The mesh of {0} is not in the project (GUID {1}).")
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

[[noreturn]] void refuseWithoutModel(const std::string& name,
                                     const std::vector<ListedAvatar>& avatars, const Path& file,
                                     Project& project) {
    Phrase cause = Phrase::tr("No model was found for the avatar {0} in {1}.")
                       .with(inQuotes(name), describe(file));
    if (const Phrase why = project.index().whyIncomplete(); !why.empty()) {
        throw UserError(cause, why);
    }
    for (std::size_t index = 0; index < std::min(project.notes().size(), kMostCauses); ++index) {
        cause = Phrase::inTurn(cause, project.notes()[index]);
    }
    throw UserError(cause,
                    avatars.size() > 1
                        ? howToChoose(avatars)
                        : Phrase::tr("Leave the prefab or scene in its Unity project, beside "
                                     "its .meta files, or choose an FBX, VRM or GLB file."));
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

const Yaml& PrefabAvatar::addOn(std::string_view scriptGuid) const {
    const auto found = std::ranges::find_if(addOns, [&](ObjectId id) {
        return objects.fieldsOf(id)["m_Script"].reference().guid == scriptGuid;
    });
    return objects.fieldsOf(found == addOns.end() ? 0 : *found);
}

PrefabAvatar readPrefabAvatar(const AvatarSource& source, Project& project) {
    const Path& file = source.file;
    PrefabAvatar avatar{readPrefab(file, project)};
    const PrefabObjects& objects = avatar.objects;
    const std::vector<AvatarRoot> roots = findAvatars(objects, file);
    const AvatarRoot& chosen = roots[chooseAvatar(listed(roots), source)];
    avatar.name = chosen.listing.name;
    avatar.descriptor = chosen.descriptor;
    avatar.root = chosen.gameObject;
    const Hierarchy hierarchy(objects);
    for (const auto& [id, object] : objects.objects) {
        const bool isRenderer =
            object.classId == unity::kSkinnedRenderer || object.classId == unity::kMeshRenderer;
        if (auto renderer = isRenderer ? rendererOf(objects, id, hierarchy, avatar.root, project)
                                       : std::nullopt) {
            avatar.renderers.push_back(std::move(*renderer));
        }
        if (object.classId == unity::kBehaviour && id != avatar.descriptor &&
            hierarchy.placeOf(hierarchy.gameObjectOf(id), avatar.root)) {
            avatar.addOns.push_back(id);
        }
        if (!object.whyMissing.empty() && hierarchy.placeOf(id, avatar.root)) {
            project.note(object.whyMissing);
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
        refuseWithoutModel(avatar.name, listed(roots), file, project);
    }
    putFaceFirst(avatar);
    return avatar;
}

}  // namespace facewire::project
