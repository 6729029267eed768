#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// A shape's response curve, to drag, with the live value on it. A click adds a point, and a double
// or right click removes one.
QWidget* curveEditor(Controller& controller, std::size_t shape);

}  // namespace facewire::ui
