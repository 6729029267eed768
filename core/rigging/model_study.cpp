#include "core/rigging/model_study.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/rigging/face_space.h"
#include "core/rigging/gathering.h"
#include "core/rigging/name_checks.h"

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
            throw UserError(fmt::format("The model has no face mesh {}.", inQuotes(path)),
                            fmt::format("Choose among {}.", printable(joined(withShapes))));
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

// False if the geometry shows no face.
bool castByGeometry(Movements& movements, std::vector<Vec3>& points, ModelStudy& study) {
    if (!moveIntoFaceSpace(movements, points)) {
        return false;
    }
    FaceView face{movements, points};
    castLids(face, study.casting);
    const bool isTrackingSet = boundShapes(study.named).size() >= kShapesOfTrackingSet;
    if (face.unit == 0 || (isTrackingSet && face.blink.offsets.empty())) {
        return false;
    }
    castMouth(face, study.casting);
    castBrows(face, study.casting);
    if (!isTrackingSet) {
        checkArkitNames(face, study.trusted);
        study.misnamed = misnamedShapes(face, study.meshes);
    }
    return true;
}

void studyMovements(Model& model, ModelStudy& study) {
    Movements movements = gatherMovements(model);
    if (model.geometry) {
        if (castByGeometry(movements, model.geometry->points, study)) {
            return;
        }
        study.whyByNames = "has no vowel or blink that shows where its face is";
    }
    study.casting = castByNames(movements);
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
    Model model = readModel(file, ModelDetail::Names);
    keepOnly(onlyMeshes, model);
    if (shapeCount(model) <= kMaxStudiedShapes && !isFullSet(matchShapes(model))) {
        model = readModel(file, ModelDetail::Geometry);
        keepOnly(onlyMeshes, model);
    }
    return studyModel(std::move(model));
}

ModelStudy studyModel(Model model) {
    const std::vector<MeshBinding> named = matchShapes(model);
    ModelStudy study{model.file, model.meshes, named, named};
    study.whyByNames = model.whyNoGeometry;
    if (shapeCount(model) > kMaxStudiedShapes) {
        study.whyByNames =
            fmt::format("has more than the limit of {} blendshapes", kMaxStudiedShapes);
        return study;
    }
    if (model.geometry && !hasMovingShapes(*model.geometry)) {
        study.whyByNames = "has no blendshapes that move a face";
        model.geometry.reset();
    }
    studyMovements(model, study);
    return study;
}

}  // namespace facewire
