#include "core/avatar/read/project/assembly.h"

#include <algorithm>

#include "core/avatar/read/models/geometry_store.h"
#include "core/avatar/read/project/materials.h"
#include "core/avatar/read/project/posing.h"
#include "core/avatar/read/project/unity_transform.h"
#include "core/base/text.h"

namespace facewire::project {
namespace {

using Bones = std::vector<Posing::Bone>;

// Two head bones this near, as a share of their distance from the root, are one.
constexpr float kSameHead = 0.1F;

bool isNamedHead(const ModelNode& node) {
    return equalsIgnoringCase(node.name, "head");
}

// The head if it carries any of the mesh, else the bone that carries most.
std::size_t mainBoneOf(const Model& model, const Surface& surface) {
    std::map<std::size_t, float> loads{{surface.node, 0}};
    for (const Influence& influence : surface.influences) {
        loads[influence.bone] += influence.weight;
    }
    return std::ranges::max_element(loads, {},
                                    [&](const auto& load) {
                                        return std::pair(
                                            load.second > 0 && isNamedHead(model.nodes[load.first]),
                                            load.second);
                                    })
        ->first;
}

// Each point follows the mean of its bones.
std::vector<Placement> changesOfPoints(const Surface& surface, const Bones& bones) {
    std::vector<Placement> changes(surface.pointCount, bones[surface.node].change);
    std::vector<float> weights(surface.pointCount);
    for (const Influence& influence : surface.influences) {
        weights[influence.point] += influence.weight;
        const float share = influence.weight / weights[influence.point];
        const auto blend = [&](Vec3& mean, const Vec3& added) {
            mean = share < 1 ? mean + (added - mean) * share : added;
        };
        Placement& mean = changes[influence.point];
        const Placement& added = bones[influence.bone].change;
        blend(mean.origin, added.origin);
        for (std::size_t axis = 0; axis < mean.axes.size(); ++axis) {
            blend(mean.axes[axis], added.axes[axis]);
        }
    }
    return changes;
}

// Scales within scales can pass any number. Such a change is left out.
Placement withinReach(const Placement& change) {
    constexpr float kFarthest = 1e6F;
    const auto isNear = [](const Vec3& part) { return length(part) < kFarthest; };
    return isNear(change.origin) && std::ranges::all_of(change.axes, isNear) ? change : Placement();
}

class Assembler {
public:
    Assembler(const PrefabAvatar& avatar, ModelDetail detail, Project& project)
        : avatar_(avatar), project_(project), models_(detail), posing_(avatar, models_) {
        for (const Renderer& renderer : avatar.renderers) {
            if (renderer.isShown) {
                shownShapes_.insert(renderer.shapes().begin(), renderer.shapes().end());
            }
        }
    }

    Model assemble() && {
        const Renderer& face = avatar_.renderers.front();
        const Model& model = models_.of(*face.asset);
        whole_.whyNoGeometry = model.whyNoGeometry;
        whole_.geometry = model.geometry ? std::optional(ModelGeometry()) : std::nullopt;
        if (isUnchanged(face)) {
            const std::size_t bone = mainBoneOf(model, model.surfaces[face.mesh]);
            toWhole_ = withinReach(withoutDistortion(posing_.bonesOf(face)[bone].change).inverse());
        }
        whole_.nodes.push_back({avatar_.name, 0, toWhole_.origin});
        for (const Renderer& renderer : avatar_.renderers) {
            add(renderer);
        }
        for (const ModelClip& clip : model.clips) {
            addClip(clip, *face.asset);
        }
        return std::move(whole_);
    }

private:
    // False if the file was saved again meanwhile.
    bool isUnchanged(const Renderer& renderer) {
        const std::vector<ModelMesh>& meshes = models_.of(*renderer.asset).meshes;
        return renderer.mesh < meshes.size() && meshes[renderer.mesh].shapes == renderer.shapes();
    }

    void add(const Renderer& renderer) {
        std::vector<std::size_t> kept;
        for (std::size_t shape = 0; shape < renderer.shapes().size(); ++shape) {
            if (shownShapes_.contains(renderer.shapes()[shape])) {
                kept.push_back(shape);
            }
        }
        if ((kept.empty() && !renderer.isShown) || !isUnchanged(renderer)) {
            return;
        }
        const Model& model = models_.of(*renderer.asset);
        std::ranges::for_each(model.notes, [this](const Phrase& note) { project_.note(note); });
        firstUse_.try_emplace({renderer.asset, renderer.mesh}, whole_.meshes.size());
        ModelMesh& mesh = whole_.meshes.emplace_back(ModelMesh{renderer.path, {}});
        for (const std::size_t shape : kept) {
            mesh.shapes.push_back(renderer.shapes()[shape]);
        }
        Bones bones = posing_.bonesOf(renderer);
        for (Posing::Bone& bone : bones) {
            bone.change = withinReach(toWhole_ * bone.change);
        }
        const Surface& from = model.surfaces[renderer.mesh];
        whole_.surfaces.push_back({nodeOf(bones[from.node].gameObject)});
        whole_.surfaces.back().placement = bones[mainBoneOf(model, from)].change * from.placement;
        if (!whole_.geometry) {
            return;
        }
        whole_.geometry->shapesOfMesh.emplace_back(kept.size());
        if (!model.geometry ||
            whole_.geometry->points.size() + from.pointCount > kMaxModelVertices ||
            offsets_ > kMaxKeptOffsets) {
            return;
        }
        const std::vector<Placement> changes = changesOfPoints(from, bones);
        addPoints(std::span(model.geometry->points).subspan(from.firstPoint, from.pointCount),
                  changes, whole_.geometry->points);
        for (std::size_t index = 0; index < kept.size(); ++index) {
            whole_.geometry->shapesOfMesh.back()[index] =
                changed(model.geometry->shapesOfMesh[renderer.mesh][kept[index]], from, changes);
        }
        if (renderer.isShown && triangles_ <= kMaxModelTriangles) {
            addSurface(from, bones, changes);
            dressMesh(whole_.surfaces.back(), renderer.materials, *renderer.asset, project_);
        }
    }

