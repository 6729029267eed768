#include "core/live/calibration/capture.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/user_error.h"
#include "core/live/calibration/calibration.h"
#include "core/live/calibration/turns.h"
#include "core/settings/catalogue.h"

namespace facewire {
namespace {

constexpr std::size_t kMinFrames = 20;
constexpr std::size_t kMinFramesToCentre = 4;
constexpr double kMostUnrest = 0.2;  // Between the quartiles of a shape.
constexpr double kLeastTravel = 0.25;
// A smile is always asked for, so a small one is still the user's biggest and no side effect.
constexpr double kLeastSmile = 0.1;
constexpr std::size_t kPeakFrames = 5;  // A peak must last this long, so that a glitch sets none.

// One channel of a recording, from the tracker that gave it most.
struct HeardChannel {
    std::size_t channel;
    Tracker tracker;
    std::vector<float> sorted;

    std::string key(std::string_view field) const {
        return calibrationKey(tracker, channel, field);
    }
};

HeardChannel hearChannel(const Take& recording, std::size_t channel, Tracker chosen) {
    std::map<Tracker, std::vector<float>> byTracker;
    for (const TakeRow& row : recording) {
        if (row.frame.tracked && row.frame.channels[channel]) {
            const Tracker tracker = row.frame.trackerOf(channel);
            std::vector<float>& values = byTracker[tracker == Tracker::Unknown ? chosen : tracker];
            // A phone upside down can rest at 180 degrees, where angles change their sign.
            const float value = row.frame.face.channel(channel);
            values.push_back(values.empty() ? value : unwrappedNear(value, values.front()));
        }
    }
    HeardChannel heard{channel, chosen, {}};
    for (auto& [tracker, values] : byTracker) {
        if (values.size() > heard.sorted.size()) {
            heard = {channel, tracker, std::move(values)};
        }
    }
    std::ranges::sort(heard.sorted);
    return heard;
}

std::vector<HeardChannel> heardChannels(const Take& recording, Tracker chosen,
                                        std::size_t leastFrames = kMinFrames) {
    std::vector<HeardChannel> channels;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        if (HeardChannel heard = hearChannel(recording, channel, chosen);
            heard.sorted.size() >= leastFrames) {
            channels.push_back(std::move(heard));
        }
    }
    if (channels.empty()) {
        throw UserError(Phrase::tr("The tracker did not see your face for long enough."),
                        Phrase::tr("Check that it is streaming, face the camera, and try again."));
    }
    return channels;
}

double rounded(double value) {
    return std::round(value * 1e4) / 1e4;
}

double medianOf(const std::vector<float>& sorted) {
    return rounded(unwrappedNear(sorted[sorted.size() / 2], 0));
}

}  // namespace

SettingValues captureNeutral(const Take& recording, Tracker chosen) {
    SettingValues captured;
    for (const HeardChannel& heard : heardChannels(recording, chosen)) {
        const std::vector<float>& values = heard.sorted;
        const float unrest = values[values.size() * 3 / 4] - values[values.size() / 4];
        if (partOf(heard.channel) != FacePart::Eyes &&
            unrest > kMostUnrest * channelScale(heard.channel)) {
            throw UserError(Phrase::tr("Your face moved while its resting pose was captured."),
                            Phrase::tr("Relax, look at your screen, keep still, and try again."));
        }
        captured[heard.key("rest")] = medianOf(values);
    }
    return captured;
}

SettingValues captureCentre(const Take& recording, Tracker chosen) {
    SettingValues captured;
    for (const HeardChannel& heard : heardChannels(recording, chosen, kMinFramesToCentre)) {
        if (heard.channel >= kShapeCount || isEyeLook(heard.channel)) {
            captured[heard.key("rest")] = medianOf(heard.sorted);
        }
    }
    if (captured.empty()) {
        throw UserError(Phrase::tr("No tracker sends your head or your gaze."),
                        Phrase::tr("Start the one that does, and try again."));
    }
    return captured;
}

CapturedRange captureRange(const Take& recording, const CalibrationSettings& current,
                           Tracker chosen) {
    CapturedRange range;
    bool isPhonesSmile = false;
    for (const HeardChannel& heard : heardChannels(recording, chosen)) {
        const std::size_t index = heard.channel;
        if (index >= kShapeCount) {
            break;
        }
        const double rest = current.learntBy(heard.tracker).rest[index];
        const float peak = heard.sorted[heard.sorted.size() - kPeakFrames];
        const double travel = peak - std::max<double>(heard.sorted.front(), rest);
        // The look shapes go with the eye bones, whose angles are true already.
        const bool moved =
            !isEyeLook(index) && travel >= (isSmile(index) ? kLeastSmile : kLeastTravel);
        range.values[heard.key("peak")] = moved ? rounded(peak) : 1.;
        if (!isEyeLook(index)) {
            (moved ? range.learnt : range.skipped).push_back(index);
        }
        if (isSmile(index)) {
            isPhonesSmile = heard.tracker == Tracker::Phone;
            range.smilePeak = std::max(range.smilePeak, moved ? peak - rest : 0);
        }
    }
    // Everyone blinks, so the lids count only where nothing else is tracked.
    if (range.learnt.empty() ||
        (std::ranges::all_of(range.learnt, isLid) && !std::ranges::all_of(range.skipped, isLid))) {
        throw UserError(
            Phrase::tr("Your face hardly moved while its range was captured."),
            Phrase::tr("Try again: open wide, smile, frown, pucker, and shut your eyes."));
    }
    const double boost = smileBoostFor(range.smilePeak, current.maxRangeGain);
    if (isPhonesSmile) {
        range.values.insert(key::kCalibrationSmileBoost.is(rounded(boost)));
    }
    range.helpsSmile = boost > 1;
    return range;
}

SettingValues noCalibration() {
    SettingValues values;
    for (const Setting& setting : allSettings()) {
        if (setting.key.ends_with(".rest") || setting.key.ends_with(".peak") ||
            setting.key == key::kCalibrationSmileBoost.name) {
            values[setting.key] = setting.defaultValue();
        }
    }
    return values;
}

}  // namespace facewire
