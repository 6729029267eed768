#include "core/live/pipeline/pipeline.h"

#include "core/face/lips.h"
#include "core/face/shape_bounds.h"
#include "core/live/motion/manner/manner.h"

namespace facewire {
namespace {

// A short dropout gets a short blend, or the blend would hide more than the dropout did.
constexpr double kBlendPerDropout = 2;

constexpr float kLeastVisibleJump = 0.02F;

void limitGaze(Face& face, OutputSettings::Gaze gaze) {
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        if ((gaze == OutputSettings::Gaze::Bones && isEyeLook(channel)) ||
            (gaze == OutputSettings::Gaze::Shapes && channel >= kFirstGazeChannel)) {
            face.channel(channel) = 0;
        }
    }
}

void limitShapes(PipelineOutput& output, const CalibrationSettings& tuning) {
    const auto limit = [&](float& value, std::size_t index) {
        value = std::min(value, static_cast<float>(tuning.shapes[index].limit));
    };
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        limit(output.face.weights[index], index);
    }
    limit(output.reading.lipGap, shape::JawOpen);
}

}  // namespace

Pipeline::Pipeline(const Setup& setup, std::uint64_t seed)
    : setup_(setup),
      layout_(wantedLayout()),
      tracked_(setup.settings),
      motions_(Random(seed).next()),
      held_(motions_),
      triggers_(held_),
      blink_(setup.settings.blink, seed),
      packer_(layout_),
      testPattern_(*layout_) {
    motions_.configure(setup.settings, setup.motions);
    configureForLayout();
}

void Pipeline::configure(const Setup& setup) {
    if (!setup.settings.tracker.pace) {
        pacer_.clear();
    }
    setup_ = setup;
    tracked_.configure(setup.settings);
    motions_.configure(setup.settings, setup.motions);
    blink_.configure(setup.settings.blink);
    configureForLayout();
}

std::vector<std::string> Pipeline::hear(double now, const Feedback& feedback) {
    if (feedback.layout != feedback_.layout || feedback.hasDecoder != feedback_.hasDecoder) {
        feedback_.layout = feedback.layout;
        feedback_.hasDecoder = feedback.hasDecoder;
        configureForLayout();
    }
    std::vector<std::string> unknown = followMenuHolds(now, feedback.menu.holds);
    feedback_ = feedback;
    speech_.setMuted(feedback.isMuted);
    speech_.hearVoice(feedback.voice.time, feedback.voice.value);
    speech_.hearViseme(feedback.viseme.time, feedback.viseme.value);
    parts_.setMenu(feedback.menu.switches);
    parts_.setVoiceCanShare(feedback.voiceCanShareMouth);
    return unknown;
}

// Only changes count, so that an expression that an action has released stays released.
std::vector<std::string> Pipeline::followMenuHolds(double now, const std::vector<MenuHold>& holds) {
    const auto nameOf = [this](const MenuHold& hold) {
        return expressionNames().ofMenu(hold.name);
    };
    const std::vector<MenuHold>& before = feedback_.menu.holds;
    for (const MenuHold& hold : before) {
        if (std::ranges::count(holds, hold) == 0) {
            held_.release(nameOf(hold), Holder::Menu);
        }
    }
    std::vector<std::string> unknown;
    for (const MenuHold& hold : holds) {
        if (std::ranges::count(before, hold) > 0) {
            continue;
        }
        const bool exists = held_.hold(now, nameOf(hold), Holder::Menu);
        if (!exists) {
            unknown.push_back(hold.name);
        }
    }
    return unknown;
}

const std::shared_ptr<const Layout>& Pipeline::wantedLayout() const {
    const std::shared_ptr<const Layout>& worn = feedback_.layout ? feedback_.layout : setup_.layout;
    return setup_.edited && setup_.edited->id == worn->id ? setup_.edited : worn;
}

void Pipeline::configureForLayout() {
    const std::shared_ptr<const Layout>& wanted = wantedLayout();
    if (wanted != layout_) {
        testPattern_ = TestPattern(*wanted);
        layout_ = wanted;
    }
    packer_.configure(layout_, setup_.settings);
    configureExpressions();
}

std::span<const Expression> Pipeline::ownExpressions() const {
    return feedback_.hasDecoder ? layout_->expressions : std::span<const Expression>();
}

