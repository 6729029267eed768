#include "core/workflows/calibrate.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/live/calibration/capture.h"
#include "core/live/in/trackers/protocols.h"
#include "core/workflows/fit_stamp.h"

namespace facewire {
namespace {

// In the performer's sides, which the tracker's may not be.
std::string namesOf(std::vector<std::size_t> shapes, const Settings& settings) {
    if (settings.tracker.swapSides) {
        std::ranges::transform(shapes, shapes.begin(), mirroredShape);
        std::ranges::sort(shapes);
    }
    std::vector<std::string> names;
    for (const std::size_t shape : shapes) {
        std::string name(kShapeNames[shape]);
        const bool isPair = hasSide(shape) && std::ranges::count(shapes, mirroredShape(shape)) > 0;
        if (!isPair) {
            names.push_back(name);
        } else if (shape < mirroredShape(shape)) {
            names.push_back(name.substr(0, name.rfind("Left")));
        }
    }
    return joined(names);
}

std::vector<Phrase> adviceOnSmile(const CapturedRange& range) {
    if (range.helpsSmile) {
        return {
            Phrase::tr("The camera sees your widest smile as only {0}%, so it is magnified more.")
                .with(std::lround(100 * range.smilePeak))};
    }
    if (std::ranges::count_if(range.skipped, isSmile) == 2) {
        return {
            Phrase::tr("The camera saw almost no smile. Put it level with your face, and "
                       "try again.")};
    }
    return {};
}

std::vector<Phrase> summaryOf(const CapturedRange& range) {
    std::vector<Phrase> summary = adviceOnSmile(range);
    const std::array<std::pair<FacePart, Phrase>, 3> stillParts{
        {{FacePart::Eyes, Phrase::tr("Your eyes moved too little, so their range is unchanged.")},
         {FacePart::Brows, Phrase::tr("Your brows moved too little, so their range is unchanged.")},
         {FacePart::Mouth, Phrase::tr("Your mouth moved too little, so its range is unchanged.")}}};
    for (const auto& [part, words] : stillParts) {
        if (std::ranges::count(range.learnt, part, partOf) == 0 &&
            std::ranges::count(range.skipped, part, partOf) > 0) {
            summary.push_back(words);
        }
    }
    return summary;
}

std::vector<Phrase> reportOf(const CapturedRange& range, const Settings& settings) {
    std::vector<Phrase> report = adviceOnSmile(range);
    report.insert(report.begin(), Phrase::tr("Learnt: {0}.").with(namesOf(range.learnt, settings)));
    if (!range.skipped.empty()) {
        report.push_back(Phrase::tr("Skipped, as they moved too little: {0}.")
                             .with(namesOf(range.skipped, settings)));
    }
    return report;
}

}  // namespace

double secondsToRecord(CalibrationStep step) {
    constexpr std::array kSeconds{kCentreCaptureSeconds, kNeutralCaptureSeconds,
                                  kRangeCaptureSeconds, 0.};
    return kSeconds.at(static_cast<std::size_t>(step));
}

Calibrated calibrate(CalibrationStep step, const Take& recording,
                     const Configuration& configuration) {
    Calibrated result{{missingFitStamp(configuration)}};
    SettingValues& values = result.change.values;
    const Tracker chosen = trackerOf(configuration.settings().tracker.source);
    switch (step) {
        case CalibrationStep::Centre:
            values = captureCentre(recording, chosen);
            break;
        case CalibrationStep::Neutral:
            values.merge(captureNeutral(recording, chosen));
            break;
        case CalibrationStep::Range: {
            CapturedRange range =
                captureRange(recording, configuration.settings().calibration, chosen);
            result.report = reportOf(range, configuration.settings());
            result.summary = summaryOf(range);
            values.merge(range.values);
            break;
        }
        case CalibrationStep::Reset:
            for (const auto& entry : noCalibration()) {
                result.change.resets.push_back(entry.first);
            }
            break;
    }
    return result;
}

}  // namespace facewire
