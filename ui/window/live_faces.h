#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The wearer's face above another player's copy, which fill the room that they get, and the
// switches beneath them. The one that pretends tracking is lost shows while it is on, and wherever
// `offersPretending` says so.
QWidget* liveFaces(Controller& controller, bool isCompact,
                   const std::function<bool()>& offersPretending);

}  // namespace facewire::ui
