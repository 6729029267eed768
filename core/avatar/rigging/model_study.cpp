#include "core/avatar/rigging/model_study.h"

#include <algorithm>
#include <set>

#include "core/avatar/read/gestures/fx_player.h"
#include "core/avatar/read/project/avatar_files.h"
#include "core/avatar/rigging/movement.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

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

}  // namespace

bool isFullSet(const std::vector<MeshBinding>& meshes) {
    std::vector<std::size_t> shapes = boundShapes(meshes);
    std::erase_if(shapes, isEyeLook);
    const auto has = [&](std::size_t shape) { return std::ranges::count(shapes, shape) > 0; };
    return shapes.size() >= kShapesOfFullSet && has(shape::EyeBlinkLeft) &&
           has(shape::EyeBlinkRight) && has(shape::JawOpen) &&
           targetsOf(meshes, shape::EyeBlinkLeft) != targetsOf(meshes, shape::EyeBlinkRight);
}

bool ModelStudy::wasMadeForTracking() const {
    return boundShapes(named).size() >= kShapesOfTrackingSet;
}

bool hasTooManyShapes(const Model& model) {
    return shapeCount(model) > kMaxStudiedShapes;
}

Model readForStudy(project::AvatarFiles& files, const std::vector<std::string>& onlyMeshes) {
    Model model = files.model(ModelDetail::Names);
    keepOnly(onlyMeshes, model);
    if (!hasTooManyShapes(model)) {
        // The bones and triangles come with a picture's detail, whose troubles are no export's.
        std::vector<Phrase> notes = std::move(model.notes);
        model = files.model(ModelDetail::Picture);
        model.notes = std::move(notes);
        keepOnly(onlyMeshes, model);
    }
    return model;
}

ModelStudy studyNames(const Model& model, const std::optional<project::UnitySetup>& setup) {
    const std::vector<MeshBinding> named = matchShapes(model);
    ModelStudy study{.file = model.file,
                     .meshes = model.meshes,
                     .named = named,
                     .trusted = named,
                     .whyByNames = model.whyNoGeometry,
                     .isPrefab = setup.has_value(),
                     .notes = model.notes,
                     .avatarName = model.avatarName,
                     .isVrm = model.isVrm};
    if (setup) {
        study.descriptor = setup->descriptor;
        study.gestures.resting = setup->resting;
    }
    study.vrchat = study.descriptor ? *study.descriptor : project::assumedDescriptor(study.meshes);
    if (hasTooManyShapes(model)) {
        study.whyByNames =
            Phrase::tr("has more than the limit of {0} blendshapes").with(kMaxStudiedShapes);
    }
    return study;
}

void dropPlaceholderGeometry(Model& model, ModelStudy& study) {
    if (model.geometry && !hasMovingShapes(*model.geometry)) {
        study.whyByNames = Phrase::tr("has no blendshapes that move a face");
        model.geometry.reset();
    }
}

void listFaceMeshes(const std::vector<rigging::MeshRole>& roles,
                    const rigging::Movements& movements, ModelStudy& study) {
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const ModelMesh& mesh = study.meshes[index];
        const auto isUsedIn = [&](const rigging::Movement& movement) {
            return std::ranges::count(movement.targets, mesh.path, &ShapeTarget::mesh) > 0;
        };
        if (roles[index] == rigging::MeshRole::Face) {
            study.faceMeshes.push_back(mesh.path);
        } else if (roles[index] == rigging::MeshRole::Follower &&
                   std::ranges::none_of(movements, isUsedIn)) {
            study.followerMeshes.push_back(mesh.path);
        }
    }
}

void studyGestures(const project::UnitySetup& setup, const gestures::FaceShapes& face,
                   ModelStudy& study) {
    try {
        study.gestures = gestures::learnGestures(setup.fx, face, setup.resting);
    } catch (const gestures::TooComplex&) {
        study.notes.push_back(
            Phrase::tr("The avatar's FX controller is too large to follow, so its gestures may "
                       "show on top of your face."));
    }
}

}  // namespace facewire
