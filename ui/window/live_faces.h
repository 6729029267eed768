#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The wearer's face beside another player's copy, and the switch that pretends tracking is lost.
// Compact, the two are one above the other. The switch that pretends a loss shows while it is on,
// and wherever `offersPretending` says so.
QWidget* liveFaces(Controller& controller, bool isCompact,
                   const std::function<bool()>& offersPretending);

}  // namespace facewire::ui
