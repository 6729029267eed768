#include "core/live/motion/liveliness/transition.h"

#include <algorithm>
#include <utility>

#include "core/live/motion/liveliness/blends.h"
#include "core/live/motion/liveliness/easing.h"

namespace facewire {
namespace {

using Method = BlendSettings::Method;

constexpr double kFrame = 1. / 60;

// Frames closer than this came in a bunch, and tell nothing about speed.
constexpr double kShortestStep = 0.004;

float largestGap(const Face& a, const Face& b) {
    float largest = 0;
    for (std::size_t index = 0; index < kChannelCount; ++index) {
        if (!isLid(index)) {
            largest = std::max(largest,
                               std::abs(a.channel(index) - b.channel(index)) / channelScale(index));
        }
    }
    return largest;
}

}  // namespace

const Face& Transition::apply(double now, const Face& source, const BlendSettings& settings) {
    const double before = time_.value_or(now);
    if (requested_ && time_) {
        startedAt_ = std::max(before, now - kFrame);
        start(*requested_, source, settings);
    }
    requested_.reset();
    isResuming_ = false;
    const double seconds = now - before;
    const Face next = blending_ ? blend(now, seconds, source, settings) : source;

    for (std::size_t index = 0; index < kChannelCount && seconds >= kShortestStep; ++index) {
        velocity_.channel(index) =
            (next.channel(index) - shown_.channel(index)) / static_cast<float>(seconds);
    }
    time_ = now;
    shown_ = next;
    return shown_;
}

void Transition::start(double longest, const Face& source, const BlendSettings& settings) {
    method_ = settings.method;
    if (method_ == Method::Auto) {
        method_ = largestGap(shown_, source) >= settings.largeGap ? Method::Dead : Method::Inertial;
    }
    blending_ = method_ != Method::Snap;
    const double duration = settings.duration * (method_ == Method::Dead ? settings.deadScale : 1);
    duration_ = static_cast<float>(std::min(duration, longest));
    lidDuration_ = static_cast<float>(std::min(settings.lidDuration, longest));

    for (std::size_t index = 0; index < kChannelCount; ++index) {
        const float from = shown_.channel(index);
        const float fastest = static_cast<float>(settings.maxCarrySpeed) * channelScale(index);
        const float velocity = std::clamp(velocity_.channel(index), -fastest, fastest);
        const float room = index >= kShapeCount ? kDegreesPerUnit : velocity > 0 ? 1 - from : from;
        const float gap = source.channel(index) - from;
        const float offset = isResuming_ && isLid(index) ? std::max(0.F, -gap) : -gap;
        channels_[index] = {from, offset, velocity, deadHalfLife(gap, velocity, room, settings)};
    }
}

float Transition::blended(std::size_t index, float source, float time) const {
    const Channel& channel = channels_[index];
    if (isLid(index)) {
        // Never extrapolated: a shut lid opens as in a blink, and a new blink keeps its depth.
        return source + channel.offset * (1 - smoothstep(time / lidDuration_));
    }
    if (method_ == Method::Inertial) {
        return source + inertialOffset(channel.offset, channel.velocity, duration_, time);
    }
    const float carried =
        method_ == Method::Dead ? coast(channel.velocity, channel.halfLife, time) : 0;
    return std::lerp(channel.from + carried, source, smoothstep(time / duration_));
}

Face Transition::blend(double now, double seconds, const Face& source,
                       const BlendSettings& settings) {
    const auto time = static_cast<float>(now - startedAt_);
    const auto allowed =
        static_cast<float>(settings.maxSpeed * std::clamp(seconds, 0., 2 * kFrame));
    blending_ = time < std::max(duration_, lidDuration_);

    Face next;
    for (std::size_t index = 0; index < kChannelCount; ++index) {
        const float wanted = blended(index, source.channel(index), time);
        // A blend that would be too quick for its gap takes longer instead.
        const float reach = isLid(index) ? 1 : allowed * channelScale(index);
        next.channel(index) =
            std::clamp(wanted, shown_.channel(index) - reach, shown_.channel(index) + reach);
        blending_ = blending_ || next.channel(index) != wanted;
    }
    clampToRange(next);
    return next;
}

}  // namespace facewire
