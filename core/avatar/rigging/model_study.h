#pragma once

#include "core/avatar/read/gestures/gesture_faces.h"
#include "core/avatar/read/models/shape_names.h"
#include "core/avatar/read/project/tools.h"
#include "core/avatar/read/project/unity_setup.h"
#include "core/avatar/rigging/face_meshes.h"
#include "core/avatar/rigging/shape_effects.h"
#include "core/face/expressions/expression.h"

namespace facewire {

namespace making {
struct MadeShapes;
}
namespace project {
class AvatarFiles;
}

inline constexpr std::size_t kMaxStudiedShapes = 5000;

// In the face's own space, the mouth is the origin, x is the avatar's left, y is up and z is
// forward.
struct FacePlace {
    Placement toFace;
    float unit = 0;  // From the centre plane to the middle of an eye.
    float eyeHeight = 0;
    float eyeDepth = 0;
};

// All that a model says of its face, before the user's corrections. It holds no geometry.
struct ModelStudy {
    Path file;
    std::vector<ModelMesh> meshes;
    std::vector<MeshBinding> named;    // For each mesh, the ARKit shapes that its names promise.
    std::vector<MeshBinding> trusted;  // The same, without those that geometry contradicts.
    // The paths of the meshes whose shapes are the face's: never hair, a hat, clothes or a pet.
    std::vector<std::string> faceMeshes{};
    std::vector<std::string> followerMeshes{};  // Pets, with a face of their own on other bones.
    rigging::Casting casting{};
    rigging::ShapeEffects effects{};
    // If names alone had to do: the reason, which completes "The model".
    Phrase whyByNames{};
    // Shapes whose names mislead, each with words that complete its name.
    std::vector<std::pair<std::string, std::string>> misnamed{};
    std::optional<FacePlace> place{};
    // With the eye bones as well, the eyes would turn twice.
    bool gazeShapesTurnEyeballs = false;

    // The shapes that VRChat writes: by the descriptor, or without one by their usual names.
    project::Descriptor vrchat{};
    rigging::Twins twins{};
    project::Tools tools{};
    Expressions expressions{};  // The artist's own faces, with only their names and weights.
    std::shared_ptr<const making::MadeShapes> made{};  // Null if no shape could be made.

    // These only a prefab can tell.
    bool isPrefab = false;
    std::optional<project::Descriptor> descriptor{};
    gestures::GestureFaces gestures{};

    std::vector<Phrase> notes{};  // What could not be used, in whole sentences.
    std::string avatarName{};     // Among those of its file. Empty for a model file.
    bool isVrm = false;           // And not yet set up for VRChat.

    // Whether it has so many of ARKit's shapes that its names are believed.
    bool wasMadeForTracking() const;
};

// Whether ARKit's shapes alone make a whole face. A few may be missing, and those for gaze.
bool isFullSet(const std::vector<MeshBinding>& meshes);

// The steps of studyModel() that need no geometry of the face. Failures are UserErrors.

Model readForStudy(project::AvatarFiles& files, const std::vector<std::string>& onlyMeshes);
ModelStudy studyNames(const Model& model, const std::optional<project::UnitySetup>& setup);
bool hasTooManyShapes(const Model& model);
void dropPlaceholderGeometry(Model& model, ModelStudy& study);
void listFaceMeshes(const std::vector<rigging::MeshRole>& roles,
                    const std::vector<rigging::Movement>& movements, ModelStudy& study);
void studyGestures(const project::UnitySetup& setup, const gestures::FaceShapes& face,
                   ModelStudy& study);

}  // namespace facewire
