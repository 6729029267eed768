#include "core/avatar/picture/pose.h"

#include <algorithm>

namespace facewire::picture {

bool Pose::looksLike(const Pose& other) const {
    constexpr float kUnseenWeight = 0.012F;
    constexpr float kUnseenDegrees = 0.15F;
    return std::ranges::equal(added, other.added,
                              [](const auto& one, const auto& two) {
                                  return one.first == two.first &&
                                         std::abs(one.second - two.second) < kUnseenWeight;
                              }) &&
           std::ranges::equal(angles, other.angles, [](float one, float two) {
               return std::abs(one - two) < kUnseenDegrees;
           });
}

Pose poseOf(const Recipe& recipe, const Weights& values, const Angles& angles,
            const ModelStudy& study) {
    const auto restOf = [&resting = study.gestures.resting](const ShapeName& shape) {
        return resting.contains(shape) ? resting.at(shape) : 0;
    };
    Pose pose{{}, angles};
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        const Move& move = recipe.moves[index];
        for (const ShapeTarget& target : move.shapes) {
            const ShapeName shape(target.mesh, target.shape);
            pose.added[shape] +=
                values[index] * spanAbove(restOf(shape), target.weight, move.movesALid());
        }
    }
    if (study.vrchat.blink) {
        const ShapeName& blink = *study.vrchat.blink;
        pose.added[blink] = recipe.eyesClosedAmount(values) - restOf(blink);
    }
    return pose;
}

}  // namespace facewire::picture
