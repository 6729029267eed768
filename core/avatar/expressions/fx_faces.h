#pragma once

#include "core/avatar/rigging/model_study.h"

namespace facewire::expressions {

// The clips of an FX controller that change the resting face: those of gestures first, then those
// of menus and contacts. The same face may come several times.
Expressions facesOfClips(const project::FxController& fx, const gestures::FaceShapes& face,
                         const ModelStudy& study);

}  // namespace facewire::expressions
