#pragma once

#include "core/avatar/picture/texture.h"
#include "core/avatar/rigging/model_study.h"
#include "core/base/progress.h"

namespace facewire::picture {

// The part of an avatar that a portrait shows, ready to be drawn many times a second. Its space is
// the face's own, with the picture's middle at the origin and its top at y = 1.
struct Puppet {
    // The light is fixed to the head, so that it need not be worked out for each frame.
    struct Point {
        Vec3 place;
        float light = 0;  // 0..1.
    };
    struct Change {
        std::uint32_t point = 0;
        Point by;
    };
    struct Shape {
        float rest = 0;  // The points already have this much of it.
        std::vector<Change> changes;
    };

    struct Eye {
        Vec3 pivot;
        float turnShare = 1;  // Large, flat eyes turn less than a person's.
        std::vector<std::pair<std::uint32_t, float>> points;
    };

    // The triangles of one material.
    struct Part {
        static constexpr std::uint32_t kHidesNothing = 256;

        std::shared_ptr<const Texture> texture;
        Vec3 colour;
        std::uint32_t leastAlpha = 0;        // Of a texel that hides what is behind it.
        std::size_t firstCutOut = SIZE_MAX;  // Those before it have no texel that is less opaque.
        Material::Blend blend = Material::Blend::Hide;  // What the other texels do.
        std::uint32_t opacity = 256;                    // Of those, in 256ths.
        bool showsBack = true;
        std::vector<std::array<std::uint32_t, 3>> triangles;
        std::vector<std::array<Uv, 3>> uvs;                 // Only with a texture.
        std::vector<std::array<std::uint32_t, 3>> colours;  // Only if its corners have their own.
    };

    std::vector<Point> points;
    std::vector<float> headShares;  // How far each point turns with the head.
    Vec3 headPivot;
    std::array<Eye, 2> eyes;  // The left, then the right.
    std::map<ShapeName, Shape> shapes;
    std::vector<Part> parts;  // Those that blend are drawn in this order.

    // A close view aims at its height, and a turned view goes around its depth.
    Vec3 focus;

    // The same with fewer triangles, which will do where it is at most so many pixels high.
    std::shared_ptr<const Puppet> coarser;
    int coarserUpTo = 0;
};

// `model` was read for a picture, and `study` is of it. Textures that cannot be used are added to
// `notes`. A model with nothing to draw gives a puppet with no parts.
Puppet makePuppet(const Model& model, const ModelStudy& study, const ImageReader& readImage,
                  std::vector<Phrase>& notes, const Progress& progress = {});

}  // namespace facewire::picture
