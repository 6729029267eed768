#include "core/avatar/expressions/found_faces.h"

#include <algorithm>
#include <cmath>

#include "core/avatar/expressions/fx_faces.h"
#include "core/avatar/rigging/expression_names.h"
#include "core/base/text.h"
#include "core/face/expressions/feelings.h"

namespace facewire::expressions {
namespace {

// Far more than can be shown, so that the user has the next ones after deleting some.
constexpr std::size_t kMostFound = 4 * kMaxExpressions;

constexpr std::string_view kPresetPrefix = "preset.";

// A VRM's blink, vowels and gaze are moves, and so are the clips of perfect sync.
bool isPresetOfAMove(std::string_view name) {
    return findShape(name) || lowerCase(name).starts_with("look") || namesNoExpression(name) ||
           rigging::readExpressionName(std::string(kPresetPrefix).append(name)).isViseme();
}

Expressions presetFaces(const Model& model) {
    Expressions faces;
    for (const ModelClip& clip : model.clips) {
        Expression preset{
            clip.name.substr(clip.name.starts_with(kPresetPrefix) ? kPresetPrefix.size() : 0)};
        for (const ModelClip::Part& part : clip.parts) {
            const ModelMesh& mesh = model.meshes[part.mesh];
            preset.shapes.push_back({mesh.path, mesh.shapes[part.shape], part.weight});
        }
        if (!isPresetOfAMove(preset.name)) {
            faces.push_back(std::move(preset));
        }
    }
    return faces;
}

// A name such as "face.sad" may be that of a brow, on a mesh that is called "face".
bool isWholeFace(const ShapeName& shape, const ModelStudy& study) {
    if (!study.place) {
        return namesAWholeFace(shape.second);
    }
    constexpr float kClearly = 0.15F;
    const rigging::ShapeEffect effect =
        rigging::effectOf(study.effects, {{shape.first, shape.second}});
    const bool movesMouth = std::max(effect.lips, effect.mouth) > kClearly;
    const bool movesLids = std::max(std::abs(effect.lids[0]), std::abs(effect.lids[1])) > kClearly;
    const bool movesBrows = effect.brows > kClearly;
    if (namesAWholeFace(shape.second)) {
        return movesMouth || movesLids;
    }
    return movesMouth && (movesLids || movesBrows) && namesAFeeling(shape.second);
}

Expressions wholeFaceShapes(const ModelStudy& study) {
    Expressions faces;
    for (const ModelMesh& mesh : study.meshes) {
        if (std::ranges::count(study.faceMeshes, mesh.path) == 0) {
            continue;
        }
        for (const std::string& shape : mesh.shapes) {
            if (isWholeFace({mesh.path, shape}, study) && faces.size() < kMostFound) {
                faces.push_back({shape, shapesNamed({{shape, 1}}, study)});
            }
        }
    }
    return faces;
}

std::string freeNameAmong(const Expressions& faces, const std::string& wanted) {
    Expression named{asExpressionName(wanted)};
    for (int number = 2; named.name.empty() || numberOfExpression(wholeNameOf(named), faces) > 0;
         ++number) {
        constexpr std::size_t kRoomForANumber = 8;
        named.name = asExpressionName(printable(wanted, kMaxExpressionNameBytes - kRoomForANumber) +
                                      " " + std::to_string(number));
    }
    return named.name;
}

// Each hand often has its own copy of a clip.
Expressions eachOnce(Expressions all) {
    Expressions faces;
    for (Expression& face : all) {
        if (!face.shapes.empty() && faces.size() < kMostFound &&
            std::ranges::count(faces, face.shapes, &Expression::shapes) == 0) {
            face.name = freeNameAmong(faces, face.name);
            faces.push_back(std::move(face));
        }
    }
    return faces;
}

}  // namespace

std::vector<ExpressionShape> shapesNamed(const NamedWeights& weights, const ModelStudy& study) {
    std::vector<ExpressionShape> shapes;
    for (const ModelMesh& mesh : study.meshes) {
        if (std::ranges::count(study.followerMeshes, mesh.path) > 0) {
            continue;
        }
        for (const auto& [name, weight] : weights) {
            if (std::ranges::count(mesh.shapes, name) > 0) {
                shapes.push_back({mesh.path, name, weight});
            }
        }
    }
    return shapes;
}

Expressions findFaces(const Model& model, const std::optional<project::UnitySetup>& setup,
                      const gestures::FaceShapes& face, const ModelStudy& study) {
    Expressions faces = setup ? facesOfClips(setup->fx, face, study) : Expressions();
    std::ranges::move(presetFaces(model), std::back_inserter(faces));
    // The decoder may not touch those shapes, so such a face would show nothing.
    std::erase_if(faces, [&](const Expression& one) {
        return std::ranges::all_of(one.shapes, [&](const ExpressionShape& shape) {
            return study.vrchat.writes({shape.mesh, shape.shape});
        });
    });
    faces = eachOnce(std::move(faces));
    return faces.empty() ? eachOnce(wholeFaceShapes(study)) : faces;
}

}  // namespace facewire::expressions
