#include <algorithm>

#include "core/avatar/rigging/judging.h"
#include "core/avatar/rigging/seen_mouth.h"
#include "core/avatar/rigging/twins.h"

namespace facewire::rigging {
namespace {

constexpr float kLeastVowelTravel = 0.3F;  // Of the longest of its name.

// In units.
constexpr float kWidestOpenMouth = 0.7F;
constexpr float kLeastSeenTravel = 0.012F;
constexpr float kPlainLipTravel = 0.035F;
constexpr float kFullLipTravel = 0.08F;

// Of a shape's own travel.
constexpr float kLeastDropOfOpenMouth = 0.5F;
constexpr float kPlainDropOfOpenMouth = 0.7F;
constexpr float kDipOfCatsMouth = 0.15F;
constexpr float kLeastLiftOfGrin = 0.1F;
constexpr float kFaintLift = 0.05F;  // Of the corners, and of them above the middle.
constexpr float kPlainCorners = 0.5F;
constexpr float kPlainCurve = 0.4F;
constexpr float kFaintPush = 0.1F;  // Of a tongue or of cheeks, outwards.
constexpr float kPlainPush = 0.6F;

// Of a shape's energy.
constexpr float kFaintShareOnLips = 0.05F;
constexpr float kPlainShareOnLips = 0.4F;
constexpr float kMostDepthShareOfLips = 0.6F;
constexpr float kShareOfFangs = 0.1F;
constexpr float kFaintShareOfTongue = 0.02F;
constexpr float kPlainShareOfTongue = 0.3F;
constexpr float kMouthShareOfCheeks = 0.4F;

constexpr float kEdgeOfLips = 0.04F;   // Of the vowels' travel.
constexpr float kPlainBreadth = 0.2F;  // Of the points that the open mouth moves.
constexpr float kOpening = 0.3F;       // Of the model's open mouth.

// The most clarity that geometry can give, so that a name must do the rest.
constexpr float kClarityIfItOpens = 0.6F;
constexpr float kClarityOfTongueOrCheeks = 0.4F;

// What a shape's worth is multiplied by.
constexpr float kWorthOfOpenSmile = 0.25F;
constexpr float kWorthOfOddMouth = 0.2F;
constexpr float kWorthOfOneSidedTongue = 0.5F;
constexpr float kWorthOfGrinningVowel = 1.5F;

// VRChat's own visemes come first, as the surest picture of each vowel.
const Movement* namedVowel(slot::Index role, const Vowels& earlier, const MeasuredFace& face) {
    std::vector<const Movement*> named;
    float longest = 0;
    for (const Movement& movement : face.movements) {
        const auto repeats = [&](const auto& other) {
            return repeatsVowel(movement, *other.second);
        };
        if (movement.name.role == role && face.isAtMouth(movement, kMouthShareIfVowelNamed) &&
            std::ranges::none_of(earlier, repeats)) {
            named.push_back(&movement);
            longest = std::max(longest, movement.is.travel);
        }
    }
    std::erase_if(
        named, [&](const Movement* one) { return one->is.travel < kLeastVowelTravel * longest; });
    const auto best = std::ranges::min_element(named, {}, [](const Movement* one) {
        return std::pair(one->name.isFollower, one->name.rank);
    });
    return best == named.end() ? nullptr : *best;
}

Fit asOpenMouth(const Movement& movement, const MeasuredFace& face) {
    const Summary& is = movement.is;
    const float drop = -is.push.y;
    if (!is.isOn(Side::Both) || !face.isAtMouth(movement) || movesInOnePiece(is) ||
        is.aside > kWidestOpenMouth * face.unit || movement.name.feelings.any() ||
        drop < std::max(kLeastDropOfOpenMouth * is.travel, kFullLipTravel * face.unit)) {
        return {};
    }
    return {clarityOf(drop / is.travel, kLeastDropOfOpenMouth, kPlainDropOfOpenMouth),
            drop * std::sqrt(is.energy)};
}

Vowels findVowels(const MeasuredFace& face, Casting& casting) {
    Vowels vowels;
    for (const slot::Index role : kVowels) {
        const Movement* vowel = namedVowel(role, vowels, face);
        if (vowel == nullptr && role == slot::Aa) {
            const Verdict verdict =
                judge(face, role, [&](const Movement& one) { return asOpenMouth(one, face); });
            settle(role, verdict, casting);
            vowel = verdict.sure.main;
        }
        if (vowel != nullptr) {
            vowels[role] = vowel;
        }
    }
    return vowels;
}

Movement sumOf(const Vowels& vowels, const MeasuredFace& face) {
    Movement sum;
    for (const auto& entry : vowels) {
        addTo(sum.offsets, entry.second->offsets, 1);
    }
    sum.is = summarise(sum.offsets, face.points);
    return sum;
}

class MouthCaster {
public:
    MouthCaster(const MeasuredFace& face, const Movement& lips, const SeenMouth& mouth)
        : face_(face), lips_(lips), mouth_(mouth) {}

