#include "core/avatar/rigging/front_view.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace facewire::rigging {
namespace {

constexpr int kCellsAcross = 64;
constexpr float kNothingThere = -HUGE_VALF;
constexpr float kSameDepth = 0.01F;  // In cells.

// The square around an eye, in the lid's distance from the centre plane.
constexpr float kHalfWidthOfEye = 0.8F;
// An eye is a piece that loses at least this many cells, and this share of the greatest loss.
constexpr int kFewestCellsOfEye = 20;
constexpr float kLeastShareOfLoss = 0.4F;
// A piece that loses less of itself is skin that a brow has moved over.
constexpr float kLeastHiddenOfEye = 0.15F;

class Pieces {
public:
    explicit Pieces(std::size_t points) : parents_(points) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    std::uint32_t of(std::uint32_t point) {
        while (parents_[point] != point) {
            parents_[point] = parents_[parents_[point]];
            point = parents_[point];
        }
        return point;
    }
    void join(std::uint32_t one, std::uint32_t other) { parents_[of(one)] = of(other); }

private:
    std::vector<std::uint32_t> parents_;
};

// A mesh is cut along the seams of its texture, so points at one place also hang together.
std::vector<std::uint32_t> piecesOf(const std::vector<Corners>& triangles,
                                    std::span<const Vec3> points) {
    Pieces pieces(points.size());
    std::vector<bool> isUsed(points.size());
    for (const Corners& corners : triangles) {
        for (const std::uint32_t point : corners) {
            pieces.join(point, corners[0]);
            isUsed[point] = true;
        }
    }
    std::map<std::array<float, 3>, std::uint32_t> firstAt;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        if (const auto [x, y, z] = points[point]; isUsed[point]) {
            pieces.join(point, firstAt.try_emplace({x, y, z}, point).first->second);
        }
    }
    std::vector<std::uint32_t> pieceOf(points.size());
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        pieceOf[point] = pieces.of(point);
    }
    return pieceOf;
}

std::array<Vec3, 3> placesOf(const Corners& corners, std::span<const Vec3> points) {
    return {points[corners[0]], points[corners[1]], points[corners[2]]};
}

// The first and the last cell whose middle lies between these.
std::pair<int, int> cellsBetween(float a, float b, float c) {
    constexpr auto kLast = static_cast<float>(kCellsAcross - 1);
    return {static_cast<int>(std::clamp(std::ceil(std::min(a, std::min(b, c))), 0.F, kLast + 1)),
            static_cast<int>(std::clamp(std::floor(std::max(a, std::max(b, c))), -1.F, kLast))};
}

}  // namespace

DepthMap::DepthMap(const Vec3& middle, float halfWidth)
    : corner_(middle - Vec3{halfWidth, halfWidth, 0}),
      cell_(2 * halfWidth / kCellsAcross),
      depths_(std::isnormal(cell_) ? kCellsAcross * kCellsAcross : 0, kNothingThere) {}

Vec3 DepthMap::inCells(const Vec3& point) const {
    return {(point.x - corner_.x) / cell_, (point.y - corner_.y) / cell_, point.z / cell_};
}

template <typename Visit>
void DepthMap::forCellsOf(const std::array<Vec3, 3>& triangle, Visit visit) const {
    const Vec3 a = inCells(triangle[0]);
    const Vec3 b = inCells(triangle[1]);
    const Vec3 c = inCells(triangle[2]);
    const float area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    if (depths_.empty() || !std::isnormal(area)) {
        return;
    }
    const auto [left, right] = cellsBetween(a.x, b.x, c.x);
    const auto [bottom, top] = cellsBetween(a.y, b.y, c.y);
    for (int row = bottom; row <= top; ++row) {
        for (int column = left; column <= right; ++column) {
            const float x = static_cast<float>(column) - a.x;
            const float y = static_cast<float>(row) - a.y;
            const float ofB = (x * (c.y - a.y) - (c.x - a.x) * y) / area;
            const float ofC = ((b.x - a.x) * y - x * (b.y - a.y)) / area;
            if (ofB >= 0 && ofC >= 0 && ofB + ofC <= 1) {
                visit(row * kCellsAcross + column, a.z + ofB * (b.z - a.z) + ofC * (c.z - a.z));
            }
        }
    }
}

void DepthMap::add(const std::array<Vec3, 3>& triangle) {
    forCellsOf(triangle,
               [this](int cell, float depth) { depths_[cell] = std::max(depths_[cell], depth); });
}

