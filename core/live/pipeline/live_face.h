#pragma once

#include <optional>
#include <utility>

#include "core/live/calibration/calibration.h"
#include "core/live/motion/lids/lid_reader.h"
#include "core/live/motion/lips/talk_scale.h"
#include "core/live/motion/liveliness/frame_clock.h"
#include "core/live/motion/liveliness/lid_watch.h"
#include "core/live/motion/liveliness/smoother.h"

namespace facewire {

// One tracker's face, calibrated and smoothed, and carried on through a short dropout.
class LiveFace {
public:
    explicit LiveFace(const Settings& settings);

    void configure(const Settings& settings);
    void receive(double now, const FaceFrame& frame);
    void expectJump() { expectsJump_ = true; }

    // False once frames have stopped, frozen or reported no face for longer than is bridged.
    bool isPresent(double now) const { return now - changes_.lastTick() <= lostAfter_; }

    // What it gives, by the performer's sides. Lids that stay at 0 for longer than people go
    // without a blink are not among them.
    Channels channelsAt(double now) const;

    // The last one with a face, as it came.
    const FaceFrame& lastFrame() const { return raw_; }

    Face at(double now) const;
    const Face& calibrated() const { return calibrated_; }
    const CalibrationEffect& calibrationEffect() const { return calibrationEffect_; }

    // Between the lips, scaled to the usual talker, then tuned and smoothed as the jaw is.
    float lipGap() const { return lipGap_; }

    // If the face has jumped since the last call: the length of the dropout that it jumped over.
    std::optional<double> takeJump() { return std::exchange(jump_, std::nullopt); }

private:
    std::optional<double> dropoutEndingAt(double now, const FrameClock& clock) const;
    void restart();
    void readLips(double now, Weights raw, bool jumps);
    void follow(const Face& next);

    Calibration calibration_;
    CalibrationEffect calibrationEffect_;
    Smoother smoother_;
    Smoother lipSmoother_;
    BlendSettings blend_;
    BlinkSettings blink_;
    bool linksEyes_ = false;
    std::array<float, 2> shutLids_{};  // As far as the user's tuning lets each go.
    double lostAfter_ = 0;
    bool expectsJump_ = false;

    FrameClock arrivals_;
    FrameClock changes_;  // Leaves out frames that only repeat the one before.
    FaceFrame raw_{.face = {}, .tracked = false};
    Channels channels_;
    Face calibrated_;
    Face smoothed_;
    Face lastStep_;
    Face steadyStep_;
    LidReader lidReader_;
    TalkScale talk_;
    float lipGap_ = 0;
    std::array<LidWatch, 2> lids_;
    bool isReportedLost_ = false;
    double differedAt_ = 0;
    double lidsMovedAt_ = 0;
    std::optional<double> lastDropout_;
    std::optional<double> jump_;
};

}  // namespace facewire
