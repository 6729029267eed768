#pragma once

#include "core/live/out/routes/unified.h"

namespace facewire {

// VRCFaceTracking's v1 names, which come from the HTC Vive's trackers.
struct LegacyExpression {
    UnifiedExpression expression;
    bool isFlag = false;    // Its value is a Bool's own, and not a size.
    bool isUnseen = false;  // No phone sees it, so it rests.
};

// With `asPieces`, an expanded lid is what its bits hold: the size of whichever of its movements
// is made. Nothing if the name is not of the set.
std::optional<LegacyExpression> findLegacyExpression(std::string_view name, bool asPieces = false);

}  // namespace facewire
