#include "core/avatar/expressions/fx_faces.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/face/expressions/feelings.h"

namespace facewire::expressions {
namespace {

using project::FxController;
using project::FxMotion;
using project::FxNode;

constexpr float kLeastChange = 0.05F;

// What plays a layer's clips.
enum class Cause { Menu, Hands, Talk };

Cause causeOf(const std::string& parameter) {
    if (parameter.starts_with("GestureLeft") || parameter.starts_with("GestureRight")) {
        return Cause::Hands;
    }
    const bool isTracking =
        parameter.starts_with("Facewire/") || parameter.find("v2/") != std::string::npos;
    return parameter == gestures::kVisemeParameter || isTracking ? Cause::Talk : Cause::Menu;
}

// A layer of gestures may ask for the viseme too, so the hands come first.
std::vector<Cause> causesOfLayers(const FxController& fx) {
    std::vector<Cause> causes(fx.layers.size(), Cause::Menu);
    const auto note = [&](std::size_t layer, std::size_t parameter) {
        const Cause cause = causeOf(fx.parameters[parameter].name);
        if (cause != Cause::Menu && causes[layer] != Cause::Hands) {
            causes[layer] = cause;
        }
    };
    const auto noteAll = [&](std::size_t layer, const std::vector<project::FxTransition>& all) {
        for (const project::FxTransition& transition : all) {
            for (const project::FxCondition& condition : transition.conditions) {
                note(layer, condition.parameter);
            }
        }
    };
    for (std::size_t layer = 0; layer < fx.layers.size(); ++layer) {
        noteAll(layer, fx.layers[layer].fromAnyState);
    }
    for (const FxNode& node : fx.nodes) {
        noteAll(node.layer, node.transitions);
        noteAll(node.layer, node.entries);
        if (fx.motions[node.motion].kind != FxMotion::Kind::Direct) {
            note(node.layer, fx.motions[node.motion].x);
        }
    }
    return causes;
}

class ClipFaces {
public:
    ClipFaces(const FxController& fx, const gestures::FaceShapes& face, const ModelStudy& study)
        : fx_(fx), face_(face), study_(study) {
        for (const ModelMesh& mesh : study.meshes) {
            for (const std::string& shape : mesh.shapes) {
                existing_.emplace(mesh.path, shape);
            }
        }
    }

    Expressions find() {
        const std::vector<Cause> causes = causesOfLayers(fx_);
        for (const FxNode& state : fx_.nodes) {
            if (causes[state.layer] == Cause::Hands) {
                addGesture(state.motion);
            }
        }
        for (const FxNode& state : fx_.nodes) {
            // A clip that a parameter scrubs is a slider, which shapes the face for good.
            if (causes[state.layer] == Cause::Menu && !state.time) {
                addMenuFace(state.motion);
                addFacesOfPuppet(fx_.motions[state.motion]);
            }
        }
        return std::move(faces_);
    }

private:
    void addGesture(std::size_t index) {
        if (!visited_.insert(index).second) {
            return;
        }
        const FxMotion& motion = fx_.motions[index];
        if (Expression face = faceOf(motion); changesTheFace(face)) {
            faces_.push_back(std::move(face));
        }
        for (const FxMotion::Child& child : motion.children) {
            addGesture(child.motion);
        }
    }

    void addMenuFace(std::size_t index) {
        if (!visited_.insert(index).second) {
            return;
        }
        Expression face = faceOf(fx_.motions[index]);
        if (changesTheFace(face) && !namesNoExpression(face.name) &&
            (namesAFeeling(face.name) || movesFeatures(face))) {
            faces_.push_back(std::move(face));
        }
    }

    void addFacesOfPuppet(const FxMotion& tree) {
        if (tree.kind == FxMotion::Kind::Plane) {
            for (const FxMotion::Child& child : tree.children) {
                addMenuFace(child.motion);
            }
        }
    }

    // Ears and a tail go along, but not a shape that the user has set on the body.
    Expression faceOf(const FxMotion& clip) const {
        Expression face{clip.name};
        for (const project::FxCurve& curve : clip.curves) {
            const ShapeName& shape = fx_.shapes[curve.shape];
            const float weight = curve.values.back();
            const float rest = study_.gestures.restOf(shape);
            if (std::abs(weight - rest) > kLeastChange && existing_.contains(shape) &&
                (face_.contains(shape) || rest == 0)) {
                face.shapes.push_back({shape.first, shape.second, weight});
            }
        }
        std::ranges::sort(face.shapes, {}, [](const ExpressionShape& part) {
            return std::tie(part.mesh, part.shape);
        });
        return face;
    }

    // One that only takes the user's own touches off the face is a default face, and no expression.
    bool changesTheFace(const Expression& face) const {
        return std::ranges::any_of(face.shapes, [this](const ExpressionShape& part) {
            const ShapeName shape(part.mesh, part.shape);
            return face_.contains(shape) && part.weight > study_.gestures.restOf(shape);
        });
    }

    // As against a toggle that hides glasses or changes the pupils.
    bool movesFeatures(const Expression& face) const {
        constexpr float kClearly = 0.3F;
        ShapeTargets targets;
        for (const ExpressionShape& part : face.shapes) {
            targets.push_back({part.mesh, part.shape, part.weight});
        }
        const rigging::ShapeEffect effect = rigging::effectOf(study_.effects, targets);
        return std::max({std::abs(effect.lids[0]), std::abs(effect.lids[1]), effect.mouth,
                         effect.lips, effect.brows}) > kClearly;
    }

    const FxController& fx_;
    const gestures::FaceShapes& face_;
    const ModelStudy& study_;
    std::set<ShapeName> existing_;
    std::set<std::size_t> visited_;
    Expressions faces_;
};

}  // namespace

Expressions facesOfClips(const FxController& fx, const gestures::FaceShapes& face,
                         const ModelStudy& study) {
    return ClipFaces(fx, face, study).find();
}

}  // namespace facewire::expressions
