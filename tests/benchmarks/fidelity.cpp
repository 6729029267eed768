// The error of each coding on the sample recordings, raw and calibrated.
#include "core/face/layouts/fidelity.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/avatar/fitting/face_statistics.h"
#include "core/face/layouts/encoder.h"
#include "core/face/layouts/stock_layouts.h"
#include "tests/support/baseline_layouts.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire {
namespace {

double errorOfLevels(const Faces& faces, unsigned bits) {
    const auto top = static_cast<float>((1U << bits) - 1);
    return rmsError(faces, [top](Weights face) {
        for (float& weight : face) {
            weight = std::round(weight * top) / top;
        }
        return face;
    });
}

// What a viewer would see if each Int ran linearly from one 10 Hz update to the next.
double errorWhenInterpolated(const Faces& faces, const Layout& layout) {
    constexpr std::size_t kPeriod = 6;
    const Encoder encoder(layout);
    std::size_t row = 0;
    return rmsError(faces, [&](const Weights& /*face*/) {
        const std::size_t phase = row % kPeriod;
        const std::size_t start = row++ - phase;
        PackedFace packed = encoder.nearest(faces[start]);
        const PackedFace next = encoder.nearest(faces[std::min(start + kPeriod, faces.size() - 1)]);
        for (std::size_t index = 0; index < kIntCount; ++index) {
            packed[index] = static_cast<std::uint8_t>(
                (packed[index] * (kPeriod - phase) + next[index] * phase + kPeriod / 2) / kPeriod);
        }
        return decode(layout, packed);
    });
}

void printTable(const char* title, const std::vector<Faces>& people,
                const std::vector<Layout>& plain, const std::vector<Layout>& fine) {
    fmt::print("\n| {} | a | b | c | d | e | f | Mean |\n|---|---|---|---|---|---|---|---|\n",
               title);
    const auto printRow = [&](const std::string& name, const auto& errorOf) {
        fmt::print("| {} |", name);
        double sum = 0;
        for (std::size_t person = 0; person < people.size(); ++person) {
            const double error = errorOf(person);
            fmt::print(" {:.2f} |", error);
            sum += error;
        }
        fmt::print(" {:.2f} |\n", sum / static_cast<double>(people.size()));
    };
    printRow("classic, 96 bits",
             [&](std::size_t i) { return rmsError(people[i], classicLayout()); });
    for (const unsigned bits : {2U, 3U, 4U}) {
        printRow(fmt::format("{} bits a shape, {} bits", bits, bits * kShapeCount),
                 [&](std::size_t i) { return errorOfLevels(people[i], bits); });
    }
    printRow("plain k-means, person left out",
             [&](std::size_t i) { return rmsError(people[i], plain[i]); });
    printRow("fine, person left out", [&](std::size_t i) { return rmsError(people[i], fine[i]); });
    printRow("fine as released, fitted to all six",
             [&](std::size_t i) { return rmsError(people[i], fineLayout()); });
    printRow("fine as released, Ints interpolated",
             [&](std::size_t i) { return errorWhenInterpolated(people[i], fineLayout()); });
    printRow("classic, Ints interpolated",
             [&](std::size_t i) { return errorWhenInterpolated(people[i], classicLayout()); });
}

void run() {
    const std::vector<Faces> people = test::samplePeople();
    std::vector<Faces> calibrated;
    std::vector<Layout> plain;
    std::vector<Layout> fine;
    for (std::size_t person = 0; person < people.size(); ++person) {
        plain.push_back(test::plainLayoutWithout(person));
        fine.push_back(test::stockLayoutWithout(person));
        calibrated.push_back(withRestAndRangeRemoved(people[person]));
    }
    fmt::print("RMS error in points of 100, for each person.\n");
    printTable("Raw", people, plain, fine);
    printTable("Calibrated", calibrated, plain, fine);
}

}  // namespace
}  // namespace facewire

int main() {
    if (facewire::test::checkForSamples()) {
        facewire::run();
    }
}
