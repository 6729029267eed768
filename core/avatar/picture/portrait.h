#pragma once

#include "core/avatar/rigging/model_study.h"

namespace facewire::picture {

// Where a model's face is in a puppet's space.
struct Portrait {
    // What is known of it. With only a head, the mouth and the eye are where they usually lie.
    enum class Known { Nothing, Head, Face };

    Placement fromModel;
    Vec3 mouth{};
    Vec3 leftEye{};
    Known known = Known::Nothing;

    bool showsHead() const { return known != Known::Nothing; }
};

// By the face's shapes, else by the head's bone, and else it shows the whole model.
Portrait portraitOf(const Model& model, const ModelStudy& study);

// Whether a picture shows that mesh. A pet or another follower is no part of it.
bool isInPortrait(const Model& model, const ModelStudy& study, std::size_t mesh);

}  // namespace facewire::picture
