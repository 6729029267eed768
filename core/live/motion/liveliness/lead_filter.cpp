#include "core/live/motion/liveliness/lead_filter.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "core/face/layouts/decoder_motion.h"

namespace facewire {
namespace {

constexpr double kMemorySeconds = 0.04;
constexpr double kSyllableRadians = 2 * std::numbers::pi * 3;  // A second.
constexpr double kSyncSeconds = 0.1;
// The wearer's own smoothing takes a little, and so does the limit on what is added.
constexpr double kSizeAimedAt = 1.11;
// The other shapes move in quick jerks, which a sync catches only by chance, and then holds.
constexpr float kLeadBesideOpening = 0.6F;
// So does a sudden large move, of which little more is added. A recipe's vowels are larger than
// ARKit's jaw.
constexpr float kMostBesideOpening = 0.2F;
constexpr float kMostOfJaw = 0.3F;
constexpr float kMostOfVowel = 0.6F;
// Whoever exported with much smoothing wants a calm face.
constexpr double kMostLead = 2.25;
// A resting face trembles by less than this, and must not flicker between poses.
constexpr float kTremble = 0.004F;
constexpr float kClearMove = 0.015F;

// What is left of a syllable by a value that is held, or faded, for so long.
double keptByWindow(double seconds) {
    const double half = kSyllableRadians * seconds / 2;
    return std::sin(half) / half;
}

// The lips must close over the jaw as early as it drops.
bool opensTheMouth(const Layout& layout, std::size_t index) {
    if (layout.recipe) {
        return index < layout.recipe->moves.size() && layout.recipe->moves[index].isTalk();
    }
    return index == shape::JawOpen || index == shape::MouthClose;
}

float addedTo(const Layout& layout, std::size_t index, float change, float lead) {
    const bool opens = opensTheMouth(layout, index);
    const float wanted =
        (opens ? lead : kLeadBesideOpening * lead) * (change - std::copysign(kTremble, change));
    const float mostOfOpening = layout.recipe ? kMostOfVowel : kMostOfJaw;
    const float most = opens ? mostOfOpening : kMostBesideOpening;
    return most * std::tanh(wanted / most);
}

}  // namespace

float leadFor(DecoderForm form, double faceSmoothing) {
    const double stage = kSyllableRadians * kSpeechStageShare * faceSmoothing;
    const double kept =
        keptByWindow(kSyncSeconds) *
        (form == DecoderForm::States ? keptByWindow(kStateFadeSeconds) : 1 / (1 + stage * stage));
    // Solves |1 + lead × change| = gain.
    const std::complex<double> turn(0, kSyllableRadians * kMemorySeconds);
    const std::complex<double> change = turn / (1. + turn);
    const double gain = kSizeAimedAt / kept;
    const double lead =
        (std::sqrt(change.real() * change.real() + std::norm(change) * (gain * gain - 1)) -
         change.real()) /
        std::norm(change);
    return static_cast<float>(std::min(lead, kMostLead));
}

Weights LeadFilter::apply(double now, Weights values, float lead, const Layout& layout) {
    const double age = (now - time_.value_or(now)) / kMemorySeconds;
    const auto kept = static_cast<float>(std::exp(-age));
    // The change came about evenly since the last call, so part of it has faded already.
    const float fresh = !time_ ? 0 : age > 1e-3 ? (1 - kept) / static_cast<float>(age) : 1;
    time_ = now;
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        float& value = values[shape];
        float& change = change_[shape];
        change = kept * change + fresh * (value - last_[shape]);
        if (std::abs(change) < 1e-6F) {
            change = 0;
        }
        last_[shape] = value;
        moving_[shape] = lead * std::abs(change) > kClearMove && !layout.movesALid(shape);
        if (std::abs(change) > kTremble && !layout.movesALid(shape)) {
            value = std::clamp(value + addedTo(layout, shape, change, lead), 0.F, 1.F);
        }
    }
    return values;
}

}  // namespace facewire
