#pragma once

#include "core/avatar/rigging/model_study.h"

// Which of the package's two prefabs works on an avatar.
namespace facewire {

enum class Prefab { Either, ModularAvatar, VrcFury };

// `study` is null without a model.
Prefab prefabFor(const ModelStudy* study);

// False where that prefab would lose the gaze, and the project can use the other.
bool offersVrcFuryPrefab(const ModelStudy& study);

// Why it must be Modular Avatar's. Empty if the choice does not matter.
Phrase whyModularAvatar(const ModelStudy& study);

}  // namespace facewire
