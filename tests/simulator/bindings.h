#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/simulator/controller.h"

namespace facewire::simulator {

// One value of an animator: a parameter, or something in the scene.
struct Slot {
    std::string name;  // A parameter's or a muscle's name, or "path|attribute".
    float initial = 0;
    std::optional<Type> parameter{};
    bool animated = false;
    bool muscle = false;
};

struct Bindings {
    std::vector<Slot> slots;
    std::map<std::string, std::size_t> byName;
};

// Fills in the controller's slots. A parameter that is unknown, or used as another type, is a
// Fault.
Bindings bind(Controller& controller);

}  // namespace facewire::simulator
