#pragma once

#include "core/avatar/read/models/model_reader.h"
#include "core/avatar/read/project/fx_controller.h"
#include "core/avatar/rigging/movement.h"

// What the avatar's own clips tell of the shapes that they use.
namespace facewire::rigging {

// A shape that a clip pulses on and off may be the blink. One that stands only in glad faces is
// glad, whatever it is called. `fx` is null without a prefab.
void applyClipHints(const Model& model, const project::FxController* fx, Movements& movements);

}  // namespace facewire::rigging
