#include <cstdio>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "core/base/user_error.h"
#include "core/calibration/calibration.h"
#include "core/codec/layout_file.h"
#include "core/fitting/personal_fit.h"
#include "core/takes/take_reader.h"

namespace facewire {
namespace {

struct Arguments {
    CommonArguments common;
    std::vector<std::string> takes;
    std::string output;
};

std::vector<Weights> calibratedFaces(const std::vector<std::string>& takes,
                                     const Calibration& calibration) {
    std::vector<Weights> faces;
    for (const std::string& take : takes) {
        TakeReader reader(pathFromUtf8(take));
        while (const std::optional<TakeRow> row = reader.next()) {
            if (row->frame.tracked) {
                faces.push_back(calibration.apply(row->frame.face).weights);
            }
            if (faces.size() > kMaxRowsInMemory) {
                throw UserError(
                    fmt::format("The takes have more than the limit of {} tracked frames.",
                                kMaxRowsInMemory),
                    "Fit to fewer or shorter ones: a few minutes are plenty.");
            }
        }
        logWarnings(reader.warnings());
    }
    return faces;
}

void requireNoTakeAt(const Path& output, const std::vector<std::string>& takes) {
    for (const std::string& take : takes) {
        std::error_code missing;
        if (std::filesystem::equivalent(output, pathFromUtf8(take), missing)) {
            throw UserError(fmt::format("The layout would replace the take {}.", describe(output)),
                            "Give -o another name, such as my-face.json.");
        }
    }
}

void fit(const Arguments& arguments) {
    Configuration configuration = arguments.common.configuration();
    logWarnings(configuration.takeWarnings());
    const Path output = pathFromUtf8(arguments.output);
    requireNoTakeAt(output, arguments.takes);
    const std::vector<Weights> faces =
        calibratedFaces(arguments.takes, Calibration(configuration.settings()));

    AtomicFile file(output);  // Opened first, so that a wrong folder costs no wait.
    int shownTenths = -1;
    const PersonalFit result = fitPersonalLayout(faces, arguments.common.seed(), [&](double done) {
        if (const int tenths = static_cast<int>(10 * done); tenths > shownTenths) {
            shownTenths = tenths;
            fmt::print(stderr, "Fitting: {}%\n", 10 * tenths);
        }
    });
    file.write(formatLayout(result.layout));
    file.commit();

    fmt::print(
        "Error on a part held back, in points of 100: {:.2f} before (stock), {:.2f} after.\n"
        "Wrote layout {} to {}.\n",
        result.stockError, result.personalError, result.layout.id, describe(output));
    logInfo(result.personalError < result.stockError
                ? "Export your avatar with --layout and this file. Fit again after you calibrate."
                : "The stock layout serves you as well. Keep it, or fit to a longer recording.");
}

}  // namespace

Command fitCommand() {
    const auto arguments = std::make_shared<Arguments>();
    return {"fit", "Fits a layout to your own face, so that other players see it more sharply.",
            Options{{"takes", "TAKE", "Recordings of your face: a minute in all is enough.",
                     &arguments->takes, true},
                    {"-o,--output", "FILE.json", "Where to write the layout.", &arguments->output,
                     true}} +
                arguments->common.options(),
            [arguments] { fit(*arguments); }};
}

}  // namespace facewire
