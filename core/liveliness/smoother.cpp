#include "core/liveliness/smoother.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace facewire {
namespace {

// The filter's speed estimate depends on the step, so slower streams are filtered in steps of this
// rate too.
constexpr double kStepRate = 60;

// At the control's middle; tuned on the sample takes.
struct Tuning {
    double minCutoff;
    double beta;
};
constexpr Tuning kLids{2, 30};
constexpr Tuning kEyes{1.5, 6};
constexpr Tuning kBrows{1.5, 10};
constexpr Tuning kMouth{2.5, 16};
constexpr Tuning kHead{1.2, 8};

// The factor between the control's middle and either end.
constexpr double kCutoffSpan = 6;
constexpr double kBetaSpan = 8;

float alpha(float cutoff, float seconds) {
    const float turn = 2 * std::numbers::pi_v<float> * cutoff * seconds;
    return turn / (turn + 1);
}

std::pair<double, Tuning> controlOf(std::size_t channel, const SmoothingSettings& settings) {
    switch (partOf(channel)) {
        case FacePart::Eyes:
            return {settings.eyes, isLid(channel) ? kLids : kEyes};
        case FacePart::Brows:
            return {settings.brows, kBrows};
        case FacePart::Mouth:
            return {settings.mouth, kMouth};
        case FacePart::Head:
            break;
    }
    return {settings.head, kHead};
}

}  // namespace

void Smoother::configure(const SmoothingSettings& settings) {
    speedCutoff_ = static_cast<float>(settings.speedCutoff);
    for (std::size_t index = 0; index < kChannelCount; ++index) {
        const auto [control, tuning] = controlOf(index, settings);
        const double looseness = 1 - 2 * control;
        Channel& channel = channels_[index];
        channel.minCutoff =
            control > 0 ? static_cast<float>(tuning.minCutoff * std::pow(kCutoffSpan, looseness))
                        : 0;
        channel.beta = static_cast<float>(tuning.beta * std::pow(kBetaSpan, looseness) *
                                          settings.responsiveness / channelScale(index));
    }
}

void Smoother::reset(const Face& face) {
    lastInput_ = filtered_ = face;
    for (Channel& channel : channels_) {
        channel.speed = 0;
    }
}

const Face& Smoother::filter(const Face& face, double seconds) {
    const int steps = std::max(1, static_cast<int>(std::lround(seconds * kStepRate)));
    const auto step = static_cast<float>(seconds / steps);
    const float speedAlpha = alpha(speedCutoff_, step);
    for (std::size_t index = 0; index < kChannelCount; ++index) {
        Channel& channel = channels_[index];
        float& filtered = filtered_.channel(index);
        const float stride =
            (face.channel(index) - lastInput_.channel(index)) / static_cast<float>(steps);
        for (int left = steps - 1; left >= 0; --left) {
            const float gap = face.channel(index) - stride * static_cast<float>(left) - filtered;
            channel.speed += speedAlpha * (gap / step - channel.speed);
            filtered +=
                alpha(channel.minCutoff + channel.beta * std::abs(channel.speed), step) * gap;
        }
        // Arriving, rather than nearing for ever, keeps neutral exact and denormals out.
        if (channel.minCutoff == 0 || std::abs(face.channel(index) - filtered) < 1e-6F) {
            filtered = face.channel(index);
            channel.speed = std::abs(channel.speed) < 1e-6F ? 0 : channel.speed;
        }
    }
    lastInput_ = face;
    return filtered_;
}

}  // namespace facewire
