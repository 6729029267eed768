#include "core/avatar/making/inspector.h"

namespace facewire::making {
namespace {

constexpr int kSideOfRestingScan = 200;
constexpr int kSideOfPosedScan = 80;

// Behind what is seen.
constexpr float kDepthOfHidden = 0.015F;
constexpr float kDepthOfInside = 0.07F;

// Teeth that stand further before some skin are seen against the throat, through an open mouth.
constexpr float kLeastPoke = 0.004F;
constexpr float kLongestPoke = 0.1F;

// Areas too small to see. The first is about a pixel of a face 200 pixels wide.
constexpr float kUnseenFold = 0.0003F;
constexpr float kUnseenHiddenFold = 0.01F;
constexpr float kUnseenTeeth = 0.001F;

constexpr float kShareOfCrushed = 0.2F;
constexpr float kMarginOfOwnTeeth = 1.3F;

constexpr float kWidestUnseenSeam = 0.002F;
constexpr float kCosineOfCrease = 0.94F;  // 20 degrees.
constexpr float kReachOfNose = 0.35F;     // Of its distance from the mouth.

Vec3 offsetIn(const Field& field, std::size_t point) {
    return field.empty() ? Vec3() : field[point];
}

// Whether the triangle has turned by more than that from how it lies in each of the own poses.
bool hasTurned(const Corners& corners, const Vec3& normal, std::span<const std::vector<Vec3>> own,
               float cosine) {
    return std::ranges::all_of(own, [&](const std::vector<Vec3>& places) {
        const Vec3 before = normalOf(corners, places);
        return dot(normal, before) < cosine * length(normal) * length(before);
    });
}

// What the avatar's own shapes have pressed flat has no side left to be turned from.
bool isCrushed(const Vec3& normal, const Vec3& atRest) {
    return dot(normal, atRest) < kShareOfCrushed * dot(atRest, atRest);
}

}  // namespace

Inspector::Inspector(const Head& head, const Lips* lips, const Field& open)
    : head_(head), open_(open), isHidden_(head.trianglesOfFace.size()) {
    if (lips != nullptr) {
        sortTriangles(*lips);
    }
}

void Inspector::sortTriangles(const Lips& lips) {
    const float noseReach = kReachOfNose * length(lips.nose - lips.middle);
    mouth_ = {lips.axisDepth, lips.chinHeight - lips.gap() / 2,
              std::max(lips.nose.y, lips.corner.y + lips.halfLength() / 2), kSideOfRestingScan,
              kSideOfRestingScan};
    mouth_.widestTurn =
        std::min(mouth_.widestTurn, mouth_.turnOf(lips.corner + Vec3{0.6F, 0, -0.3F}));
    const auto isOfSkin = [&](const Corners& corners) {
        return lips.isSkin[head_.points[corners[0]].island];
    };
    std::vector<Corners> ofSkin;
    std::ranges::copy_if(head_.trianglesOfFace, std::back_inserter(ofSkin), isOfSkin);
    const Scan seen(mouth_, ofSkin, head_.places);
    mouth_.columns = mouth_.rows = kSideOfPosedScan;

    for (std::size_t index = 0; index < isHidden_.size(); ++index) {
        const Vec3 middle = middleOf(head_.trianglesOfFace[index], head_.places);
        isHidden_[index] = seen.depthOf(middle) > kDepthOfHidden;
    }
    for (const Corners& corners : head_.triangles) {
        const Vec3 middle = middleOf(corners, head_.places);
        const bool isSeen = seen.towards(middle) && seen.depthOf(middle) <= kDepthOfHidden;
        const float leastDepth = isOfSkin(corners) ? kDepthOfInside : kDepthOfHidden;
        const auto isInside = [&](std::uint32_t point) {
            return seen.sureDepthOf(head_.places[point]) > leastDepth;
        };
        if (isOfSkin(corners) && isSeen) {
            skin_.push_back(corners);
            if (length(middle - lips.nose) < noseReach) {
                nose_.push_back(corners);
            }
        } else if (std::ranges::all_of(corners, isInside)) {
            inside_.push_back(corners);
        }
    }
}

Flaw Inspector::flawOf(const Look& look, float leniency) const {
    std::vector<Places> own{sumOf(head_.places, look.with), head_.places};
    if (!look.whole.empty()) {
        own.push_back(sumOf(head_.places, look.whole));
    }
    const Places posed = sumOf(own.front(), look.made);
    if (opensASeam(look)) {
        return Flaw::OpenSeam;
    }
    if (foldsInUnseenAreas(look.made, posed, own) > leniency) {
        return Flaw::Fold;
    }
    if (creasesNose(posed, own)) {
        return Flaw::CreasedNose;
    }
    const float beyondUnseen = areaOfTeethThroughSkin(posed) - leniency * kUnseenTeeth;
    const bool pokes = beyondUnseen > 0 && std::ranges::all_of(own, [&](const Places& places) {
                           return beyondUnseen > kMarginOfOwnTeeth * areaOfTeethThroughSkin(places);
                       });
    return pokes ? Flaw::TeethThroughSkin : Flaw::None;
}

bool Inspector::opensASeam(const Look& look) const {
    for (std::size_t point = 0; point < head_.points.size(); ++point) {
        const std::uint32_t twin = head_.points[point].twin;
        const auto parts = [&](const Field& field) {
            return length(offsetIn(field, point) - offsetIn(field, twin)) > kWidestUnseenSeam;
        };
        if (twin != point && parts(look.made) && !parts(open_) && !parts(look.whole)) {
            return true;
        }
    }
    return false;
}

float Inspector::foldsInUnseenAreas(const Field& made, const Places& posed,
                                    std::span<const Places> own) const {
    float seen = 0;
    float hidden = 0;
    for (std::size_t index = 0; index < isHidden_.size() && !made.empty(); ++index) {
        const Corners& corners = head_.trianglesOfFace[index];
        if (made[corners[0]] == made[corners[1]] && made[corners[0]] == made[corners[2]]) {
            continue;
        }
        const Vec3 normal = normalOf(corners, posed);
        if (hasTurned(corners, normal, own, 0) &&
            !isCrushed(normalOf(corners, own.front()), normalOf(corners, head_.places))) {
            (isHidden_[index] ? hidden : seen) += length(normal) / 2;
        }
    }
    return std::max(seen / kUnseenFold, hidden / kUnseenHiddenFold);
}

bool Inspector::creasesNose(const Places& posed, std::span<const Places> own) const {
    return std::ranges::any_of(nose_, [&](const Corners& corners) {
        const Vec3 normal = normalOf(corners, posed);
        return length(normal) / 2 > kUnseenFold && hasTurned(corners, normal, own, kCosineOfCrease);
    });
}

float Inspector::areaOfTeethThroughSkin(const Places& posed) const {
    if (inside_.empty()) {
        return 0;
    }
    const Scan skin(mouth_, skin_, posed);
    const Scan inside(mouth_, inside_, posed);
    float area = 0;
    for (std::size_t ray = 0; ray < skin.hits().size(); ++ray) {
        const Scan::Hit& outer = skin.hits()[ray];
        const float poke = inside.hits()[ray].radius - outer.radius;
        if (outer && poke > kLeastPoke && poke < kLongestPoke) {
            area += outer.radius * mouth_.columnTurn() * mouth_.rowHeight();
        }
    }
    return area;
}

}  // namespace facewire::making
