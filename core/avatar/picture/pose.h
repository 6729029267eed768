#pragma once

#include "core/avatar/rigging/model_study.h"
#include "core/face/face.h"
#include "core/face/layouts/lip_sync.h"

namespace facewire::picture {

struct Pose {
    ShapeValues added{};  // To the weights that the blendshapes rest at.
    Angles angles{};

    // Whether no pixel of a small picture would differ much.
    bool looksLike(const Pose& other) const;
};

// What the decoder and VRChat make of a recipe's values on this avatar.
Pose poseOf(const Recipe& recipe, const Weights& values, const Angles& angles,
            const ModelStudy& study, const SpokenMouth& spoken = {});

}  // namespace facewire::picture
