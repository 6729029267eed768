#include "core/avatar/rigging/clip_hints.h"

#include <algorithm>
#include <set>

namespace facewire::rigging {
namespace {

// Of a shape's weight in a clip.
constexpr float kPlainlyShown = 0.5F;
constexpr float kTopOfPulse = 0.9F;
constexpr float kFootOfPulse = 0.1F;

struct ClipFace {
    std::string name;
    std::vector<ShapeName> shown;
};

bool isPulse(const std::vector<float>& values) {
    return std::ranges::max(values) > kTopOfPulse &&
           std::max(values.front(), values.back()) < kFootOfPulse;
}

std::vector<ClipFace> facesOf(const Model& model, const project::FxController* fx) {
    std::vector<ClipFace> faces;
    for (const ModelClip& clip : model.clips) {
        ClipFace& face = faces.emplace_back(ClipFace{clip.name, {}});
        for (const ModelClip::Part& part : clip.parts) {
            if (const ModelMesh& mesh = model.meshes[part.mesh]; part.weight >= kPlainlyShown) {
                face.shown.emplace_back(mesh.path, mesh.shapes[part.shape]);
            }
        }
    }
    for (std::size_t index = 0; fx != nullptr && index < fx->motions.size(); ++index) {
        ClipFace& face = faces.emplace_back(ClipFace{fx->motions[index].name, {}});
        for (const project::FxCurve& curve : fx->motions[index].curves) {
            if (curve.values.back() >= kPlainlyShown) {
                face.shown.push_back(fx->shapes[curve.shape]);
            }
        }
    }
    return faces;
}

using ByShape = std::map<ShapeName, Movement*>;

// By its own name, or else by those of its shapes.
Feelings feelingsOf(const ClipFace& face, const ByShape& movements) {
    Feelings feelings = readExpressionName(face.name).feelings;
    if (feelings.none()) {
        for (const ShapeName& shape : face.shown) {
            feelings |= movements.contains(shape) ? movements.at(shape)->name.feelings : Feelings();
        }
    }
    return feelings;
}

// A shape that serves faces of different feelings has none of its own.
void addFeelings(const std::vector<ClipFace>& faces, const ByShape& movements) {
    std::set<const Movement*> seen;
    for (const ClipFace& face : faces) {
        const Feelings feelings = feelingsOf(face, movements);
        for (const ShapeName& shape : face.shown) {
            if (feelings.count() == 1 && movements.contains(shape)) {
                Movement& movement = *movements.at(shape);
                const bool isFirst = seen.insert(&movement).second;
                movement.feelingsOfClips = isFirst ? feelings : movement.feelingsOfClips & feelings;
            }
        }
    }
}

void addBlinks(const project::FxController& fx, const ByShape& movements) {
    for (const project::FxMotion& motion : fx.motions) {
        for (const project::FxCurve& curve : motion.curves) {
            const auto found = movements.find(fx.shapes[curve.shape]);
            if (found != movements.end() && isPulse(curve.values) &&
                !found->second->name.isOfAnotherPart(slot::Blink)) {
                found->second->name.hints.set(slot::Blink);
            }
        }
    }
}

}  // namespace

void applyClipHints(const Model& model, const project::FxController* fx, Movements& movements) {
    ByShape byShape;
    for (Movement& movement : movements) {
        for (const ShapeTarget& target : movement.isClip ? ShapeTargets() : movement.targets) {
            byShape[{target.mesh, target.shape}] = &movement;
        }
    }
    addFeelings(facesOf(model, fx), byShape);
    if (fx != nullptr) {
        addBlinks(*fx, byShape);
    }
}

}  // namespace facewire::rigging
