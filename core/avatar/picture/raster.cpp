#include "core/avatar/picture/raster.h"

#include <utility>

namespace facewire::picture {
namespace {

// Most spans are no longer, and filling a fixed number is quicker than a loop that may end
// anywhere.
constexpr int kPixelsAtOnce = 4;

// Of the face, both ways. Depths are counted from well behind that, so that none is negative.
constexpr float kFarthestDepth = 16;
constexpr auto kDepthOfFace = static_cast<std::int64_t>(4 * kFarthestDepth * Raster::kDepthSteps);

// A smaller triangle has too little area for its slopes to be worked out.
constexpr float kLeastArea = 1e-4F;

// A blush may lie in the very plane of the skin.
constexpr Raster::Hit kLiftOfVeil = Raster::Hit{256} << 32U;

int cellOf(float place, int size) {
    const auto whole = static_cast<float>(size);
    return size - static_cast<int>(std::min(std::max(whole - place, 0.F), whole));
}

std::int64_t depthInSteps(float depth) {
    return static_cast<std::int64_t>(std::min(std::max(depth, -kFarthestDepth), kFarthestDepth) *
                                     Raster::kDepthSteps);
}

// Where an edge crosses each row, in fixed point. It is always followed from its upper end, so that
// two triangles that share it leave no gap.
class Edge {
public:
    Edge(const Vec3& upper, const Vec3& lower, int firstRow) {
        constexpr float kLargest = 1e6F;
        const float perY =
            std::min(std::max((lower.x - upper.x) / std::max(lower.y - upper.y, 1e-6F), -kLargest),
                     kLargest);
        step_ = static_cast<std::int64_t>(perY * kOne);
        x_ = static_cast<std::int64_t>(
                 std::min(
                     std::max(upper.x + (static_cast<float>(firstRow) - upper.y) * perY, -kLargest),
                     kLargest) *
                 kOne) +
             kOne - 1;
    }

    // The first column at or after it. It then moves to the next row.
    std::int64_t next() { return std::exchange(x_, x_ + step_) >> kBits; }

private:
    static constexpr int kBits = 16;
    static constexpr int kOne = 1 << kBits;