    void castExpressions(Casting& casting) const {
        const Verdict smile =
            judge(face_, slot::Smile, [this](const Movement& one) { return asCorners(one, 1); });
        if (smile.sure.mirror != nullptr && !opens(*smile.sure.main)) {
            casting.smileSides = {smile.sure.main->targets, smile.sure.mirror->targets};
        } else {
            settle(slot::Smile, smile, casting);
        }
        const auto cast = [&](slot::Index role, const std::function<Fit(const Movement&)>& fitOf) {
            settle(role, judge(face_, role, fitOf), casting);
        };
        cast(slot::Frown, [this](const Movement& one) { return asCorners(one, -1); });
        cast(slot::Tongue, [this](const Movement& one) { return asTongue(one); });
        cast(slot::Puff, [this](const Movement& one) { return asPuff(one); });
    }

    // Where there is no smile, a vowel that bares the teeth and lifts the corners stands in.
    void castGrin(const Vowels& cast, Casting& casting) const {
        const auto liftOf = [this](const Movement& movement) {
            const float lift = liftsOf(movement, face_.points).corners;
            return lift > kLeastLiftOfGrin ? lift : 0;
        };
        const float ofVowel =
            cast.contains(slot::Ih) ? kWorthOfGrinningVowel * liftOf(*cast.at(slot::Ih)) : 0;
        const ShapeChoice grin = judge(face_, slot::Ih, [&](const Movement& movement) {
                                     const bool grins = movement.name.role == slot::Ih &&
                                                        face_.isAtMouth(movement) &&
                                                        liftOf(movement) > ofVowel;
                                     return grins ? Fit{1, liftOf(movement)} : Fit();
                                 }).sure;
        casting.ihIsAGrin = ofVowel > 0 && !grin;
        const bool hasSmile = casting.moves.contains(slot::Smile) || !casting.smileSides[0].empty();
        if (grin && !hasSmile) {
            casting.moves[slot::Smile] = grin.targets();
        }
    }

private:
    bool opens(const Movement& movement) const {
        const float sides = movement.is.isOn(Side::Both) ? 1.F : 2.F;
        return amountOf(face_.openMouth, movement) * sides > kOpening;
    }

    bool isAViseme(const Movement& movement) const {
        return std::ranges::any_of(face_.movements, [&](const Movement& other) {
            return other.name.isViseme() && likeness(movement, other) > kLikenessOfCopy;
        });
    }

