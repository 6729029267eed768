#include "core/avatar/making/brow_sculptor.h"

#include "core/avatar/making/scan.h"

namespace facewire::making {
namespace {

constexpr float kFullRaise = 0.24F;
constexpr float kHeightOfForehead = 1.3F;  // Above the lids.
constexpr float kHighestLid = 0.7F;        // Above the eyes.
constexpr float kOuterEndOfBrow = 1.7F;

float topOfLids(const Head& head, const Field& blink, float eyeHeight) {
    float descent = 0;
    for (const Vec3& offset : blink) {
        descent = std::max(descent, -offset.y);
    }
    float top = eyeHeight;
    for (std::size_t point = 0; point < blink.size(); ++point) {
        if (-blink[point].y > descent / 2 && head.places[point].y < eyeHeight + kHighestLid) {
            top = std::max(top, head.places[point].y);
        }
    }
    return top;
}

// The largest that the blink moves. Lashes are smaller.
std::uint32_t skinRoundEyes(const Head& head, const Field& blink) {
    const std::vector<bool> blinks = head.islandsMovedBy(blink, 0.2F);
    std::uint32_t skin = 0;
    float tallest = 0;
    for (std::uint32_t index = 0; index < head.islands.size(); ++index) {
        const float height = head.islands[index].high.y - head.islands[index].low.y;
        if (blinks[index] && height > tallest) {
            skin = index;
            tallest = height;
        }
    }
    return skin;
}

// A lying strip over one eye, close before the skin.
bool looksLikeABrow(const Head::Island& island, float lids, const Scan& forehead) {
    const Vec3 size = island.high - island.low;
    const Vec3 middle = (island.high + island.low) * 0.5F;
    const float depth = forehead.depthOf(middle);
    return size.x > 0.3F && size.x > size.y && island.low.x * island.high.x > 0 &&
           std::abs(middle.x) < kOuterEndOfBrow && middle.y > lids + 0.05F &&
           island.high.y < lids + kHeightOfForehead && forehead.towards(middle) && depth < 0.12F &&
           depth > -0.2F;
}

// How far the skin there goes with brows that are drawn on it.
float shareOfForehead(const Vec3& place, float lids, float eyeDepth) {
    return ramp(place.y, lids - 0.05F, lids + 0.3F) *
           ramp(place.y, lids + kHeightOfForehead, lids + 0.5F) *
           ramp(std::abs(place.x), kOuterEndOfBrow + 0.6F, kOuterEndOfBrow - 0.2F) *
           ramp(place.z, eyeDepth - 1.5F, eyeDepth - 0.6F);
}

}  // namespace

BrowSculptor::BrowSculptor(const Head& head, const OwnFace& face, const Field& blink,
                           const Field& ownBrows)
    : head_(head) {
    if (longestIn(blink) == 0) {
        return;
    }
    const float lids = topOfLids(head, blink, face.eyeHeight);
    const std::uint32_t skin = skinRoundEyes(head, blink);
    std::vector<Corners> ofSkin = head.trianglesOfFace;
    std::erase_if(ofSkin, [&](const Corners& one) { return head.points[one[0]].island != skin; });
    constexpr int kSideOfScan = 100;
    const Scan forehead(
        {face.eyeDepth - 2, lids, lids + kHeightOfForehead, kSideOfScan, kSideOfScan}, ofSkin,
        head.places);
    const Scan::Hit low = forehead.towards({1, lids + 0.15F, face.eyeDepth});
    const Scan::Hit high = forehead.towards({1, lids + 0.55F, face.eyeDepth});
    if (!low || !high) {
        return;
    }
    slope_ = std::clamp((high.radius - low.radius) / 0.4F, -1.F, 0.5F);

    const std::vector<bool> blinks = head.islandsMovedBy(blink, 0.5F);
    std::vector<bool> isBrow = head.islandsMovedBy(ownBrows, 0.4F);
    const bool knowsBrows = std::ranges::count(isBrow, true) > 0;
    for (std::size_t island = 0; island < isBrow.size() && !knowsBrows; ++island) {
        isBrow[island] = !blinks[island] && looksLikeABrow(head.islands[island], lids, forehead);
    }
    const bool areLoose = !isBrow[skin] && std::ranges::count(isBrow, true) > 0;
    clearance_ = areLoose ? 0.12F : 0;
    for (std::size_t point = 0; point < head.points.size(); ++point) {
        const std::uint32_t island = head.points[point].island;
        const bool follows =
            head.points[point].isOfFace && (isBrow[island] || (island == skin && !areLoose));
        const float share = areLoose ? 1 : shareOfForehead(head.places[point], lids, face.eyeDepth);
        shares_.push_back(follows ? share : 0);
    }
}

Field BrowSculptor::lifted(float inner, float outer) const {
    if (shares_.empty()) {
        return {};
    }
    Field field;
    for (const float share : shares_) {
        field.push_back(Vec3{0, 1, slope_} * (kFullRaise * share));
    }
    field = weighedByEnd(head_, std::move(field), inner, outer);
    // A loose brow that went straight would sink into a round forehead.
    for (Vec3& offset : field) {
        offset.z += clearance_ * std::abs(offset.y);
    }
    return head_.heldAtJoins(std::move(field));
}

Field weighedByEnd(const Head& head, Field field, float inner, float outer) {
    const float least = longestIn(field) / 2;
    float innerEnd = HUGE_VALF;
    float outerEnd = 0;
    for (std::size_t point = 0; point < field.size(); ++point) {
        if (length(field[point]) > least) {
            innerEnd = std::min(innerEnd, std::abs(head.places[point].x));
            outerEnd = std::max(outerEnd, std::abs(head.places[point].x));
        }
    }
    for (std::size_t point = 0; point < field.size() && innerEnd < outerEnd; ++point) {
        const float outwards = ramp(std::abs(head.places[point].x), innerEnd, outerEnd);
        field[point] = field[point] * std::lerp(inner, outer, outwards);
    }
    return field;
}

}  // namespace facewire::making
