#include "core/avatar/picture/pose.h"

#include <algorithm>

namespace facewire::picture {
namespace {

std::optional<ShapeName> visemeShape(std::size_t viseme, const project::Descriptor& descriptor) {
    for (const auto& [shape, name] : descriptor.visemes) {
        if (name == project::standardVisemeName(viseme)) {
            return shape;
        }
    }
    return std::nullopt;
}

// Returns the moves' values that are left. A vowel of the recipe stands in for an unknown viseme.
Weights addSpoken(const SpokenMouth& spoken, const Recipe& recipe, Weights values,
                  const ModelStudy& study, Pose& pose) {
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        if (doublesAViseme(recipe.moves[index])) {
            values[index] *= spoken.trackedOpening;
        }
    }
    for (std::size_t viseme = 0; viseme < kVisemeNames.size(); ++viseme) {
        const float weight = spoken.visemes[viseme];
        if (weight == 0) {
            continue;
        }
        const auto vowel = std::ranges::find(recipe.moves, kVisemeNames[viseme], &Move::name);
        if (const std::optional<ShapeName> shape = visemeShape(viseme, study.vrchat)) {
            pose.added[*shape] += weight;
        } else if (vowel != recipe.moves.end()) {
            values[vowel - recipe.moves.begin()] += weight;
        }
    }
    return values;
}

}  // namespace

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
            const ModelStudy& study, const SpokenMouth& spoken) {
    const auto restOf = [&resting = study.gestures.resting](const ShapeName& shape) {
        return resting.contains(shape) ? resting.at(shape) : 0;
    };
    Pose pose{{}, angles};
    const Weights shown =
        study.vrchat.hasLipSync ? addSpoken(spoken, recipe, values, study, pose) : values;
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        const Move& move = recipe.moves[index];
        if (study.gazeShapesTurnEyeballs && move.does == Feature::Gaze && shown[index] > 0) {
            std::fill(pose.angles.begin() + angle::LeftEyePitch, pose.angles.end(), 0.F);
        }
        for (const ShapeTarget& target : move.shapes) {
            const ShapeName shape(target.mesh, target.shape);
            pose.added[shape] +=
                shown[index] * spanAbove(restOf(shape), target.weight, move.movesALid());
        }
    }
    if (study.vrchat.blink) {
        const ShapeName& blink = *study.vrchat.blink;
        pose.added[blink] = recipe.eyesClosedAmount(values) - restOf(blink);
    }
    return pose;
}

}  // namespace facewire::picture
