#include "core/avatar/making/lips.h"

namespace facewire::making {
namespace {

constexpr int kColumnsOfLipScan = 200;
constexpr int kRowsOfLipScan = 280;

constexpr float kWidestRestingGap = 0.25F;
constexpr float kLeastGap = 0.04F;
constexpr float kGapAtCorner = 0.1F;  // Of the gap at the middle.
// In heights of the strip that opens. Lips part by more, and a cheek stretches by less.
constexpr float kStretchOfSkin = 1.3F;
constexpr float kSharpnessOfTear = 8;
constexpr float kLeastHollow = 0.05F;
constexpr float kLongestStepOfLine = 0.12F;
constexpr float kLeastHeightOfSkin = 0.8F;  // Of the eyes above the mouth.
constexpr float kLeastBendingShare = 0.14F;

// One column's rows on the upper and the lower lip, and how far the open mouth moves each.
struct Parting {
    int column = 0;
    int upperRow = 0;
    int lowerRow = 0;
    Vec3 upperBy{};
    Vec3 lowerBy{};

    float gap() const { return upperBy.y - lowerBy.y; }
};

class LipFinder {
public:
    LipFinder(const Head& head, const Field& open, const OwnFace& face)
        : head_(head),
          open_(open),
          eyeHeight_(face.eyeHeight),
          scan_({.axisDepth = std::min(face.eyeDepth, -1.F) - 0.5F,
                 .bottom = -face.eyeHeight,
                 .top = face.eyeHeight,
                 .columns = kColumnsOfLipScan,
                 .rows = kRowsOfLipScan},
                head.trianglesOfFace, head.places) {}

    std::optional<Lips> find() const {
        const Parting middle = partingNear(kColumnsOfLipScan / 2, 0, 0.6F * eyeHeight_);
        if (middle.gap() < kLeastGap || !opensOnAMouth(middle) ||
            !bendsSkin(head_, open_, eyeHeight_)) {
            return std::nullopt;
        }
        const std::vector<Parting> left = partingsFrom(middle, 1);
        const std::vector<Parting> right = partingsFrom(middle, -1);
        // A fang or a lock of hair may cut one side short.
        const std::vector<Parting>& longer = left.size() >= right.size() ? left : right;
        if (longer.size() < 3) {
            return std::nullopt;
        }
        Lips lips{placeOf(middle), placeOf(longer.back())};
        lips.middle.x = 0;
        lips.corner.x = std::abs(lips.corner.x);
        lips.axisDepth = scan_.window().axisDepth;
        lips.isSkin.resize(head_.islands.size());
        for (const Parting& parting : longer) {
            addToLine(parting, lips);
        }
        lips.nose = noseAbove(middle);
        lips.chinHeight = chinBelow(middle);
        lips.slope = slopeAt(longer.back());
        return lips;
    }

private:
    int rowsIn(float height) const { return static_cast<int>(height / scan_.window().rowHeight()); }

    Vec3 placeOf(const Parting& parting) const {
        const Vec3 upper = scan_.placeAt(parting.column, parting.upperRow);
        const Vec3 lower = scan_.placeAt(parting.column, parting.lowerRow);
        const Vec3& outer = upper.z > lower.z ? upper : lower;
        return {outer.x, (upper.y + lower.y) / 2, outer.z};
    }

    float sharpnessOf(const Parting& parting) const {
        return parting.gap() / (static_cast<float>(parting.upperRow - parting.lowerRow) *
                                scan_.window().rowHeight());
    }

    // The strip within reach of that height that opens most beyond what skin stretches.
    Parting partingNear(int column, float height, float reach) const {
        const int first = scan_.rowAt(height - reach);
        std::vector<std::optional<Vec3>> moves;
        for (int row = first; row <= scan_.rowAt(height + reach); ++row) {
            moves.emplace_back();
            if (const Scan::Hit hit = scan_.at(column, row)) {
                moves.back() = offsetAt(scan_.placeAt(column, row),
                                        head_.trianglesOfFace[hit.triangle], head_.places, open_);
            }
        }
        Parting best{column, first + 1, first};
        float sharpest = 0;
        for (int span = 1; span <= std::max(1, rowsIn(kWidestRestingGap)); ++span) {
            const float stretch =
                kStretchOfSkin * static_cast<float>(span) * scan_.window().rowHeight();
            for (int low = 0; low + span < std::ssize(moves); ++low) {
                const std::optional<Vec3>& lower = moves[low];
                const std::optional<Vec3>& upper = moves[low + span];
                if (lower && upper && upper->y - lower->y - stretch > sharpest) {
                    best = {column, first + low + span, first + low, *upper, *lower};
                    sharpest = best.gap() - stretch;
                }
            }
        }
        return best;
    }

    std::vector<Parting> partingsFrom(const Parting& middle, int step) const {
        std::vector<Parting> partings{middle};
        for (int column = middle.column + step; column >= 0 && column < kColumnsOfLipScan;
             column += step) {
            const Parting& last = partings.back();
            const float span =
                static_cast<float>(last.upperRow - last.lowerRow) * scan_.window().rowHeight();
            const Parting next =
                partingNear(column, placeOf(last).y, kLongestStepOfLine / 2 + span);
            if (next.gap() > kGapAtCorner * middle.gap()) {
                partings.push_back(next);
            } else if (std::abs(column - last.column) > 2) {
                break;
            }
        }
        return partings;
    }