ExpressionNames Pipeline::expressionNames() const {
    static const MotionLibrary kNoMotions;
    return {setup_.motions ? *setup_.motions : kNoMotions, *layout_, ownExpressions(),
            setup_.settings};
}

void Pipeline::configureExpressions() {
    held_.configure(*layout_, ownExpressions(), setup_.settings.show.expressionBlend);
    const ExpressionNames names = expressionNames();
    // It has no button any more to let go of it.
    for (const std::string& name : names.deleted()) {
        held_.release(name, Holder::User);
    }
    triggers_.configure(names);
}

void Pipeline::receive(double now, const FaceFrame& frame) {
    // These have several cameras, each with its own clock, so their frames are uneven by nature.
    const bool hasNoRhythm =
        frame.tracker == Tracker::Babble || frame.tracker == Tracker::EyeTrackVr;
    if (!setup_.settings.tracker.pace || hasNoRhythm || !pacer_.keeps(now, frame)) {
        show(now, frame);
    }
}

void Pipeline::receiveSecond(double now, const FaceFrame& frame) {
    tracked_.second().receive(now, frame);
    if (frame.tracked) {
        watchJaw(now, tracked_.second());
    }
}

void Pipeline::expectJump() {
    pacer_.clear();
    tracked_.first().expectJump();
}

void Pipeline::show(double now, const FaceFrame& frame) {
    tracked_.first().receive(now, frame);
    if (frame.tracked) {
        watchJaw(now, tracked_.first());
    }
}

void Pipeline::watchJaw(double now, const LiveFace& tracker) {
    if (!pretendLost_ && &tracker == &tracked_.giverOf(shape::JawOpen, tracked_.sharesAt(now))) {
        speech_.seeJaw(now, tracker.at(now).weights[shape::JawOpen], setup_.settings.speech);
    }
}

const PipelineOutput& Pipeline::advance(double now) {
    const Settings& settings = setup_.settings;
    if (const std::optional<FaceFrame> due = pacer_.take(now)) {
        show(now, *due);
    }
    output_.time = now;
    output_.pacingDelay = pacer_.delay(now);
    const bool lidsWereSilent = output_.lidsAreSilent;
    output_.lidsAreSilent =
        tracked_.first().isPresent(now) && (tracked_.sharesAt(now).both() & kLidChannels).none();
    if (output_.lidsAreSilent && !lidsWereSilent) {
        blink_.hurry();  // The audience has waited for one long enough.
    }
    output_.speaking = speech_.isSpeaking(now, settings.speech);
    motions_.setSituations({output_.speaking, feedback_.isMuted, feedback_.isAfk});

    chooseSource(now);
    Face& face = output_.face;
    const Face source = sourceFace(now);
    Face own = source;
    takeChannels(own, {}, ~shares_.both());
    triggers_.follow(now, own.weights, settings.show, output_);
    face = transition_.apply(now, source, settings.blend);
    lips_.apply(now, sourceLipGap(source), face.weights, settings.blend, output_.reading);
    if (!testStartedAt_) {
        applyManner(face.weights, settings.manner);
        output_.reading.lipGap *= static_cast<float>(settings.manner.expressiveness);
    }
    parts_.apply(now, testStartedAt_ ? OutputSettings::LipSync::Tracking : settings.output.lipSync,
                 speech_.isVoiceHeard(now, settings.speech), output_);
    output_.viseme = speech_.viseme(now, settings.speech);
    const Weights beforeLayers = face.weights;
    addLayer(face, motions_.requestedLayer(now));
    output_.blink = blink_.apply(now, output_.speaking, wantsAutoBlink(), face.weights);
    openEyes_.apply(now, face.weights);
    const Weights extras = held_.apply(now, face);
    output_.expression = held_.own();
    output_.lipSyncIsAuto = output_.lipSyncIsAuto && held_.leavesRoomForVisemes();
    readLayers(beforeLayers, face.weights, output_.reading);
    if (!testStartedAt_) {
        limitGaze(face, settings.output.gaze);
        limitShapes(output_, settings.calibration);
        keepLipsWithinJaw(face.weights);
    }
    clampToRange(face);
    output_.reading.calibration = tracked_.calibrationEffect(shares_);

    output_.synced = face.weights;
    output_.blinkSignal = blinkEvents_.apply(now, settings.blink, output_.synced);
    packer_.pack(extras, testStartedAt_.has_value(), output_);
    output_.tracked = source_ == Source::TestPattern || hasExpression(shares_.both());
    output_.testedShape = testStartedAt_ && !testedPose_
                              ? std::optional(testPattern_.shapeAt(now - *testStartedAt_))
                              : std::nullopt;
    return output_;
}

