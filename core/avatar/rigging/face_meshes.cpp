#include "core/avatar/rigging/face_meshes.h"

#include <algorithm>

#include "core/avatar/rigging/expression_names.h"
#include "core/base/text.h"

namespace facewire::rigging {
namespace {

bool namesAnExpression(const std::string& shape) {
    const ExpressionName name = readExpressionName(shape);
    return !name.isDecoration && (name.role || name.suggests(slot::Blink));
}

bool isNamedIn(const project::Descriptor& descriptor, const ModelMesh& mesh) {
    return std::ranges::any_of(mesh.shapes, [&](const std::string& shape) {
        return descriptor.writes({mesh.path, shape});
    });
}

class Skeleton {
public:
    explicit Skeleton(const Model& model) : model_(model) {}

    // The nearest head at or above the bone that carries most of the mesh's expressions.
    std::optional<std::size_t> headOf(std::size_t mesh) const {
        const std::vector<float> loads = loadsOf(mesh);
        std::map<std::size_t, float> loadOfHead;
        for (std::size_t bone = 0; bone < loads.size(); ++bone) {
            if (const auto head = loads[bone] > 0 ? headAbove(bone) : std::nullopt) {
                loadOfHead[*head] += loads[bone];
            }
        }
        const auto heaviest = std::ranges::max_element(
            loadOfHead, {}, [](const auto& entry) { return entry.second; });
        return heaviest == loadOfHead.end() ? std::nullopt : std::optional(heaviest->first);
    }

    // A mesh that is switched off is read without its triangles and bones.
    bool isShown(std::size_t mesh) const {
        return model_.geometry && mesh < model_.surfaces.size() &&
               !model_.surfaces[mesh].triangles.empty();
    }

private:
    // How much of what the mesh's shapes move each bone carries.
    std::vector<float> loadsOf(std::size_t mesh) const {
        if (!model_.geometry || !isShown(mesh)) {
            return {};
        }
        const Surface& surface = model_.surfaces[mesh];
        std::vector<bool> isMoved(surface.pointCount);
        for (const Offsets& shape : model_.geometry->shapesOfMesh[mesh]) {
            for (const Offset& offset : shape) {
                isMoved.at(offset.vertex - surface.firstPoint) = true;
            }
        }
        std::vector<float> loads(model_.nodes.size());
        for (const Influence& influence : surface.influences) {
            loads[influence.bone] += isMoved[influence.point] ? influence.weight : 0;
        }
        if (surface.influences.empty()) {
            loads[surface.node] = 1;
        }
        return loads;
    }

    std::optional<std::size_t> headAbove(std::size_t bone) const {
        for (; bone != 0; bone = model_.nodes[bone].parent) {
            if (isHeadBone(model_.nodes[bone].name) &&
                std::ranges::count(model_.surfaces, bone, &Surface::node) == 0) {
                return bone;
            }
        }
        return std::nullopt;
    }

    const Model& model_;
};

}  // namespace

std::vector<MeshRole> findFaceMeshes(const Model& model,
                                     const std::optional<project::Descriptor>& descriptor) {
    struct Claim {
        bool isInDescriptor;
        std::ptrdiff_t expressions;
    };
    std::vector<Claim> claims;
    claims.reserve(model.meshes.size());
    for (const ModelMesh& mesh : model.meshes) {
        claims.push_back({descriptor && isNamedIn(*descriptor, mesh),
                          std::ranges::count_if(mesh.shapes, namesAnExpression)});
    }
    for (const ModelClip& clip : model.clips) {
        for (const ModelClip::Part& part : clip.parts) {
            claims[part.mesh].expressions += namesAnExpression(clip.name) ? 1 : 0;
        }
    }
    const auto strongest = std::ranges::max_element(claims, {}, [](const Claim& one) {
        return std::pair(one.isInDescriptor, one.expressions);
    });

    const Skeleton skeleton(model);
    const std::size_t main = strongest - claims.begin();
    const std::optional<std::size_t> head = skeleton.headOf(main);
    std::vector<MeshRole> roles;
    for (std::size_t mesh = 0; mesh < claims.size(); ++mesh) {
        if (claims[mesh].isInDescriptor) {
            roles.push_back(MeshRole::Face);
        } else if (skeleton.isShown(main) && !skeleton.isShown(mesh)) {
            roles.push_back(MeshRole::Hidden);
        } else if (head && skeleton.headOf(mesh) != head) {
            roles.push_back(MeshRole::Apart);
        } else {
            roles.push_back(claims[mesh].expressions > 0 ? MeshRole::Face : MeshRole::OnHead);
        }
    }
    return roles;
}

bool hasFaceOfItsOwn(const ModelMesh& mesh) {
    return std::ranges::any_of(mesh.shapes, [](const std::string& shape) {
        const ExpressionName name = readExpressionName(shape);
        return name.role == slot::Blink || name.isVowel();
    });
}

}  // namespace facewire::rigging
