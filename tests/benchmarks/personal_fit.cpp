// What personal tables gain over the stock ones, within a take and across takes.
#include "core/avatar/fitting/personal_fit.h"

#include <ctime>

#include <fmt/format.h>

#include "core/avatar/fitting/face_statistics.h"
#include "core/face/layouts/fidelity.h"
#include "tests/support/baseline_layouts.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire {
namespace {

Faces facesOf(std::string_view name) {
    return test::trackedFaces(test::sampleTake(name));
}

void printRow(const std::string& name, std::span<const Weights> fitted,
              std::span<const Weights> scored, const Layout& stock) {
    const std::clock_t start = std::clock();
    const Layout personal = fitPersonalLayout(fitted, 1, {}, stock).layout;
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    const double before = rmsError(scored, stock);
    const double after = rmsError(scored, personal);
    fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} | {:.0f}% | {:.1f} s |\n", name, before,
               rmsError(scored, test::plainLayout(fitted)), after, 100 * (1 - after / before),
               seconds);
}

void printWithin(std::string_view name, const Layout& stock) {
    const Faces faces = facesOf(name);
    const std::span all(faces);
    printRow(fmt::format("{}: first half, then second", name), all.first(all.size() / 2),
             all.subspan(all.size() / 2), stock);

    // The takes show each expression once. Taking turns by the second is more like a user, who
    // repeats theirs.
    std::array<Faces, 2> turns;
    for (std::size_t row = 0; row < faces.size(); ++row) {
        turns[row / 60 % 2].push_back(faces[row]);
    }
    printRow(fmt::format("{}: 60 frames each in turn", name), turns[0], turns[1], stock);
}

void printAcross(std::string_view fitted, std::string_view scored, const Layout& stock) {
    printRow(fmt::format("{}, then {}", fitted, scored), facesOf(fitted), facesOf(scored), stock);
}

void run() {
    fmt::print(
        "RMS error in points of 100. The stock tables are refitted without the person.\n\n"
        "| Fitted to, then scored on | Stock | Plain refit | Personal | Gain over stock | CPU time "
        "|\n"
        "|---|---|---|---|---|---|\n");
    const Layout withoutA = test::stockLayoutWithout(0);
    printWithin("a_range", withoutA);
    printAcross("a_range", "a_speech", withoutA);
    printAcross("a_speech", "a_range", withoutA);
    const Layout withoutB = test::stockLayoutWithout(1);
    printWithin("b_range_1", withoutB);
    printAcross("b_range_1", "b_range_2", withoutB);
    printWithin("c_expressive", test::stockLayoutWithout(2));
}

}  // namespace
}  // namespace facewire

int main() {
    if (facewire::test::checkForSamples()) {
        facewire::run();
    }
}
