#include "core/avatar/making/scan.h"

#include <numbers>

namespace facewire::making {
namespace {

// A flat triangle lies nearer to the axis than its corners do, but not by more than this.
constexpr float kLeastShareOfRadius = 0.8F;

int wholeWithin(float value, int count) {
    return static_cast<int>(std::fmin(std::fmax(value, -1.F), static_cast<float>(count)));
}

}  // namespace

Scan::Scan(const Window& window, std::span<const Corners> triangles,
           const std::vector<Vec3>& places)
    : window_(window), hits_(static_cast<std::size_t>(window.columns) * window.rows) {
    for (int column = 0; column < window.columns; ++column) {
        const float turn =
            (static_cast<float>(column) + 0.5F) * window.columnTurn() - window.widestTurn;
        outwards_.push_back({std::sin(turn), 0, std::cos(turn)});
    }
    std::vector<Spot> spots(places.size());
    for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) {
        const Corners& corners = triangles[triangle];
        for (const std::uint32_t point : corners) {
            if (spots[point].radius == 0) {
                spots[point] = spotOf(places[point]);
            }
        }
        draw({spots[corners[0]], spots[corners[1]], spots[corners[2]]}, places[corners[0]],
             normalOf(corners, places), triangle);
    }
}

void Scan::draw(const std::array<Spot, 3>& spots, const Vec3& corner, const Vec3& normal,
                std::uint32_t triangle) {
    const auto [left, right] = std::minmax({spots[0].column, spots[1].column, spots[2].column});
    const auto [low, high] = std::minmax({spots[0].row, spots[1].row, spots[2].row});
    const auto [nearest, farthest] =
        std::minmax({spots[0].radius, spots[1].radius, spots[2].radius});
    const bool surroundsAxis =
        (right - left) * window_.columnTurn() > std::numbers::pi_v<float> / 2;
    if (surroundsAxis) {
        return;
    }
    const auto isInside = [&](float column, float row) {
        const auto sideOf = [&](const Spot& from, const Spot& to) {
            return (to.column - from.column) * (row - from.row) -
                   (to.row - from.row) * (column - from.column);
        };
        const auto [least, most] = std::minmax(
            {sideOf(spots[0], spots[1]), sideOf(spots[1], spots[2]), sideOf(spots[2], spots[0])});
        return (least >= 0 || most <= 0) && least != most;
    };
    const int firstColumn = wholeWithin(left + 1, window_.columns);
    const int lastColumn = std::min(wholeWithin(right, window_.columns), window_.columns - 1);
    const int lastRow = std::min(wholeWithin(high, window_.rows), window_.rows - 1);
    for (int row = std::max(0, wholeWithin(low + 1, window_.rows)); row <= lastRow; ++row) {
        const float reach = dot(normal, corner - Vec3{0, heightOf(row), window_.axisDepth});
        for (int column = std::max(0, firstColumn); column <= lastColumn; ++column) {
            if (!isInside(static_cast<float>(column), static_cast<float>(row))) {
                continue;
            }
            const float radius = std::clamp(reach / dot(normal, outwards_[column]),
                                            kLeastShareOfRadius * nearest, farthest);
            Hit& hit = hits_[row * window_.columns + column];
            if (radius > hit.radius) {
                hit = {radius, triangle};
            }
        }
    }
}

Scan::Spot Scan::spotOf(const Vec3& place) const {
    return {(window_.turnOf(place) + window_.widestTurn) / window_.columnTurn() - 0.5F,
            (place.y - window_.bottom) / window_.rowHeight() - 0.5F, window_.radiusOf(place)};
}

float Scan::heightOf(int row) const {
    return window_.bottom + (static_cast<float>(row) + 0.5F) * window_.rowHeight();
}

int Scan::rowAt(float height) const {
    return wholeWithin(std::floor((height - window_.bottom) / window_.rowHeight()), window_.rows);
}

Scan::Hit Scan::at(int column, int row) const {
    if (column < 0 || column >= window_.columns || row < 0 || row >= window_.rows) {
        return {};
    }
    return hits_[row * window_.columns + column];
}

int Scan::columnAt(const Vec3& place) const {
    return wholeWithin(std::round(spotOf(place).column), window_.columns);
}

Scan::Hit Scan::towards(const Vec3& place) const {
    return at(columnAt(place), rowAt(place.y));
}

Vec3 Scan::placeAt(int column, int row) const {
    return Vec3{0, heightOf(row), window_.axisDepth} + outwards_[column] * at(column, row).radius;
}

float Scan::depthOf(const Vec3& place) const {
    const Hit hit = towards(place);
    return hit ? hit.radius - window_.radiusOf(place) : 0;
}

float Scan::sureDepthOf(const Vec3& place) const {
    const int column = columnAt(place);
    const int row = rowAt(place.y);
    const float radius =
        std::min({at(column, row).radius, at(column - 1, row).radius, at(column + 1, row).radius,
                  at(column, row - 1).radius, at(column, row + 1).radius});
    return radius > 0 ? radius - window_.radiusOf(place) : 0;
}

Vec3 offsetAt(const Vec3& place, const Corners& corners, const std::vector<Vec3>& places,
              const Field& field) {
    Vec3 sum;
    float total = 0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const float facingArea = length(cross(places[corners[(corner + 1) % 3]] - place,
                                              places[corners[(corner + 2) % 3]] - place));
        sum += field[corners[corner]] * facingArea;
        total += facingArea;
    }
    return total > 0 ? sum * (1 / total) : sum;
}

}  // namespace facewire::making
