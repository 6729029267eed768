#include "core/avatar/rigging/gathering.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

#include "core/face/recipes/recipe_file.h"

namespace facewire::rigging {
namespace {

constexpr std::ptrdiff_t kShapesThatShowAStray = 8;
constexpr std::size_t kMostClips = 40;
constexpr std::size_t kMostMeshesOfExpression = kMaxShapesOfMove / 8;

// Of the model's size. Only a toggle throws a part further, and its square must stay finite.
constexpr float kLongestOffset = 4;
constexpr float kSmallestModel = 1e-9F;
constexpr float kSameOffsetError = 0.02F;
constexpr float kLeastShareOnHead = 0.2F;

// How far apart the parts of one expression may lie, in the sum of their spreads.
constexpr float kReachOfNumberedParts = 0.25F;
constexpr float kReachOfNamedParts = 3;

void scaleToUnitSize(ModelGeometry& geometry) {
    const float factor = unitScale(geometry);
    for (Vec3& point : geometry.points) {
        point = point * factor;
    }
    for (std::vector<Offsets>& shapes : geometry.shapesOfMesh) {
        for (Offsets& shape : shapes) {
            for (Offset& offset : shape) {
                offset.by = offset.by * std::min(factor, kLongestOffset / length(offset.by));
            }
        }
    }
}

// When a mesh is edited after its shapes were made, all those shapes put the edited vertices back.
// So an offset that most of a mesh's shapes give a vertex belongs to none of them.
void removeStrayOffsets(std::vector<Offsets>& shapes) {
    struct Tally {
        Vec3 by;
        std::ptrdiff_t lead = 0;  // Boyer and Moore's majority vote.
        std::ptrdiff_t count = 0;

        bool isLike(const Offset& offset) const {
            return length(by - offset.by) < kSameOffsetError * length(by);
        }
    };
    std::unordered_map<std::uint32_t, Tally> tallies;
    for (const Offsets& shape : shapes) {
        for (const Offset& offset : shape) {
            Tally& tally = tallies[offset.vertex];
            if (tally.lead == 0) {
                tally.by = offset.by;
            }
            tally.lead += tally.isLike(offset) ? 1 : -1;
        }
    }
    for (const Offsets& shape : shapes) {
        for (const Offset& offset : shape) {
            Tally& tally = tallies[offset.vertex];
            tally.count += tally.isLike(offset) ? 1 : 0;
        }
    }
    const auto moving =
        std::ranges::count_if(shapes, [](const Offsets& shape) { return !shape.empty(); });
    for (Offsets& shape : shapes) {
        std::erase_if(shape, [&](const Offset& offset) {
            const Tally& tally = tallies[offset.vertex];
            return tally.count >= std::max(kShapesThatShowAStray, moving / 2) &&
                   tally.isLike(offset);
        });
    }
}

Movements clipMovements(const Model& model) {
    Movements movements;
    for (const ModelClip& clip : model.clips) {
        Movement movement{.targets = {}, .name = readExpressionName(clip.name), .isClip = true};
        if (!movement.name.role || movements.size() == kMostClips ||
            clip.parts.size() > kMostMeshesOfExpression) {
            continue;
        }
        for (const ModelClip::Part& part : clip.parts) {
            const ModelMesh& mesh = model.meshes[part.mesh];
            movement.targets.push_back({mesh.path, mesh.shapes[part.shape], part.weight});
            if (model.geometry) {
                addTo(movement.offsets, model.geometry->shapesOfMesh[part.mesh][part.shape],
                      part.weight);
            }
        }
        if (model.geometry) {
            movement.is = summarise(movement.offsets, model.geometry->points);
        }
        movements.push_back(std::move(movement));
    }
    return movements;
}

// Equal numbers on two meshes may well be chance, and a pet has a blink of its own, so such shapes
// must agree more closely.
bool belongTogether(const Movement& one, const Movement& other, MeshRole role) {
    const bool sharesMesh =
        std::ranges::count(one.targets, other.targets[0].mesh, &ShapeTarget::mesh) > 0;
    if ((sharesMesh && one.name.isFollower == other.name.isFollower) ||
        one.targets.size() == kMostMeshesOfExpression) {
        return false;
    }
    const std::string& key = one.name.key;
    const bool isNumbered =
        !one.name.role && (key.empty() || (key.back() >= '0' && key.back() <= '9'));
    const float distance = length(one.is.centre - other.is.centre);
    const float reach = one.is.spread + other.is.spread;
    // "Teeth Upper" does not follow the brows' "Upper".
    const bool followsBrows =
        one.name.isFollower != other.name.isFollower && one.name.isOfPartOf(slot::BrowsUp);
    return isNumbered || followsBrows || role >= MeshRole::Apart
               ? distance < kReachOfNumberedParts * reach && dot(one.is.push, other.is.push) > 0
               : distance <= kReachOfNamedParts * reach;
}

class Gatherer {
public:
    Gatherer(Model& model, const FaceMeshes& face)
        : model_(model),
          roles_(face.roles),
          isOnHead_(face.isOnHead),
          movements_(clipMovements(model)) {}

