#pragma once

#include <cstdint>
#include <span>

#include "core/base/progress.h"
#include "core/face/layouts/stock_layouts.h"

namespace facewire {

// About 8 seconds at 60 faces a second. A minute is better.
inline constexpr std::size_t kMinFacesToFit = 500;

struct PersonalFit {
    Layout layout;
    // RMS errors in points of 100, on a quarter of the faces that a first fit did not see.
    // `layout` was then fitted to all of them.
    double stockError = 0;
    double personalError = 0;
};

// Fits tables to one person's tracked faces, in the order of recording and as the encoder sees
// them, which is after calibration. It takes a few seconds however many there are, and the same
// faces and seed give the same layout. Too few faces, or a face that hardly moves, is a UserError.
// `stock` stands in for the expressions that the faces lack, and is what the result is compared to.
PersonalFit fitPersonalLayout(std::span<const Weights> faces, std::uint64_t seed,
                              const Progress& progress = {}, const Layout& stock = fineLayout());

}  // namespace facewire
