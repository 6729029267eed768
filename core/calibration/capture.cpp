#include "core/calibration/capture.h"

#include <algorithm>
#include <cmath>

#include "core/base/user_error.h"
#include "core/settings/catalogue.h"

namespace facewire {
namespace {

constexpr std::size_t kMinFrames = 20;
constexpr double kMostUnrest = 0.2;  // Between the quartiles of a shape.
constexpr double kLeastTravel = 0.25;
constexpr std::size_t kPeakFrames = 5;  // A peak must last this long, so that a glitch sets none.

std::vector<float> sortedValues(const Take& recording, std::size_t channel) {
    std::vector<float> values;
    for (const TakeRow& row : recording) {
        if (row.frame.tracked) {
            values.push_back(row.frame.face.channel(channel));
        }
    }
    if (values.size() < kMinFrames) {
        throw UserError("The phone did not see your face for long enough.",
                        "Check that it is streaming, face the camera, and try again.");
    }
    // A phone on its side or upside down can rest at 180 degrees, where angles change their sign.
    const float first = values.front();
    for (float& value : values) {
        value -= std::abs(value - first) > 180 ? std::copysign(360.F, value - first) : 0;
    }
    std::sort(values.begin(), values.end());
    return values;
}

double rounded(float value) {
    return std::round(value * 1e4) / 1e4;
}

}  // namespace

SettingValues captureNeutral(const Take& recording) {
    SettingValues captured;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        const std::vector<float> values = sortedValues(recording, channel);
        const float unrest = values[values.size() * 3 / 4] - values[values.size() / 4];
        if (partOf(channel) != FacePart::Eyes && unrest > kMostUnrest * channelScale(channel)) {
            throw UserError("Your face moved while its resting pose was captured.",
                            "Relax, look at your screen, keep still, and try again.");
        }
        captured[calibrationKey(channel, "rest")] =
            rounded(std::remainder(values[values.size() / 2], 360.F));
    }
    return captured;
}

SettingValues captureRange(const Take& recording, const CalibrationSettings& current) {
    SettingValues captured;
    bool anyMoved = false;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const std::vector<float> values = sortedValues(recording, index);
        const float peak = values[values.size() - kPeakFrames];
        // The look shapes go with the eye bones, whose angles are true already.
        const bool moved = !isEyeLook(index) && peak - values.front() >= kLeastTravel &&
                           peak - current.rest[index] >= kLeastTravel;
        captured[calibrationKey(index, "peak")] = moved ? rounded(peak) : 1.;
        anyMoved = anyMoved || (moved && !isLid(index));
    }
    if (!anyMoved) {
        throw UserError("Your face hardly moved while its range was captured.",
                        "Try again: open wide, smile, frown, pucker, and shut your eyes.");
    }
    return captured;
}

SettingValues noCalibration() {
    SettingValues values;
    for (const Setting& setting : allSettings()) {
        if (setting.key.ends_with(".rest") || setting.key.ends_with(".peak")) {
            values[setting.key] = setting.defaultValue();
        }
    }
    return values;
}

}  // namespace facewire
