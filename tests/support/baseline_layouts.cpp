#include "tests/support/baseline_layouts.h"

#include <algorithm>

#include "core/avatar/fitting/table_fit.h"
#include "core/face/layouts/layout_id.h"
#include "tests/support/sample_takes.h"
#include "tests/support/stock_fit.h"

namespace facewire::test {
namespace {

using namespace shape;

// Less than the released tables had, to keep many fits short.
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

std::vector<Faces> peopleWithout(std::size_t person) {
    std::vector<Faces> people = samplePeople();
    people.erase(people.begin() + static_cast<std::ptrdiff_t>(person));
    return people;
}

}  // namespace

Layout plainLayout(std::span<const Weights> faces) {
    Random random(1);
    Faces varied(kEffort.faces);
    for (Weights& face : varied) {
        face = plainVariation(faces[random.below(faces.size())], random);
    }
    std::vector<PoseTable> tables(kIntCount);
    std::ranges::transform(plainRegions(), tables.begin(), [&](const Region& region) {
        Faces anchors(1);
        for (const std::size_t index : region) {
            for (const float level : {0.33F, 0.66F, 1.F}) {
                anchors.emplace_back()[index] = level;
            }
        }
        PoseTable table = fitTable(region, anchors, varied, kEffort.rounds, random);
        removeNoise(table, mirroredShape);
        return table;
    });
    return identifiedLayout(tables);
}

Layout plainLayoutWithout(std::size_t person) {
    Faces all;
    for (const Faces& faces : peopleWithout(person)) {
        all.insert(all.end(), faces.begin(), faces.end());
    }
    return plainLayout(all);
}

Layout stockLayoutWithout(std::size_t person) {
    return fitStockLayout(peopleWithout(person), kEffort);
}

}  // namespace facewire::test
