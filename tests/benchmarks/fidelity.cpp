// The error of each coding on the sample recordings, raw and calibrated.
#include "core/codec/fidelity.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/codec/encoder.h"
#include "core/codec/layout_id.h"
#include "core/codec/stock_layouts.h"
#include "core/fitting/stock_fit.h"
#include "core/fitting/table_fit.h"
#include "tests/support/paths.h"
#include "tests/support/sample_takes.h"

namespace facewire {
namespace {

using namespace shape;

// Less than the released tables had, to keep twelve fits short. The baseline gets the same.
constexpr FitEffort kEffort{.faces = 100'000, .rounds = 20, .orderAttempts = 0};

Regions plainRegions() {
    return {{
        {EyeBlinkLeft, EyeBlinkRight, EyeWideLeft, EyeWideRight},
        {EyeLookInLeft, EyeLookInRight, EyeLookOutLeft, EyeLookOutRight},
        {EyeLookUpLeft, EyeLookUpRight, EyeLookDownLeft, EyeLookDownRight},
        {EyeSquintLeft, EyeSquintRight, CheekSquintLeft, CheekSquintRight},
        {JawOpen, MouthClose, TongueOut},
        {JawForward, JawLeft, JawRight, MouthLeft, MouthRight},
        {MouthFunnel, MouthPucker, CheekPuff, MouthRollLower, MouthRollUpper},
        {MouthSmileLeft, MouthSmileRight, MouthFrownLeft, MouthFrownRight},
        {MouthDimpleLeft, MouthDimpleRight, MouthPressLeft, MouthPressRight, MouthShrugLower},
        {MouthStretchLeft, MouthStretchRight, MouthLowerDownLeft, MouthLowerDownRight},
        {MouthUpperUpLeft, MouthUpperUpRight, NoseSneerLeft, NoseSneerRight, MouthShrugUpper},
        {BrowDownLeft, BrowDownRight, BrowInnerUp, BrowOuterUpLeft, BrowOuterUpRight},
    }};
}

// Both sides share a gain and an offset, which makes the baseline stronger.
Weights plainVariation(Weights face, Random& random) {
    for (std::size_t left = 0; left < kShapeCount; ++left) {
        const std::size_t right = mirroredShape(left);
        if (left <= right) {
            const double gain = random.uniform(0.7, 1.3);
            const double offset = random.uniform(-0.03, 0.03);
            const auto vary = [&](float weight) {
                return static_cast<float>(std::clamp(weight * gain + offset, 0.0, 1.0));
            };
            const float variedRight = vary(face[right]);
            face[left] = vary(face[left]);
            face[right] = variedRight;
        }
    }
    return random.chance(0.5) ? mirrored(face) : face;
}

// The baseline: k-means on regions of neighbouring shapes, with three fixed poses a shape.
Layout fitPlainLayout(std::span<const Faces> people) {
    Faces all;
    for (const Faces& faces : people) {
        all.insert(all.end(), faces.begin(), faces.end());
    }
    Random random(1);
    Faces varied(kEffort.faces);
    for (Weights& face : varied) {
        face = plainVariation(all[random.below(all.size())], random);
    }
    std::array<PoseTable, kIntCount> tables;
    std::ranges::transform(plainRegions(), tables.begin(), [&](const Region& region) {
        Faces anchors(1);
        for (const std::size_t index : region) {
            for (const float level : {0.33F, 0.66F, 1.F}) {
                anchors.emplace_back()[index] = level;
            }
        }
        return fitTable(region, anchors, varied, kEffort.rounds, random);
    });
    return identifiedLayout(tables);
}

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
        std::vector<Faces> others = people;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(person));
        plain.push_back(fitPlainLayout(others));
        fine.push_back(fitStockLayout(others, kEffort));
        calibrated.push_back(withRestAndRangeRemoved(people[person]));
    }
    fmt::print("RMS error in points of 100, for each person.\n");
    printTable("Raw", people, plain, fine);
    printTable("Calibrated", calibrated, plain, fine);
}

}  // namespace
}  // namespace facewire

int main() {
    if (facewire::test::haveSamples()) {
        facewire::run();
    } else {
        std::puts("Skipped: this needs the sample recordings. See docs/layouts.md.");
    }
}
