#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/live/health/status/bridge_status.h"

namespace facewire {

enum class Verdict { Good, Note, Doubtful, Broken };

struct Finding {
    Symptom symptom;
    Verdict verdict;
    // Worth showing without being asked. A fault that often passes must first have lasted.
    bool isPressing = false;
    std::array<std::string, 3> values{};  // For {0} to {2} in its words.
    RouteKind route = RouteKind::Auto;    // For {route}.
    std::optional<BridgeProblem> problem{};
    // For words about a phone that do not suit the tracker in use.
    std::string program{};  // Its name, for {program}. Empty for a phone's app.
    bool isOnThisPc = false;
    bool operator==(const Finding&) const = default;
};

}  // namespace facewire