    // Paint only stretches. Lips tear apart, or show a hollow between them.
    bool opensOnAMouth(const Parting& middle) const {
        const Vec3 upper = scan_.placeAt(middle.column, middle.upperRow) + middle.upperBy;
        const Vec3 lower = scan_.placeAt(middle.column, middle.lowerRow) + middle.lowerBy;
        const Vec3 between = (upper + lower) * 0.5F;
        const Scan opened(scan_.window(), head_.trianglesOfFace, sumOf(head_.places, open_));
        const bool isHollow = !opened.towards(between) || opened.depthOf(between) < -kLeastHollow;
        return isHollow || sharpnessOf(middle) > kSharpnessOfTear;
    }

    void addToLine(const Parting& parting, Lips& lips) const {
        const Vec3 place = placeOf(parting);
        const float along = lips.line.empty() ? 0 : lips.along(place);
        if (lips.line.empty() || along > lips.line.back().along) {
            lips.line.push_back(
                {along, place.y, place.y + parting.upperBy.y, place.y + parting.lowerBy.y});
        }
        const int clear = rowsIn(kLongestStepOfLine);
        for (const int row : {parting.upperRow + clear, parting.lowerRow - clear}) {
            if (const Scan::Hit hit = scan_.at(parting.column, row)) {
                lips.isSkin[head_.points[head_.trianglesOfFace[hit.triangle][0]].island] = true;
            }
        }
    }

    // What stands out most from the line between the mouth and the bridge of the nose.
    Vec3 noseAbove(const Parting& middle) const {
        const Vec3 mouth = placeOf(middle);
        const float rise = eyeHeight_ - mouth.y;
        Vec3 nose{0, mouth.y + rise / 2, mouth.z};
        float foremost = -HUGE_VALF;
        for (int row = scan_.rowAt(mouth.y + 0.25F * rise);
             row < scan_.rowAt(mouth.y + 0.7F * rise); ++row) {
            const Vec3 place = scan_.placeAt(middle.column, row);
            if (scan_.at(middle.column, row) && place.z > foremost) {
                foremost = place.z;
                nose = {0, place.y, place.z};
            }
        }
        return nose;
    }

    // Where the outline turns back to the throat.
    float chinBelow(const Parting& middle) const {
        const Vec3 mouth = placeOf(middle);
        int row = middle.lowerRow - rowsIn(kLongestStepOfLine);
        while (scan_.at(middle.column, row) &&
               scan_.placeAt(middle.column, row).z > mouth.z - 0.4F * eyeHeight_) {
            --row;
        }
        return scan_.placeAt(middle.column, row).y;
    }

    float slopeAt(const Parting& corner) const {
        constexpr float kSteepest = 0.7F;
        const int rows = rowsIn(kLongestStepOfLine);
        const Scan::Hit above = scan_.at(corner.column, corner.upperRow + rows);
        const Scan::Hit below = scan_.at(corner.column, corner.lowerRow - rows);
        if (!above || !below) {
            return 0;
        }
        const float rise = static_cast<float>(corner.upperRow - corner.lowerRow + 2 * rows) *
                           scan_.window().rowHeight();
        return std::clamp((above.radius - below.radius) / rise, -kSteepest, kSteepest);
    }

    const Head& head_;
    const Field& open_;
    float eyeHeight_;
    Scan scan_;
};

}  // namespace

float Lips::along(const Vec3& place) const {
    const float back = corner.z - middle.z;
    return (std::abs(place.x) * corner.x + (place.z - middle.z) * back) /
           (corner.x * corner.x + back * back);
}

Lips::Sample Lips::at(float share) const {
    const auto next = std::ranges::upper_bound(line, share, {}, &Sample::along);
    if (next == line.begin() || next == line.end()) {
        return next == line.begin() ? line.front() : line.back();
    }
    const Sample& last = next[-1];
    const float past = (share - last.along) / (next->along - last.along);
    return {share, std::lerp(last.height, next->height, past),
            std::lerp(last.upper, next->upper, past), std::lerp(last.lower, next->lower, past)};
}

std::optional<Lips> findLips(const Head& head, const Field& open, const OwnFace& face) {
    return LipFinder(head, open, face).find();
}

bool bendsSkin(const Head& head, const Field& field, float eyeHeight) {
    constexpr float kLeastStretch = 0.04F;
    const float least = 0.1F * longestIn(field);
    float moved = 0;
    float stretched = 0;
    bool reachesSkin = false;
    for (const Corners& corners : head.trianglesOfFace) {
        const Head::Island& island = head.islands[head.points[corners[0]].island];
        const bool isLarge = island.high.y - island.low.y > kLeastHeightOfSkin * eyeHeight &&
                             island.high.x - island.low.x > 1;
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const std::uint32_t from = corners[corner];
            const std::uint32_t to = corners[(corner + 1) % corners.size()];
            if (length(field[from]) <= least) {
                continue;
            }
            const Vec3 edge = head.places[to] - head.places[from];
            const float before = length(edge);
            const float after = length(edge + field[to] - field[from]);
            moved += before;
            if (std::abs(after - before) > kLeastStretch * before) {
                stretched += before;
                reachesSkin = reachesSkin || isLarge;
            }
        }
    }
    return reachesSkin && stretched > kLeastBendingShare * moved;
}

}  // namespace facewire::making
