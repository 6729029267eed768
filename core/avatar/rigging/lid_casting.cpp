#include <algorithm>

#include "core/avatar/rigging/judging.h"
#include "core/avatar/rigging/own_blink.h"

namespace facewire::rigging {
namespace {

constexpr std::size_t kMostFollowers = 3;

// For a model with no blink, in the spread of its open mouth.
constexpr float kUsualUnit = 2.2F;
constexpr float kUsualEyeHeight = 4;

// A shape's likeness to the model's own blink,
constexpr float kExactLikeness = 0.96F;
constexpr float kNamedExactLikeness = 0.9F;
constexpr float kClosingLikeness = 0.6F;
constexpr float kLikenessOfSmilingLids = 0.75F;
constexpr float kSquintLikeness = 0.5F;
constexpr float kNamedSquintLikeness = 0.3F;
constexpr float kFaintWideUnlikeness = 0.25F;
constexpr float kPlainWideUnlikeness = 0.9F;
// and how much of that blink it has.
constexpr float kExactAmountError = 0.12F;
constexpr float kNamedAmountError = 0.2F;
constexpr float kLeastClosing = 0.55F;
constexpr float kMostClosing = 1.4F;
constexpr float kLeastBlinkOfSquint = 0.1F;
constexpr float kMostSquint = 1.1F;
constexpr float kLeastWidening = 0.02F;
constexpr float kMostWidening = 0.6F;

// A squint lies mostly where the blink moves anything. In a smile, more of it rises.
constexpr float kEdgeOfBlink = 0.08F;
constexpr float kLeastSquintOnLids = 0.6F;
constexpr float kLeastNamedSquintOnLids = 0.3F;
constexpr float kLiftOfSmilingLids = 0.03F;
constexpr float kClarityOfNamedSquint = 0.4F;

// In a wink's score.
constexpr float kCostOfDescriptorSign = 0.004F;
constexpr float kWinkMargin = 0.001F;

// How far lashes may differ from their lid.
constexpr float kFollowerPlaceError = 0.25F;  // In units.
constexpr float kFollowerPushError = 0.3F;    // Of the lid's travel.

// How a shape compares with the model's own blink, on the eyes that it moves.
struct Closing {
    float amount = 0;
    float likeness = 0;

    bool isExact() const {
        return likeness > kExactLikeness && std::abs(amount - 1) < kExactAmountError;
    }
    bool closes() const {
        return likeness > kClosingLikeness && amount > kLeastClosing && amount < kMostClosing;
    }
    // No shape may take the lids further than the blink does.
    float weight() const { return weightToMatch(amount); }
};

class LidCaster {
public:
    explicit LidCaster(const MeasuredFace& face)
        : face_(face),
          halves_{face.blinkOn(Side::Left), face.blinkOn(Side::Right)},
          blinkHides_(face.view.eyeHiddenBy(face.blink)) {}

    void cast(Casting& casting) const {
        for (const Side side : {Side::Left, Side::Right}) {
            const auto index = static_cast<std::size_t>(side);
            casting.lids.exact.at(index) = forOneEye(side, &LidCaster::isTheBlink);
            casting.lids.winking.at(index) = forOneEye(side, &LidCaster::isAWink);
        }
        casting.lids.both = wholeBlinks();
        const auto castAs = [&](slot::Index role, Fit (LidCaster::*fitOf)(const Movement&) const) {
            settle(role, judge(face_, role, std::bind_front(fitOf, this)), casting,
                   [this](const ShapeChoice& choice) {
                       return withFollowers(choice, closingOf(*choice.main).weight());
                   });
        };
        castAs(slot::Squint, &LidCaster::asSquint);
        castAs(slot::Wide, &LidCaster::asWide);
        const auto eyelids = std::ranges::find(face_.movements, true, &Movement::isEyelids);
        if (eyelids != face_.movements.end() && !shuts(*eyelids)) {
            casting.lids.vrchatCloses = false;
        }
    }

private:
    Closing closingOf(const Movement& movement) const {
        const Movement& reference = movement.is.isOn(Side::Left)    ? halves_[0]
                                    : movement.is.isOn(Side::Right) ? halves_[1]
                                                                    : face_.blink;
        return {amountOf(reference, movement), likeness(reference, movement)};
    }

