#include "core/live/motion/liveliness/blinker.h"

#include <algorithm>
#include <cmath>

#include "core/live/motion/liveliness/easing.h"

namespace facewire {
namespace {

constexpr int kRedraws = 200;

}  // namespace

float lidCurve(const BlinkSettings& settings, double time) {
    const double opening = time - settings.close - settings.hold;
    return opening > 0 ? 1 - smoothstep(opening / settings.open)
                       : smoothstep(time / settings.close);
}

Blinker::Blinker(const BlinkSettings& settings, std::uint64_t seed)
    : settings_(settings), random_(seed) {}

void Blinker::advance(double now, bool speaking, bool suppressed) {
    if (!started_) {
        started_ = true;
        time_ = blinkStart_ = blinkEnd_ = now;
        startInterval(now);
    }
    const double before = time_;
    time_ = std::max(now, before);
    followSpeech(time_ - before, speaking);
    elapsed_ += (time_ - before) * rate() / 60;

    if (suppressed) {
        extraBlinkAt_.reset();
    } else if (suppressed_) {
        leaveSuppression();
    }
    suppressed_ = suppressed;

    const bool phraseEnded = phraseEndsAt_ && time_ >= *phraseEndsAt_ - 1e-9;
    if (phraseEnded) {
        phraseEndsAt_.reset();
    }
    if (suppressed) {
        return;
    }
    if (nextAt() <= time_) {
        // Between the frames, so the rate does not depend on theirs; but never so early that a
        // late frame finds the lids already shut.
        startBlink(std::max({nextAt(), before, time_ - settings_.close / 2}));
    } else if (phraseEnded && pullsForward()) {
        startBlink(time_);
    }
}

void Blinker::noteRealBlink(double start) {
    extraBlinkAt_.reset();
    startInterval(std::max(start, lastStart_));
}

void Blinker::hurry() {
    if (time_ - lastStart_ > 60 / rate()) {
        extraBlinkAt_ = time_;
    }
}

float Blinker::lid() const {
    return isBlinking() ? lidCurve(settings_, (time_ - blinkStart_) / blinkScale_) : 0;
}

double Blinker::rate() const {
    return std::lerp(settings_.idleBpm, settings_.speakingBpm, speechWeight_);
}

double Blinker::nextAt() const {
    if (extraBlinkAt_) {
        return *extraBlinkAt_;
    }
    const double drawn = time_ + (interval_ - elapsed_) * 60 / rate();
    const double longest = settings_.maxInterval * std::max(1., settings_.slowBpm / rate());
    return std::max(
        {std::min(drawn, lastStart_ + longest), lastStart_ + settings_.minInterval, blinkEnd_});
}

void Blinker::followSpeech(double seconds, bool speaking) {
    const double span = speaking ? settings_.attack : settings_.release;
    const double step = span > 0 ? seconds / span : 1;
    speechWeight_ = std::clamp(speechWeight_ + (speaking ? step : -step), 0., 1.);
    if (speaking) {
        phraseEndsAt_.reset();
    } else if (speaking_) {
        phraseEndsAt_ = time_ + settings_.phraseSilence;
    }
    speaking_ = speaking;
}

// A blink that fell due meanwhile would mark every drop of tracking with a blink. Instead the
// interval is drawn among those that are longer than the wait so far.
void Blinker::leaveSuppression() {
    for (int draw = 0; draw < kRedraws && nextAt() <= time_; ++draw) {
        interval_ = drawInterval();
    }
    if (nextAt() <= time_) {
        startInterval(time_);
        interval_ = 0;
    }
}

bool Blinker::pullsForward() const {
    return !isBlinking() && !extraBlinkAt_ && time_ - lastStart_ >= settings_.phraseMinGap &&
           nextAt() - time_ <= settings_.phraseWindow;
}

void Blinker::startBlink(double start) {
    const bool isExtra = extraBlinkAt_.has_value();
    extraBlinkAt_.reset();
    blinkScale_ = random_.uniform(1 - settings_.variation, 1 + settings_.variation);
    blinkStart_ = start;
    blinkEnd_ = start + blinkScale_ * (settings_.close + settings_.hold + settings_.open);
    if (!isExtra && random_.chance(settings_.doubleChance)) {
        extraBlinkAt_ = blinkEnd_ + random_.uniform(settings_.doubleGapMin, settings_.doubleGapMax);
    }
    startInterval(start);
    ++count_;
}

void Blinker::startInterval(double start) {
    lastStart_ = start;
    elapsed_ = (time_ - start) * rate() / 60;
    interval_ = drawInterval();
}

// Log-normal with a mean of 1.
double Blinker::drawInterval() {
    const double variance = std::log1p(settings_.intervalCv * settings_.intervalCv);
    return std::exp(std::sqrt(variance) * random_.normal() - variance / 2);
}

}  // namespace facewire
