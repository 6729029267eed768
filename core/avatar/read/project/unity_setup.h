#pragma once

#include "core/avatar/read/project/descriptor.h"
#include "core/avatar/read/project/fx_controller.h"

namespace facewire::project {

// What only a prefab can tell.
struct UnitySetup {
    ShapeValues resting;  // Those above 0.
    std::optional<Descriptor> descriptor;
    FxController fx;
};

}  // namespace facewire::project
