#include "core/live/motion/lips/syllable_finder.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr float kLeastSwing = 0.04F;      // More than a resting face trembles.
constexpr float kShareThatEnds = 0.25F;   // Of the opening, which the lips must close again.
constexpr double kLongestSyllable = 0.6;  // A yawn or a smile lasts longer.

}  // namespace

std::optional<float> SyllableFinder::follow(double now, float gap, float closing) {
    if (!openedAt_) {
        if (gap < narrowest_.gap) {
            narrowest_ = {gap, closing};
        } else if (gap > narrowest_.gap + kLeastSwing) {
            openedAt_ = now;
            widest_ = {gap, closing};
        }
        return std::nullopt;
    }
    if (gap > widest_.gap) {
        widest_ = {gap, closing};
    }
    const float swing = widest_.gap - narrowest_.gap;
    if (widest_.gap - gap < std::max(kLeastSwing, kShareThatEnds * swing)) {
        return std::nullopt;
    }
    const bool isQuick = now - *openedAt_ < kLongestSyllable;
    const bool isChewing = widest_.closing - narrowest_.closing > swing;
    openedAt_.reset();
    narrowest_ = {gap, closing};
    return isQuick && !isChewing ? std::optional(widest_.gap) : std::nullopt;
}

}  // namespace facewire
