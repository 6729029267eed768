#include <algorithm>

#include "core/avatar/rigging/measured_face.h"
#include "core/avatar/rigging/own_blink.h"

namespace facewire::rigging {
namespace {

constexpr std::size_t kMostFollowers = 3;

// For a model with no blink, in the spread of its open mouth.
constexpr float kUsualUnit = 2.2F;
constexpr float kUsualEyeHeight = 4;

// A shape's likeness to the model's own blink,
constexpr float kExactLikeness = 0.96F;
constexpr float kHalfLidLikeness = 0.85F;
constexpr float kClosingLikeness = 0.6F;
constexpr float kSquintLikeness = 0.5F;
constexpr float kWideUnlikeness = 0.7F;
constexpr float kNamedWideUnlikeness = 0.35F;
// and how much of that blink it has.
constexpr float kExactAmountError = 0.12F;
constexpr float kLeastClosing = 0.55F;
constexpr float kMostClosing = 1.4F;
constexpr float kMostSquint = 1.1F;
constexpr float kMostHalfLid = 0.65F;
constexpr float kMostWidening = 0.6F;

// A squint lies mostly where the blink moves anything. In a smile, more of it rises.
constexpr float kEdgeOfBlink = 0.08F;
constexpr float kLeastSquintOnLids = 0.6F;
constexpr float kLiftOfSmilingLids = 0.02F;
constexpr float kWorthOfHalfLids = 0.1F;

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
        : face_(face), halves_{face.blinkOn(Side::Left), face.blinkOn(Side::Right)} {}

    void cast(Casting& casting) const {
        for (const Side side : {Side::Left, Side::Right}) {
            const auto index = static_cast<std::size_t>(side);
            casting.lids.exact.at(index) = forOneEye(side, &Closing::isExact);
            casting.lids.winking.at(index) = forOneEye(side, &Closing::closes);
        }
        casting.lids.both = wholeBlinks();
        if (const ShapeChoice squint =
                bestOf(face_, [this](const Movement& one) { return squintScore(one); })) {
            casting.moves[slot::Squint] = withFollowers(squint, closingOf(*squint.main).weight());
        }
        if (const ShapeChoice wide =
                bestOf(face_, [this](const Movement& one) { return wideScore(one); })) {
            casting.moves[slot::Wide] = withFollowers(wide, 1);
        }
    }

private:
    Closing closingOf(const Movement& movement) const {
        const Movement& reference = movement.is.isOn(Side::Left)    ? halves_[0]
                                    : movement.is.isOn(Side::Right) ? halves_[1]
                                                                    : face_.blink;
        return {amountOf(reference, movement), likeness(reference, movement)};
    }

    // A shape whose name suggests the descriptor's blink comes last.
    ShapeTargets forOneEye(Side side, bool (Closing::*suits)() const) const {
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
            if ((closing.*suits)() && (closing.isExact() || !movement.name.isDecoration) &&
                score > highest + kWinkMargin) {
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
                    blinks.size() < (ofClips ? 1 : kMostBlinks) && closingOf(movement).isExact()) {
                    blinks.push_back(withFollowers({&movement}, closingOf(movement).weight()));
                }
            }
        }
        return blinks;
    }

    // Lids that shut in a smile are best, and half-shut ones will do.
    float squintScore(const Movement& movement) const {
        if (!face_.isInUpperFace(movement) || movesInOnePiece(movement.is)) {
            return 0;
        }
        const Closing closing = closingOf(movement);
        if (closing.isExact() || closing.likeness < kSquintLikeness ||
            closing.amount > kMostSquint ||
            shareOn(face_.blink, kEdgeOfBlink, movement) < kLeastSquintOnLids) {
            return 0;
        }
        const float lift = movement.is.risingShare - face_.blink.is.risingShare;
        if (movement.name.suggests(slot::Squint) || lift > kLiftOfSmilingLids) {
            return (1 + std::max(lift, 0.F)) * favour(movement, slot::Squint);
        }
        const bool isHalfShut =
            closing.amount < kMostHalfLid &&
            (closing.likeness > kHalfLidLikeness || movement.name.suggests(slot::HalfLids));
        return isHalfShut ? kWorthOfHalfLids * closing.likeness * favour(movement, slot::HalfLids)
                          : 0;
    }

    float wideScore(const Movement& movement) const {
        if (!face_.isInUpperFace(movement) || movesInOnePiece(movement.is) ||
            movement.is.push.y <= 0) {
            return 0;
        }
        const Closing closing = closingOf(movement);
        const float needed =
            movement.name.suggests(slot::Wide) ? kNamedWideUnlikeness : kWideUnlikeness;
        return -closing.likeness > needed && closing.amount > -kMostWidening
                   ? -closing.likeness * favour(movement, slot::Wide)
                   : 0;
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
    for (const Movement* half : findOwnBlink(face.movements, face.points)) {
        addTo(face.blink.offsets, half->offsets, 1);
    }
    if (face.blink.offsets.empty()) {
        return guessMeasures(face);
    }
    face.blink.is = summarise(face.blink.offsets, face.points);
    face.unit = face.blink.is.aside;
    face.eyeHeight = face.blink.is.centre.y;
    face.eyeDepth = face.blink.is.centre.z;
    LidCaster(face).cast(casting);
}

}  // namespace facewire::rigging
