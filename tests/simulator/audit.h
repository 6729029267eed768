#pragma once

#include <set>
#include <string>

#include "tests/simulator/project.h"

// Checks of the files themselves, also of what running them does not touch.
namespace facewire::simulator {

// Every reference resolves, every asset's folder is there, and each clip's run-time bindings and
// editor curves agree with its curves. Else it is a Fault.
void checkReferences(const Project& project);

// How the objects and meta files differ from those of the same kind that Unity wrote in `samples`:
// "lacks Type.field.field", "adds ...", "reorders ...", "versions ..." or "no sample of Type".
std::set<std::string> compareFields(const Project& project, const Project& samples);

}  // namespace facewire::simulator
