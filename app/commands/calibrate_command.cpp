#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/headless_bridge.h"
#include "app/common/log.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/calibration/capture.h"
#include "core/codec/stock_layouts.h"
#include "core/storage/layout_store.h"
#include "core/takes/take_reader.h"

namespace facewire {
namespace {

struct Arguments {
    BridgeArguments bridge;
    std::string what;
    std::optional<std::string> take;
};

Take capture(const Arguments& arguments, Configuration& configuration, double seconds,
             std::string_view instruction) {
    if (arguments.take) {
        return readTake(pathFromUtf8(*arguments.take));
    }
    HeadlessBridge bridge(arguments.bridge, configuration, HeadlessBridge::Purpose::Recording);
    logInfo(fmt::format("{} for {} seconds.", instruction, seconds));
    Take recording;
    while ((recording.empty() || recording.back().time - recording.front().time < seconds) &&
           bridge.keepsRunning()) {
        for (const TakeRow& row : bridge.newRows()) {
            if (row.frame.tracked) {
                recording.push_back(row);
            }
        }
    }
    return recording;
}

bool usesPersonalLayout(const Configuration& configuration) {
    try {
        const Layout layout =
            LayoutStore(configuration.folder()).find(configuration.settings().output.layout);
        return !layout.recipe && findStockLayout(layout.id) == nullptr;
    } catch (const UserError&) {
        return false;  // The commands that need the layout report it.
    }
}

void calibrate(const Arguments& arguments) {
    Configuration configuration = arguments.bridge.configuration();
    logWarnings(configuration.takeWarnings());
    const CalibrationSettings before = configuration.settings().calibration;
    if (arguments.what == "neutral") {
        configuration.set(captureNeutral(capture(arguments, configuration, kNeutralCaptureSeconds,
                                                 "Relax your face and look at your screen")));
    } else if (arguments.what == "range") {
        const Take recording =
            capture(arguments, configuration, kRangeCaptureSeconds, "Make your biggest faces");
        configuration.set(captureRange(recording, configuration.settings().calibration));
    } else if (arguments.what == "reset") {
        configuration.set(noCalibration());
    } else {
        throw UserError(fmt::format("There is no calibration {}.", inQuotes(arguments.what)),
                        "Choose neutral, range or reset.");
    }
    configuration.save();
    logInfo("The calibration is saved.");
    const CalibrationSettings& now = configuration.settings().calibration;
    if ((now.rest != before.rest || now.peak != before.peak) && usesPersonalLayout(configuration)) {
        logWarning(
            "Your layout was fitted to an earlier calibration. It still works. For the most "
            "detail, fit, export and upload again.");
    }
}

}  // namespace

Command calibrateCommand() {
    const auto arguments = std::make_shared<Arguments>();
    return {"calibrate", "Learns your resting face or your range, and saves it.",
            Options{{"what", "neutral|range|reset", "What to learn.", &arguments->what, true},
                    {"take", "TAKE", "A take to learn from, in place of the phone.",
                     &arguments->take}} +
                arguments->bridge.options(),
            [arguments] { calibrate(*arguments); }};
}

}  // namespace facewire
