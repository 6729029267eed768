#pragma once

#include <vector>

#include "core/live/health/diagnosis/surroundings.h"

namespace facewire {

// Windows reports most VPNs and virtual switches as Ethernet, so names and addresses overrule the
// kind that the system gave. The best adapter comes first; those with no network are dropped.
std::vector<Adapter> rankAdapters(std::vector<Adapter> adapters);

// This PC's adapters that are up, ranked. It can take tens of milliseconds on Windows.
std::vector<Adapter> findAdapters();

}  // namespace facewire
