#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/live/in/takes/take.h"
#include "core/live/pipeline/setup.h"

namespace facewire::test {

inline const std::vector<std::string> kUnfiltered{"smoothing.eyes=0", "smoothing.brows=0",
                                                  "smoothing.mouth=0", "smoothing.head=0"};

// The stock layout and packs, with settings given as for --set.
Setup setupWith(const std::vector<std::string>& assignments = {});

Take rendered(const Take& take, const Setup& setup,
              std::optional<double> viewerSyncRate = std::nullopt, std::uint64_t seed = 1);

// Rows from time 0 to `seconds`.
Take makeTake(double seconds, double rate, const std::function<FaceFrame(double time)>& frameAt);

// `seconds` without a face.
Take lostTake(double seconds, std::optional<bool> speaking = std::nullopt);

// The times at which the left lid closes past a half.
std::vector<double> blinkTimes(const Take& take);

}  // namespace facewire::test
