#pragma once

#include "app/common/options.h"
#include "net/service/running_facewire.h"

// Whether a command works through the Facewire that runs with its configuration folder. Each gives
// null if the command is to work by itself.
namespace facewire {

// Not if the command was given an input of its own: a take, the demo, or a port on which that
// Facewire does not listen.
std::unique_ptr<RunningFacewire> runningWithSameInput(const BridgeArguments& arguments);

// A command that names a profile means that one's file, which the running Facewire watches.
std::unique_ptr<RunningFacewire> runningWithSameProfile(const CommonArguments& arguments);

}  // namespace facewire
