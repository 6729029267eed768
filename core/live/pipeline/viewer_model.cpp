#include "core/live/pipeline/viewer_model.h"

#include <algorithm>
#include <cmath>

#include "core/face/layouts/head_ints.h"

namespace facewire {
namespace {

bool followsBlink(const Layout& layout, std::size_t shape) {
    return layout.movesALid(shape) || yieldsToBlink(layout, shape);
}

}  // namespace

ViewerModel::ViewerModel(Layout layout, const AvatarSettings& avatar, double syncRate,
                         Decoder decoder)
    : layout_(std::move(layout)),
      lidSmoothing_(avatar.lidSmoothing),
      faceSmoothing_(avatar.faceSmoothing),
      syncRate_(syncRate),
      isCurrent_(decoder == Decoder::Current && playsBlinks(layout_.form)),
      blinksThroughVrchat_(layout_.recipe && std::ranges::any_of(layout_.recipe->moves,
                                                                 [](const Move& move) {
                                                                     return move.shapes.empty() &&
                                                                            move.eyesClosedAmount >
                                                                                0;
                                                                 })),
      shutEyes_(shutEyes(layout_)) {}

const Face& ViewerModel::advance(const PipelineOutput& output) {
    const double now = output.time;
    const Face& wearer = output.face;
    if (!start_) {
        start_ = time_ = now;
        receive(output);
        shown_ = target_;
        fadeFrom_ = halfway_ = target_.weights;
        playedToggle_ = signal_.toggle;
    }
    // The margin keeps a sync that falls on a frame from slipping to the next one.
    const double syncsDue = std::floor((now - start_.value_or(now)) * syncRate_ + 1e-4);
    if (syncsDue > syncsDone_) {
        syncsDone_ = syncsDue;
        receive(output);
    }
    smooth(std::max(0., now - time_));
    if (signal_.toggle != playedToggle_ && playedBlinkAt(time_ - blinkAt_) < kOpenEnoughToBlink) {
        playedToggle_ = signal_.toggle;
        blinkAt_ = time_;
    }
    time_ = now;
    expression_ = expressionFade_.follow(now, receivedExpression_);
    asArkit_ = {asArkitFace(layout_, withBlink(shown_.weights)), shown_.angles};
    if (blinksThroughVrchat_) {
        for (const std::size_t lid : {shape::EyeBlinkLeft, shape::EyeBlinkRight}) {
            asArkit_.weights[lid] =
                std::max(asArkit_.weights[lid],
                         std::min(wearer.weights[lid], wearer.weights[mirroredShape(lid)]));
        }
    }
    return asArkit_;
}

void ViewerModel::receive(const PipelineOutput& output) {
    const Face& wearer = output.face;
    signal_ = isCurrent_ ? output.blinkSignal : BlinkSignal();
    receivedExpression_ = output.expression.to;
    const Weights decoded = decode(layout_, output.packed);
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        if (decoded[shape] != target_.weights[shape]) {
            fadeFrom_[shape] = shown_.weights[shape];
            faded_[shape] = 0;
        }
    }
    target_ = {decoded, wearer.angles};
    for (const std::size_t axis : {angle::HeadPitch, angle::HeadYaw, angle::HeadRoll}) {
        target_.angles[axis] = headFromInt(headToInt(wearer.angles[axis]));
    }
}

void ViewerModel::smooth(double seconds) {
    const auto share = [&](double timeConstant) {
        return static_cast<float>(timeConstant > 0 ? 1 - std::exp(-seconds / timeConstant) : 1);
    };
    const float lidShare = share(lidSmoothing_);
    const float stageShare = share(kSpeechStageShare * faceSmoothing_);
    const float faceShare = share(faceSmoothing_);
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        float& shown = shown_.channel(channel);
        const float target = target_.channel(channel);
        if (signal_.hidesLids && followsBlink(layout_, channel)) {
            continue;
        }
        if (layout_.form == DecoderForm::States && channel < kShapeCount) {
            float& faded = faded_[channel];
            faded = std::min(1.F, faded + static_cast<float>(seconds / kStateFadeSeconds));
            shown = std::lerp(fadeFrom_[channel], target, faded);
        } else if (isCurrent_ && channel < kShapeCount && carriesSpeech(layout_, channel)) {
            // An animator reads what it wrote a frame ago.
            shown = std::lerp(shown, halfway_[channel], stageShare);
            halfway_[channel] = std::lerp(halfway_[channel], target, stageShare);
        } else {
            shown = std::lerp(shown, target, layout_.movesALid(channel) ? lidShare : faceShare);
        }
    }
}

Weights ViewerModel::withBlink(Weights values) const {
    const float shut = playedBlinkAt(time_ - blinkAt_);
    for (std::size_t shape = 0; shape < kShapeCount && shut > 0; ++shape) {
        if (followsBlink(layout_, shape)) {
            values[shape] = std::lerp(values[shape], shutEyes_[shape], shut);
        }
    }
    return values;
}

}  // namespace facewire
