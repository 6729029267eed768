
#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/frame_feed.h"
#include "app/commands/settings_in_force.h"
#include "app/common/log.h"
#include "core/base/text.h"
#include "core/live/in/takes/take_reader.h"
#include "core/workflows/calibrate.h"
#include "core/workflows/face_capture.h"
#include "core/workflows/fit_stamp.h"

namespace facewire {
namespace {

struct CalibrateArguments {
    BridgeArguments bridge;
    std::string what;
    std::optional<std::string> take;
};

CalibrationStep stepNamed(const std::string& name) {
    const std::map<std::string, CalibrationStep> steps{{"neutral", CalibrationStep::Neutral},
                                                       {"range", CalibrationStep::Range},
                                                       {"reset", CalibrationStep::Reset}};
    if (!steps.contains(name)) {
        throw UserError(Phrase::tr("There is no calibration {0}.").with(inQuotes(name)),
                        Phrase::tr("Choose neutral, range or reset."));
    }
    return steps.at(name);
}

Take captureFrom(FrameFeed& feed, CalibrationStep step) {
    const double seconds = secondsToRecord(step);
    logInfo(fmt::format("{} for {} seconds.",
                        step == CalibrationStep::Neutral ? "Relax your face and look at your screen"
                                                         : "Make your biggest faces",
                        seconds));
    FaceCapture capture(seconds, std::nullopt);
    while (const std::optional<RecentInput> input = feed.next()) {
        capture.add(*input);
        if (capture.isDone()) {
            break;
        }
    }
    return capture.take();
}

void reportSaved(const Calibrated& result, const Configuration& configuration) {
    for (const Phrase& line : result.report) {
        logInfo(line.english());
    }
    logInfo("The calibration is saved.");
    if (needsNewFit(configuration)) {
        logWarning(
            "Your layout was fitted to an earlier calibration. It still works. For the most "
            "detail, fit, export and upload again.");
    }
}

void learnFrom(const Take& recording, CalibrationStep step, const CommonArguments& arguments) {
    SettingsInForce settings(arguments);
    const Calibrated result = calibrate(step, recording, settings.configuration());
    settings.apply(result.change);
    reportSaved(result, settings.configuration());
}

void runCalibration(const CalibrateArguments& arguments) {
    const CalibrationStep step = stepNamed(arguments.what);
    const CommonArguments& common = arguments.bridge.common();
    if (step == CalibrationStep::Reset) {
        return learnFrom({}, step, common);
    }
    if (arguments.take) {
        return learnFrom(readTake(pathFromUtf8(*arguments.take)), step, common);
    }
    FrameFeed feed(arguments.bridge);
    const Take recording = captureFrom(feed, step);
    Service* own = feed.ownService();
    if (own == nullptr) {
        return learnFrom(recording, step, common);
    }
    // It has read the settings already, and logged their warnings.
    const Calibrated result = calibrate(step, recording, own->configuration());
    own->apply(result.change);
    own->saveNow();
    reportSaved(result, own->configuration());
}

}  // namespace

Command calibrateCommand() {
    const auto arguments = std::make_shared<CalibrateArguments>();
    return {"calibrate", "Learns your resting face or your range, and saves it.",
            Options{{"what", "neutral|range|reset", "What to learn.", &arguments->what, true},
                    {"take", "TAKE", "A take to learn from, in place of the phone.",
                     &arguments->take}} +
                arguments->bridge.options(),
            [arguments] { runCalibration(*arguments); }};
}

}  // namespace facewire
