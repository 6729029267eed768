#include "core/avatar/fitting/table_fit.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/face/layouts/pose_search.h"

namespace facewire {
namespace {

constexpr std::size_t kPointsPerSeedingPoint = 10;
constexpr int kCandidatesPerSeed = 4;

// Moving a pose past the mean of its faces reaches the same end in fewer rounds.
constexpr float kOvershoot = 1.7F;
constexpr int kSettlingRounds = 2;

// Smaller than this, a weight or a difference between the sides is the noise of the fit.
constexpr float kNegligibleWeight = 0.004F;
constexpr float kNegligibleLean = 0.015F;

// Faces cut down to one region.
class Points {
public:
    Points(const Region& region, std::span<const Weights> faces) : width_(region.size()) {
        values_.reserve(faces.size() * width_);
        for (const Weights& face : faces) {
            for (const std::size_t index : region) {
                values_.push_back(face[index]);
            }
        }
    }
    std::size_t size() const { return values_.size() / width_; }
    std::span<const float> operator[](std::size_t index) const {
        return std::span(values_).subspan(index * width_, width_);
    }

private:
    std::size_t width_;
    std::vector<float> values_;
};

// Each point's squared distance to its nearest pose, once `pose` has been added.
std::vector<float> errorsWith(std::span<const float> pose, const Points& points,
                              std::vector<float> errors) {
    for (std::size_t index = 0; index < errors.size(); ++index) {
        float error = 0;
        for (std::size_t column = 0; column < pose.size(); ++column) {
            const float difference = points[index][column] - pose[column];
            error += difference * difference;
        }
        errors[index] = std::min(errors[index], error);
    }
    return errors;
}

double sumOf(const std::vector<float>& errors) {
    return std::accumulate(errors.begin(), errors.end(), 0.0);
}

std::size_t drawByError(const std::vector<float>& errors, Random& random) {
    double remaining = random.uniform() * sumOf(errors);
    std::size_t index = 0;
    while (index + 1 < errors.size() && remaining >= errors[index]) {
        remaining -= errors[index++];
    }
    return index;
}

// Greedy k-means++: each new pose is the most useful of a few badly served points.
PoseTable seededTable(const Region& region, const Points& anchors, const Points& points,
                      Random& random) {
    PoseTable table;
    table.shapes = region;
    std::vector<float> errors(points.size() / kPointsPerSeedingPoint + 1,
                              std::numeric_limits<float>::max());
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        const bool isAnchor = number < anchors.size();
        std::span<const float> best;
        std::vector<float> bestErrors;
        double lowest = std::numeric_limits<double>::infinity();
        for (int attempt = 0; attempt < (isAnchor ? 1 : kCandidatesPerSeed); ++attempt) {
            const auto pose = isAnchor ? anchors[number] : points[drawByError(errors, random)];
            std::vector<float> after = errorsWith(pose, points, errors);
            if (const double sum = sumOf(after); sum < lowest) {
                lowest = sum;
                best = pose;
                bestErrors = std::move(after);
            }
        }
        table.weights.insert(table.weights.end(), best.begin(), best.end());
        errors = std::move(bestErrors);
    }
    return table;
}

void moveTowardsMeans(PoseTable& table, std::size_t firstFree, const Points& points, float step) {
    const std::size_t width = table.shapes.size();
    const PoseSearch search(table);
    std::vector<double> sums(table.weights.size());
    std::array<std::size_t, kPoseCount> counts{};
    for (std::size_t index = 0; index < points.size(); ++index) {
        const std::size_t number = search.nearest(points[index]);
        ++counts[number];
        for (std::size_t column = 0; column < width; ++column) {
            sums[number * width + column] += points[index][column];
        }
    }
    for (std::size_t number = firstFree; number < kPoseCount; ++number) {
        const std::size_t count = counts[number];
        for (std::size_t column = 0; count > 0 && column < width; ++column) {
            const std::size_t cell = number * width + column;
            const auto mean = static_cast<float>(sums[cell] / static_cast<double>(count));
            float& weight = table.weights[cell];
            weight = std::clamp(weight + step * (mean - weight), 0.F, 1.F);
        }
    }
}

}  // namespace

void removeNoise(PoseTable& table, const std::function<std::size_t(std::size_t)>& otherSide) {
    const std::size_t width = table.shapes.size();
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        Weights pose{};
        for (std::size_t column = 0; column < width; ++column) {
            pose[table.shapes[column]] = table.pose(number)[column];
        }
        for (std::size_t column = 0; column < width; ++column) {
            const float own = pose[table.shapes[column]];
            const float other = pose[otherSide(table.shapes[column])];
            const float weight = std::abs(own - other) < kNegligibleLean ? (own + other) / 2 : own;
            table.weights[number * width + column] = weight < kNegligibleWeight ? 0 : weight;
        }
    }
}

PoseTable fitTable(const Region& region, std::span<const Weights> anchors,
                   std::span<const Weights> faces, int rounds, Random& random) {
    const Points points(region, faces);
    PoseTable table = seededTable(region, Points(region, anchors), points, random);
    for (int left = rounds; left > 0; --left) {
        moveTowardsMeans(table, anchors.size(), points, left > kSettlingRounds ? kOvershoot : 1);
    }
    return table;
}

}  // namespace facewire