    void addPoints(std::span<const Vec3> points, const std::vector<Placement>& changes,
                   std::vector<Vec3>& all) {
        whole_.surfaces.back().firstPoint = static_cast<std::uint32_t>(all.size());
        whole_.surfaces.back().pointCount = static_cast<std::uint32_t>(points.size());
        for (std::size_t point = 0; point < points.size(); ++point) {
            all.push_back(changes[point].point(points[point]));
        }
    }

    Offsets changed(Offsets shape, const Surface& from, const std::vector<Placement>& changes) {
        offsets_ += shape.size();
        for (Offset& offset : shape) {
            const std::uint32_t point = offset.vertex - from.firstPoint;
            offset = {whole_.surfaces.back().firstPoint + point,
                      changes[point].direction(offset.by)};
        }
        return shape;
    }

    void addSurface(const Surface& from, const Bones& bones,
                    const std::vector<Placement>& changes) {
        Surface& surface = whole_.surfaces.back();
        triangles_ += from.triangles.size();
        surface.triangles = from.triangles;
        for (Triangle& triangle : surface.triangles) {
            if (changes[triangle.points[0]].volume() < 0) {
                triangle.turnOver();
            }
        }
        surface.materials = from.materials;
        surface.influences = from.influences;
        for (Influence& influence : surface.influences) {
            influence.bone = static_cast<std::uint32_t>(nodeOf(bones[influence.bone].gameObject));
        }
    }

    // Only the objects that a mesh needs become nodes.
    std::size_t nodeOf(ObjectId gameObject) {
        if (nodes_.contains(gameObject)) {
            return nodes_.at(gameObject);
        }
        std::size_t node = 0;
        for (const ObjectId object : posing_.wayTo(gameObject).value_or(std::vector<ObjectId>())) {
            if (!nodes_.contains(object)) {
                nodes_.emplace(object,
                               addNode({avatar_.objects.fieldsOf(object)["m_Name"].text, node,
                                        withinReach(toWhole_ * posing_.placeOf(object)).origin}));
            }
            node = nodes_.at(object);
        }
        return node;
    }

    // Hair and clothes have bones of their own, which a tool joins to the body's during the upload.
    std::size_t addNode(ModelNode node) {
        const auto isSameHead = [&](const ModelNode& other) {
            return isNamedHead(other) && length(other.place - node.place) <
                                             kSameHead * length(other.place - toWhole_.origin);
        };
        const auto same =
            isNamedHead(node) ? std::ranges::find_if(whole_.nodes, isSameHead) : whole_.nodes.end();
        if (same != whole_.nodes.end()) {
            return same - whole_.nodes.begin();
        }
        whole_.nodes.push_back(std::move(node));
        return whole_.nodes.size() - 1;
    }

    void addClip(ModelClip clip, const ModelAsset& asset) {
        std::erase_if(clip.parts, [&](const ModelClip::Part& part) {
            const auto use = firstUse_.find({&asset, part.mesh});
            return use == firstUse_.end() ||
                   whole_.meshes[use->second].shapes != asset.model().meshes[part.mesh].shapes;
        });
        for (ModelClip::Part& part : clip.parts) {
            part.mesh = firstUse_.at({&asset, part.mesh});
        }
        whole_.clips.push_back(std::move(clip));
    }

    const PrefabAvatar& avatar_;
    Project& project_;
    ImportedModels models_;
    Posing posing_;
    Placement toWhole_;
    std::set<std::string> shownShapes_;
    // From a model's meshes to those of the whole.
    std::map<std::pair<const ModelAsset*, std::size_t>, std::size_t> firstUse_;
    std::map<ObjectId, std::size_t> nodes_;
    std::size_t offsets_ = 0;
    std::size_t triangles_ = 0;
    Model whole_;
};

}  // namespace

Model assembleModel(const PrefabAvatar& avatar, ModelDetail detail, Project& project) {
    return Assembler(avatar, detail, project).assemble();
}

}  // namespace facewire::project
