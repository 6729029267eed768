#pragma once

#include "ui/model/controller.h"

// The chain's state in words.
namespace facewire::ui {

Message describePhone(const Controller& controller);
Message describeFace(const Controller& controller);
Message describeVrchat(const Controller& controller);

// What to do on the phone, for the chosen app.
QStringList phoneSteps(const Settings& settings);

}  // namespace facewire::ui
