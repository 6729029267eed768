#include "core/live/calibration/capture.h"

#include <algorithm>
#include <cmath>

#include "core/base/user_error.h"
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
constexpr double kHelpedSmile = 0.8;  // What it is magnified to.
constexpr double kMostSmileBoost = 4;
constexpr std::size_t kPeakFrames = 5;  // A peak must last this long, so that a glitch sets none.

std::vector<float> sortedValues(const Take& recording, std::size_t channel,
                                std::size_t leastFrames = kMinFrames) {
    std::vector<float> values;
    for (const TakeRow& row : recording) {
        if (row.frame.tracked) {
            values.push_back(row.frame.face.channel(channel));
        }
    }
    if (values.size() < leastFrames) {
        throw UserError(Phrase::tr("The phone did not see your face for long enough."),
                        Phrase::tr("Check that it is streaming, face the camera, and try again."));
    }
    // A phone on its side or upside down can rest at 180 degrees, where angles change their sign.
    const float first = values.front();
    for (float& value : values) {
        value = unwrappedNear(value, first);
    }
    std::sort(values.begin(), values.end());
    return values;
}

double rounded(double value) {
    return std::round(value * 1e4) / 1e4;
}

double medianOf(const std::vector<float>& sorted) {
    return rounded(unwrappedNear(sorted[sorted.size() / 2], 0));
}

}  // namespace

SettingValues captureNeutral(const Take& recording) {
    SettingValues captured;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        const std::vector<float> values = sortedValues(recording, channel);
        const float unrest = values[values.size() * 3 / 4] - values[values.size() / 4];
        if (partOf(channel) != FacePart::Eyes && unrest > kMostUnrest * channelScale(channel)) {
            throw UserError(Phrase::tr("Your face moved while its resting pose was captured."),
                            Phrase::tr("Relax, look at your screen, keep still, and try again."));
        }
        captured[calibrationKey(channel, "rest")] = medianOf(values);
    }
    return captured;
}

SettingValues captureCentre(const Take& recording) {
    SettingValues captured;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        if (channel >= kShapeCount || isEyeLook(channel)) {
            captured[calibrationKey(channel, "rest")] =
                medianOf(sortedValues(recording, channel, kMinFramesToCentre));
        }
    }
    return captured;
}

CapturedRange captureRange(const Take& recording, const CalibrationSettings& current) {
    CapturedRange range;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const std::vector<float> values = sortedValues(recording, index);
        const float peak = values[values.size() - kPeakFrames];
        const double travel = peak - std::max<double>(values.front(), current.rest[index]);
        // The look shapes go with the eye bones, whose angles are true already.
        const bool moved =
            !isEyeLook(index) && travel >= (isSmile(index) ? kLeastSmile : kLeastTravel);
        range.values[calibrationKey(index, "peak")] = moved ? rounded(peak) : 1.;
        if (!isEyeLook(index)) {
            (moved ? range.learnt : range.skipped).push_back(index);
        }
        if (moved && isSmile(index)) {
            range.smilePeak = std::max(range.smilePeak, peak - current.rest[index]);
        }
    }
    if (std::ranges::all_of(range.learnt, isLid)) {
        throw UserError(
            Phrase::tr("Your face hardly moved while its range was captured."),
            Phrase::tr("Try again: open wide, smile, frown, pucker, and shut your eyes."));
    }
    const double reached = range.smilePeak * current.maxRangeGain;
    const double boost = reached > 0 ? std::clamp(kHelpedSmile / reached, 1., kMostSmileBoost) : 1;
    range.values.insert(key::kCalibrationSmileBoost.is(rounded(boost)));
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
