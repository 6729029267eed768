#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// A card that asks which VRChat gets the face. It shows only while several are running.
QWidget* clientChoice(Controller& controller);

}  // namespace facewire::ui
