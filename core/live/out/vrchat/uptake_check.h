#pragma once

#include "core/live/out/routes/avatar_info.h"
#include "core/live/out/routes/fitted_route.h"

namespace facewire {

// Notices a VRChat that answers over OSCQuery, but applies nothing of what is sent to it.
class UptakeCheck {
public:
    // `sent` is the latest frame, and `before` the reading before `values`.
    void compare(double now, std::span<const Message> sent, const ParameterValues& before,
                 const ParameterValues& values);

    // VRChat has echoed a value, or nothing is being sent.
    void clear() { *this = {}; }

    bool appliesNothing() const { return appliesNothing_; }

private:
    std::optional<double> doubtedSince_;
    bool appliesNothing_ = false;
};

}  // namespace facewire
