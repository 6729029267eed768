#include <algorithm>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/frame_feed.h"
#include "app/commands/settings_in_force.h"
#include "app/common/log.h"
#include "core/base/text.h"
#include "core/live/in/takes/take_reader.h"
#include "core/workflows/calibrate.h"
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

Take recordingFor(CalibrationStep step, const CalibrateArguments& arguments) {
    if (step == CalibrationStep::Reset) {
        return {};
    }
    if (arguments.take) {
        return readTake(pathFromUtf8(*arguments.take));
    }
    FrameFeed feed(arguments.bridge);
    const double seconds = secondsToRecord(step);
    logInfo(fmt::format("{} for {} seconds.",
                        step == CalibrationStep::Neutral ? "Relax your face and look at your screen"
                                                         : "Make your biggest faces",
                        seconds));
    Take recording;
    while (const std::optional<Take> rows = feed.next()) {
        std::ranges::copy_if(*rows, std::back_inserter(recording),
                             [](const TakeRow& row) { return row.frame.tracked; });
        if (!recording.empty() && recording.back().time - recording.front().time >= seconds) {
            break;
        }
    }
    return recording;
}

void calibrateFromTake(const CalibrateArguments& arguments) {
    const CalibrationStep step = stepNamed(arguments.what);
    const Take recording = recordingFor(step, arguments);
    SettingsInForce settings(arguments.bridge.common());
    const Calibrated result = calibrate(step, recording, settings.configuration());
    settings.apply(result.change);
    for (const Phrase& line : result.report) {
        logInfo(line.english());
    }
    logInfo("The calibration is saved.");
    if (needsNewFit(settings.configuration())) {
        logWarning(
            "Your layout was fitted to an earlier calibration. It still works. For the most "
            "detail, fit, export and upload again.");
    }
}

}  // namespace

Command calibrateCommand() {
    const auto arguments = std::make_shared<CalibrateArguments>();
    return {"calibrate", "Learns your resting face or your range, and saves it.",
            Options{{"what", "neutral|range|reset", "What to learn.", &arguments->what, true},
                    {"take", "TAKE", "A take to learn from, in place of the phone.",
                     &arguments->take}} +
                arguments->bridge.options(),
            [arguments] { calibrateFromTake(*arguments); }};
}

}  // namespace facewire
