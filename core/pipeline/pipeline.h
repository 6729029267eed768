#pragma once

#include "core/codec/encoder.h"
#include "core/liveliness/auto_blink.h"
#include "core/liveliness/blink_events.h"
#include "core/liveliness/frame_pacer.h"
#include "core/liveliness/lead_filter.h"
#include "core/liveliness/speech.h"
#include "core/motions/motion_player.h"
#include "core/pipeline/live_face.h"
#include "core/pipeline/output.h"
#include "core/pipeline/setup.h"
#include "core/pipeline/test_pattern.h"

namespace facewire {

// The way of a frame, for the window, the headless bridge and offline rendering alike. The same
// calls with the same seed give the same output. Only configure() allocates.
class Pipeline {
public:
    Pipeline(const Setup& setup, std::uint64_t seed);

    void configure(const Setup& setup);
    const Setup& setup() const { return setup_; }

    void receive(double now, const FaceFrame& frame);

    // The next frame comes from another input, and is blended to.
    void expectJump();

    // When advance() should next be called for a frame that waits, if any does.
    std::optional<double> nextFrameDue() const { return pacer_.nextDue(); }

    // The face at `now`, whether or not a frame came. Time never goes back.
    const PipelineOutput& advance(double now);

    SpeechDetector& speech() { return speech_; }
    const LiveFace& liveFace() const { return live_; }
    void setAfk(bool afk) { afk_ = afk; }
    void setPretendLost(bool lost) { pretendLost_ = lost; }
    void setTestPattern(double now, bool running);
    bool playMotion(double now, std::string_view bareName) {
        return motions_.request(now, bareName);
    }

private:
    enum class Source { None, Live, Idle, TestPattern };

    void show(double now, const FaceFrame& frame);
    void chooseSource(double now);
    Face sourceFace(double now);
    bool wantsAutoBlink() const;
    void pack(double now);
    PackedFace encode(double now, const Weights& values);

    Setup setup_;
    FramePacer pacer_;
    LiveFace live_;
    SpeechDetector speech_;
    MotionPlayer motions_;
    Transition transition_;
    AutoBlink blink_;
    BlinkEvents blinkEvents_;
    LeadFilter lead_;
    Encoder encoder_;
    Weights encoded_{};
    double settlesAt_ = HUGE_VAL;
    TestPattern testPattern_;

    Source source_ = Source::None;
    bool afk_ = false;
    bool pretendLost_ = false;
    std::optional<double> testStartedAt_;
    PipelineOutput output_;
};

}  // namespace facewire
