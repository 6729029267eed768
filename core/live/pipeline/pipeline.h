#pragma once

#include "core/live/motion/expressions/expression_names.h"
#include "core/live/motion/expressions/held_expressions.h"
#include "core/live/motion/library/motion_player.h"
#include "core/live/motion/lips/lip_blend.h"
#include "core/live/motion/liveliness/auto_blink.h"
#include "core/live/motion/liveliness/blink_events.h"
#include "core/live/motion/liveliness/frame_pacer.h"
#include "core/live/motion/liveliness/speech.h"
#include "core/live/motion/manner/open_eyes.h"
#include "core/live/pipeline/face_packer.h"
#include "core/live/pipeline/face_parts.h"
#include "core/live/pipeline/feedback.h"
#include "core/live/pipeline/output.h"
#include "core/live/pipeline/setup.h"
#include "core/live/pipeline/test_pattern.h"
#include "core/live/pipeline/tracked_face.h"
#include "core/live/pipeline/trigger_holds.h"

namespace facewire {

// The way of a frame, for the window, the headless bridge and offline rendering alike. The same
// calls with the same seed give the same output. Only configure() allocates, and hear() for
// another layout or a press in the menu.
class Pipeline {
public:
    Pipeline(const Setup& setup, std::uint64_t seed);
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;

    void configure(const Setup& setup);

    // Gives the names of the expressions that the menu newly holds, but that do not exist.
    std::vector<std::string> hear(double now, const Feedback& feedback);

    // The one that the output's poses belong to.
    const std::shared_ptr<const Layout>& layout() const { return layout_; }

    void receive(double now, const FaceFrame& frame);

    // From a second tracker. It counts with or without the first.
    void receiveSecond(double now, const FaceFrame& frame);

    // The next frame comes from another input, and is blended to.
    void expectJump();

    // When advance() should next be called for a frame that waits, if any does.
    std::optional<double> nextFrameDue() const { return pacer_.nextDue(); }

    // The face at `now`, whether or not a frame came. Time never goes back.
    const PipelineOutput& advance(double now);

    const TrackedFace& trackedFace() const { return tracked_; }
    // By a take, which overrules the voice and the jaw.
    void setScriptedSpeech(std::optional<bool> speaking) { speech_.setScripted(speaking); }
    void setPretendLost(bool lost) { pretendLost_ = lost; }

    // With a pose, it makes that again and again.
    void setTestPattern(double now, bool running, const std::optional<Weights>& pose = {});
    bool playMotion(double now, std::string_view bareName) { return held_.play(now, bareName); }
    HeldExpressions& expressions() { return held_; }
    const HeldExpressions& expressions() const { return held_; }

    OpenEyes& openEyes() { return openEyes_; }
    const OpenEyes& openEyes() const { return openEyes_; }

    bool pretendsLost() const { return pretendLost_; }

private:
    enum class Source { None, Live, Idle, TestPattern };

    void show(double now, const FaceFrame& frame);
    void watchJaw(double now, const LiveFace& tracker);
    void chooseSource(double now);
    bool wouldJump(double now, const TrackedFace::Shares& before) const;
    void beginBlend();
    void resumeBlend(double longest);
    Face sourceFace(double now);
    float sourceLipGap(const Face& source) const;
    bool wantsAutoBlink() const;
    const std::shared_ptr<const Layout>& wantedLayout() const;
    void configureForLayout();
    std::span<const Expression> ownExpressions() const;
    ExpressionNames expressionNames() const;
    void configureExpressions();
    std::vector<std::string> followMenuHolds(double now, const std::vector<MenuHold>& holds);

    Setup setup_;
    Feedback feedback_;
    std::shared_ptr<const Layout> layout_;
    FramePacer pacer_;
    TrackedFace tracked_;
    TrackedFace::Shares shares_;  // Nothing unless the source is live.
    SpeechDetector speech_;
    MotionPlayer motions_;
    HeldExpressions held_;
    TriggerHolds triggers_;
    FaceParts parts_;
    Transition transition_;
    LipBlend lips_;
    AutoBlink blink_;
    OpenEyes openEyes_;
    BlinkEvents blinkEvents_;
    FacePacker packer_;
    TestPattern testPattern_;
    std::optional<Weights> testedPose_;

    Source source_ = Source::None;
    bool pretendLost_ = false;
    std::optional<double> testStartedAt_;
    PipelineOutput output_;
};

}  // namespace facewire
