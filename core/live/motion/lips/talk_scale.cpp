#include "core/live/motion/lips/talk_scale.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr double kLongestFrame = 0.2;
// After so long without a face, the phone may stand elsewhere.
constexpr double kLongAbsence = 3;

constexpr double kPauseWithinTalk = 1.5;
constexpr float kSyllablesRemembered = 8;
constexpr float kSmallestSyllable = 0.07F;
constexpr float kLargestSyllable = 0.5F;
// Anyone's wide-open mouth must still open the avatar's fully.
constexpr float kLargestSize = 0.38F;

constexpr float kClearSmile = 0.25F;
constexpr float kWidestRestingGap = 0.27F;
constexpr float kShareOfSizeNearShut = 0.4F;
constexpr double kPaceOfSmilingTalk = 1. / 6;
constexpr double kPaceOfPartedLips = 1. / 15;

}  // namespace

float TalkScale::follow(double now, const Weights& tracked) {
    if (now - time_ > kLongAbsence) {
        shut_.forgetGaps();
        syllables_ = {};
    }
    const double seconds = std::clamp(now - time_, 0., kLongestFrame);
    time_ = now;

    const float gap = lipGapOf(tracked);
    const bool smiles =
        (tracked[shape::MouthSmileLeft] + tracked[shape::MouthSmileRight]) / 2 > kClearSmile;
    const std::optional<float> syllable = syllables_.follow(now, gap, tracked[shape::MouthClose]);
    if (syllable) {
        learnSyllable(now, *syllable, smiles);
    }
    shut_.follow(seconds, gap, paceOfShutLips(now, gap, smiles));

    const float gain = kUsualSyllable / std::min(size_, kLargestSize);
    return std::clamp(kUsualShutGap + gain * (gap - shut_.level()), 0.F, 1.F);
}

// A lone movement is no talk, so silence teaches nothing. A smile widens the gap, so it counts only
// while little else is known.
void TalkScale::learnSyllable(double now, float widestGap, bool smiles) {
    const bool isTalk = now - syllableAt_ < kPauseWithinTalk;
    syllableAt_ = now;
    if (!isTalk || (smiles && syllablesLearnt_ >= kSyllablesRemembered)) {
        return;
    }
    syllablesLearnt_ = std::min(syllablesLearnt_ + 1, kSyllablesRemembered);
    const float size = std::clamp(widestGap - shut_.aim(), kSmallestSyllable, kLargestSyllable);
    // A geometric mean, which a few shouts do not pull up.
    size_ *= std::pow(size / size_, 1 / syllablesLearnt_);
}

double TalkScale::paceOfShutLips(double now, float gap, bool smiles) const {
    if (now - syllableAt_ < kPauseWithinTalk) {
        return smiles ? kPaceOfSmilingTalk : 1;
    }
    if (smiles || gap > kWidestRestingGap) {
        return 0;
    }
    return gap - shut_.level() < kShareOfSizeNearShut * size_ ? 1 : kPaceOfPartedLips;
}

}  // namespace facewire