    // `direction` is 1 for a smile and -1 for a frown.
    Fit asCorners(const Movement& movement, float direction) const {
        if (movement.name.isViseme() || !face_.isAtMouth(movement)) {
            return {};
        }
        const Movement seen = mouth_.seenPartOf(movement);
        const LipLifts lifts = liftsOf(seen, face_.points);
        const float corners = direction * lifts.corners;
        const float curve = corners - direction * lifts.middle;
        // Fangs and teeth lie at the mouth too, but no vowel moves the upper ones.
        const float onLips = lips_.offsets.empty() ? 1
                                                   : shareOn(lips_, kEdgeOfLips, seen) *
                                                         seen.is.energy / movement.is.energy;
        if (std::max(corners, curve) < kFaintLift || onLips < kFaintShareOnLips ||
            seen.is.travel < kLeastSeenTravel * face_.unit || movesInOnePiece(seen.is) ||
            (opens(movement) && direction < 0) || isAViseme(movement)) {
            return {};
        }
        if (std::min(corners, curve) < kFaintLift) {
            return {kUnclear};
        }
        // A fang that is made of skin moves only a few points of the lip.
        const float breadth =
            static_cast<float>(seen.offsets.size()) /
            static_cast<float>(std::max<std::size_t>(1, face_.openMouth.offsets.size()));
        const float size = std::min(1.F, seen.is.travel / (kFullLipTravel * face_.unit));
        Fit fit{
            std::min({clarityOf(corners, kFaintLift, kPlainCorners),
                      clarityOf(curve, kFaintLift, kPlainCurve),
                      clarityOf(breadth, 0, kPlainBreadth),
                      clarityOf(onLips, kFaintShareOnLips, kPlainShareOnLips),
                      clarityOf(seen.is.travel / face_.unit, kLeastSeenTravel, kPlainLipTravel)}),
            (corners + std::min(curve, corners)) * size};
        // A cat's mouth also lifts the corners, but it dips between them and the middle.
        const float dip = std::min(direction * lifts.middle, corners) - direction * lifts.between;
        if (dip > kDipOfCatsMouth || mouth_.emergingShareOf(movement) > kShareOfFangs) {
            return {kRightWay, fit.worth * kWorthOfOddMouth};
        }
        if (seen.is.depthShare > kMostDepthShareOfLips || opens(movement)) {
            fit.clarity = std::min(fit.clarity, kClarityIfItOpens);
        }
        fit.worth *= opens(movement) ? kWorthOfOpenSmile : 1;
        return fit;
    }

    // Too many other things move as a tongue or a cheek does, so these two need their names.
    Fit asTongue(const Movement& movement) const {
        const Summary& is = movement.is;
        if (!movement.name.suggests(slot::Tongue) || !face_.isAtMouth(movement)) {
            return {};
        }
        const float out = mouth_.emergingShareOf(movement);
        const bool comesOut =
            mouth_.hidesAnything() ? out > kFaintShareOfTongue : is.push.z > kFaintPush * is.travel;
        if (!comesOut) {
            return movement.name.role == slot::Tongue && is.push.z > kPlainPush * is.travel
                       ? Fit{kRightWay, kWorthOfOddMouth}
                       : Fit();
        }
        return {std::min(kClarityOfTongueOrCheeks,
                         clarityOf(out, kFaintShareOfTongue, kPlainShareOfTongue)),
                is.isOn(Side::Both) ? 1 : kWorthOfOneSidedTongue};
    }

    Fit asPuff(const Movement& movement) const {
        if (!movement.name.suggests(slot::Puff) ||
            !face_.isAtMouth(movement, kMouthShareOfCheeks)) {
            return {};
        }
        float outwards = 0;
        for (const auto& [vertex, by] : movement.offsets) {
            outwards += length(by) * ((face_.points[vertex].x > 0 ? by.x : -by.x) + by.z);
        }
        outwards /= movement.is.energy;
        return outwards < kFaintPush ? Fit()
                                     : Fit{std::min(kClarityOfTongueOrCheeks,
                                                    clarityOf(outwards, kFaintPush, kPlainPush)),
                                           outwards};
    }

    const MeasuredFace& face_;
    const Movement& lips_;
    const SeenMouth& mouth_;
};

Movement upAndDownOf(Movement movement, std::span<const Vec3> points) {
    for (Offset& offset : movement.offsets) {
        offset.by = {0, offset.by.y, 0};
    }
    movement.is = summarise(movement.offsets, points);
    return movement;
}

}  // namespace

void castMouth(MeasuredFace& face, Casting& casting) {
    const Vowels own = findVowels(face, casting);
    const Movement lips = sumOf(own, face);
    const SeenMouth mouth(face, lips);
    if (own.contains(slot::Aa)) {
        face.openMouth = upAndDownOf(mouth.seenPartOf(*own.at(slot::Aa)), face.points);
    }
    const MouthCaster caster(face, lips, mouth);
    caster.castExpressions(casting);
    caster.castGrin(castVowels(face, own, casting), casting);
}

}  // namespace facewire::rigging
