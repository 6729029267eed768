// Smoothing, blends and synced blinks on the sample takes, each beside its baseline.
// Arguments are settings, as for --set.
#include <fmt/format.h>

#include "tests/support/liveliness_measures.h"
#include "tests/support/samples.h"

namespace {

using namespace facewire::test;
using Assignments = std::vector<std::string>;

Assignments with(const Assignments& given, Assignments more) {
    more.insert(more.end(), given.begin(), given.end());
    return more;
}

void printSmoothing(const Assignments& given) {
    fmt::print(
        "| Smoothing | Jitter left | Head jitter left | Speech delay, frames | Least blink depth "
        "kept |\n|---|---|---|---|---|\n");
    for (const double control : {0., 0.25, 0.5, 0.75, 1.}) {
        Assignments settings;
        for (const char* part : {"eyes", "brows", "mouth", "head"}) {
            settings.push_back(fmt::format("smoothing.{}={}", part, control));
        }
        const SmoothingFigures figures = measureSmoothing(with(given, settings));
        fmt::print("| {} | {:.0f}% | {:.0f}% | {:.1f} | {:.1f}% |\n", control,
                   100 * figures.jitterLeft, 100 * figures.headJitterLeft, figures.speechDelay,
                   100 * figures.blinkDepthKept);
    }
}

void printBlends(const Assignments& given) {
    fmt::print(
        "\n| Gaps | Blend | Worst extra step | Worst extra turn | Mean kick | Error "
        "|\n|---|---|---|---|---|---|\n");
    for (const std::vector<double>& lengths :
         {std::vector{0.1, 0.15, 0.2}, std::vector{0.5, 1., 2.}}) {
        for (const std::string method : {"snap", "crossfade", "dead", "inertial", "auto"}) {
            const GapFigures figures =
                measureGaps(lengths, with(given, {"blend.method=" + method}));
            fmt::print("| {} of {} to {} s | {} | {:.3f} | {:.1f}° | {:.3f} | {:.3f} |\n",
                       figures.gaps, lengths.front(), lengths.back(), method,
                       figures.worstExtraStep, figures.worstExtraTurn, figures.meanKick,
                       figures.error);
        }
    }
}

void printSyncedBlinks(const Assignments& given) {
    fmt::print(
        "\n| Sync | Layout | Hold | Blinks seen | Extra time shut |\n|---|---|---|---|---|\n");
    for (const double rate : {10., 5.}) {
        for (const std::string layout : {"fine", "classic"}) {
            for (const bool holds : {false, true}) {
                const Assignments settings =
                    with({"avatar.layout=" + layout},
                         holds ? Assignments{} : Assignments{"blink.sync_hold=0"});
                const BlinkFigures figures = measureSyncedBlinks(rate, with(given, settings));
                fmt::print("| {} Hz | {} | {} | {:.1f}% of {} | {:+.2f} s |\n", rate, layout,
                           holds ? "on" : "off", 100 * figures.seen, figures.blinks,
                           figures.extraSeconds);
            }
        }
    }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on a wrong setting.
int main(int argc, char** argv) {
    if (!checkForSamples()) {
        return 0;
    }
    const Assignments given(argv + 1, argv + argc);
    printSmoothing(given);
    printBlends(given);
    printSyncedBlinks(given);
}
