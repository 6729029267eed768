#include "core/avatar/rigging/face_space.h"

#include <algorithm>
#include <functional>

namespace facewire::rigging {
namespace {

constexpr std::array<Vec3, 3> kAxes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

// A mouth lies about this many times further below the eyes than an eye lies from the middle.
constexpr float kMouthBelowEyes = 1.7F;

// Quantiles.
constexpr float kMedian = 0.5F;
constexpr float kLongTravels = 0.75F;
constexpr float kLowEndOfExtent = 0.02F;
constexpr float kHighEndOfExtent = 0.98F;
constexpr float kNearShapes = 0.3F;
constexpr float kEyesAmongHigherShapes = 0.4F;

constexpr float kLeastSubstantialTravel = 0.1F;  // Of the long travels.
constexpr float kShortestDirection = 1e-12F;
constexpr float kHeadStartOfX = 0.4F;  // In lopsidedness.

// In the spread of the mouth's shapes, from its middle.
constexpr float kEdgeOfMouth = 1.5F;
constexpr float kSmallestHead = 3;
constexpr float kUsualEyesAboveMouth = 4;
constexpr float kEdgeOfHead = 30;

// A model whose middle is this many heads from the mouth has a body, which is a strong sign.
constexpr float kHeadsToBody = 2.5F;
constexpr float kWeightOfBody = 1.5F;
constexpr float kWeightOfUnity = 2;

// In heights of the eyes above the mouth.
constexpr float kHeadBelowMouth = 0.2F;
constexpr float kReachOfHead = 3;

using Chosen = std::vector<const Movement*>;

float quantile(std::vector<float> values, float share) {
    if (values.empty()) {
        return 0;
    }
    const auto at = values.begin() + std::lround(share * static_cast<float>(values.size() - 1));
    std::nth_element(values.begin(), at, values.end());
    return *at;
}

float medianOf(const Chosen& chosen, const std::function<float(const Summary&)>& measure) {
    std::vector<float> values;
    for (const Movement* movement : chosen) {
        values.push_back(measure(movement->is));
    }
    return quantile(std::move(values), kMedian);
}

// Tools that cannot leave a viseme empty give it a tiny movement somewhere.
Chosen substantial(const Movements& movements,
                   const std::function<bool(const ExpressionName&)>& wanted) {
    Chosen chosen;
    for (const Movement& movement : movements) {
        if (wanted(movement.name)) {
            chosen.push_back(&movement);
        }
    }
    std::vector<float> travels;
    for (const Movement* movement : chosen) {
        travels.push_back(movement->is.travel);
    }
    const float longest = quantile(travels, kLongTravels);
    std::erase_if(chosen, [&](const Movement* one) {
        return one->is.travel < kLeastSubstantialTravel * longest;
    });
    return chosen;
}

Vec3 unit(const Vec3& vector) {
    return length(vector) > kShortestDirection ? vector * (1 / length(vector)) : Vec3();
}

// A blink of one eye is off the centre plane, so only the middle of them all lies on it.
Vec3 centreOf(const Chosen& chosen, bool isEyes) {
    Vec3 centre;
    for (const Vec3& axis : kAxes) {
        std::vector<float> places;
        for (const Movement* movement : chosen) {
            places.push_back(dot(movement->is.centre, axis));
        }
        centre += axis * (isEyes ? (quantile(places, 0) + quantile(places, 1)) / 2
                                 : quantile(places, kMedian));
    }
    return centre;
}

// The middle of the points' extent along an axis, as seen from `origin`, and half that extent.
std::pair<float, float> extentAlong(const Vec3& axis, const Vec3& origin,
                                    std::span<const Vec3> points) {
    std::vector<float> places;
    places.reserve(points.size());
    for (const Vec3& point : points) {
        places.push_back(dot(point - origin, axis));
    }
    const float low = quantile(places, kLowEndOfExtent);
    const float high = quantile(places, kHighEndOfExtent);
    return {(low + high) / 2, (high - low) / 2};
}

// Nearly every avatar has x across its face. One that looks along x is lopsided about x = mouth.
std::size_t axisAcross(const Chosen& anchors, const Vec3& centre, std::span<const Vec3> points) {
    const auto lopsidedness = [&](const Vec3& axis) {
        const auto [middle, half] = extentAlong(axis, centre, points);
        const float sideways = medianOf(
            anchors, [&](const Summary& is) { return std::abs(dot(is.push, axis)) / is.travel; });
        return (half > 0 ? std::abs(middle) / half : 1) + sideways;
    };
    std::size_t across = 0;
    float least = lopsidedness(kAxes[0]) - kHeadStartOfX;
    for (const std::size_t axis : {1, 2}) {
        if (const float other = lopsidedness(kAxes[axis]); other < least) {
            least = other;
            across = axis;
        }
    }
    return across;
}

// No one sign is sure: a muzzle puts the eyes behind the mouth, and a model may be a head alone.
Vec3 signsOfUp(const Movements& movements, const Chosen& anchors, const Vec3& centre,
               std::span<const Vec3> points, const std::optional<Vec3>& upInUnity) {
    Vec3 opening;
    Vec3 towardsOthers;
    Vec3 closing;
    Vec3 fromBody;
    for (const Movement* anchor : anchors) {
        opening += anchor->is.push * (1 / anchor->is.travel / static_cast<float>(anchors.size()));
    }
    const float reach = medianOf(anchors, [](const Summary& is) { return is.spread; });
    std::vector<float> distances;
    for (const Movement& movement : movements) {
        const Vec3 away = movement.is.centre - centre;
        if (length(away) > kEdgeOfMouth * reach && length(away) < kEdgeOfHead * reach) {
            towardsOthers += unit(away);
            distances.push_back(length(away));
        }
        if (movement.name.role == slot::Blink) {
            closing += movement.is.push;
        }
    }
    const Vec3 ofFace = unit(towardsOthers) - opening - unit(closing);
    if (upInUnity) {
        return ofFace + unit(*upInUnity) * kWeightOfUnity;  // A body may be on four legs.
    }
    for (const Vec3& axis : kAxes) {
        fromBody += axis * -extentAlong(axis, centre, points).first;
    }
    const float headSize = std::max(kSmallestHead * reach, quantile(distances, kNearShapes));
    const bool hasBody = length(fromBody) > kHeadsToBody * headSize;
    return ofFace + unit(fromBody) * (hasBody ? kWeightOfBody : 0);
}

// The face is at the front of the head.
Vec3 forwardOf(const Vec3& depthAxis, const Vec3& up, const Vec3& mouth, float headSize,
               std::span<const Vec3> points) {
    std::vector<Vec3> head;
    for (const Vec3& point : points) {
        const Vec3 away = point - mouth;
        if (dot(away, up) > -kHeadBelowMouth * headSize && dot(away, up) < headSize &&
            length(away) < kReachOfHead * headSize) {
            head.push_back(point);
        }
    }
    return depthAxis * (extentAlong(depthAxis, mouth, head).first > 0 ? -1.F : 1.F);
}

// About the height of the eyes above the mouth.
float faceHeight(const Movements& movements, const Vec3& mouth, const Vec3& up, float mouthSize) {
    std::vector<float> heights;
    for (const Movement& movement : movements) {
        if (const float height = dot(movement.is.centre - mouth, up);
            height > kEdgeOfMouth * mouthSize) {
            heights.push_back(height);
        }
    }
    return heights.empty() ? kUsualEyesAboveMouth * mouthSize
                           : quantile(heights, kEyesAmongHigherShapes);
}

}  // namespace

std::optional<Placement> moveIntoFaceSpace(Movements& movements, std::vector<Vec3>& points,
                                           const std::optional<Vec3>& upInUnity) {
    Chosen anchors = substantial(movements, std::mem_fn(&ExpressionName::isVowel));
    const bool byEyes = anchors.empty();
    if (byEyes) {
        anchors = substantial(movements,
                              [](const ExpressionName& name) { return name.role == slot::Blink; });
    }
    if (anchors.empty()) {
        return std::nullopt;
    }
    Vec3 mouth = centreOf(anchors, byEyes);
    const std::size_t across = axisAcross(anchors, mouth, points);
    const Vec3 signs = signsOfUp(movements, anchors, mouth, points, upInUnity);
    const Vec3& one = kAxes[(across + 1) % 3];
    const Vec3& other = kAxes[(across + 2) % 3];
    const bool oneIsUp = std::abs(dot(signs, one)) >= std::abs(dot(signs, other));
    const Vec3& upAxis = oneIsUp ? one : other;
    const Vec3 up = upAxis * (dot(signs, upAxis) < 0 ? -1.F : 1.F);

    float height = 0;
    if (byEyes) {
        mouth += kAxes[across] * extentAlong(kAxes[across], mouth, points).first;
        height = kMouthBelowEyes * medianOf(anchors, [&](const Summary& is) {
                     return std::hypot(length(is.centre - mouth), is.spread);
                 });
        mouth += up * -height;
    } else {
        height = faceHeight(movements, mouth, up,
                            medianOf(anchors, [](const Summary& is) { return is.spread; }));
    }
    const Vec3 forward = forwardOf(oneIsUp ? other : one, up, mouth, height, points);
    const Vec3 left = cross(up, forward);

    const auto turned = [&](const Vec3& vector) {
        return Vec3{dot(vector, left), dot(vector, up), dot(vector, forward)};
    };
    for (Vec3& point : points) {
        point = turned(point - mouth);
    }
    for (Movement& movement : movements) {
        for (Offset& offset : movement.offsets) {
            offset.by = turned(offset.by);
        }
        movement.is = summarise(movement.offsets, points);
    }
    return Placement{{turned(kAxes[0]), turned(kAxes[1]), turned(kAxes[2])}, turned(mouth * -1)};
}

}  // namespace facewire::rigging
