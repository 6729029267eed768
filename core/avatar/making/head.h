#pragma once

#include "core/avatar/making/field.h"
#include "core/avatar/making/own_face.h"
#include "core/avatar/read/models/model_reader.h"

namespace facewire::making {

using Corners = std::array<std::uint32_t, 3>;

// All of a model that lies around its face, in the face's own space, and as it rests.
class Head {
public:
    // Points that hang together: the skin, a tooth, a brow or a lock of hair.
    struct Island {
        Vec3 low{HUGE_VALF, HUGE_VALF, HUGE_VALF};
        Vec3 high{-HUGE_VALF, -HUGE_VALF, -HUGE_VALF};
    };

    struct Point {
        std::uint32_t inModel = 0;
        std::uint32_t island = 0;
        std::uint32_t twin = 0;  // The first point that lies at the same place. It may be itself.
        bool isOfFace = false;   // Only the face's meshes get shapes.
    };

    // `model` was read for a picture, and must outlive this.
    Head(const Model& model, const OwnFace& face);

    Field fieldOf(const ShapeTargets& targets) const;

    // For each island, whether the field moves any of it by more than this share of its longest.
    std::vector<bool> islandsMovedBy(const Field& field, float share) const;

    // The same field, fading out where a face's mesh is joined to one that gets no shapes.
    Field heldAtJoins(Field field) const;

    std::vector<Vec3> places;
    std::vector<Point> points;
    std::vector<Island> islands;
    std::vector<Corners> triangles;
    std::vector<Corners> trianglesOfFace;

private:
    void addSurface(const Surface& surface, bool isOfFace, const OwnFace& face);
    void findTwins();
    void findIslands();

    const Model& model_;
    Placement toFace_;
    std::vector<std::uint32_t> numbers_;  // For each of the model's points.
};

// Null if the model has no such shape.
const Offsets* offsetsOf(const Model& model, const ShapeName& shape);

// As long as twice the triangle's area.
inline Vec3 normalOf(const Corners& corners, const std::vector<Vec3>& places) {
    return cross(places[corners[1]] - places[corners[0]], places[corners[2]] - places[corners[0]]);
}

inline Vec3 middleOf(const Corners& corners, const std::vector<Vec3>& places) {
    return (places[corners[0]] + places[corners[1]] + places[corners[2]]) * (1.F / 3);
}

}  // namespace facewire::making
