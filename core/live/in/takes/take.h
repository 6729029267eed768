#pragma once

#include <vector>

#include "core/face/face.h"

namespace facewire {

struct TakeRow {
    double time = 0;  // Seconds; never less than the row before.
    FaceFrame frame;
    std::optional<bool> speaking;  // Nothing if the take does not say.
    bool isDemo = false;           // Made up, so nothing may be learnt from it.
};

using Take = std::vector<TakeRow>;

// What has come into a bridge since it was last asked, before calibration. Times are on its clock.
struct RecentInput {
    double now = 0;
    bool hasDemo = false;  // It plays now, or some of the rows are its.
    Take rows{};
};

}  // namespace facewire
