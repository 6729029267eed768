#include "core/avatar/write/script/native_lines.h"

#include <map>

#include <fmt/format.h>

#include "core/avatar/write/decoder/vrm_converter.h"
#include "core/avatar/write/native/limits.h"
#include "core/avatar/write/native/native_face.h"
#include "core/avatar/write/native/packages.h"
#include "core/avatar/write/script/words.h"
#include "core/face/layouts/lip_sync.h"
#include "core/face/layouts/native_keys.h"

namespace facewire::avatar {
namespace {

// Sets and behaviours that were switched off must not come to life beside ours.
constexpr const char* kSwitchOn = R"(fresh faceTrackingMeshes
fresh faceTrackingBlendshapesSetList
fresh faceTrackingParameterBehaviors
fresh visemeDampenMode None
field enableFaceTracking true
field useAllTrackingKeys true
swap customEyeLookSettings.eyelidType Blendshapes FaceTracking
swap customEyeLookSettings.eyeGazeMode BoneRotation Both
)";

std::string mixLines(const NativeFace& face) {
    std::map<std::string, std::string> ofMesh;
    std::string eyelids;
    for (const NativeShape& shape : face.shapes) {
        for (const NativeShape::Part& part : shape.parts) {
            ofMesh[part.mesh] += fmt::format("mix {} {} {:.4f}\n", asWord(shape.name),
                                             asWord(part.shape), part.weight);
        }
        if (const auto eyelid = shape.eyelid) {
            eyelids += fmt::format("eyelid {} {}\n", asWord(shape.name), *eyelid);
        }
    }
    std::string text;
    for (const auto& [path, lines] : ofMesh) {
        text += fmt::format("mesh {}{}\n{}{}", asWord(path),
                            face.isVrm ? " " + asWord(pathAfterVrmConverter(path)) : "",
                            face.shapesAreGuessed ? "guessed\n" : "", lines);
    }
    return text + eyelids;
}

std::string setLines(const std::string& name, int weight) {
    return fmt::format(R"(item faceTrackingBlendshapesSetList {0}
field setName {1}
field setWeight {2}
field faceTrackingBlendshapeNames {3}
field faceTrackingBlendshapeMultipliers {3} 1
field visemeBlendshapeNames {4}
field visemeBlendshapeMultipliers {4} 1
)",
                       kMostSets, asWord(name), weight, kNativeKeyCount, kVisemeNames.size());
}

std::string behaviourLines(const std::string& mode, const std::string& formula) {
    return fmt::format(R"(item faceTrackingParameterBehaviors {}
field targetMode {}
field combineMode Custom
field customExpression {}
)",
                       kMostBehaviours, mode, asWord(formula));
}

}  // namespace

std::string nativeLines(const NativeFace& face) {
    std::string text = mixLines(face);
    for (const LeastVersion& least : kLeastVersions) {
        text += fmt::format("needs {} {} {}\n", least.package, least.version, asWord(least.title));
    }
    text += kSwitchOn + setLines(kFaceSet, 0) + setLines(kOpeningSet, 0) + setLines(kOwnLidsSet, 1);
    if (face.takesVisemes) {
        text += setLines(kVisemeSet, 1) +
                "visemes\nswap lipSync VisemeBlendShape VisemeBlendShapeFaceTracking\n";
    }
    for (const NativeShape& shape : face.shapes) {
        text += behaviourLines("ApplyToBlendshape", shape.formula) +
                fmt::format("field targetBlendshapeName {}\nfield weightBlendSetName {}\n",
                            asWord(shape.name), asWord(shape.set));
    }
    for (const ForwardedParameter& parameter : face.forwarded) {
        text += behaviourLines("ForwardToAnimator", parameter.formula) +
                fmt::format("field outputParameterName {}\n", asWord(parameter.name));
    }
    return text + fmt::format("meshes faceTrackingMeshes {}\n", kMostNativeMeshes);
}

}  // namespace facewire::avatar
