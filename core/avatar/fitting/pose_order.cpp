#include "core/avatar/fitting/pose_order.h"

#include <algorithm>
#include <numeric>

#include "core/face/layouts/pose_search.h"

namespace facewire {
namespace {

// The old number of the pose at each new place.
using Order = std::array<std::size_t, kPoseCount>;

constexpr std::size_t kFacesPerUpdate = 6;

// The steps visit only some poses. This weight on the gaps between neighbours looks after the rest.
constexpr double kGapWeight = 1;

float squaredGap(const PoseTable& table, std::size_t one, std::size_t other) {
    float sum = 0;
    for (std::size_t column = 0; column < table.shapes.size(); ++column) {
        const float difference = table.pose(one)[column] - table.pose(other)[column];
        sum += difference * difference;
    }
    return sum;
}

// A short path through all the poses, by 2-opt.
Order shortPath(const PoseTable& table) {
    Order order{};
    std::iota(order.begin(), order.end(), 0);
    const auto gap = [&](std::size_t one, std::size_t other) -> double {
        return other < kPoseCount ? squaredGap(table, order[one], order[other]) : 0;
    };
    for (bool improved = true; improved;) {
        improved = false;
        for (std::size_t first = 1; first < kPoseCount; ++first) {
            for (std::size_t last = first + 1; last < kPoseCount; ++last) {
                if (gap(first - 1, last) + gap(first, last + 1) <
                    gap(first - 1, first) + gap(last, last + 1)) {
                    std::reverse(order.begin() + first, order.begin() + last + 1);
                    improved = true;
                }
            }
        }
    }
    return order;
}

std::size_t nearestPose(const PoseTable& table, const PoseSearch& search, const Weights& face) {
    Weights target{};
    std::ranges::transform(table.shapes, target.begin(),
                           [&](std::size_t index) { return face[index]; });
    return search.nearest(target);
}

// How far the poses swept by each step lie from the step's own middle, plus the neighbours' gaps.
class SweepCost {
public:
    SweepCost(const PoseTable& table, std::span<const FaceStep> steps)
        : table_(table), sums_((kPoseCount + 1) * table.shapes.size()) {
        const PoseSearch search(table);
        for (const FaceStep& step : steps) {
            const std::size_t from = nearestPose(table, search, step.from);
            const std::size_t to = nearestPose(table, search, step.to);
            if (from != to) {
                moves_.push_back({from, to});
            }
        }
    }

    double of(const Order& order) {
        const std::size_t width = table_.shapes.size();
        Order placeOf{};
        double cost = 0;
        for (std::size_t place = 0; place < kPoseCount; ++place) {
            placeOf[order[place]] = place;
            const std::span<const float> pose = table_.pose(order[place]);
            double square = 0;
            for (std::size_t column = 0; column < width; ++column) {
                sums_[(place + 1) * width + column] = sums_[place * width + column] + pose[column];
                square += pose[column] * pose[column];
            }
            squares_[place + 1] = squares_[place] + square;
            cost += place > 0 ? kGapWeight * squaredGap(table_, order[place - 1], order[place]) : 0;
        }
        for (const Move& move : moves_) {
            const std::size_t first = std::min(placeOf[move.from], placeOf[move.to]);
            const std::size_t end = std::max(placeOf[move.from], placeOf[move.to]) + 1;
            const auto count = static_cast<double>(end - first);
            double sum = squares_[end] - squares_[first];
            for (std::size_t column = 0; column < width; ++column) {
                const double middle =
                    (table_.pose(move.from)[column] + table_.pose(move.to)[column]) / 2;
                const double swept = sums_[end * width + column] - sums_[first * width + column];
                sum += middle * (count * middle - 2 * swept);
            }
            cost += sum / count;
        }
        return cost;
    }

private:
    struct Move {
        std::size_t from;
        std::size_t to;
    };

    const PoseTable& table_;
    std::vector<Move> moves_;
    // Running totals along the order, so that a sweep of any length costs the same to judge.
    std::vector<double> sums_;
    std::array<double, kPoseCount + 1> squares_{};
};

// Reverses a stretch, or moves a few poses from one of its ends to the other.
Order changed(Order order, Random& random) {
    const std::size_t one = 1 + random.below(kPoseCount - 1);
    const std::size_t other = 1 + random.below(kPoseCount - 1);
    const std::span stretch(order.begin() + std::min(one, other),
                            order.begin() + std::max(one, other) + 1);
    if (random.chance(0.3)) {
        std::ranges::reverse(stretch);
    } else {
        const std::size_t longest = random.chance(0.6) ? 1 : stretch.size();
        const std::size_t few = 1 + random.below(longest);
        const std::size_t middle = one < other ? few : stretch.size() - few;
        std::rotate(stretch.begin(), stretch.begin() + static_cast<std::ptrdiff_t>(middle),
                    stretch.end());
    }
    return order;
}

}  // namespace

std::vector<FaceStep> stepsOf(std::span<const Weights> faces, std::size_t count) {
    std::vector<FaceStep> steps;
    for (std::size_t index = kFacesPerUpdate; index < faces.size();
         index += faces.size() / count + 1) {
        steps.push_back({faces[index - kFacesPerUpdate], faces[index]});
    }
    return steps;
}

PoseTable withPosesOrdered(const PoseTable& table, std::span<const FaceStep> steps, int attempts,
                           Random& random) {
    SweepCost cost(table, steps);
    Order order = shortPath(table);
    double lowest = cost.of(order);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Order candidate = changed(order, random);
        if (const double candidateCost = cost.of(candidate); candidateCost < lowest) {
            order = candidate;
            lowest = candidateCost;
        }
    }
    PoseTable ordered = table;
    ordered.weights.clear();
    for (const std::size_t number : order) {
        const std::span<const float> pose = table.pose(number);
        ordered.weights.insert(ordered.weights.end(), pose.begin(), pose.end());
    }
    return ordered;
}

}  // namespace facewire
