#pragma once

#include <optional>

#include "core/live/pipeline/output.h"
#include "core/settings/settings.h"

namespace facewire {

// Another player's copy of the face: the Ints at VRChat's sync rate, through the decoder.
class ViewerModel {
public:
    // An upload from before blinks were events also smooths speech in one stage.
    enum class Decoder { Current, Earlier };

    ViewerModel(Layout layout, const AvatarSettings& avatar, double syncRate,
                Decoder decoder = Decoder::Current);

    // Call it for each frame, in order of time.
    const Face& advance(const PipelineOutput& output);

    // The same moment as the layout's own values, which with a recipe are its moves.
    Weights values() const { return withBlink(shown_.weights); }

    // The avatar's own, which the decoder lays over those values.
    const ExpressionBlend& expression() const { return expression_; }

private:
    void receive(const PipelineOutput& output);
    void smooth(double seconds);
    Weights withBlink(Weights values) const;

    Layout layout_;
    double lidSmoothing_;
    double faceSmoothing_;
    double syncRate_;
    bool isCurrent_;
    bool blinksThroughVrchat_;
    Weights shutEyes_;
    std::optional<double> start_;
    double time_ = 0;
    double syncsDone_ = 0;
    Face target_;
    Weights halfway_{};  // Speech, after the first of its two stages.
    Face shown_;         // With a recipe, its weights are the moves'.
    Face asArkit_;
    Weights fadeFrom_{};
    Weights faded_{};  // How far each cross-fade between states has come, 0..1.
    std::size_t receivedExpression_ = 0;
    ExpressionFade expressionFade_;
    ExpressionBlend expression_;
    BlinkSignal signal_;
    bool playedToggle_ = false;
    double blinkAt_ = -HUGE_VAL;
};

}  // namespace facewire
