#include "core/live/in/trackers/still_watch.h"

#include <algorithm>

namespace facewire {
namespace {

// Values that a tracker finds or loses together. Upper is the brows, squint and wide eyes.
enum class Region : std::uint8_t { Lids, Upper, Mouth, Gaze, Head, Expression };
constexpr std::size_t kRegionCount = 6;

// Longer than people go without a blink.
constexpr double kLongestStare = 8;

struct StillLimits {
    double afterFlowing;  // Seconds, for a value that flowed as a camera's does.
    double otherwise;
    int witnesses;  // So many moving values show that their whole region is still seen.
};

constexpr StillLimits kLimitsOfPrograms{1.5, kLongestStare, 3};

// A phone counts in whole percents, and mostly says by itself that it has lost the face.
constexpr StillLimits kLimitsOfPhones{kLongestStare, HUGE_VAL, 1};

// With limits that long, most of a healthy phone's frames can pass unseen and so undelayed.
constexpr double kBetweenLooksAtAPhone = 0.1;

constexpr int kChangesOfAFlow = 8;
constexpr double kLongestGapInAFlow = 0.25;

constexpr float kShutBesideMovingFace = 0.8F;
constexpr float kShutBesideStillFace = 0.95F;

constexpr auto kRegionsOfChannels = [] {
    std::array<Region, kChannelCount> regions{};
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        if (isLid(channel)) {
            regions[channel] = Region::Lids;
        } else if (isEyeLook(channel) || channel >= kFirstGazeChannel) {
            regions[channel] = Region::Gaze;
        } else if (channel >= kShapeCount) {
            regions[channel] = Region::Head;
        } else {
            const bool isCheek = channel >= shape::CheekPuff && channel <= shape::CheekSquintRight;
            regions[channel] =
                isCheek || channel >= shape::JawForward ? Region::Mouth : Region::Upper;
        }
    }
    return regions;
}();

Region regionOfPreset(std::size_t index) {
    if (index <= preset::O) {
        return Region::Mouth;
    }
    if (index <= preset::BlinkRight) {
        return Region::Lids;
    }
    return index >= preset::LookUp && index <= preset::LookRight ? Region::Gaze
                                                                 : Region::Expression;
}

// Is told all of a frame's shapes, or all of its presets, and then says which are alive.
class StillJudge {
public:
    StillJudge(double now, Tracker tracker)
        : now_(now), limits_(tracker == Tracker::Phone ? kLimitsOfPhones : kLimitsOfPrograms) {}

    void count(const WatchedValue& value, Region region) {
        Tally& tally = tallies_[static_cast<std::size_t>(region)];
        tally.moving += isMoving(value) ? 1 : 0;
        tally.hasStuck = tally.hasStuck || isStuck(value);
        tally.changedAt = std::max(tally.changedAt, value.changedAt);
        tally.greatest = std::max(tally.greatest, value.last);
    }

    bool isAlive(const WatchedValue& value, Region region, bool senderLives) const {
        if (region == Region::Lids) {
            return areHeldShut(senderLives) || now_ - of(region).changedAt < limitOfLids();
        }
        const bool isFresh = now_ - value.changedAt < limits_.otherwise;
        if (region == Region::Expression) {
            // At full strength it was set by hand, and rightly stays.
            return (isFresh && !isStuck(value)) || (value.last == 1 && senderLives);
        }
        return isSeen(region) || (of(region).hasStuck ? isMoving(value) : isFresh);
    }

private:
    struct Tally {
        int moving = 0;
        bool hasStuck = false;
        double changedAt = -HUGE_VAL;
        float greatest = 0;
    };

    const Tally& of(Region region) const { return tallies_[static_cast<std::size_t>(region)]; }

    bool isMoving(const WatchedValue& value) const {
        return value.changesInARow > 0 && now_ - value.changedAt < limits_.afterFlowing;
    }

    bool isStuck(const WatchedValue& value) const {
        const bool flowed = value.changesInARow >= kChangesOfAFlow;
        return value.last != 0 &&
               now_ - value.changedAt >= (flowed ? limits_.afterFlowing : limits_.otherwise);
    }

