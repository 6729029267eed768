#include "net/sources/senders.h"

#include <algorithm>
#include <utility>

namespace facewire {
namespace {

// One return may be chance.
constexpr int kReturnsOfAKeptPort = 2;
constexpr double kLongestWaitForReturn = 0.25;
constexpr double kHangSeconds = 1;

// A program that tracks only the body may send every shape as 0.
constexpr double kLongestBlankFace = 8;
constexpr int kSenderNumbers = 1'000'000;

bool showsAnExpression(const Weights& weights) {
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        if (weights[index] > 0 && !isEyeLook(index)) {
            return true;
        }
    }
    return false;
}

}  // namespace

FaceFrame Sender::gatheredFrame(double now) {
    if (source == Source::Vmc) {
        return vmc.frame(now, still);
    }
    FaceFrame frame = source == Source::Babble ? babble.frame() : eyeTrackVr.frame();
    still.dropStill(now, frame);
    return frame;
}

bool Sender::showsAFace(double now, const FaceFrame& frame) {
    const bool isFirst = !face;
    const bool hasMoved = frame.face != face;
    face = frame.face;
    if (hasMoved) {
        movedAt = now;
    }
    if (showsAnExpression(frame.face.weights)) {
        expressedAt = now;
    }
    const bool isBlank = isProgram(source) && now - expressedAt > kLongestBlankFace;
    if (isBlank || !hasExpression(frame.channels)) {
        return false;
    }
    if (frame.repeatsWhenLost) {
        return frame.tracked && hasMoved && !isFirst;
    }
    return frame.tracked && (!frame.isFromCamera || now - movedAt < kHangSeconds);
}

Sender& Senders::identify(double now, const Endpoint& from, Source source) {
    auto found = std::ranges::find_if(
        senders_, [&](const Sender& one) { return one.source == source && one.from == from; });
    if (found != senders_.end()) {
        found->returnsOfPort = std::min(found->returnsOfPort + 1, kReturnsOfAKeptPort);
        found->portSeenAt = found->lastAt = now;
        return *found;
    }
    found = std::ranges::find_if(senders_, [&](const Sender& one) {
        return one.source == source && one.from.host == from.host &&
               one.returnsOfPort < kReturnsOfAKeptPort;
    });
    if (found == senders_.end()) {
        found = std::ranges::min_element(
            senders_, {}, [](const Sender& one) { return std::pair(one.locks, one.lastAt); });
        lastNumber_ = lastNumber_ % kSenderNumbers + 1;
        *found = {from, source, now, lastNumber_};
    }
    if (now - found->portSeenAt > kLongestWaitForReturn) {
        found->from = from;
        found->portSeenAt = now;
        found->returnsOfPort = 0;
    }
    found->lastAt = now;
    return *found;
}

}  // namespace facewire
