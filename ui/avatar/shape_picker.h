#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The model's blendshapes as thumbnails, with a search, to choose those of one slot.
QWidget* shapePicker(Controller& controller, std::size_t slot);

}  // namespace facewire::ui
