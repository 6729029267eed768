#pragma once

#include <string>
#include <vector>

#include "core/live/health/diagnosis/finding.h"
#include "core/live/health/diagnosis/surroundings.h"
#include "core/live/health/status/bridge_status.h"
#include "core/settings/configuration.h"

namespace facewire {

inline constexpr const char* kMask = "•••••";

// "ok", "note" or "FAIL".
const char* markOf(Verdict verdict);

// What someone who helps would ask for, as plain English text.
std::string describeState(const BridgeStatus& status, const Configuration& configuration,
                          const std::vector<Adapter>& adapters);

// Masks IP addresses, avatar ids, the hosts that the settings name, and the folders of any path,
// which may have the user's or a client's name in them.
std::string concealed(const std::string& text, const Settings& settings);

}  // namespace facewire
