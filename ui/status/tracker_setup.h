#pragma once

#include "ui/model/controller.h"

// Shared by Home and the guide.
namespace facewire::ui {

// Which app tracks the face, what to do in it until frames come, and a phone's addresses.
QWidget* trackerSetup(Controller& controller);

// Starts and stops the demo face.
QWidget* demoButton(Controller& controller);

}  // namespace facewire::ui