    Movements gather() {
        std::vector<std::size_t> faceFirst(model_.meshes.size());
        std::iota(faceFirst.begin(), faceFirst.end(), 0);
        std::ranges::stable_sort(faceFirst, {}, [this](std::size_t mesh) { return roles_[mesh]; });
        for (const std::size_t mesh : faceFirst) {
            for (std::size_t shape = 0; shape < model_.meshes[mesh].shapes.size(); ++shape) {
                add(mesh, shape);
            }
        }
        if (model_.geometry) {
            std::erase_if(movements_, [](const Movement& one) { return one.is.energy == 0; });
        }
        return std::move(movements_);
    }

private:
    void add(std::size_t mesh, std::size_t shape) {
        const std::string& name = model_.meshes[mesh].shapes[shape];
        Movement movement{{{model_.meshes[mesh].path, name}}, readExpressionName(name)};
        if (model_.geometry) {
            movement.offsets = std::move(model_.geometry->shapesOfMesh[mesh][shape]);
            movement.is = summarise(movement.offsets, model_.geometry->points);
            if (movement.is.energy == 0) {
                return;
            }
        }
        if (roles_[mesh] <= MeshRole::OnHead && !isOnHead(movement)) {
            movement.name = {.isDecoration = true};
            return movements_.push_back(std::move(movement));
        }
        movement.isOfFaceMesh = roles_[mesh] == MeshRole::Face;
        const auto first = firstOfKey_.find(movement.name.key);
        if (first != firstOfKey_.end() &&
            belongTogether(movements_[first->second], movement, roles_[mesh])) {
            if (roles_[mesh] == MeshRole::Hidden) {
                movement.offsets.clear();  // It goes along, but is no part of what is seen.
            }
            join(movements_[first->second], std::move(movement));
        } else if (roles_[mesh] <= MeshRole::OnHead) {
            firstOfKey_.emplace(movement.name.key, movements_.size());
            movements_.push_back(std::move(movement));
        }
    }

    // One mesh may hold the body, a prop and the face.
    bool isOnHead(const Movement& movement) const {
        float energy = 0;
        for (const auto& [vertex, by] : movement.offsets) {
            energy += isOnHead_[vertex] ? dot(by, by) : 0;
        }
        return energy >= kLeastShareOnHead * movement.is.energy;
    }

    void join(Movement& whole, Movement part) const {
        if (whole.name.isFollower) {
            whole.name = part.name;
        }
        if (whole.parts.empty()) {
            whole.parts.push_back(whole.offsets);
        }
        whole.targets.push_back(part.targets[0]);
        if (model_.geometry) {
            addTo(whole.offsets, part.offsets, 1);
            whole.is = summarise(whole.offsets, model_.geometry->points);
        }
        whole.parts.push_back(std::move(part.offsets));
    }

    Model& model_;
    const std::vector<MeshRole>& roles_;
    const std::vector<bool>& isOnHead_;
    Movements movements_;
    std::map<std::string, std::size_t> firstOfKey_;
};

}  // namespace

float unitScale(const ModelGeometry& geometry) {
    float size = 0;
    for (const Vec3& point : geometry.points) {
        size = std::max(size, length(point));
    }
    return size > kSmallestModel ? 1 / size : 1;
}

Movements gatherMovements(Model& model, const FaceMeshes& face) {
    if (model.geometry) {
        scaleToUnitSize(*model.geometry);
        std::ranges::for_each(model.geometry->shapesOfMesh, removeStrayOffsets);
    }
    return Gatherer(model, face).gather();
}

}  // namespace facewire::rigging
