#include "core/avatar/rigging/own_blink.h"

#include <algorithm>

// A lid is told from a brow, a pupil or an ear by several signs, none of which is sure alone.
namespace facewire::rigging {
namespace {

constexpr std::size_t kMostCandidates = 80;
constexpr std::size_t kMostLookedAt = 24;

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

// Of its own travel: how far down it must push, or with a blink's name how far up it may.
constexpr float kLeastDropIfUnnamed = 0.25F;
constexpr float kMostRiseOfBlink = 0.7F;

constexpr float kRisingShareOfSmile = 0.2F;   // Of its energy.
constexpr float kLeastHiddenIfNamed = 0.45F;  // Of the eye.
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
constexpr float kWorthIfSeenToShut = 3;
constexpr float kWorthOfExpression = 0.4F;
constexpr float kWorthOfBlinkWord = 4;
constexpr float kShortlistWorthOfName = 3;

struct Candidate {
    const Movement* movement;
    float score;
    const Movement* mirror = nullptr;
    const Movement* bothEyes = nullptr;  // The same movement, with its other half.
    bool isRepeated = false;
    bool hasReverse = false;
    std::optional<float> eyeHidden{};

    const ExpressionName& name() const { return movement->name; }
    bool hasTwin() const { return isRepeated || mirror != nullptr; }
    bool isSeenToShut() const { return eyeHidden.value_or(0) > kHiddenOfShutEye; }
    const Summary& is() const { return movement->is; }
    float drop() const { return is().descent; }
};

bool liesAtEyes(const Summary& is) {
    const float height = is.centre.y;
    return height > kLowestEye * is.aside && height < kHighestEye * is.aside &&
           is.centre.z > -kDeepestEye * height && is.centre.z < height;
}

// A compact patch on each side, or on one, where eyes could be.
bool couldBeAtEyes(const Summary& is) {
    const float height = is.centre.y;
    const bool isCompact =
        is.asideSpread < kWidestEye * is.aside &&
        is.heightSpread < kEyeSpreadByHeight * height + kEyeSpreadByAside * is.aside;
    const bool travelsAsALid =
        is.travel > kShortestLidTravel * is.aside && is.travel < kLongestLidTravel * is.aside;
    return liesAtEyes(is) && isCompact && travelsAsALid &&
           (is.isOn(Side::Both) || is.isOn(Side::Left) || is.isOn(Side::Right));
}

bool areAtOnePlace(const Summary& one, const Summary& other) {
    return std::hypot(one.aside - other.aside, one.centre.y - other.centre.y) <
           kSamePlaceError * one.aside;
}

bool isReverseOf(const Movement& movement, const Movement& other) {
    return other.is.push.y > -kPushOfReverse * movement.is.push.y &&
           likeness(movement, other) < -kUnlikenessOfReverse;
}

// Eyes gather more shapes than any other place, and only a smile lifts the lower lid far.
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
    candidate.score = is.descent / is.centre.y *
                      std::pow(std::max(neighbours, 1.F), kPowerOfNeighbours) *
                      std::max(kLeastWorthOfOneSign, 1 - kCostOfRising * is.risingShare);
}

std::vector<Candidate> candidatesAmong(const Movements& movements, float top) {
    std::vector<Candidate> candidates;
    for (const Movement& movement : movements) {
        const Summary& is = movement.is;
        const bool isNamed = movement.name.suggests(slot::Blink);
        const float leastDrop = isNamed ? -kMostRiseOfBlink : kLeastDropIfUnnamed;
        // Above the eyes there is a forehead, and above an ear there is little.
        const bool isInHead = top > kLowestCrown * is.centre.y || movement.name.role == slot::Blink;
        if (isInHead && !movement.name.isViseme() && couldBeAtEyes(is) &&
            -is.push.y > leastDrop * is.travel) {
            candidates.push_back(
                {&movement, is.descent / is.centre.y * (isNamed ? kShortlistWorthOfName : 1)});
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
    std::vector<const Movement*> neighbours;
    for (const Candidate& other : candidates) {
        if (&other == &candidate || !areAtOnePlace(own.is, other.is())) {
            continue;
        }
        neighbours.push_back(other.movement);
        if (areSameOnASide(own, *other.movement)) {
            candidate.isRepeated = candidate.isRepeated || (!other.movement->isClip && !own.isClip);
            if (candidate.bothEyes == nullptr && other.is().isOn(Side::Both)) {
                candidate.bothEyes = other.movement;
            }
        }
    }
    candidate.mirror = mirrorOf(own, neighbours);
}

// Where the eye can be seen, that decides. Else, and for a shape that is called a blink, it must
// only close nearly as far as any lids that the maker repeated.
bool fallsShort(const Candidate& candidate, const std::vector<Candidate>& candidates) {
    if (candidate.isSeenToShut()) {
        return false;
    }
    return std::ranges::any_of(candidates, [&](const Candidate& other) {
        if (other.name().isDecoration) {
            return false;
        }
        if (other.isSeenToShut() && candidate.eyeHidden && !candidate.name().hints[slot::Blink]) {
            return areAtOnePlace(candidate.is(), other.is()) || other.hasTwin();
        }
        const bool isALid =
            other.isSeenToShut() || (!candidate.eyeHidden && !movesInOnePiece(other.is()) &&
                                     areAtOnePlace(candidate.is(), other.is()));
        return other.hasTwin() && isALid && kNearlyAsFar * other.drop() > candidate.drop();
    });
}

// The plainest name first, and a shape for both eyes before one for each.
auto orderOfName(const Movement& movement) {
    return std::tuple(movement.name.feelings.any(), !movement.is.isOn(Side::Both),
                      movement.name.rank);
}

const Candidate* namedBlink(const std::vector<Candidate>& candidates) {
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidates) {
        const bool movesAsABrow =
            !candidate.eyeHidden && candidate.hasReverse && movesInOnePiece(candidate.is());
        if (candidate.name().role == slot::Blink && !candidate.name().isDecoration &&
            !movesAsABrow && !fallsShort(candidate, candidates) &&
            (best == nullptr || orderOfName(*candidate.movement) < orderOfName(*best->movement))) {
            best = &candidate;
        }
    }
    return best;
}

bool isOfAnExpression(const Movement& movement) {
    const ExpressionName& name = movement.name;
    return name.feelings.any() || name.suggests(slot::Squint) || name.suggests(slot::HalfLids);
}

// Brows and pupils go as far up as down, and move in one piece. Lids do neither.
float worthOfSigns(const Candidate& candidate) {
    if (candidate.isSeenToShut()) {
        return kWorthIfSeenToShut;
    }
    const float suppleness =
        std::clamp(1 - kCostOfRigidity * (candidate.is().rigidity - kRigidityOfLid),
                   kLeastWorthOfOneSign, 1.F);
    const float twins = 1 + (candidate.isRepeated ? kBonusOfRepeat : 0) +
                        (candidate.mirror != nullptr ? kBonusOfRepeat : 0);
    return suppleness * twins * (candidate.hasReverse ? kWorthIfReversed : 1);
}

float worthOfName(const Movement& movement) {
    if (isOfAnExpression(movement)) {
        return kWorthOfExpression;
    }
    return movement.name.suggests(slot::Blink) ? kWorthOfBlinkWord : 1;
}

// Without a name to back it, a shape must look like a lid in every way.
bool looksLikeALid(const Candidate& candidate) {
    const ExpressionName& name = candidate.name();
    if (name.isDecoration || name.isOfAnotherPart(slot::Blink)) {
        return false;
    }
    return name.suggests(slot::Blink) ||
           (!movesInOnePiece(candidate.is()) &&
            (candidate.isSeenToShut() || !candidate.hasReverse) &&
            candidate.drop() > kConvincingDrop * candidate.is().aside);
}

const Candidate* likeliestLid(const std::vector<Candidate>& candidates) {
    const Candidate* best = nullptr;
    float highest = 0;
    for (const Candidate& candidate : candidates) {
        const float score =
            candidate.score * worthOfSigns(candidate) * worthOfName(*candidate.movement);
        if (beats(score, highest) && looksLikeALid(candidate) &&
            !fallsShort(candidate, candidates)) {
            best = &candidate;
            highest = score;
        }
    }
    return best;
}

bool isSure(const Candidate& candidate) {
    const Movement& movement = *candidate.movement;
    if (movement.isEyelids) {
        return true;
    }
    if (isOfAnExpression(movement)) {
        return false;
    }
    if (movement.name.suggests(slot::Blink)) {
        return candidate.eyeHidden.value_or(1) > kLeastHiddenIfNamed;
    }
    if (movement.is.risingShare > kRisingShareOfSmile) {
        return false;
    }
    const bool isForBothEyes = movement.is.isOn(Side::Both) || candidate.hasTwin();
    return candidate.eyeHidden ? candidate.isSeenToShut() && isForBothEyes
                               : movement.isOfFaceMesh && candidate.hasTwin();
}

// Drawn eyes blink by swapping one picture for another, and those on a visor by shrinking.
std::vector<const Movement*> blinkWithoutLids(const Movements& movements,
                                              const std::vector<Candidate>& candidates) {
    std::vector<const Movement*> named;
    for (const Movement& movement : movements) {
        const Summary& is = movement.is;
        const bool isAsNamed = is.isOn(Side::Both) == (movement.name.side == Side::Both);
        if (movement.name.role == slot::Blink && isAsNamed && liesAtEyes(is) &&
            is.travel > kShortestLidTravel * is.aside && is.push.y < kMostRiseOfBlink * is.travel &&
            std::ranges::count(candidates, &movement, &Candidate::movement) == 0) {
            named.push_back(&movement);
        }
    }
    std::ranges::stable_sort(named, {}, [](const Movement* one) { return orderOfName(*one); });
    if (named.empty() || named[0]->is.isOn(Side::Both)) {
        named.resize(std::min<std::size_t>(named.size(), 1));
        return named;
    }
    const Movement* mirror = mirrorOf(*named[0], named);
    return mirror == nullptr ? std::vector<const Movement*>() : std::vector{named[0], mirror};
}

std::vector<const Movement*> shapesOf(const Candidate& candidate) {
    const bool isSureOfPair = candidate.name().role == slot::Blink || candidate.bothEyes == nullptr;
    if (candidate.mirror != nullptr && isSureOfPair) {
        return {candidate.movement, candidate.mirror};
    }
    const bool isWhole = candidate.is().isOn(Side::Both) || candidate.bothEyes == nullptr;
    return {isWhole ? candidate.movement : candidate.bothEyes};
}

}  // namespace

OwnBlink findOwnBlink(const MeasuredFace& face) {
    std::vector<Candidate> candidates =
        candidatesAmong(face.movements, std::ranges::max(face.points, {}, &Vec3::y).y);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        Candidate& candidate = candidates[index];
        findTwins(candidate, candidates);
        if (index < kMostLookedAt || candidate.name().role == slot::Blink) {
            candidate.eyeHidden = face.view.eyeHiddenBy(*candidate.movement);
        }
    }
    if (const Candidate* named = namedBlink(candidates)) {
        return {shapesOf(*named), isSure(*named)};
    }
    const Candidate* lid = likeliestLid(candidates);
    const bool isProven =
        lid != nullptr && isSure(*lid) &&
        ((lid->isSeenToShut() && lid->hasTwin()) || lid->name().suggests(slot::Blink));
    if (!isProven) {
        if (auto drawn = blinkWithoutLids(face.movements, candidates); !drawn.empty()) {
            return {std::move(drawn), true};
        }
    }
    return lid == nullptr ? OwnBlink() : OwnBlink{shapesOf(*lid), isSure(*lid)};
}

}  // namespace facewire::rigging