// Of the four cells around it, the deepest counts, so that a slope does not hide its own points.
std::optional<float> DepthMap::clearanceOf(const Vec3& point) const {
    const Vec3 at = inCells(point);
    constexpr auto kLast = static_cast<float>(kCellsAcross - 1);
    if (depths_.empty() || !(std::min(at.x, at.y) >= 0 && std::max(at.x, at.y) < kLast)) {
        return std::nullopt;
    }
    const int first = static_cast<int>(at.y) * kCellsAcross + static_cast<int>(at.x);
    std::optional<float> clearance;
    for (const int cell : {first, first + 1, first + kCellsAcross, first + kCellsAcross + 1}) {
        if (depths_[cell] != kNothingThere) {
            clearance = std::max(clearance.value_or(-HUGE_VALF), (at.z - depths_[cell]) * cell_);
        }
    }
    return clearance;
}

int DepthMap::cellsShowing(const std::array<Vec3, 3>& triangle) const {
    int count = 0;
    forCellsOf(triangle,
               [&](int cell, float depth) { count += depth > depths_[cell] - kSameDepth ? 1 : 0; });
    return count;
}

FrontView::FrontView(const std::vector<Surface>& surfaces, std::span<const Vec3> points,
                     const std::vector<bool>& isOnHead)
    : points_(points) {
    for (const Surface& surface : surfaces) {
        for (const Triangle& triangle : surface.triangles) {
            Corners corners = triangle.points;
            for (std::uint32_t& point : corners) {
                point += surface.firstPoint;
            }
            if (isOnHead[corners[0]]) {
                triangles_.push_back(corners);
            }
        }
    }
    pieceOf_ = piecesOf(triangles_, points);
}

std::vector<Corners> FrontView::trianglesAround(const Vec3& middle, float halfWidth) const {
    std::vector<Corners> around;
    std::ranges::copy_if(triangles_, std::back_inserter(around), [&](const Corners& corners) {
        const Vec3& point = points_[corners[0]];
        return std::abs(point.x - middle.x) < 2 * halfWidth &&
               std::abs(point.y - middle.y) < 2 * halfWidth;
    });
    return around;
}

// Only they hide anything, since hair and glasses may be seen through.
void FrontView::addMovedPieces(const Movement& movement, const std::vector<Corners>& triangles,
                               std::span<const Vec3> places, DepthMap& map) const {
    std::vector<bool> isMoved(points_.size());
    for (const Offset& offset : movement.offsets) {
        isMoved[pieceOf_[offset.vertex]] = true;
    }
    for (const Corners& corners : triangles) {
        if (isMoved[pieceOf_[corners[0]]]) {
            map.add(placesOf(corners, places));
        }
    }
}

DepthMap FrontView::skinOf(const Movement& movement, const Vec3& middle, float halfWidth) const {
    DepthMap skin(middle, halfWidth);
    addMovedPieces(movement, trianglesAround(middle, halfWidth), points_, skin);
    return skin;
}

std::optional<float> FrontView::eyeHiddenBy(const Movement& movement) const {
    const Summary& is = movement.is;
    const Vec3 middle{is.isOn(Side::Right) ? -is.aside : is.aside, is.centre.y + is.push.y / 2, 0};
    const float halfWidth = kHalfWidthOfEye * is.aside;
    const std::vector<Corners> triangles = trianglesAround(middle, halfWidth);
    const auto cellsOfPieces = [&](std::span<const Vec3> places) {
        DepthMap lids(middle, halfWidth);
        addMovedPieces(movement, triangles, places, lids);
        std::map<std::uint32_t, int> cells;
        for (const Corners& corners : triangles) {
            if (const int count = lids.cellsShowing(placesOf(corners, places)); count > 0) {
                cells[pieceOf_[corners[0]]] += count;
            }
        }
        return cells;
    };
    std::vector<Vec3> moved(points_.begin(), points_.end());
    for (const auto& [vertex, by] : movement.offsets) {
        moved[vertex] += by;
    }
    const std::map<std::uint32_t, int> before = cellsOfPieces(points_);
    std::map<std::uint32_t, int> after = cellsOfPieces(moved);
    int greatestLoss = 0;
    for (const auto& [piece, cells] : before) {
        greatestLoss = std::max(greatestLoss, cells - after[piece]);
    }
    std::set<std::uint32_t> movedPieces;
    for (const Offset& offset : movement.offsets) {
        movedPieces.insert(pieceOf_[offset.vertex]);
    }
    // A piece that stays still is surely no lid, so the eye is open while much of one shows.
    std::optional<float> leastOfStill;
    std::optional<float> mostOfMoved;
    for (const auto& [piece, cells] : before) {
        const auto loss = static_cast<float>(cells - after[piece]);
        const float share = loss / static_cast<float>(cells);
        if (loss < kFewestCellsOfEye || share < kLeastHiddenOfEye ||
            loss < kLeastShareOfLoss * static_cast<float>(greatestLoss)) {
            continue;
        }
        if (movedPieces.contains(piece)) {
            mostOfMoved = std::max(mostOfMoved.value_or(0), share);
        } else {
            leastOfStill = std::min(leastOfStill.value_or(1), share);
        }
    }
    return leastOfStill ? leastOfStill : mostOfMoved;
}

}  // namespace facewire::rigging
