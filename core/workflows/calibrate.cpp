#include "core/workflows/calibrate.h"

#include "core/calibration/capture.h"
#include "core/workflows/fit_stamp.h"

namespace facewire {

double secondsToRecord(CalibrationStep step) {
    return step == CalibrationStep::Neutral ? kNeutralCaptureSeconds
           : step == CalibrationStep::Range ? kRangeCaptureSeconds
                                            : 0;
}

SettingsChange calibrate(CalibrationStep step, const Take& recording,
                         const Configuration& configuration) {
    SettingsChange change{missingFitStamp(configuration)};
    switch (step) {
        case CalibrationStep::Neutral:
            change.values.merge(captureNeutral(recording));
            break;
        case CalibrationStep::Range:
            change.values.merge(captureRange(recording, configuration.settings().calibration));
            break;
        case CalibrationStep::Reset:
            for (const auto& entry : noCalibration()) {
                change.resets.push_back(entry.first);
            }
            break;
    }
    return change;
}

}  // namespace facewire
