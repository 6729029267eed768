#pragma once

#include "core/face/layouts/encoder.h"
#include "core/live/motion/expressions/held_expressions.h"
#include "core/live/motion/expressions/trigger.h"
#include "core/live/motion/library/motion_player.h"
#include "core/live/motion/liveliness/auto_blink.h"
#include "core/live/motion/liveliness/blink_events.h"
#include "core/live/motion/liveliness/frame_pacer.h"
#include "core/live/motion/liveliness/lead_filter.h"
#include "core/live/motion/liveliness/speech.h"
#include "core/live/pipeline/face_parts.h"
#include "core/live/pipeline/live_face.h"
#include "core/live/pipeline/output.h"
#include "core/live/pipeline/setup.h"
#include "core/live/pipeline/test_pattern.h"

namespace facewire {

// The way of a frame, for the window, the headless bridge and offline rendering alike. The same
// calls with the same seed give the same output. Only configure() allocates.
class Pipeline {
public:
    Pipeline(const Setup& setup, std::uint64_t seed);
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;

    void configure(const Setup& setup);
    const Setup& setup() const { return setup_; }

    void receive(double now, const FaceFrame& frame);

    // From a second tracker. It has the mouth while it sees one, with or without the first.
    void receiveMouth(double now, const FaceFrame& frame);

    // The next frame comes from another input, and is blended to.
    void expectJump();

    // When advance() should next be called for a frame that waits, if any does.
    std::optional<double> nextFrameDue() const { return pacer_.nextDue(); }

    // The face at `now`, whether or not a frame came. Time never goes back.
    const PipelineOutput& advance(double now);

    SpeechDetector& speech() { return speech_; }
    const LiveFace& liveFace() const { return live_; }
    const LiveFace& liveMouth() const { return mouth_; }
    void setAfk(bool afk) { afk_ = afk; }
    void setPretendLost(bool lost) { pretendLost_ = lost; }

    // With a pose, it makes that again and again.
    void setTestPattern(double now, bool running, const std::optional<Weights>& pose = {});
    bool playMotion(double now, std::string_view bareName) { return held_.play(now, bareName); }
    HeldExpressions& expressions() { return held_; }
    const HeldExpressions& expressions() const { return held_; }
    FaceParts& parts() { return parts_; }
    bool isAfk() const { return afk_; }
    bool pretendsLost() const { return pretendLost_; }

private:
    enum class Source { None, Live, Idle, TestPattern };

    void show(double now, const FaceFrame& frame);
    void chooseSource(double now);
    Face sourceFace(double now);
    bool wantsAutoBlink() const;
    void followTriggers(double now, const Weights& live);
    void configureExpressions();
    void pack(double now, const Weights& extras);
    PackedFace encode(double now, const Weights& values);

    Setup setup_;
    FramePacer pacer_;
    LiveFace live_;
    LiveFace mouth_;
    bool mouthIsLive_ = false;
    SpeechDetector speech_;
    MotionPlayer motions_;
    HeldExpressions held_;
    std::array<Trigger, kTriggerNames.size()> triggers_;
    std::array<std::string, kTriggerNames.size()> triggeredNames_;
    FaceParts parts_;
    Transition transition_;
    AutoBlink blink_;
    BlinkEvents blinkEvents_;
    LeadFilter lead_;
    Encoder encoder_;
    Weights encoded_{};
    double settlesAt_ = HUGE_VAL;
    TestPattern testPattern_;
    std::optional<Weights> testedPose_;

    Source source_ = Source::None;
    bool afk_ = false;
    bool pretendLost_ = false;
    std::optional<double> testStartedAt_;
    PipelineOutput output_;
};

}  // namespace facewire
