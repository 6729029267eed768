#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// A box that follows what `describe` says. If that appears while the user works in the box's
// parent, it is scrolled into view.
NoticeBox* liveNotice(Controller& controller, std::function<Notice()> describe);

// The same for the first finding that `isMeant`, to stand beside the control that it is about.
NoticeBox* findingNotice(Controller& controller, std::function<bool(const Finding&)> isMeant);

}  // namespace facewire::ui
