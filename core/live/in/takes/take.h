#pragma once

#include <vector>

#include "core/face/face.h"

namespace facewire {

struct TakeRow {
    double time = 0;  // Seconds; never less than the row before.
    FaceFrame frame;
    std::optional<bool> speaking;  // Nothing if the take does not say.
};

using Take = std::vector<TakeRow>;

}  // namespace facewire
