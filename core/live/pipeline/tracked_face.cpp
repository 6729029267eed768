#include "core/live/pipeline/tracked_face.h"

namespace facewire {

void TrackedFace::configure(const Settings& settings) {
    first_.configure(settings);
    second_.configure(settings);
}

TrackedFace::Shares TrackedFace::sharesAt(double now) const {
    return share(first_.channelsAt(now), second_.channelsAt(now));
}

Face TrackedFace::at(double now, const Shares& shares) const {
    Face face = shares.ofFirst.any() ? first_.at(now) : Face();
    takeChannels(face, {}, ~shares.ofFirst);
    if (shares.ofSecond.any()) {
        takeChannels(face, second_.at(now), shares.ofSecond);
    }
    return face;
}

Face TrackedFace::calibrated(double now) const {
    Face face = first_.calibrated();
    takeChannels(face, second_.calibrated(), sharesAt(now).ofSecond);
    return face;
}

CalibrationEffect TrackedFace::calibrationEffect(const Shares& shares) const {
    CalibrationEffect effect;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const CalibrationEffect& own = giverOf(index, shares).calibrationEffect();
        effect.rest[index] = own.rest[index];
        effect.addedGain[index] = own.addedGain[index];
    }
    return effect;
}

FaceFrame TrackedFace::together(double now, const FaceFrame& ofFirst) const {
    FaceFrame frame = ofFirst;
    frame.tracked = ofFirst.tracked && ofFirst.channels.any() && first_.isPresent(now);
    if (!second_.isPresent(now)) {
        return frame;
    }
    if (!frame.tracked) {
        frame = {.face = {}, .channels = {}};
    }
    const FaceFrame& ofSecond = second_.lastFrame();
    frame.second = ofSecond.tracker;
    frame.ofSecond = share(frame.channels, ofSecond.channels).ofSecond;
    frame.channels |= frame.ofSecond;
    takeChannels(frame.face, ofSecond.face, frame.ofSecond);
    return frame;
}

TrackedFace::Shares TrackedFace::share(const Channels& first, const Channels& second) const {
    // An eye tracker has no mouth, and can only have been chosen for its eyes.
    const bool isForEyes = second_.lastFrame().tracker == Tracker::EyeTrackVr;
    const Channels chosenFor = channelsOf(isForEyes ? FacePart::Eyes : FacePart::Mouth);
    const Channels ofSecond = second & (chosenFor | ~first);
    return {first & ~ofSecond, ofSecond};
}

Channels idleChannels(const Channels& tracked) {
    Channels idle;
    if (tracked.all()) {
        return idle;
    }
    for (const Channels& part :
         {channelsOf(FacePart::Brows), channelsOf(FacePart::Eyes) & ~gazeChannels(), gazeChannels(),
          channelsOf(FacePart::Mouth), kHeadChannels}) {
        if ((tracked & part).none()) {
            idle |= part;
        }
    }
    return idle;
}

}  // namespace facewire
