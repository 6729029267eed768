#include <cstdio>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/settings_in_force.h"
#include "app/common/log.h"
#include "core/live/in/takes/take_reader.h"
#include "core/workflows/fit.h"
#include "core/workflows/output_guard.h"

namespace facewire {
namespace {

struct FitArguments {
    CommonArguments common;
    std::vector<std::string> takes;
    std::string output;
};

// The takes' rows, one file after the other.
RowSource rowsOf(const std::vector<std::string>& takes) {
    return [&takes, next = std::size_t{0},
            reader = std::shared_ptr<TakeReader>()]() mutable -> std::optional<TakeRow> {
        while (reader || next < takes.size()) {
            if (!reader) {
                reader = std::make_shared<TakeReader>(pathFromUtf8(takes[next++]));
            }
            if (std::optional<TakeRow> row = reader->next()) {
                return row;
            }
            std::ranges::for_each(reader->warnings(), logWarning);
            reader = nullptr;
        }
        return std::nullopt;
    };
}

void fit(const FitArguments& arguments) {
    SettingsInForce settings(arguments.common);
    const Configuration& configuration = settings.configuration();
    const Path output = pathFromUtf8(arguments.output);
    std::vector<Path> takes;
    std::ranges::transform(arguments.takes, std::back_inserter(takes), pathFromUtf8);
    requireSafeOutput(output, takes, configuration.folder());

    int shownTenths = -1;
    const FitOutcome outcome =
        fitLayout({rowsOf(arguments.takes), arguments.common.seed(), output},
                  configuration.settings(), configuration.folder(), [&](double done) {
                      if (const int tenths = static_cast<int>(10 * done); tenths > shownTenths) {
                          shownTenths = tenths;
                          fmt::print(stderr, "Fitting: {}%\n", 10 * tenths);
                      }
                  });
    try {
        settings.apply(outcome.stamp);
    } catch (const UserError& error) {
        logWarning(error.what());  // The layout is written, and works without its stamp.
    }

    const PersonalFit& result = outcome.fit;
    fmt::print(
        "Error on a part held back, in points of 100: {:.2f} before (stock), {:.2f} after.\n"
        "Wrote layout {} to {}.\n",
        result.stockError, result.personalError, result.layout.id, describe(output));
    logInfo(outcome.isBetter()
                ? "Export your avatar with --layout and this file. Fit again after you calibrate."
                : "The stock layout serves you as well. Keep it, or fit to a longer recording.");
}

}  // namespace

Command fitCommand() {
    const auto arguments = std::make_shared<FitArguments>();
    return {"fit", "Fits a layout to your own face, so that other players see it more sharply.",
            Options{{"takes", "TAKE", "Recordings of your face: a minute in all is enough.",
                     &arguments->takes, true},
                    {"-o,--output", "FILE.json", "Where to write the layout.", &arguments->output,
                     true}} +
                arguments->common.options(),
            [arguments] { fit(*arguments); }};
}

}  // namespace facewire
