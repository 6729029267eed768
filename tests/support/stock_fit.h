#pragma once

#include "core/avatar/fitting/face_statistics.h"
#include "core/avatar/fitting/layout_fit.h"

namespace facewire::test {

// What the released tables were fitted with.
inline constexpr FitEffort kStockEffort{.faces = 400'000, .rounds = 60, .orderAttempts = 150'000};

// Tables for strangers, from the uncalibrated recordings of a few people. The same recordings
// always give the same layout.
Layout fitStockLayout(std::span<const Faces> people, const FitEffort& effort,
                      const Progress& progress = {});

}  // namespace facewire::test
