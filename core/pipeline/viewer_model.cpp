#include "core/pipeline/viewer_model.h"

#include <algorithm>
#include <cmath>

#include "core/codec/head_ints.h"

namespace facewire {
namespace {

constexpr double kClassicFadeSeconds = 0.1;

}  // namespace

ViewerModel::ViewerModel(Layout layout, const AvatarSettings& avatar, double syncRate)
    : layout_(std::move(layout)),
      lidSmoothing_(avatar.lidSmoothing),
      faceSmoothing_(avatar.faceSmoothing),
      syncRate_(syncRate),
      blinksThroughVrchat_(layout_.recipe &&
                           std::ranges::any_of(layout_.recipe->moves, [](const Move& move) {
                               return move.shapes.empty() && move.eyesClosedAmount > 0;
                           })) {}

const Face& ViewerModel::advance(double now, const PackedFace& packed, const Face& wearer) {
    if (!start_) {
        start_ = time_ = now;
        receive(packed, wearer);
        shown_ = target_;
        fadeFrom_ = target_.weights;
    }
    // The margin keeps a sync that falls on a frame from slipping to the next one.
    const double syncsDue = std::floor((now - *start_) * syncRate_ + 1e-4);
    if (syncsDue > syncsDone_) {
        syncsDone_ = syncsDue;
        receive(packed, wearer);
    }
    smooth(std::max(0., now - time_));
    time_ = now;
    asArkit_ = {asArkitFace(layout_, shown_.weights), shown_.angles};
    if (blinksThroughVrchat_) {
        for (const std::size_t lid : {shape::EyeBlinkLeft, shape::EyeBlinkRight}) {
            asArkit_.weights[lid] =
                std::max(asArkit_.weights[lid],
                         std::min(wearer.weights[lid], wearer.weights[mirroredShape(lid)]));
        }
    }
    return asArkit_;
}

void ViewerModel::receive(const PackedFace& packed, const Face& wearer) {
    const Weights decoded = decode(layout_, packed);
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
    const float faceShare = share(faceSmoothing_);
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        float& shown = shown_.channel(channel);
        const float target = target_.channel(channel);
        if (layout_.form == DecoderForm::States && channel < kShapeCount) {
            float& faded = faded_[channel];
            faded = std::min(1.F, faded + static_cast<float>(seconds / kClassicFadeSeconds));
            shown = std::lerp(fadeFrom_[channel], target, faded);
        } else {
            shown = std::lerp(shown, target, layout_.movesALid(channel) ? lidShare : faceShare);
        }
    }
}

}  // namespace facewire
