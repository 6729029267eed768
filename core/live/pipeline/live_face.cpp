#include "core/live/pipeline/live_face.h"

#include <algorithm>

#include "core/live/calibration/turns.h"
#include "core/live/motion/lips/lip_blend.h"
#include "core/live/motion/liveliness/easing.h"

namespace facewire {
namespace {

// One missing frame is not worth a blend.
constexpr double kDropoutPeriods = 1.5;

constexpr double kHangSeconds = 1;
constexpr double kSilentLidSeconds = 8;
constexpr float kStillLid = 0.005F;

// The smaller of two steps that agree in direction, so that a lone jerk is not carried on.
float steadyStep(float a, float b) {
    return a * b <= 0 ? 0 : std::abs(a) < std::abs(b) ? a : b;
}

}  // namespace

LiveFace::LiveFace(const Settings& settings)
    : calibration_(settings), smoother_(settings.smoothing), lipSmoother_(settings.smoothing) {
    configure(settings);
}

void LiveFace::configure(const Settings& settings) {
    const Calibration calibration(settings);
    expectsJump_ = expectsJump_ || calibration != calibration_;
    calibration_ = calibration;
    calibrationEffect_ = calibration.effect(raw_.tracker);
    smoother_.configure(settings.smoothing);
    lipSmoother_.configure(settings.smoothing);
    blend_ = settings.blend;
    blink_ = settings.blink;
    linksEyes_ = settings.calibration.linkEyes;
    for (std::size_t side = 0; side < shutLids_.size(); ++side) {
        shutLids_[side] = calibration.tuned(shape::EyeBlinkLeft + side, 1);
    }
    lostAfter_ = settings.tracker.lostAfter;
}

void LiveFace::receive(double now, const FaceFrame& frame) {
    const bool isSame = raw_.tracked && frame.face == raw_.face;
    if (!isSame) {
        differedAt_ = now;
    }
    const bool repeats = isSame && (frame.repeatsWhenLost ||
                                    (frame.isFromCamera && now - differedAt_ > kHangSeconds));
    isReportedLost_ = !frame.tracked;
    if (!frame.tracked || (repeats && !isPresent(now))) {
        return;
    }
    expectsJump_ = expectsJump_ || (raw_.tracked && frame.sender != raw_.sender);
    const std::optional<double> dropout = dropoutEndingAt(now, repeats ? arrivals_ : changes_);
    lastDropout_ = dropout;
    if (frame.tracker != raw_.tracker) {
        lidReader_ = {};
        talk_ = TalkScale();
        calibrationEffect_ = calibration_.effect(frame.tracker);
    }
    raw_ = frame;
    channels_ = calibration_.channelsFrom(frame.channels);
    const Weights& raw = frame.face.weights;
    if (std::max(raw[shape::EyeBlinkLeft], raw[shape::EyeBlinkRight]) > kStillLid ||
        (!isPresent(now) && arrivals_.lastTick() - lidsMovedAt_ < kSilentLidSeconds)) {
        lidsMovedAt_ = now;
    }
    FaceFrame read = frame;
    read.face = lidReader_.read(now, frame.face, linksEyes_);
    calibrated_ = calibration_.apply(blink_.complete ? read : frame);
    // The filters must see a head that turns past 180 degrees go on, and not swing back through 0.
    for (std::size_t axis = 0; axis < angle::LeftEyePitch && !dropout; ++axis) {
        calibrated_.angles[axis] = unwrappedNear(calibrated_.angles[axis], smoothed_.angles[axis]);
    }
    arrivals_.tick(now);
    if (!repeats) {
        changes_.tick(now);
    }

    if (dropout) {
        jump_ = std::max(jump_.value_or(0), *dropout);
        restart();
    } else {
        follow(smoother_.filter(calibrated_, arrivals_.period()));
    }
    readLips(now, raw, dropout.has_value());
    for (std::size_t side = 0; side < lids_.size(); ++side) {
        lids_[side].update(now, smoothed_.weights[shape::EyeBlinkLeft + side],
                           blink_.realThreshold);
    }
}

Channels LiveFace::channelsAt(double now) const {
    if (!isPresent(now)) {
        return {};
    }
    return now - lidsMovedAt_ > kSilentLidSeconds ? channels_ & ~kLidChannels : channels_;
}

Face LiveFace::at(double now) const {
    Face face = smoothed_;
    if (blink_.complete) {
        lidReader_.complete(face.weights, shutLids_);
    }
    const double overdue = now - arrivals_.lastTick() - arrivals_.usualWait();
    if (overdue <= 0) {
        return face;
    }
    const auto period = static_cast<float>(arrivals_.period());
    for (std::size_t index = 0; index < kChannelCount; ++index) {
        float& value = face.channel(index);
        if (isLid(index)) {
            // Mere silence may be a stall, through which shut eyes must stay shut.
            const float rest = lids_[index - shape::EyeBlinkLeft].rest();
            if (isReportedLost_) {
                value = std::lerp(value, rest, smoothstep(overdue / blink_.open));
            }
            continue;
        }
        const float fastest = static_cast<float>(blend_.maxCarrySpeed) * channelScale(index);
        const float velocity = std::clamp(steadyStep_.channel(index) / period, -fastest, fastest);
        value +=
            coast(velocity, static_cast<float>(blend_.minHalfLife), static_cast<float>(overdue));
    }
    clampToRange(face);
    return face;
}

std::optional<double> LiveFace::dropoutEndingAt(double now, const FrameClock& clock) const {
    const double wait = now - clock.lastTick();
    if (expectsJump_) {
        return HUGE_VAL;
    }
    if (wait > clock.usualWait() + kDropoutPeriods * clock.period() || !isPresent(now)) {
        return wait;
    }
    // Frames that were held up arrive together, and are all part of the same jump.
    return wait < clock.period() / 3 ? lastDropout_ : std::nullopt;
}

void LiveFace::restart() {
    expectsJump_ = false;
    smoother_.reset(calibrated_);
    smoothed_ = calibrated_;
    lastStep_ = steadyStep_ = {};
}

// A calibration magnifies the jaw and the lips unequally, so the gap is read before it. The user's
// tuning of the jaw comes after the scaling, which would otherwise undo it.
void LiveFace::readLips(double now, Weights raw, bool jumps) {
    for (const std::size_t index : kShapesOfLipGap) {
        if (index != shape::JawOpen) {
            raw[index] = calibration_.tuned(index, raw[index]);
        }
    }
    const Face lips = faceOfGap(calibration_.tuned(shape::JawOpen, talk_.follow(now, raw)));
    if (jumps) {
        lipSmoother_.reset(lips);
    }
    lipGap_ = lipSmoother_.filter(lips, arrivals_.period()).weights[shape::JawOpen];
}

void LiveFace::follow(const Face& next) {
    for (std::size_t index = 0; index < kChannelCount; ++index) {
        const float step = next.channel(index) - smoothed_.channel(index);
        steadyStep_.channel(index) = steadyStep(step, lastStep_.channel(index));
        lastStep_.channel(index) = step;
    }
    smoothed_ = next;
}

}  // namespace facewire
