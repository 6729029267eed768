#include "core/avatar/picture/raster.h"

#include <utility>

namespace facewire::picture {
namespace {

// Most spans are no longer, and filling a fixed number is quicker than a loop that may end
// anywhere.
constexpr int kPixelsAtOnce = 8;

// Depths are counted from well behind the face, so that none that matters is negative.
constexpr float kDepthOfFace = 64;
constexpr int kRampStepsOfDepth = static_cast<int>(Raster::kDepthSteps) >> 16;

// A smaller triangle has too little area for its slopes to be worked out.
constexpr float kLeastArea = 1e-4F;

// A blush may lie in the very plane of the skin.
constexpr std::uint32_t kLiftOfVeil = 256;

// In this order, the maximum turns a NaN into 0.
int cellOf(float place, int size) {
    const auto whole = static_cast<float>(size);
    return size - static_cast<int>(std::min(std::max(0.F, whole - place), whole));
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
    const std::size_t count = static_cast<std::size_t>(width) * height + kPixelsAtOnce;
    pixels_.numbers.assign(count, 0);
    pixels_.depths.assign(count, 0);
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

// It has no branch, so that the compiler works on several pixels at once. It may rewrite pixels
// past the end with their own values.
inline void Raster::fill(Span span) {
    const std::size_t start = static_cast<std::size_t>(span.row) * width_ + span.left;
    std::uint32_t* __restrict numbers = &pixels_.numbers[start];
    std::int32_t* __restrict depths = &pixels_.depths[start];
    std::uint32_t first = span.depth;
    for (int count = span.right - span.left; count > 0; count -= kPixelsAtOnce) {
#ifdef __GNUC__  // It would unroll the loop first, and then take each pixel by itself.
#pragma GCC unroll 1
#endif
        for (int column = 0; column < kPixelsAtOnce; ++column) {
            const auto inside = static_cast<std::int32_t>(first + span.perColumn * column);
            const std::int32_t depth = inside | (count - 1 - column) >> 31;  // Else -1.
            const std::int32_t nearest = depths[column];
            const std::uint32_t shown = numbers[column];
            const std::uint32_t isHidden = nearest > depth ? UINT32_MAX : 0;
            numbers[column] = span.number ^ ((span.number ^ shown) & isHidden);
            depths[column] = std::max(depth, nearest);
        }
        numbers += kPixelsAtOnce;
        depths += kPixelsAtOnce;
        first += kPixelsAtOnce * span.perColumn;
    }
}

inline void Raster::fillOpaqueTexels(const Span& span, const Mapping& mapping,
                                     std::uint32_t leastAlpha) {
    const std::size_t start = static_cast<std::size_t>(span.row) * width_;
    std::uint32_t* numbers = &pixels_.numbers[start];
    std::int32_t* depths = &pixels_.depths[start];
    std::uint32_t depth = span.depth;
    for (int column = span.left; column < span.right; ++column, depth += span.perColumn) {
        if (static_cast<std::int32_t>(depth) >= depths[column] &&
            mapping.texelAt(column, span.row) >> 24U >= leastAlpha) {
            depths[column] = static_cast<std::int32_t>(depth);
            numbers[column] = span.number;
        }
    }
}

// Where the triangle is itself the nearest, it is opaque and needs no veil.
inline void Raster::addVeils(const Span& span) {
    const std::size_t start = static_cast<std::size_t>(span.row) * width_;
    const std::uint32_t* numbers = &pixels_.numbers[start];
    const std::int32_t* depths = &pixels_.depths[start];
    std::uint32_t depth = span.depth + kLiftOfVeil;
    int left = span.left;
    for (int column = left; column <= span.right; ++column, depth += span.perColumn) {
        if (column < span.right && depths[column] < static_cast<std::int32_t>(depth) &&
            numbers[column] != span.number) {
            continue;
        }
        // The limit is for a model with hundreds of clear layers.
        if (column > left && veils_.size() < pixels_.numbers.size()) {
            veils_.push_back({span.number, static_cast<std::int16_t>(span.row),
                              static_cast<std::int16_t>(left), static_cast<std::int16_t>(column)});
        }
        left = column + 1;
    }
}

template <Raster::Pass kPass>
void Raster::drawPart(const Puppet::Part& part, std::uint32_t firstNumber,
                      const ProjectedPoints& points, bool isMirror) {
    if ((kPass == Pass::CutOut && part.leastAlpha == Puppet::Part::kHidesNothing) ||
        (kPass == Pass::Blended && (part.blend == Material::Blend::Hide || part.opacity == 0))) {
        return;
    }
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
        Ramp depth = facet.rampOf(a.z, b.z, c.z, kRampStepsOfDepth);
        depth.atCorner += inTexelSteps(kDepthOfFace, kRampStepsOfDepth);
        const auto number = static_cast<std::uint32_t>(firstNumber + index);
        const Mapping mapping =
            kPass == Pass::CutOut ? Mapping(*part.texture, part.uvs[index], facet) : Mapping();
        const auto draw = [&](int row, int left, int right) {
            const Span span{number, row, left, right, depth.at(left, row), depth.perX};
            if constexpr (kPass == Pass::Solid) {
                fill(span);
            } else if constexpr (kPass == Pass::CutOut) {
                fillOpaqueTexels(span, mapping, part.leastAlpha);
            } else {
                addVeils(span);
            }
        };
        forEachSpan({&a, cells[0].y}, {&b, cells[1].y}, {&c, cells[2].y}, width_, draw);
    }
}

}  // namespace facewire::picture
