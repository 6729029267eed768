#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// One button, until the user starts the self-check with it.
QWidget* selfCheckPanel(Service& service);

}  // namespace facewire::ui