    std::int64_t x_;
    std::int64_t step_;
};

// It may rewrite pixels past the end with their own values.
inline void fillSpan(Raster::Hit* hits, std::int64_t count, Raster::Hit hit,
                     Raster::Hit perColumn) {
    const auto put = [&](int column) {
        const auto isInside = static_cast<Raster::Hit>((column - count) >> 63);
        hits[column] = std::max(hits[column], std::exchange(hit, hit + perColumn) & isInside);
    };
    do {
        put(0);
        put(1);
        put(2);
        put(3);
        hits += kPixelsAtOnce;
        count -= kPixelsAtOnce;
    } while (count > 0);
}

inline void fillOpaqueTexels(Raster::Hit* hits, int row, int left, int right, Raster::Hit hit,
                             Raster::Hit perColumn, const Mapping& mapping,
                             std::uint32_t leastAlpha) {
    for (int column = left; column < right; ++column, hit += perColumn) {
        if (hit > hits[column] && mapping.texelAt(column, row) >> 24U >= leastAlpha) {
            hits[column] = hit;
        }
    }
}

struct Corner {
    const Vec3* place;
    int row;
};

// Calls `fill` with each row, its first column and the one past its last.
template <typename Fill>
void forEachSpan(const Corner& a, const Corner& b, const Corner& c, std::int64_t width,
                 const Fill& fill) {
    // Sorted by counting, since the processor cannot foresee comparisons.
    const int bAboveA = b.place->y < a.place->y ? 1 : 0;
    const int cAboveA = c.place->y < a.place->y ? 1 : 0;
    const int cAboveB = c.place->y < b.place->y ? 1 : 0;
    std::array corners{a, a, a};
    corners[1 - bAboveA + cAboveB] = b;
    corners[2 - cAboveA - cAboveB] = c;
    Edge whole(*corners[0].place, *corners[2].place, corners[0].row);
    std::array<Edge, 2> halves{{{*corners[0].place, *corners[1].place, corners[0].row},
                                {*corners[1].place, *corners[2].place, corners[1].row}}};
    for (int row = corners[0].row; row < corners[2].row; ++row) {
        const std::int64_t one = whole.next();
        const std::int64_t other = halves[row < corners[1].row ? 0 : 1].next();
        fill(row,
             static_cast<int>(std::min(std::max<std::int64_t>(std::min(one, other), 0), width)),
             static_cast<int>(std::min(std::max<std::int64_t>(std::max(one, other), 0), width)));
    }
}

}  // namespace

void Raster::draw(const Puppet& puppet, const ProjectedPoints& points, int width, int height,
                  bool isMirror) {
    width_ = width;
    height_ = height;
    hits_.assign(static_cast<std::size_t>(width) * height + kPixelsAtOnce, 0);
    veils_.clear();
    cells_.resize(points.size());
    std::ranges::transform(points, cells_.begin(), [=](const Puppet::Point& point) {
        return Cell{static_cast<std::int16_t>(cellOf(point.place.x, width)),
                    static_cast<std::int16_t>(cellOf(point.place.y, height))};
    });
    for (const auto drawSome : {&Raster::drawPart<Pass::Solid>, &Raster::drawPart<Pass::CutOut>,
                                &Raster::drawPart<Pass::Blended>}) {
        std::uint32_t firstNumber = 1;
        for (const Puppet::Part& part : puppet.parts) {
            (this->*drawSome)(part, firstNumber, points, isMirror);
            firstNumber += static_cast<std::uint32_t>(part.triangles.size());
        }
    }
}

// Where the triangle is itself the nearest, it is opaque and needs no veil.
void Raster::addVeils(Hit hit, Hit perColumn, int row, int left, int right) {
    const Hit* hits = &hits_[static_cast<std::size_t>(row) * width_];
    const std::uint32_t number = numberOf(hit);
    int start = left;
    for (int column = left; column <= right; ++column, hit += perColumn) {
        if (column < right && hit + kLiftOfVeil > hits[column] &&
            numberOf(hits[column]) != number) {
            continue;
        }
        // The limit is for a model with hundreds of clear layers.
        if (column > start && veils_.size() < hits_.size()) {
            veils_.push_back({number, static_cast<std::int16_t>(row),
                              static_cast<std::int16_t>(start), static_cast<std::int16_t>(column)});
        }
        start = column + 1;
    }
}

template <Raster::Pass kPass>
void Raster::drawPart(const Puppet::Part& part, std::uint32_t firstNumber,
                      const ProjectedPoints& points, bool isMirror) {
    if ((kPass == Pass::CutOut && part.leastAlpha == Puppet::Part::kHidesNothing) ||
        (kPass == Pass::Blended && (part.blend == Material::Blend::Hide || part.opacity == 0))) {
        return;
    }
    Hit* const pixels = hits_.data();
    const int width = width_;
    const std::size_t solid = std::min(part.firstCutOut, part.triangles.size());
    const std::size_t end = kPass == Pass::Solid ? solid : part.triangles.size();
    for (std::size_t index = kPass == Pass::Solid ? 0 : solid; index < end; ++index) {
        const auto [first, second, third] = part.triangles[index];
        const std::array cells{cells_[first], cells_[second], cells_[third]};
        // Most of a dense model's triangles lie between the pixels.
        if (std::min((cells[0].x ^ cells[1].x) | (cells[0].x ^ cells[2].x),
                     (cells[0].y ^ cells[1].y) | (cells[0].y ^ cells[2].y)) == 0) {
            continue;
        }
        const Vec3& a = points[first].place;
        const Vec3& b = points[second].place;
        const Vec3& c = points[third].place;
        const Facet facet(a, b, c);
        if (!(std::abs(facet.perArea) < 1 / kLeastArea) ||
            (!part.showsBack && (facet.perArea > 0) != isMirror)) {
            continue;
        }
        const Facet::Slope depth = facet.slopeOf(a.z, b.z, c.z);
        const auto number = static_cast<std::uint32_t>(firstNumber + index);
        const Hit perColumn = static_cast<Hit>(depthInSteps(depth.perX)) << 32U;
        const Mapping mapping =
            kPass == Pass::CutOut ? Mapping(*part.texture, part.uvs[index], facet) : Mapping();
        forEachSpan(
            {&a, cells[0].y}, {&b, cells[1].y}, {&c, cells[2].y}, width,
            [&](int row, int left, int right) {
                Hit* hits = pixels + static_cast<std::ptrdiff_t>(row) * width;
                const float y = static_cast<float>(row) - a.y;
                const Hit hit =
                    static_cast<Hit>(depthInSteps(depth.at(static_cast<float>(left) - a.x, y)) +
                                     kDepthOfFace)
                        << 32U |
                    number;
                if constexpr (kPass == Pass::Solid) {
                    fillSpan(hits + left, right - left, hit, perColumn);
                } else if constexpr (kPass == Pass::CutOut) {
                    fillOpaqueTexels(hits, row, left, right, hit, perColumn, mapping,
                                     part.leastAlpha);
                } else {
                    addVeils(hit, perColumn, row, left, right);
                }
            });
    }
}

}  // namespace facewire::picture
