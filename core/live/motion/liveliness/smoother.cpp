#include "core/live/motion/liveliness/smoother.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace facewire {
namespace {

// The filter's speed estimate depends on the step, so slower streams are filtered in steps of this
// rate too.
constexpr double kStepRate = 60;

// At a control of 0.5; tuned on the sample takes.
struct Tuning {
    double minCutoff;
    double beta;
};
constexpr Tuning kLidTuning{2, 30};
constexpr Tuning kEyeTuning{1.5, 6};
constexpr Tuning kBrows{1.5, 10};
constexpr Tuning kMouth{2.5, 16};
constexpr Tuning kHead{1.2, 8};

// The factor between a control of 0.5 and one of 0 or 1.
constexpr double kCutoffSpan = 6;
constexpr double kBetaSpan = 8;

// At a control of 2. A blink is over in a third of a second, so the lids get less.
constexpr double kSoftestSeconds = 0.09;
constexpr double kSoftestLidSeconds = 0.03;

float approach(float from, float to, float share) {
    return std::abs(to - from) < 1e-6F ? to : std::lerp(from, to, share);
}

float alpha(float cutoff, float seconds) {
    const float turn = 2 * std::numbers::pi_v<float> * cutoff * seconds;
    return turn / (turn + 1);
}

std::pair<double, Tuning> controlOf(std::size_t channel, const SmoothingSettings& settings) {
    switch (partOf(channel)) {
        case FacePart::Eyes:
            return {settings.eyes, isLid(channel) ? kLidTuning : kEyeTuning};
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
        const double looseness = 1 - 2 * std::min(control, 1.);
        Channel& channel = channels_[index];
        channel.softness = static_cast<float>(
            std::max(0., control - 1) * (isLid(index) ? kSoftestLidSeconds : kSoftestSeconds));
        channel.minCutoff =
            control > 0 ? static_cast<float>(tuning.minCutoff * std::pow(kCutoffSpan, looseness))
                        : 0;
        channel.beta = static_cast<float>(tuning.beta * std::pow(kBetaSpan, looseness) *
                                          settings.responsiveness / channelScale(index));
    }
}

void Smoother::reset(const Face& face) {
    lastInput_ = filtered_ = softened_ = face;
    for (std::size_t index = 0; index < kChannelCount; ++index) {
        channels_[index].speed = 0;
        channels_[index].halfway = face.channel(index);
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
            if (std::abs(channel.speed) < 1e-6F) {
                channel.speed = 0;
            }
        }
    }
    lastInput_ = face;
    soften(static_cast<float>(seconds));
    return softened_;
}

void Smoother::soften(float seconds) {
    for (std::size_t index = 0; index < kChannelCount; ++index) {
        Channel& channel = channels_[index];
        float& softened = softened_.channel(index);
        if (channel.softness == 0) {
            softened = channel.halfway = filtered_.channel(index);
            continue;
        }
        const float share = 1 - std::exp(-seconds / channel.softness);
        channel.halfway = approach(channel.halfway, filtered_.channel(index), share);
        softened = approach(softened, channel.halfway, share);
    }
}

}  // namespace facewire
