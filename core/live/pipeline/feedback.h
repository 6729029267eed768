#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "core/face/layouts/layout.h"

namespace facewire {

// What the wearer has switched in the avatar's menu.
struct MenuSwitches {
    bool eyesOff = false;
    bool mouthOff = false;
    bool hybrid = false;
};

// An expression whose toggle is on in the avatar's menu.
struct MenuHold {
    std::string name;
    double since = 0;  // A later time is a new press.

    bool operator==(const MenuHold&) const = default;
};

struct MenuState {
    MenuSwitches switches;
    std::vector<MenuHold> holds;
};

// All that VRChat says that bears on the face. The default is a VRChat that has said nothing.
struct Feedback {
    // The last value of a parameter that goes stale.
    struct Reading {
        double time = -HUGE_VAL;
        double value = 0;
    };

    std::shared_ptr<const Layout> layout{};  // The worn avatar's. Null leaves it to the Setup.
    bool hasDecoder = true;                  // If not, it has none of the layout's expressions.
    bool voiceCanShareMouth = true;          // The avatar can play visemes over a tracked mouth.
    bool isAfk = false;
    bool isMuted = false;
    Reading voice{};
    Reading viseme{};
    MenuState menu{};
};

}  // namespace facewire
