#pragma once

#include "ui/model/controller.h"

// The chain's state in words.
namespace facewire::ui {

Notice describePhone(const Controller& controller);
Notice describeFace(const Controller& controller);
Notice describeVrchat(const Controller& controller);

// What to do on the phone, for the chosen app.
QStringList phoneSteps(const Settings& settings);

}  // namespace facewire::ui
