#pragma once

#include "core/live/out/routes/avatar_info.h"
#include "core/live/out/routes/unified.h"

namespace facewire {

// One of an avatar's parameters that VRCFaceTracking would drive, and how it shows its expression.
struct VrcftParameter {
    enum class Form { Float, High, Low, Bit, Sign };

    std::string address;
    UnifiedExpression expression;
    Form form;
    std::string channel;  // The parameter's path without a bit's number or "Negative".
    unsigned bit = 0;     // 1, 2, 4 and so on.
    unsigned levels = 1;  // 2 to the power of the channel's bits.
    bool hasSign = false;
};

// Those with v2 names under any prefix, and those with v1 names. Each is known by its address, or
// failing that by its name.
std::vector<VrcftParameter> findVrcftParameters(const std::vector<AvatarInput>& inputs);

// Whether its name or its address ends in that word.
bool isCalled(const AvatarInput& input, std::string_view leaf);

}  // namespace facewire
