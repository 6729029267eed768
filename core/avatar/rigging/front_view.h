#pragma once

#include "core/avatar/read/models/surface.h"
#include "core/avatar/rigging/movement.h"

// What of a face is seen from the front. Offsets alone cannot tell lips from the teeth behind them,
// nor a lid that shuts the eye from one that stops halfway.
namespace facewire::rigging {

using Corners = std::array<std::uint32_t, 3>;

// How far forward the nearest of some triangles lies, at each place of a square.
class DepthMap {
public:
    DepthMap() = default;
    DepthMap(const Vec3& middle, float halfWidth);

    void add(const std::array<Vec3, 3>& triangle);

    // Below 0 for a point that is hidden. Nothing where no triangle is.
    std::optional<float> clearanceOf(const Vec3& point) const;

    // How many of the square's cells the triangle is seen in.
    int cellsShowing(const std::array<Vec3, 3>& triangle) const;

private:
    template <typename Visit>
    void forCellsOf(const std::array<Vec3, 3>& triangle, Visit visit) const;
    Vec3 inCells(const Vec3& point) const;

    Vec3 corner_;
    float cell_ = 1;
    std::vector<float> depths_;
};

class FrontView {
public:
    // `points` are in the face's own space. Only the head is kept.
    FrontView(const std::vector<Surface>& surfaces, std::span<const Vec3> points,
              const std::vector<bool>& isOnHead);

    // Of the pieces that `movement` moves, at rest.
    DepthMap skinOf(const Movement& movement, const Vec3& middle, float halfWidth) const;

    // The share of an eye that a shape hides, on the left if it moves both. An eye is a piece of
    // its own, such as an iris. Nothing if the shape covers no such piece: the eye may be painted.
    std::optional<float> eyeHiddenBy(const Movement& movement) const;

private:
    std::vector<Corners> trianglesAround(const Vec3& middle, float halfWidth) const;
    void addMovedPieces(const Movement& movement, const std::vector<Corners>& triangles,
                        std::span<const Vec3> places, DepthMap& map) const;

    std::span<const Vec3> points_;
    std::vector<Corners> triangles_;
    std::vector<std::uint32_t> pieceOf_;  // For each point. Those that hang together have the same.
};

}  // namespace facewire::rigging
