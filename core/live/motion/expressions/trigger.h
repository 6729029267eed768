#pragma once

#include <optional>

#include "core/settings/settings.h"

namespace facewire {

// Turns the strength of a movement into on and off. It ends lower than it begins, and later, so
// that a face at the threshold does not make it flicker.
class Trigger {
public:
    bool follow(double now, float strength, const TriggerSettings& settings);

private:
    bool isMade_ = false;
    bool isLatched_ = false;
    std::optional<double> changingSince_;
};

}  // namespace facewire
