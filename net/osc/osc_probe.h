#pragma once

#include <string>

namespace facewire {

// Whether this PC refuses a harmless OSC message at that address, which takes a twentieth of a
// second. Another machine is not tried, as its firewall would hide the answer.
bool refusesOsc(const std::string& address);

}  // namespace facewire
