#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// A text such as "Ears" or "Outfit=3", to type or to pick from the worn avatar's parameters. Its
// line of text has that name.
Dropdown* parameterBox(Controller& controller, const QString& name);

}  // namespace facewire::ui
