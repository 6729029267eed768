#pragma once

#include "ui/model/controller.h"

// The parts of the Show page.
namespace facewire::ui {

// A button for each expression, which holds it.
QWidget* expressionsCard(Controller& controller);

// The hotkeys that are set, and a row that adds one.
QWidget* hotkeyCard(Controller& controller);

// The movements of the face that set off an expression or a parameter.
QWidget* triggersCard(Controller& controller);

// What the avatar does while nobody is tracked, and the motions to play and to record.
QWidget* idleCard(Controller& controller);

}  // namespace facewire::ui