    // How much more of it rises than of the blink.
    float liftOf(const Movement& movement) const {
        return movement.is.risingShare - face_.blink.is.risingShare;
    }

    bool isAWink(const Movement& movement) const {
        const bool isPlain = !movement.name.isDecoration && !feelsWrongFor(movement, slot::Squint);
        return isTheBlink(movement) || (isPlain && closingOf(movement).closes());
    }

    // Lids that shut in joy or in pain can come very near it.
    bool isTheBlink(const Movement& movement) const {
        const Closing closing = closingOf(movement);
        if (movement.name.role == slot::Blink && movement.name.feelings.none()) {
            return closing.isExact() || (closing.likeness > kNamedExactLikeness &&
                                         std::abs(closing.amount - 1) < kNamedAmountError &&
                                         liftOf(movement) < kLiftOfSmilingLids);
        }
        return closing.isExact() &&
               (movement.name.feelings.none() || closing.likeness > kLikenessAgainstItsName);
    }

    // As far as the blink does. Lids that meet halfway have less of it, and may shut all the same.
    bool shuts(const Movement& movement) const {
        const Closing closing = closingOf(movement);
        if (closing.isExact() || closing.amount > 1) {
            return true;
        }
        if (blinkHides_ && closing.amount > kLeastBlinkOfSquint) {
            return face_.view.eyeHiddenBy(movement).value_or(0) > kHiddenOfShutEye * *blinkHides_;
        }
        return closing.amount > kLeastClosing;
    }

    // A shape whose name suggests the descriptor's blink comes last.
    ShapeTargets forOneEye(Side side, bool (LidCaster::*suits)(const Movement&) const) const {
        const Movement* best = nullptr;
        float highest = 0;
        for (const Movement& movement : face_.movements) {
            if (movement.isAvoided || !movement.is.isOn(side) ||
                !face_.leavesMouthStill(movement)) {
                continue;
            }
            const Closing closing = closingOf(movement);
            const float score =
                closing.likeness - std::abs(closing.amount - 1) / 2 -
                kCostOfDescriptorSign * static_cast<float>(movement.name.descriptorSign);
            if ((this->*suits)(movement) && score > highest + kWinkMargin && shuts(movement)) {
                best = &movement;
                highest = score;
            }
        }
        return best == nullptr ? ShapeTargets() : withFollowers({best}, closingOf(*best).weight());
    }

    std::vector<ShapeTargets> wholeBlinks() const {
        std::vector<ShapeTargets> blinks;
        const bool hasBothEyes = halves_[0].is.energy > 0 && halves_[1].is.energy > 0;
        for (const bool ofClips : {false, true}) {
            for (const Movement& movement : face_.movements) {
                if (hasBothEyes && movement.isClip == ofClips && movement.is.isOn(Side::Both) &&
                    blinks.size() < (ofClips ? 1 : kMostBlinks) && isTheBlink(movement)) {
                    blinks.push_back(withFollowers({&movement}, closingOf(movement).weight()));
                }
            }
        }
        return blinks;
    }

    // A squint comes with every smile, so it must be glad, and no flat stare.
    Fit asSquint(const Movement& movement) const {
        if (!face_.isInUpperFace(movement) || movesInOnePiece(movement.is) ||
            feelsWrongFor(movement, slot::Squint) || isTheBlink(movement)) {
            return {};
        }
        const Closing closing = closingOf(movement);
        const float lift = liftOf(movement);
        const float onLids = shareOn(face_.blink, kEdgeOfBlink, movement);
        const bool isNamed = movement.name.suggests(slot::Squint);
        if (closing.likeness < (isNamed ? kNamedSquintLikeness : kSquintLikeness) ||
            closing.amount > kMostSquint || closing.amount < kLeastBlinkOfSquint ||
            onLids < (isNamed ? kLeastNamedSquintOnLids : kLeastSquintOnLids)) {
            return {};
        }
        if (!isNamed && (movement.name.suggests(slot::HalfLids) || !shuts(movement))) {
            return {};
        }
        const float clarity =
            std::min(clarityOf(lift, 0, kLiftOfSmilingLids),
                     clarityOf(closing.likeness, kSquintLikeness, kLikenessOfSmilingLids));
        return {isNamed ? std::max(clarity, kClarityOfNamedSquint) : clarity,
                1 + std::max(lift, 0.F)};
    }

