#include "core/avatar/write/decoder/pose_lookup.h"

#include <algorithm>

#include <fmt/format.h>

namespace facewire::avatar {
namespace {

constexpr float kStep = 1.0F / kPoseCount;

Curve poseCurve(std::string parameter, const PoseTable& table, std::size_t column) {
    Curve curve{Curve::Target::Parameter, "", std::move(parameter), {}, true};
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        const float weight = table.pose(number)[column];
        if (curve.keys.empty() || curve.keys.back().value != weight) {
            curve.keys.push_back({static_cast<float>(number), weight});
        }
    }
    // The last pose needs a whole step too.
    curve.keys.push_back({kPoseCount, curve.keys.back().value});
    return curve;
}

}  // namespace

PoseLookup lookUpPoses(const Layout& layout, const ShownShapes& shapes) {
    PoseLookup lookup;
    // The middle of a step is clear of its edges, whichever way Unity rounds.
    Clip halfStep{"Half a Step", {}};
    for (std::size_t index = 0; index < layout.tables.size(); ++index) {
        const PoseTable& table = layout.tables[index];
        Clip poses{fmt::format("Poses {}", index), {}};
        for (std::size_t column = 0; column < table.shapes.size(); ++column) {
            const std::size_t shape = table.shapes[column];
            if (std::ranges::count(shapes, shape, &ShownShape::index) > 0) {
                const std::string weight =
                    internal(fmt::format("Pose{}/{}", index, layout.nameOf(shape)));
                poses.curves.push_back(poseCurve(weight, table, column));
                lookup.weights[shape].push_back(weight);
            }
        }
        if (poses.curves.empty()) {
            continue;
        }

        const std::string position = internal(fmt::format("Position{}", index));
        halfStep.curves.push_back(parameterCurve(position, kStep / 2));
        lookup.positionTerms.push_back(
            weighed(table.parameter,
                    play({fmt::format("Step {}", index), {parameterCurve(position, kStep)}})));

        State state{"Look Up", play(std::move(poses))};
        state.timeParameter = position;
        state.driver = optimiserGuard();
        lookup.layers.push_back({fmt::format("Facewire Poses {}", index), {std::move(state)}});
    }
    if (!halfStep.curves.empty()) {
        lookup.positionTerms.push_back(weighed(kOne, play(std::move(halfStep))));
    }
    return lookup;
}

}  // namespace facewire::avatar
