#pragma once

#include "ui/model/controller.h"

// The chain's state and its troubles, in words.
namespace facewire::ui {

Message describePhone(const Controller& controller);
Message describeFace(const Controller& controller);
Message describeVrchat(const Controller& controller);

Message describeProblem(const BridgeProblem& problem);
Message describeHint(Hint hint, const Settings& settings);

// What to do on the phone, for the chosen app.
QStringList phoneSteps(const Settings& settings);

}  // namespace facewire::ui