    // One that also shrinks the pupils is less like the blink in reverse, and needs its name.
    Fit asWide(const Movement& movement) const {
        if (!face_.isInUpperFace(movement) || movesInOnePiece(movement.is) ||
            feelsWrongFor(movement, slot::Wide)) {
            return {};
        }
        const Closing closing = closingOf(movement);
        const float unlike = -closing.likeness;
        if (closing.amount < -kMostWidening || closing.amount > -kLeastWidening) {
            return {};
        }
        return {clarityOf(unlike, kFaintWideUnlikeness, kPlainWideUnlikeness), unlike};
    }

    // Lashes on a mesh of their own must go with the lid, whatever their shape is called.
    ShapeTargets withFollowers(const ShapeChoice& choice, float weight) const {
        ShapeTargets all;
        for (const Movement* lid : {choice.main, choice.mirror}) {
            if (lid != nullptr) {
                const ShapeTargets targets = scaled(withFollowers(*lid), weight);
                all.insert(all.end(), targets.begin(), targets.end());
            }
        }
        return all;
    }

    ShapeTargets withFollowers(const Movement& lid) const {
        std::map<std::string, std::pair<float, const Movement*>> nearestOfMesh;
        for (const Movement& other : face_.movements) {
            const std::string& mesh = other.targets[0].mesh;
            const float away = length(other.is.centre - lid.is.centre) / face_.unit;
            const float unlike = length(other.is.push - lid.is.push) / lid.is.travel;
            if (other.targets.size() == 1 && !other.isAvoided && !other.name.isDecoration &&
                away < kFollowerPlaceError && unlike < kFollowerPushError &&
                std::abs(other.is.aside - lid.is.aside) < kFollowerPlaceError * face_.unit &&
                std::ranges::count(lid.targets, mesh, &ShapeTarget::mesh) == 0) {
                auto& nearest = nearestOfMesh.try_emplace(mesh, HUGE_VALF, &other).first->second;
                if (away + unlike < nearest.first) {
                    nearest = {away + unlike, &other};
                }
            }
        }
        ShapeTargets targets = lid.targets;
        for (const auto& entry : nearestOfMesh) {
            if (targets.size() < lid.targets.size() + kMostFollowers) {
                targets.push_back(entry.second.second->targets[0]);
            }
        }
        return targets;
    }

    const MeasuredFace& face_;
    std::array<Movement, 2> halves_;
    std::optional<float> blinkHides_;
};

void guessMeasures(MeasuredFace& face) {
    for (const Movement& movement : face.movements) {
        if (movement.name.isVowel() && length(movement.is.centre) < movement.is.spread) {
            face.unit = std::max(face.unit, kUsualUnit * movement.is.spread);
        }
    }
    face.eyeHeight = face.unit * kUsualEyeHeight / kUsualUnit;
}

}  // namespace

void castLids(MeasuredFace& face, Casting& casting) {
    const OwnBlink own = findOwnBlink(face);
    if (own.shapes.empty()) {
        return guessMeasures(face);
    }
    Movement blink;
    for (const Movement* half : own.shapes) {
        addTo(blink.offsets, half->offsets, 1);
    }
    blink.is = summarise(blink.offsets, face.points);
    face.unit = blink.is.aside;
    face.eyeHeight = blink.is.centre.y;
    face.eyeDepth = blink.is.centre.z;
    if (own.isSure) {
        face.blink = std::move(blink);
        LidCaster(face).cast(casting);
    } else if (blink.is.isOn(Side::Both) &&
               std::ranges::none_of(own.shapes, &Movement::isAvoided)) {
        const ShapeChoice choice{own.shapes.front(),
                                 own.shapes.size() > 1 ? own.shapes.back() : nullptr};
        casting.doubtful[slot::Blink] = {choice.targets()};
    }
}

}  // namespace facewire::rigging
