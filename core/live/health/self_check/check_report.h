#pragma once

#include "core/live/health/self_check/questions.h"

namespace facewire {

// English text to paste in public. It has no address, and no name of an avatar, a profile or a
// file.
std::string selfCheckReport(const BridgeStatus& status, const std::vector<Finding>& findings,
                            const std::vector<CheckResult>& results,
                            const std::vector<CheckQuestion>& questions);

}  // namespace facewire
