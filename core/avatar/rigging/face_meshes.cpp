#include "core/avatar/rigging/face_meshes.h"

#include <algorithm>
#include <set>

#include "core/avatar/rigging/expression_names.h"

namespace facewire::rigging {
namespace {

// Of what the face's shapes move, and of what moves one point. A chin also follows the neck.
constexpr float kLeastLoadOfHead = 0.3F;

bool namesAnExpression(const std::string& shape) {
    const ExpressionName name = readExpressionName(shape);
    return !name.isDecoration && (name.role || name.suggests(slot::Blink));
}

// What speaks for a mesh being the face.
struct Claim {
    bool isInDescriptor = false;
    std::set<std::size_t> expressions;  // Among its shapes.
};

std::vector<Claim> claimsOf(const Model& model,
                            const std::optional<project::Descriptor>& descriptor) {
    std::vector<Claim> claims;
    for (std::size_t index = 0; index < model.meshes.size(); ++index) {
        const ModelMesh& mesh = model.meshes[index];
        Claim& claim = claims.emplace_back();
        for (std::size_t shape = 0; shape < mesh.shapes.size(); ++shape) {
            const bool isVrchats =
                descriptor && descriptor->writes({mesh.path, mesh.shapes[shape]});
            claim.isInDescriptor |= isVrchats;
            // Clothes that were cut from the body still list the face's shapes.
            const bool moves =
                !model.geometry || !model.geometry->shapesOfMesh[index][shape].empty();
            if (moves && (isVrchats || namesAnExpression(mesh.shapes[shape]))) {
                claim.expressions.insert(shape);
            }
        }
    }
    for (const ModelClip& clip : model.clips) {
        if (namesAnExpression(clip.name)) {
            for (const ModelClip::Part& part : clip.parts) {
                claims[part.mesh].expressions.insert(part.shape);
            }
        }
    }
    return claims;
}

class Skeleton {
public:
    explicit Skeleton(const Model& model) : model_(model), headAbove_(model.nodes.size()) {
        std::vector<bool> isMesh(model.nodes.size());
        for (const Surface& surface : model.surfaces) {
            isMesh.at(surface.node) = true;
        }
        for (std::size_t bone = 1; bone < model.nodes.size(); ++bone) {
            const bool isHead = !isMesh[bone] && isHeadBone(model.nodes[bone].name);
            headAbove_[bone] = isHead ? bone : headAbove_[model.nodes[bone].parent];
        }
    }

    // A mesh that is switched off is read without its triangles and bones.
    bool isShown(std::size_t mesh) const {
        return mesh < model_.surfaces.size() && !model_.surfaces[mesh].triangles.empty();
    }

    // The head that carries most of what these shapes move, or without any, of the whole mesh.
    std::size_t headOf(std::size_t mesh, const std::set<std::size_t>& shapes) const {
        if (!model_.geometry || !isShown(mesh)) {
            return kNoHead;
        }
        const Surface& surface = model_.surfaces[mesh];
        if (surface.influences.empty()) {
            return headAbove_[surface.node];
        }
        std::vector<bool> counts(surface.pointCount, shapes.empty());
        for (const std::size_t shape : shapes) {
            for (const Offset& offset : model_.geometry->shapesOfMesh[mesh][shape]) {
                counts.at(offset.vertex - surface.firstPoint) = true;
            }
        }
        std::vector<float> loads(model_.nodes.size());
        for (const Influence& influence : surface.influences) {
            loads[headAbove_[influence.bone]] += counts[influence.point] ? influence.weight : 0;
        }
        loads[kNoHead] *= kLeastLoadOfHead;
        return std::ranges::max_element(loads) - loads.begin();
    }

    void markPointsOffHead(std::size_t mesh, std::size_t head, std::vector<bool>& isOnHead) const {
        const Surface& surface = model_.surfaces[mesh];
        std::vector<float> leads(surface.pointCount);
        for (const Influence& influence : surface.influences) {
            leads[influence.point] +=
                influence.weight * (isWithin(influence.bone, head) ? 1 : -kLeastLoadOfHead);
        }
        for (std::uint32_t point = 0; point < surface.pointCount; ++point) {
            isOnHead[surface.firstPoint + point] = leads[point] >= 0;
        }
    }

    static constexpr std::size_t kNoHead = 0;

private:
    // A bone of the face may be called "ForeHead".
    bool isWithin(std::size_t bone, std::size_t head) const {
        std::size_t above = headAbove_[bone];
        while (above != head && above != kNoHead) {
            above = headAbove_[model_.nodes[above].parent];
        }
        return above == head;
    }

    const Model& model_;
    std::vector<std::size_t> headAbove_;  // For each bone, the nearest head at or above it.
};

}  // namespace

FaceMeshes findFaceMeshes(const Model& model,
                          const std::optional<project::Descriptor>& descriptor) {
    FaceMeshes face{{},
                    std::vector<bool>(model.geometry ? model.geometry->points.size() : 0, true)};
    const std::vector<Claim> claims = claimsOf(model, descriptor);
    if (claims.empty()) {
        return face;
    }
    const auto strength = [](const Claim& claim) {
        return std::pair(claim.isInDescriptor, claim.expressions.size());
    };
    const std::size_t main = std::ranges::max_element(claims, {}, strength) - claims.begin();
    const Skeleton skeleton(model);
    const std::size_t head = skeleton.headOf(main, claims[main].expressions);
    for (std::size_t mesh = 0; mesh < claims.size(); ++mesh) {
        const Claim& claim = claims[mesh];
        const std::size_t ownHead = skeleton.headOf(mesh, claim.expressions);
        const bool isOnHead = head == Skeleton::kNoHead || ownHead == head;
        if (claim.isInDescriptor) {
            face.roles.push_back(MeshRole::Face);
        } else if (skeleton.isShown(main) && !skeleton.isShown(mesh)) {
            face.roles.push_back(MeshRole::Hidden);
        } else if (!isOnHead) {
            const bool hasAFace = ownHead != Skeleton::kNoHead && !claim.expressions.empty();
            face.roles.push_back(hasAFace ? MeshRole::Follower : MeshRole::Apart);
        } else {
            face.roles.push_back(claim.expressions.empty() ? MeshRole::OnHead : MeshRole::Face);
        }
        // The descriptor may name a mesh with bones of its own.
        if (head != Skeleton::kNoHead && (isOnHead || !claim.isInDescriptor)) {
            skeleton.markPointsOffHead(mesh, head, face.isOnHead);
        }
    }
    return face;
}

}  // namespace facewire::rigging
