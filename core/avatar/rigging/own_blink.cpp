#include "core/avatar/rigging/own_blink.h"

#include <algorithm>

// A lid is told from a brow, a pupil or an ear by several signs, none of which is sure alone.
namespace facewire::rigging {
namespace {

constexpr std::size_t kMostCandidates = 80;

// In a shape's distance from the centre plane.
constexpr float kLowestEye = 0.45F;
constexpr float kHighestEye = 5;
constexpr float kWidestEye = 0.55F;
constexpr float kEyeSpreadByAside = 0.15F;
constexpr float kShortestLidTravel = 0.02F;
constexpr float kLongestLidTravel = 2;
constexpr float kSamePlaceError = 0.3F;
constexpr float kConvincingDrop = 0.17F;

// In its height above the mouth.
constexpr float kEyeSpreadByHeight = 0.2F;
constexpr float kDeepestEye = 2.5F;
constexpr float kLowestCrown = 1.4F;

// How far down it must push, of its own travel.
constexpr float kLeastDropIfNamed = 0.1F;
constexpr float kLeastDropIfUnnamed = 0.25F;

constexpr float kSameOnAnEye = 0.9F;
constexpr float kDepthShareOfDrawnEye = 0.5F;
constexpr float kNearlyAsFar = 0.7F;

// Another shape is its reverse if it is this unlike it, and goes this share as far back.
constexpr float kUnlikenessOfReverse = 0.5F;
constexpr float kPushOfReverse = 0.6F;

// The factors of a candidate's score.
constexpr float kPowerOfNeighbours = 0.25F;
constexpr float kRigidityOfLid = 0.5F;
constexpr float kCostOfRigidity = 1.6F;
constexpr float kCostOfRising = 1.5F;
constexpr float kLeastWorthOfOneSign = 0.3F;
constexpr float kWorthIfReversed = 0.4F;
constexpr float kBonusOfRepeat = 0.5F;  // For a copy, and again for a mirror image.
constexpr float kWorthIfNamedOtherwise = 0.5F;
constexpr float kWorthIfNamedSquint = 0.8F;
constexpr float kWorthOfBlinkWord = 4;
constexpr float kWorthOfBlinkName = 5;
constexpr float kShortlistWorthOfName = 3;

struct Candidate {
    const Movement* movement;
    float score;
    const Movement* mirror = nullptr;
    const Movement* bothEyes = nullptr;  // The same movement, with its other half.
    bool isRepeated = false;
    bool hasReverse = false;

