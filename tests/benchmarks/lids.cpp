// Hits and false blinks on the real recordings, and on copies of them at other rates and sizes.
//     bench_lids [--beside FACEWIRE-CLI] [TAKE...]
// Each further take, such as a webcam's, gets rows of its own. So does another build's program.
#include <QProcess>
#include <map>

#include <fmt/format.h>

#include "core/live/in/takes/take_reader.h"
#include "core/live/in/takes/take_writer.h"
#include "tests/support/lid_measures.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"
#include "tests/support/samples.h"

namespace {

using namespace facewire;
using namespace facewire::test;

struct Variation {
    const char* name;
    double rate;  // 0 leaves the recording as it is.
    float size;
};

Take renderedBy(const std::string& program, const Take& take) {
    const TempDir folder;
    std::string text = takeHeader();
    for (const TakeRow& row : take) {
        text += formatTakeRow(row);
    }
    const auto named = [](const Path& path) { return QString::fromStdString(utf8(path)); };
    QProcess render;
    render.setStandardOutputFile(named(folder / "shown.csv"));
    render.start(QString::fromStdString(program), {"render", named(folder.write("take.csv", text)),
                                                   "--config", named(folder / "settings")});
    if (!render.waitForFinished(-1) || render.exitCode() != 0) {
        throw std::runtime_error(program + " did not render the take.");
    }
    return readTake(folder / "shown.csv");
}

// An empty `program` is this build.
void printRow(const std::string& group, const std::vector<Take>& takes, const Variation& variation,
              const std::string& program) {
    LidFigures figures;
    for (const Take& take : takes) {
        const Take input =
            variation.rate > 0 ? asOtherTracker(take, variation.rate, variation.size) : take;
        figures.add(take,
                    program.empty() ? rendered(input, setupWith()) : renderedBy(program, input));
    }
    fmt::print("| {} | {} | {} | {} of {} | {} | {:+.0f} ms | {:.2f} |\n", group, variation.name,
               program.empty() ? "This" : "Other", figures.shut, figures.blinks,
               figures.falseBlinks, 1000 * figures.delaySum / std::max(1, figures.shut),
               figures.dipSum / std::max(1, figures.blinks));
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on a wrong argument.
int main(int argc, char** argv) {
    if (!checkForSamples()) {
        return 0;
    }
    std::map<std::string, std::vector<Take>> groups;
    for (auto& [person, take] : phoneRecordings()) {
        groups[person == "b" ? "A phone at 30" : "Phones at 60"].push_back(std::move(take));
    }
    std::vector<std::string> programs{""};
    for (int index = 1; index < argc; ++index) {
        const std::string argument = argv[index];
        if (argument == "--beside" && index + 1 < argc) {
            programs.emplace_back(argv[++index]);
        } else {
            const Path path = pathFromUtf8(argument);
            groups[utf8(path.stem())].push_back(readTake(path));
        }
    }
    fmt::print(
        "| Recordings | Played | Build | Blinks shut | False blinks | Delay | Dip of the gaze "
        "|\n|---|---|---|---|---|---|---|\n");
    for (const auto& [group, takes] : groups) {
        for (const Variation& variation :
             {Variation{"As recorded", 0, 1}, Variation{"At 24", 24, 1},
              Variation{"At 30, 70% as deep", 30, 0.7F}}) {
            for (const std::string& program : programs) {
                printRow(group, takes, variation, program);
            }
        }
    }
}