    bool isSeen(Region region) const {
        if (region == Region::Gaze || region == Region::Head) {
            return of(region).moving > 0;
        }
        const bool mouthIsSeen = of(Region::Mouth).moving >= limits_.witnesses;
        if (region == Region::Mouth) {
            return mouthIsSeen;
        }
        // The lids alone prove little, since some senders blink by themselves. The few shapes up
        // there can be still for seconds in a grimace, and the mouth then vouches for them.
        const Tally& upper = of(Region::Upper);
        return upper.moving + of(Region::Lids).moving >= limits_.witnesses ||
               (mouthIsSeen && now_ - upper.changedAt < kLongestStare);
    }

    bool faceMoves() const { return of(Region::Upper).moving + of(Region::Mouth).moving > 0; }

    bool faceIsStuck() const {
        return !faceMoves() && (of(Region::Upper).hasStuck || of(Region::Mouth).hasStuck);
    }

    // Shut lids are at the end of their range, where they may well be exactly still.
    bool areHeldShut(bool senderLives) const {
        const float shut = faceMoves() ? kShutBesideMovingFace : kShutBesideStillFace;
        return of(Region::Lids).greatest >= shut && senderLives && !faceIsStuck();
    }

    double limitOfLids() const {
        const bool lidsAreStuck = of(Region::Lids).hasStuck;
        if (of(Region::Upper).moving > 0 || isSeen(Region::Upper)) {
            return lidsAreStuck ? kLongestStare : limits_.otherwise;
        }
        return lidsAreStuck || of(Region::Upper).hasStuck || faceIsStuck() ? limits_.afterFlowing
                                                                           : limits_.otherwise;
    }

    double now_;
    StillLimits limits_;
    std::array<Tally, kRegionCount> tallies_;
};

}  // namespace

void WatchedValue::see(double now, float value) {
    if (!isKnown) {
        *this = {value, true, 0, now};
    } else if (value != last) {
        const int before = now - changedAt < kLongestGapInAFlow ? changesInARow : 0;
        *this = {value, true, std::min(before + 1, kChangesOfAFlow), now};
    }
}

void StillWatch::dropStill(double now, FaceFrame& frame, ReadPresets* presets) {
    foundStuckPart_ = false;
    const bool isSpared =
        frame.tracker == Tracker::Phone && wasWhole_ && now - lookedAt_ < kBetweenLooksAtAPhone;
    if (!frame.tracked || isSpared) {
        return;
    }
    lookedAt_ = now;
    const auto see = [&](StillJudge& judge, WatchedValue& value, Region region, bool isSent,
                         float sent) {
        // A sender may leave out a value that is 0.
        if (isSent || value.isKnown) {
            value.see(now, sent);
            judge.count(value, region);
            changedAt_ = std::max(changedAt_, value.changedAt);
        }
    };
    StillJudge ofChannels(now, frame.tracker);
    StillJudge ofPresets(now, frame.tracker);
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        see(ofChannels, channels_[channel], kRegionsOfChannels[channel], frame.channels[channel],
            frame.face.channel(channel));
    }
    for (std::size_t index = 0; presets != nullptr && index < kReadPresetCount; ++index) {
        see(ofPresets, presets_[index], regionOfPreset(index), presets->given[index],
            presets->weights[index]);
    }

    // EyeTrackVR sends only what it has just seen, and that is nothing but shut lids in a sleeper.
    const bool senderLives =
        now - changedAt_ < kLimitsOfPrograms.afterFlowing || frame.tracker == Tracker::EyeTrackVr;
    const auto keeps = [&](const StillJudge& judge, const WatchedValue& value, Region region,
                           float& sent) {
        if (value.isKnown && judge.isAlive(value, region, senderLives)) {
            return true;
        }
        foundStuckPart_ = foundStuckPart_ || (sent != 0 && region <= Region::Mouth);
        sent = 0;
        return false;
    };
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        frame.channels[channel] = keeps(ofChannels, channels_[channel], kRegionsOfChannels[channel],
                                        frame.face.channel(channel));
    }
    for (std::size_t index = 0; presets != nullptr && index < kReadPresetCount; ++index) {
        presets->given[index] =
            keeps(ofPresets, presets_[index], regionOfPreset(index), presets->weights[index]);
    }
    // Or else the values that have just been dropped would pass for a sign of life.
    frame.tracked = senderLives || !frame.isFromCamera;
    wasWhole_ = frame.tracked && frame.channels.all();
}

}  // namespace facewire
