#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// Lists the hotkeys, and adds one from a chosen action and the keys that are then pressed.
QWidget* hotkeyCard(Controller& controller);

}  // namespace facewire::ui
