#include "tests/support/stock_fit.h"

#include <algorithm>
#include <cmath>

#include "core/avatar/fitting/face_variations.h"

namespace facewire::test {
namespace {

constexpr double kStockPosedShare = 0.012;
constexpr double kCalibratedShare = 0.2;
constexpr double kCalmedShare = 0.3;
constexpr double kEvenShare = 0.1;  // So that an even face seldom gets a lopsided pose.
constexpr std::size_t kStepsPerRecording = 200;

// Draws faces so that no long recording and no held grimace outweighs ordinary faces.
class FacePool {
public:
    explicit FacePool(std::span<const Faces> people) {
        for (const Faces& faces : people) {
            add(faces);
        }
    }

    Weights draw(bool calibrated, Random& random) const {
        const auto found = std::ranges::lower_bound(totals_, random.uniform() * totals_.back());
        const Entry& entry = entries_[found - totals_.begin()];
        Weights face = calibrated ? entry.calibrated : entry.raw;
        if (!calibrated && random.chance(kCalmedShare)) {
            face = faceBetween(entry.usual, face, static_cast<float>(random.uniform(0.3, 1)));
        }
        return random.chance(0.5) ? mirrored(face) : face;
    }

private:
    struct Entry {
        Weights raw;
        Weights calibrated;
        Weights usual;  // The person's median face.
    };

    static double ordinariness(const Weights& face, const Weights& usual) {
        double distance = 0;
        for (std::size_t index = 0; index < kShapeCount; ++index) {
            distance += (face[index] - usual[index]) * (face[index] - usual[index]);
        }
        return 1 / (1 + distance);
    }

    void add(const Faces& faces) {
        const Weights usual = quantile(faces, 0.5);
        const Faces calibrated = withRestAndRangeRemoved(faces);
        double sum = 0;
        for (const Weights& face : faces) {
            sum += ordinariness(face, usual);
        }
        // A few seconds say less about a person than a minute does, but more says little more.
        const double share = std::sqrt(std::min(static_cast<double>(faces.size()), 3600.0));
        for (std::size_t row = 0; row < faces.size(); ++row) {
            entries_.push_back({faces[row], calibrated[row], usual});
            const double before = totals_.empty() ? 0 : totals_.back();
            totals_.push_back(before + share * ordinariness(faces[row], usual) / sum);
        }
    }

    std::vector<Entry> entries_;
    std::vector<double> totals_;
};

Weights strangersFace(const FacePool& pool, Random& random) {
    if (random.chance(kStockPosedShare)) {
        return posedFace(random);
    }
    const bool calibrated = random.chance(kCalibratedShare);
    const Weights face = pool.draw(calibrated, random);
    const Weights other = pool.draw(calibrated, random);
    const Weights varied = variedFace(face, other, 1, random);
    return random.chance(kEvenShare) ? evenFace(varied) : varied;
}

// Both ends of a step get the same variation, as they would from one person.
std::vector<FaceStep> strangersSteps(std::span<const Faces> people, Random& random) {
    std::vector<FaceStep> steps;
    for (const Faces& raw : people) {
        for (const Faces& faces : {raw, withRestAndRangeRemoved(raw)}) {
            for (const FaceStep& step : stepsOf(faces, kStepsPerRecording)) {
                Random same = random;
                steps.push_back({variedFace(step.from, step.from, 1, same),
                                 variedFace(step.to, step.to, 1, random)});
            }
        }
    }
    return steps;
}

}  // namespace

Layout fitStockLayout(std::span<const Faces> people, const FitEffort& effort,
                      const Progress& progress) {
    Random random(1);
    const FacePool pool(people);
    Faces faces(effort.faces);
    for (Weights& face : faces) {
        face = strangersFace(pool, random);
    }
    const std::vector<FaceStep> steps = strangersSteps(people, random);
    return fitLayout(faces, steps, effort, random, progress);
}

}  // namespace facewire::test
