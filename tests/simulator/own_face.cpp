#include "tests/simulator/own_face.h"

#include <algorithm>

namespace facewire::simulator {
namespace {

// Without EyesClosedAmount for this long, VRChat blinks by itself.
constexpr double kEyesTimeOutSeconds = 10;
constexpr double kOwnBlinkEverySeconds = 3;
constexpr double kOwnBlinkSeconds = 0.1;

}  // namespace

void OwnFace::receiveEyesClosed(float amount) {
    eyesClosed_ = amount;
    eyesReceivedAgo_ = 0;
}

void OwnFace::syncFrom(const OwnFace& wearer) {
    eyesClosed_ = wearer.eyesClosed_;
    eyesReceivedAgo_ = wearer.eyesReceivedAgo_;
}

void OwnFace::step(float seconds, bool mouthIsAnimated, bool eyesAreAnimated) {
    age_ += seconds;
    eyesReceivedAgo_ += seconds;
    mouthIsAnimated_ = mouthIsAnimated;
    eyesAreAnimated_ = eyesAreAnimated;
    if (!mouthIsAnimated) {
        viseme_ = heard_;
    }
}

float OwnFace::weightOf(const std::string& mesh, const std::string& shape, float animated,
                        bool standsInAClip, Account account) const {
    const bool isLids = shape == descriptor_.eyelids;
    const bool isViseme = std::ranges::count(descriptor_.visemes, shape) > 0;
    if (mesh != descriptor_.mesh || (!isLids && !isViseme)) {
        return animated;
    }
    const float spoken = descriptor_.visemes.at(viseme_) == shape ? 1 : 0;
    const float own = isLids ? lids() : spoken;
    if (!standsInAClip) {
        return own;
    }
    if (account == Account::BothAdd) {
        return own + animated;
    }
    const bool isTracking = isLids ? !eyesAreAnimated_ : !mouthIsAnimated_;
    return account == Account::VrchatWins && isTracking ? own : animated;
}

float OwnFace::lids() const {
    if (eyesAreAnimated_) {
        return 0;
    }
    if (eyesReceivedAgo_ < kEyesTimeOutSeconds) {
        return eyesClosed_;
    }
    return std::fmod(age_, kOwnBlinkEverySeconds) > kOwnBlinkEverySeconds - kOwnBlinkSeconds ? 1
                                                                                             : 0;
}

}  // namespace facewire::simulator
