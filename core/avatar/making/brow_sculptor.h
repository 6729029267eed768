#pragma once

#include "core/avatar/making/head.h"

namespace facewire::making {

// Makes new shapes for brows. They are loose strips before the forehead, or else drawn on its skin.
class BrowSculptor {
public:
    // `head` must outlive it. `ownBrows` is any of the avatar's brow shapes, or empty.
    BrowSculptor(const Head& head, const OwnFace& face, const Field& blink, const Field& ownBrows);

    // Each end of both brows goes up by that share of a full raise. It is empty without a forehead.
    Field lifted(float inner, float outer) const;

private:
    const Head& head_;
    std::vector<float> shares_;  // How far each point goes with the brows.
    float slope_ = 0;
    float clearance_ = 0;
};

// Each half of what a shape moves, by that weight. The inner halves are those nearer the nose.
Field weighedByEnd(const Head& head, Field field, float inner, float outer);

}  // namespace facewire::making
