#pragma once

#include "core/avatar/picture/pose.h"
#include "core/face/expressions/expression_blend.h"

namespace facewire::picture {

// The avatar's own expressions at one moment.
struct ShownExpressions {
    std::span<const Expression> all{};
    ExpressionBlend blend{};
};

// As poseOf(), with the expressions laid over the face as the decoder lays them.
Pose poseUnder(const ShownExpressions& shown, const Recipe& recipe, const Weights& values,
               const Angles& angles, const ModelStudy& study, const SpokenMouth& spoken = {});

// One expression on a resting face.
Pose poseOf(const Expression& expression, const ModelStudy& study);

}  // namespace facewire::picture
