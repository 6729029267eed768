#include "core/avatar/prefab_choice.h"

namespace facewire {
namespace {

// VRCFury lets any owner's "Eyes: Animation" win over another's "Tracking", for good. What Modular
// Avatar has merged counts as the avatar's own, so there the last word wins, which is ours.
bool vrcFuryWouldLoseGaze(const ModelStudy& study) {
    return study.tools.faceEmo || study.gestures.holdsEyes;
}

}  // namespace

Prefab prefabFor(const ModelStudy* study) {
    if (study == nullptr) {
        return Prefab::Either;
    }
    if (study->tools.modularAvatar || vrcFuryWouldLoseGaze(*study)) {
        return Prefab::ModularAvatar;
    }
    return study->tools.vrcFury ? Prefab::VrcFury : Prefab::Either;
}

bool offersVrcFuryPrefab(const ModelStudy& study) {
    return !study.tools.modularAvatar || !vrcFuryWouldLoseGaze(study);
}

Phrase whyModularAvatar(const ModelStudy& study) {
    if (!vrcFuryWouldLoseGaze(study)) {
        return {};
    }
    if (study.tools.faceEmo) {
        return Phrase::tr(
            "The project has FaceEmo, with which the VRCFury prefab would stop your gaze. "
            "So the package has only the Modular Avatar prefab.");
    }
    if (study.tools.modularAvatar) {
        return Phrase::tr(
            "The avatar's own animator holds its eyes, so the VRCFury prefab would stop "
            "your gaze. The package has only the Modular Avatar prefab.");
    }
    return Phrase::tr(
        "The avatar's own animator holds its eyes, so the VRCFury prefab would stop your "
        "gaze. Add Modular Avatar to the project, and use its prefab. The two tools work side by "
        "side.");
}

}  // namespace facewire
