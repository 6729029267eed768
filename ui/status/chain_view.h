#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The links from the tracker to the avatar side by side, joined where the face gets through.
QWidget* chainView(Controller& controller);

}  // namespace facewire::ui
