#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The controller's notices. They stand above every page, and do not scroll with it.
QWidget* noticeList(Controller& controller);

}  // namespace facewire::ui
