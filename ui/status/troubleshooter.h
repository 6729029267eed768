#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The one button that finds out what is wrong, and its report. Until it is pressed, it shows only
// the faults that have lasted.
QWidget* troubleshooter(Controller& controller, const Action& openAvatars);

}  // namespace facewire::ui