    const Summary& is() const { return movement->is; }
    float drop() const { return is().descent; }
};

// A compact patch on each side, or on one, where eyes could be.
bool couldBeAtEyes(const Summary& is) {
    const float height = is.centre.y;
    const bool isInPlace = height > kLowestEye * is.aside && height < kHighestEye * is.aside &&
                           is.centre.z > -kDeepestEye * height && is.centre.z < height;
    const bool isCompact =
        is.asideSpread < kWidestEye * is.aside &&
        is.heightSpread < kEyeSpreadByHeight * height + kEyeSpreadByAside * is.aside;
    const bool travelsAsALid =
        is.travel > kShortestLidTravel * is.aside && is.travel < kLongestLidTravel * is.aside;
    return isInPlace && isCompact && travelsAsALid &&
           (is.isOn(Side::Both) || is.isOn(Side::Left) || is.isOn(Side::Right));
}

bool areAtOnePlace(const Summary& one, const Summary& other) {
    return std::hypot(one.aside - other.aside, one.centre.y - other.centre.y) <
           kSamePlaceError * one.aside;
}

float energyOfOneEye(const Summary& is) {
    return is.isOn(Side::Both) ? is.energy / 2 : is.energy;
}

// How much of one eye's part of `one` the other has, and whether it has anything else there.
bool areSameOnAnEye(const Movement& one, const Movement& other) {
    const float eyes = one.is.isOn(Side::Both) && other.is.isOn(Side::Both) ? 2.F : 1.F;
    const float shared = overlap(one.offsets, other.offsets) / eyes;
    return shared > kSameOnAnEye * std::max(energyOfOneEye(one.is), energyOfOneEye(other.is));
}

bool isReverseOf(const Movement& movement, const Movement& other) {
    return other.is.push.y > -kPushOfReverse * movement.is.push.y &&
           likeness(movement, other) < -kUnlikenessOfReverse;
}

// Eyes gather more shapes than any other place. Brows and pupils go as far up as down, and move in
// one piece. Lids do neither, and only a smile lifts the lower lid far.
void scoreByItself(Candidate& candidate, const Movements& movements) {
    const Movement& movement = *candidate.movement;
    const Summary& is = movement.is;
    float neighbours = 0;
    bool& hasReverse = candidate.hasReverse;
    for (const Movement& other : movements) {
        if (!other.isClip && areAtOnePlace(is, other.is)) {
            ++neighbours;
            hasReverse = hasReverse || isReverseOf(movement, other);
        }
    }
    const float suppleness =
        std::clamp(1 - kCostOfRigidity * (is.rigidity - kRigidityOfLid), kLeastWorthOfOneSign, 1.F);
    candidate.score = is.descent / is.centre.y *
                      std::pow(std::max(neighbours, 1.F), kPowerOfNeighbours) *
                      std::max(kLeastWorthOfOneSign, 1 - kCostOfRising * is.risingShare) *
                      suppleness * (hasReverse ? kWorthIfReversed : 1);
}

std::vector<Candidate> candidatesAmong(const Movements& movements, float top) {
    std::vector<Candidate> candidates;
    for (const Movement& movement : movements) {
        const Summary& is = movement.is;
        const float leastDrop =
            movement.name.suggests(slot::Blink) ? kLeastDropIfNamed : kLeastDropIfUnnamed;
        // Above the eyes there is a forehead, and above an ear there is little.
        const bool isInHead = top > kLowestCrown * is.centre.y || movement.name.role == slot::Blink;
        if (isInHead && couldBeAtEyes(is) && -is.push.y > leastDrop * is.travel) {
            candidates.push_back(
                {&movement, -is.push.y / is.centre.y *
                                (movement.name.suggests(slot::Blink) ? kShortlistWorthOfName : 1)});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    candidates.resize(std::min(candidates.size(), kMostCandidates));
    for (Candidate& candidate : candidates) {
        scoreByItself(candidate, movements);
    }
    return candidates;
}

// Makers give the blink again for each eye, for MMD and for VRChat.
void findTwins(Candidate& candidate, const std::vector<Candidate>& candidates) {
    const Movement& own = *candidate.movement;
    for (const Candidate& other : candidates) {
        if (&other == &candidate || !areAtOnePlace(own.is, other.is())) {
            continue;
        }
        if (areMirrored(own, *other.movement)) {
            if (candidate.mirror == nullptr) {
                candidate.mirror = other.movement;
            }
        } else if (areSameOnAnEye(own, *other.movement)) {
            candidate.isRepeated = candidate.isRepeated || (!other.movement->isClip && !own.isClip);
            if (candidate.bothEyes == nullptr && other.is().isOn(Side::Both)) {
                candidate.bothEyes = other.movement;
            }
        }
    }
}

// A name counts only for a shape that closes nearly as far as any that the maker repeated.
float worthOfName(const Candidate& candidate, const std::vector<Candidate>& candidates) {
    const ExpressionName& name = candidate.movement->name;
    if (name.isDecoration || name.isViseme()) {
        return kWorthIfNamedOtherwise;
    }
    if (name.role != slot::Blink &&
        (name.suggests(slot::Squint) || name.suggests(slot::HalfLids))) {
        return kWorthIfNamedSquint;
    }
    const bool fallsShort = std::ranges::any_of(candidates, [&](const Candidate& other) {
        return (other.isRepeated || other.mirror != nullptr) && !movesInOnePiece(other.is()) &&
               areAtOnePlace(candidate.is(), other.is()) &&
               kNearlyAsFar * other.drop() > candidate.drop();
    });
    if (!name.suggests(slot::Blink) || fallsShort) {
        return 1;
    }
    return name.role == slot::Blink ? kWorthOfBlinkName : kWorthOfBlinkWord;
}

// Without a name to back it, a shape must look like a lid in every way.
bool isConvincing(const Candidate& candidate) {
    return candidate.movement->name.suggests(slot::Blink) ||
           (!candidate.movement->name.isDecoration && !movesInOnePiece(candidate.is()) &&
            !candidate.hasReverse && candidate.drop() > kConvincingDrop * candidate.is().aside);
}

// Some eyes are drawn, and blink by swapping one picture for another.
std::vector<const Movement*> namedBlinkAtEyes(const Movements& movements) {
    std::vector<const Movement*> found;
    for (const Movement& movement : movements) {
        if (movement.name.role == slot::Blink && couldBeAtEyes(movement.is) &&
            movement.is.depthShare > kDepthShareOfDrawnEye) {
            if (movement.is.isOn(Side::Both)) {
                return {&movement};
            }
            if (found.empty() || (found.size() == 1 && areMirrored(*found[0], movement))) {
                found.push_back(&movement);
            }
        }
    }
    return found;
}

}  // namespace

std::vector<const Movement*> findOwnBlink(const Movements& movements,
                                          std::span<const Vec3> points) {
    std::vector<Candidate> candidates =
        candidatesAmong(movements, std::ranges::max(points, {}, &Vec3::y).y);
    for (Candidate& candidate : candidates) {
        findTwins(candidate, candidates);
    }
    const Candidate* best = nullptr;
    float highest = 0;
    for (const Candidate& candidate : candidates) {
        const float twins = 1 + (candidate.isRepeated ? kBonusOfRepeat : 0) +
                            (candidate.mirror != nullptr ? kBonusOfRepeat : 0);
        const float score = candidate.score * twins * worthOfName(candidate, candidates);
        if (beats(score, highest) && isConvincing(candidate)) {
            best = &candidate;
            highest = score;
        }
    }
    if (best == nullptr || !best->movement->name.suggests(slot::Blink)) {
        if (std::vector<const Movement*> drawn = namedBlinkAtEyes(movements);
            !drawn.empty() || best == nullptr) {
            return drawn;
        }
    }
    if (best->mirror != nullptr) {
        return {best->movement, best->mirror};
    }
    return {best->is().isOn(Side::Both) || best->bothEyes == nullptr ? best->movement
                                                                     : best->bothEyes};
}

}  // namespace facewire::rigging
