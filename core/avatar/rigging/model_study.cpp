#include "core/avatar/rigging/model_study.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/avatar/read/gestures/fx_player.h"
#include "core/avatar/read/project/avatar_files.h"
#include "core/avatar/rigging/face_shapes.h"
#include "core/avatar/rigging/face_space.h"
#include "core/avatar/rigging/gathering.h"
#include "core/avatar/rigging/name_checks.h"
#include "core/avatar/rigging/prefab_hints.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

using namespace rigging;

constexpr std::size_t kShapesOfFullSet = 40;  // Of the 44 besides gaze.
// With this many of ARKit's shapes, a model was made for tracking, and its names are believed.
constexpr std::size_t kShapesOfTrackingSet = 24;
// With fewer moving vertices, it is a placeholder and no face.
constexpr std::size_t kFewestMovingVertices = 12;

std::size_t shapeCount(const Model& model) {
    std::size_t count = 0;
    for (const ModelMesh& mesh : model.meshes) {
        count += mesh.shapes.size();
    }
    return count;
}

void keepOnly(const std::vector<std::string>& paths, Model& model) {
    std::vector<std::string> withShapes;
    for (std::size_t index = 0; index < model.meshes.size(); ++index) {
        ModelMesh& mesh = model.meshes[index];
        if (!mesh.shapes.empty()) {
            withShapes.push_back(mesh.path);
        }
        if (!paths.empty() && std::ranges::count(paths, mesh.path) == 0) {
            mesh.shapes.clear();
            for (ModelClip& clip : model.clips) {
                std::erase_if(clip.parts,
                              [&](const ModelClip::Part& part) { return part.mesh == index; });
            }
        }
    }
    for (const std::string& path : paths) {
        if (std::ranges::count(withShapes, path) == 0) {
            throw UserError(Phrase::tr("The model has no face mesh {0}.").with(inQuotes(path)),
                            Phrase::tr("Choose among {0}.").with(printable(joined(withShapes))));
        }
    }
}

bool hasMovingShapes(const ModelGeometry& geometry) {
    std::set<std::uint32_t> moving;
    for (const std::vector<Offsets>& shapes : geometry.shapesOfMesh) {
        for (const Offsets& shape : shapes) {
            for (std::size_t index = 0; index < std::min(shape.size(), kFewestMovingVertices);
                 ++index) {
                moving.insert(shape[index].vertex);
            }
        }
    }
    return moving.size() >= kFewestMovingVertices;
}

using Setup = std::optional<project::UnitySetup>;

// Nothing if the geometry shows no face.
std::optional<gestures::FaceShapes> castByGeometry(Movements& movements, std::vector<Vec3>& points,
                                                   float scale, ModelStudy& study) {
    const std::optional<Placement> toFace = moveIntoFaceSpace(movements, points);
    if (!toFace) {
        return std::nullopt;
    }
    MeasuredFace face{movements, points};
    castLids(face, study.casting);
    const bool isTrackingSet = boundShapes(study.named).size() >= kShapesOfTrackingSet;
    if (face.unit == 0 || (isTrackingSet && face.blink.offsets.empty())) {
        return std::nullopt;
    }
    study.place = {*toFace * Placement::scaled({scale, scale, scale}), face.unit, face.eyeHeight,
                   face.eyeDepth};
    castMouth(face, study.casting);
    castBrows(face, study.casting);
    if (!isTrackingSet) {
        checkArkitNames(face, study.trusted);
        study.misnamed = misnamedShapes(face, study.meshes);
    }
    return study.isPrefab ? faceShapesOf(face) : gestures::FaceShapes();
}

// Returns the face's shapes, if geometry showed them. The geometry is used up.
std::optional<gestures::FaceShapes> studyMovements(Model& model, const Setup& setup,
                                                   ModelStudy& study) {
    const float scale = model.geometry ? unitScale(*model.geometry) : 1;
    Movements movements = gatherMovements(model);
    if (setup) {
        applyHints(*setup, movements);
    }
    if (std::optional<ModelGeometry> geometry = std::exchange(model.geometry, std::nullopt)) {
        if (auto shapes = castByGeometry(movements, geometry->points, scale, study)) {
            return shapes;
        }
        study.whyByNames = Phrase::tr("has no vowel or blink that shows where its face is");
    }
    study.casting = castByNames(movements);
    return std::nullopt;
}

void studySetup(const project::UnitySetup& setup, const gestures::FaceShapes& face,
                ModelStudy& study) {
    if (setup.descriptor) {
        study.descriptor = setup.descriptor;
        leaveToVrchat(*setup.descriptor, study.casting, study.trusted);
    }
    try {
        study.gestures = gestures::learnGestures(setup.fx, face, setup.resting);
    } catch (const gestures::TooComplex&) {
        study.gestures.resting = setup.resting;
        study.notes.push_back(
            Phrase::tr("The avatar's FX controller is too large to follow, so its gestures may "
                       "show on top of your face."));
    }
}

}  // namespace

bool isFullSet(const std::vector<MeshBinding>& meshes) {
    std::vector<std::size_t> shapes = boundShapes(meshes);
    std::erase_if(shapes, isEyeLook);
    const auto has = [&](std::size_t shape) { return std::ranges::count(shapes, shape) > 0; };
    return shapes.size() >= kShapesOfFullSet && has(shape::EyeBlinkLeft) &&
           has(shape::EyeBlinkRight) && has(shape::JawOpen) &&
           targetsOf(meshes, shape::EyeBlinkLeft) != targetsOf(meshes, shape::EyeBlinkRight);
}

ModelStudy studyModel(const Path& file, const std::vector<std::string>& onlyMeshes) {
    project::AvatarFiles files(file);
    Model model = files.model(ModelDetail::Names);
    keepOnly(onlyMeshes, model);
    if (shapeCount(model) <= kMaxStudiedShapes &&
        (files.setup() || !isFullSet(matchShapes(model)))) {
        model = files.model(ModelDetail::Geometry);
        keepOnly(onlyMeshes, model);
    }
    return studyModel(std::move(model), files.setup());
}

ModelStudy studyModel(Model model, const Setup& setup) {
    const std::vector<MeshBinding> named = matchShapes(model);
    ModelStudy study{.file = model.file,
                     .meshes = model.meshes,
                     .named = named,
                     .trusted = named,
                     .whyByNames = model.whyNoGeometry,
                     .isPrefab = setup.has_value(),
                     .notes = model.notes};
    if (shapeCount(model) > kMaxStudiedShapes) {
        study.whyByNames =
            Phrase::tr("has more than the limit of {0} blendshapes").with(kMaxStudiedShapes);
        study.gestures.resting = setup ? setup->resting : ShapeValues();
        return study;
    }
    if (model.geometry && !hasMovingShapes(*model.geometry)) {
        study.whyByNames = Phrase::tr("has no blendshapes that move a face");
        model.geometry.reset();
    }
    const std::optional<gestures::FaceShapes> face = studyMovements(model, setup, study);
    // A full set is driven by its names, and alike whether or not its geometry was read.
    if (isFullSet(named)) {
        study.whyByNames = {};
        studyMovements(model, setup, study);
    }
    if (setup) {
        studySetup(*setup, face ? *face : faceShapesByNames(study.meshes), study);
    }
    return study;
}

}  // namespace facewire