void Pipeline::setTestPattern(double now, bool running, const std::optional<Weights>& pose) {
    if (pose != testedPose_) {
        testedPose_ = pose;
        beginBlend();
    }
    if (!running) {
        testStartedAt_.reset();
    } else if (!testStartedAt_) {
        testStartedAt_ = now;
    }
}

void Pipeline::chooseSource(double now) {
    const bool mayBeLive =
        !(feedback_.isAfk && setup_.settings.idle.whenAfk) && !pretendLost_ && !testStartedAt_;
    const TrackedFace::Shares before = shares_;
    shares_ = mayBeLive ? tracked_.sharesAt(now) : TrackedFace::Shares();
    const Source wanted = testStartedAt_         ? Source::TestPattern
                          : shares_.both().any() ? Source::Live
                                                 : Source::Idle;
    const std::optional<double> dropout = tracked_.first().takeJump();
    const std::optional<double> secondDropout = tracked_.second().takeJump();
    const bool idled =
        source_ == Source::Idle || (source_ == Source::Live && idleChannels(before.both()).any());
    if (!idled && wanted != Source::TestPattern && idleChannels(shares_.both()).any()) {
        motions_.enterIdle(now, transition_.shown());
    }
    if (wanted != source_) {
        source_ = wanted;
        beginBlend();
    } else if (shares_ != before && wouldJump(now, before)) {
        resumeBlend(HUGE_VAL);
    } else if (dropout && shares_.ofFirst.any()) {
        resumeBlend(kBlendPerDropout * *dropout);
    } else if (secondDropout && shares_.ofSecond.any()) {
        resumeBlend(kBlendPerDropout * *secondDropout);
    }
}

// A blend holds the whole face back a little, so a channel that changes hands at rest gets none.
bool Pipeline::wouldJump(double now, const TrackedFace::Shares& before) const {
    if (idleChannels(before.both()) != idleChannels(shares_.both())) {
        return true;
    }
    const Channels changed =
        (before.ofFirst ^ shares_.ofFirst) | (before.ofSecond ^ shares_.ofSecond);
    const Face next = tracked_.at(now, shares_);
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        const float gap = std::abs(next.channel(channel) - transition_.shown().channel(channel));
        if (changed[channel] && gap > kLeastVisibleJump * channelScale(channel)) {
            return true;
        }
    }
    return false;
}

void Pipeline::beginBlend() {
    transition_.begin();
    lips_.transition().begin();
}

void Pipeline::resumeBlend(double longest) {
    transition_.resume(longest);
    lips_.transition().resume(longest);
}

// Idle motions and the test pattern are the usual talker's already.
float Pipeline::sourceLipGap(const Face& source) const {
    return shares_.both()[shape::JawOpen] ? tracked_.giverOf(shape::JawOpen, shares_).lipGap()
                                          : lipGapOf(source.weights);
}

Face Pipeline::sourceFace(double now) {
    if (testStartedAt_) {
        const double time = now - *testStartedAt_;
        return testedPose_ ? TestPattern::pulseOf(*testedPose_, time) : testPattern_.faceAt(time);
    }
    Face face = tracked_.at(now, shares_);
    if (const Channels idle = idleChannels(shares_.both()); idle.any()) {
        takeChannels(face, motions_.idleFace(now), idle);
    }
    if (wantsAutoBlink()) {
        // Wide eyes would keep an avatar's lids from meeting.
        face.weights[shape::EyeWideLeft] *= 1 - output_.blink.lid;
        face.weights[shape::EyeWideRight] *= 1 - output_.blink.lid;
    }
    return face;
}

bool Pipeline::wantsAutoBlink() const {
    const BlinkSettings::Mode mode = setup_.settings.blink.mode;
    const bool lacksLids = source_ == Source::Idle ||
                           (source_ == Source::Live &&
                            ((shares_.both() & kLidChannels).none() || parts_.eyesAreOff()));
    return lacksLids ? mode != BlinkSettings::Mode::Never
                     : source_ == Source::Live && mode == BlinkSettings::Mode::Always;
}

}  // namespace facewire
