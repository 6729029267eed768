#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The wearer's face beside another player's copy, and the switch that pretends tracking is lost.
QWidget* liveFaces(Controller& controller);

}  // namespace facewire::ui
