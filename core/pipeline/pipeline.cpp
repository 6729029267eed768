#include "core/pipeline/pipeline.h"

namespace facewire {
namespace {

// A short dropout gets a short blend, or the blend would hide more than the dropout did.
constexpr double kBlendPerDropout = 2;

void limitGaze(Face& face, OutputSettings::Gaze gaze) {
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        if ((gaze == OutputSettings::Gaze::Bones && isEyeLook(channel)) ||
            (gaze == OutputSettings::Gaze::Shapes && channel >= kFirstGazeChannel)) {
            face.channel(channel) = 0;
        }
    }
}

}  // namespace

Pipeline::Pipeline(const Setup& setup, std::uint64_t seed)
    : setup_(setup),
      live_(setup.settings),
      motions_(Random(seed).next()),
      blink_(setup.settings.blink, seed),
      encoder_(*setup.layout),
      testPattern_(*setup.layout) {
    motions_.configure(setup.settings, setup.motions);
}

void Pipeline::configure(const Setup& setup) {
    if (setup.layout->id != setup_.layout->id) {
        encoder_ = Encoder(*setup.layout);
        testPattern_ = TestPattern(*setup.layout);
    }
    setup_ = setup;
    live_.configure(setup.settings);
    motions_.configure(setup.settings, setup.motions);
    blink_.configure(setup.settings.blink);
}

void Pipeline::receive(double now, const FaceFrame& frame) {
    live_.receive(now, frame);
    if (frame.tracked && !pretendLost_) {
        speech_.seeJaw(now, live_.at(now).weights[shape::JawOpen], setup_.settings.speech);
    }
}

const PipelineOutput& Pipeline::advance(double now) {
    const Settings& settings = setup_.settings;
    output_.time = now;
    output_.speaking = speech_.isSpeaking(now, settings.speech);
    motions_.setSituations({output_.speaking, speech_.isMuted(), afk_});

    chooseSource(now);
    Face& face = output_.face;
    face = transition_.apply(now, sourceFace(now), settings.blend);
    addLayer(face, motions_.requestedLayer(now));
    output_.blink = blink_.apply(now, output_.speaking, wantsAutoBlink(), face.weights);
    if (!testStartedAt_) {
        limitGaze(face, settings.output.gaze);
    }
    clampToRange(face);

    output_.synced = hold_.apply(now, settings.blink, face.weights);
    pack();
    output_.tracked = source_ != Source::Idle;
    output_.testedShape =
        testStartedAt_ ? std::optional(testPattern_.shapeAt(now - *testStartedAt_)) : std::nullopt;
    return output_;
}

void Pipeline::pack() {
    const std::optional<Recipe>& recipe = setup_.layout->recipe;
    if (!recipe) {
        output_.eyesClosedAmount = 0;
        output_.packed = encoder_.encode(output_.synced);
        return;
    }
    const RecipeStrengths& strengths = setup_.settings.strengths;
    output_.moves = recipe->valuesFor(output_.face.weights, strengths);
    output_.eyesClosedAmount = recipe->eyesClosedAmount(output_.moves);
    output_.packed = encoder_.encode(recipe->valuesFor(output_.synced, strengths));
}

void Pipeline::setTestPattern(double now, bool running) {
    testStartedAt_ = running ? std::optional(testStartedAt_.value_or(now)) : std::nullopt;
}

void Pipeline::chooseSource(double now) {
    const bool isLive = live_.isPresent(now) && !afk_ && !pretendLost_;
    const Source wanted = testStartedAt_ ? Source::TestPattern
                          : isLive       ? Source::Live
                                         : Source::Idle;
    const std::optional<double> dropout = live_.takeJump();
    if (wanted != source_) {
        source_ = wanted;
        transition_.begin();
        if (wanted == Source::Idle) {
            motions_.enterIdle(now, transition_.shown());
        }
    } else if (dropout && wanted == Source::Live) {
        transition_.begin(kBlendPerDropout * *dropout);
    }
}

Face Pipeline::sourceFace(double now) {
    if (testStartedAt_) {
        return testPattern_.faceAt(now - *testStartedAt_);
    }
    Face face = source_ == Source::Live ? live_.at(now) : motions_.idleFace(now);
    if (wantsAutoBlink()) {
        // Wide eyes would keep an avatar's lids from meeting.
        face.weights[shape::EyeWideLeft] *= 1 - output_.blink.lid;
        face.weights[shape::EyeWideRight] *= 1 - output_.blink.lid;
    }
    return face;
}

bool Pipeline::wantsAutoBlink() const {
    const BlinkSettings::Mode mode = setup_.settings.blink.mode;
    return source_ == Source::Idle ? mode != BlinkSettings::Mode::Never
                                   : source_ == Source::Live && mode == BlinkSettings::Mode::Always;
}

}  // namespace facewire
