#include "core/avatar/expressions/expression_pose.h"

#include <algorithm>

namespace facewire::picture {
namespace {

float eyesShutBy(const Recipe& recipe, const Weights& values) {
    float shut = 0;
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        const Move& move = recipe.moves[index];
        if (closesLids(move.does) && !move.shapes.empty()) {
            shut += values[index] * shareOfBothEyes(regionOf(move).value_or(region::BothLids));
        }
    }
    return std::min(shut, 1.F);
}

}  // namespace

Pose poseUnder(const ShownExpressions& shown, const Recipe& recipe, const Weights& values,
               const Angles& angles, const ModelStudy& study, const SpokenMouth& spoken) {
    const Weights tracked = withinRoom(values, &recipe, roomUnder(shown.blend, shown.all));
    Pose pose = poseOf(recipe, tracked, angles, study, spoken);
    // In the order of ExpressionShape::Yields.
    const std::array kept{1.F, 1 - eyesShutBy(recipe, tracked), spoken.trackedOpening};
    for (std::size_t index = 0; index < shown.all.size(); ++index) {
        const float level = shown.blend.levelOf(index + 1);
        if (level == 0) {
            continue;
        }
        for (const ExpressionShape& part : shown.all[index].shapes) {
            const ShapeName shape(part.mesh, part.shape);
            pose.added[shape] += level * kept.at(static_cast<std::size_t>(part.yields)) *
                                 (part.weight - study.gestures.restOf(shape));
        }
        if (study.vrchat.blink) {
            pose.added[*study.vrchat.blink] += level * shown.all[index].eyesClosedAmount;
        }
    }
    return pose;
}

Pose poseOf(const Expression& expression, const ModelStudy& study) {
    return poseUnder({{&expression, 1}, {.to = 1}}, {}, {}, {}, study);
}

}  // namespace facewire::picture
