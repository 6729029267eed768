#include "core/avatar/making/drafting.h"

#include "core/avatar/making/brow_sculptor.h"
#include "core/avatar/making/mouth_sculptor.h"
#include "core/avatar/making/vetting.h"

namespace facewire::making {
namespace {

constexpr float kLeft = 1;
constexpr float kRight = -1;
constexpr float kBlendBetweenEyes = 0.1F;
constexpr float kBlendBetweenBrows = 0.3F;

// As shares of a made smile or frown: the avatar's own is faint below the first, and reaches the
// second at the highest strength.
constexpr float kFaintShare = 0.65F;
constexpr float kShareWithMore = 1.2F;
constexpr float kMoreOfOwn = 0.6F;

// A side that would have to be cut smaller than this is sculpted instead.
constexpr float kLeastCut = 0.7F;

// The gap between the open lips, in halves of the mouth's width.
constexpr float kFaintOpening = 0.68F;
constexpr float kWideOpening = 1.2F;
constexpr float kMostMoreOfMouth = 1.2F;

constexpr float kFaintBrowMove = 0.1F;
constexpr float kMostMoreOfBrow = 2;

// A smile or a frown.
struct TwoSided {
    slot::Index slot;
    Field both;   // The avatar's own, or the made one.
    float share;  // How far that takes the corners, beside these:
    Field madeLeft;
    Field madeRight;

    const Field& made(float side) const { return side == kLeft ? madeLeft : madeRight; }
};

std::string nameOf(slot::Index slot) {
    return std::string(slotAt(slot).name);
}

// `make` gives the look for a side.
template <typename Make>
Drafts forEachSide(const std::string& name, const Make& make) {
    return {{name + "Left", make(kLeft)}, {name + "Right", make(kRight)}};
}

class Drafter {
public:
    Drafter(const Head& head, const OwnFace& face, const Lips* lips, const Field& open)
        : head_(head),
          face_(face),
          open_(open),
          blink_(own(slot::Blink)),
          inspector_(head, lips, open) {}

    void draftWinks() {
        if (face_.has(slot::WinkLeft) && face_.has(slot::WinkRight)) {
            return;
        }
        Vetting lids(inspector_);
        lids.offer(Group::Mood, forEachSide("wink", [&](float side) {
                       return Look{.made = halfOf(blink_, side, kBlendBetweenEyes),
                                   .whole = blink_};
                   }));
        keep(lids);
    }

    void draftMouth(const Lips& lips) {
        const MouthSculptor sculptor(head_, lips, open_, bottomOfEyes());
        Vetting mouth(inspector_);
        mouth.expect(Group::Vowel, open_);
        mouth.expect(Group::Vowel, own(slot::Ou));
        const TwoSided smile =
            draftCorners(slot::Smile, sculptor.smile(kLeft), sculptor.smile(kRight), lips, mouth);
        draftEachCorner("smirk", smile, lips, mouth);
        mouth.offerOrLess(Group::MouthSideways, forEachSide("mouthTo", [&](float side) {
                              return Look{sculptor.mouthSideways(side)};
                          }));
        const TwoSided frown =
            draftCorners(slot::Frown, sculptor.frown(kLeft), sculptor.frown(kRight), lips, mouth);
        if (!face_.has(slot::Ou)) {
            mouth.offerOrLess(Group::Vowel, {{"pucker", {sculptor.pucker()}}});
        }
        draftMore(smile, mouth);
        mouth.offerOrLess(Group::LowerLip, {{"lowerLip", {sculptor.lowerLipLowered()}}});
        mouth.offerOrLess(Group::UpperLip, {{"upperLip", {sculptor.upperLipRaised()}}});
        mouth.offerOrLess(Group::JawSideways, forEachSide("jawTo", [&](float side) {
                              return Look{sculptor.jawSideways(side)};
                          }));
        draftWiderMouth(lips, mouth);
        draftEachCorner("frownOn", frown, lips, mouth);
        draftMore(frown, mouth);
        // For a user who chooses another smile, which the first smirk is no part of.
        mouth.offerOrLess(Group::Mood, forEachSide("corner", [&](float side) {
                              return Look{scaledBy(smile.made(side), kFaintShare)};
                          }));
        keep(mouth);
    }

    void draftBrows() {
        const Field up = own(slot::BrowsUp);
        Field any = up;
        for (const slot::Index slot : {slot::BrowsDown, slot::BrowsInner}) {
            any = longestIn(any) > 0 ? any : own(slot);
        }
        const BrowSculptor sculptor(head_, face_, blink_, any);
        Vetting brows(inspector_);
        // The avatar's worried brows already follow the outer ends a little.
        const float innerOfRaise = face_.has(slot::BrowsInner) ? 0.3F : 0.8F;
        draftBrowMove(slot::BrowsUp, "browUp", sculptor.lifted(innerOfRaise, 1), brows);
        draftBrowMove(slot::BrowsDown, "browDownOn", sculptor.lifted(-0.8F, -0.2F), brows);
        if (!face_.has(slot::BrowsInner) && !face_.has(slot::BrowsUp)) {
            brows.offerOrLess(Group::BrowTilt, {{"browsInner", {sculptor.lifted(1, -0.15F)}}});
        } else if (!face_.has(slot::BrowsInner)) {
            // Either end alone brings about three quarters of the avatar's raise.
            const Field with = scaledBy(up, 0.75F);
            brows.offerOrLess(Group::Mood,
                              {{"innerBrows", {weighedByEnd(head_, up, 0.3F, -0.7F), with, up}},
                               {"outerBrows", {weighedByEnd(head_, up, -0.6F, 0.3F), with, up}}});
        }
        keep(brows);
    }

    std::map<std::string, Field> shapes;

private:
    Field own(slot::Index slot) const {
        return face_.has(slot) ? head_.fieldOf(face_.moves.at(slot)) : Field();
    }

    void keep(const Vetting& vetting) {
        shapes.insert(vetting.kept().begin(), vetting.kept().end());
    }

    float bottomOfEyes() const {
        const float least = longestIn(blink_) / 4;
        float bottom = 0.8F * face_.eyeHeight;
        for (std::size_t point = 0; point < blink_.size(); ++point) {
            if (length(blink_[point]) > least) {
                bottom = std::min(bottom, head_.places[point].y + blink_[point].y);
            }
        }
        return std::max(bottom, 0.55F * face_.eyeHeight);
    }

    Field halfOf(Field field, float side, float blend) const {
        for (std::size_t point = 0; point < field.size(); ++point) {
            field[point] = field[point] * ramp(side * head_.places[point].x, -blend, blend);
        }
        return field;
    }

    // One side alone brings half of the move for both. So this adds the other half on that side,
    // and takes the first half back on the other.
    Look oneSideOf(const Field& both, float side, float blend) const {
        return {sumOf(halfOf(both, side, blend), both, -0.5F), scaledBy(both, 0.5F), both};
    }

    // The avatar's own, or else `made` if it is sound.
    Field draftBothSides(slot::Index slot, const Field& made, Vetting& vetting) const {
        if (face_.has(slot)) {
            vetting.expect(Group::Mood, own(slot));
            return own(slot);
        }
        const bool isKept = vetting.offerOrLess(Group::Mood, {{nameOf(slot), {made}}});
        return isKept ? vetting.kept().at(nameOf(slot)) : Field();
    }

    // An artist's shape, taken much further, soon folds. So a made one does most of the rest.
    void draftMore(const TwoSided& move, Vetting& vetting) const {
        if (!face_.has(move.slot) || move.share >= kFaintShare) {
            return;
        }
        const auto more = [&](float ofOwn) {
            const float lacking = kShareWithMore - (1 + ofOwn) * move.share;
            const Field made = scaledBy(sumOf(move.madeLeft, move.madeRight), lacking);
            return Drafts{{nameOf(move.slot) + "More",
                           {sumOf(made, move.both, ofOwn), move.both, move.both}}};
        };
        if (opensMouth(move.slot) || !vetting.offer(Group::Mood, more(kMoreOfOwn))) {
            vetting.offerOrLess(Group::Mood, more(0));
        }
    }

    void draftWiderMouth(const Lips& lips, Vetting& vetting) const {
        const float opening = lips.gap() / std::min(lips.halfLength(), 1.F);
        if (face_.has(slot::Aa) && opening < kFaintOpening) {
            const float more = std::min(kMostMoreOfMouth, kWideOpening / opening - 1);
            vetting.offerOrLess(Group::Vowel, {{"aaMore", {scaledBy(open_, more), open_, open_}}});
        }
    }

    bool opensMouth(slot::Index slot) const { return slot == slot::Smile && face_.smileOpensMouth; }

    void draftBrowMove(slot::Index slot, const std::string& ofOneSide, const Field& made,
                       Vetting& vetting) const {
        const Field both = draftBothSides(slot, made, vetting);
        if (!face_.sided.contains(slot)) {
            vetting.offerOrLess(Group::Mood, forEachSide(ofOneSide, [&](float side) {
                                    return oneSideOf(both, side, kBlendBetweenBrows);
                                }));
        }
        const float travel = longestIn(both);
        if (face_.has(slot) && travel > 0 && travel < kFaintBrowMove) {
            const float more = std::min(kMostMoreOfBrow, 2 * kFaintBrowMove / travel - 1);
            vetting.offerOrLess(Group::Mood,
                                {{nameOf(slot) + "More", {scaledBy(both, more), both, both}}});
        }
    }

    // How far a shape takes the mouth's corners the way that `made` does, as a share of that.
    float shareAtCorners(const Field& field, const Field& made, const Lips& lips) const {
        float along = 0;
        float total = 0;
        for (std::size_t point = 0; point < field.size(); ++point) {
            const Vec3& place = head_.places[point];
            const float distance = length(Vec3{std::abs(place.x), place.y, place.z} - lips.corner);
            const float weight = fade(distance / (0.5F * lips.halfLength()));
            if (lips.isSkin[head_.points[point].island]) {
                along += weight * (field[point].x * made[point].x + field[point].y * made[point].y);
                total += weight * (made[point].x * made[point].x + made[point].y * made[point].y);
            }
        }
        return total > 0 ? along / total : 0;
    }

    TwoSided draftCorners(slot::Index slot, Field left, Field right, const Lips& lips,
                          Vetting& vetting) const {
        const Field made = sumOf(left, right);
        Field both = draftBothSides(slot, made, vetting);
        const float share = std::clamp(shareAtCorners(both, made, lips), 0.F, 1.F);
        return {slot, std::move(both), share, std::move(left), std::move(right)};
    }

    void draftEachCorner(const std::string& name, const TwoSided& move, const Lips& lips,
                         Vetting& vetting) const {
        if (face_.sided.contains(move.slot)) {
            const auto stronger = [&](float side) {
                return Look{scaledBy(move.made(side), 1 - move.share),
                            halfOf(move.both, side, lips.corner.x), move.both};
            };
            if (move.share < kFaintShare) {
                vetting.offerOrLess(Group::Mood, forEachSide(name, stronger));
            }
            return;
        }
        const auto cut = [&](float side) {
            Look look = oneSideOf(move.both, side, lips.corner.x);
            look.made = sumOf(std::move(look.made), move.made(side), 1 - move.share);
            return look;
        };
        const auto pulled = [&](float side) {
            const Field lifted = scaledBy(move.made(side), 1 - move.share / 2);
            return Look{sumOf(lifted, move.made(-side), -move.share / 2), scaledBy(move.both, 0.5F),
                        move.both};
        };
        // Half of an open mouth, taken back, would shut the lips through each other.
        if (opensMouth(move.slot) ||
            !vetting.offerOrLess(Group::Mood, forEachSide(name, cut), kLeastCut)) {
            vetting.offerOrLess(Group::Mood, forEachSide(name, pulled));
        }
    }

    const Head& head_;
    const OwnFace& face_;
    const Field& open_;
    Field blink_;
    Inspector inspector_;
};

}  // namespace

std::optional<std::map<std::string, Field>> draftShapes(const Head& head, const OwnFace& face) {
    const Field open = head.fieldOf(face.shapesOf(slot::Aa));
    const std::optional<Lips> lips = findLips(head, open, face);
    // Without a shape that opens the mouth, only the lids can tell what the face is made of.
    const bool isOfSkin =
        longestIn(open) > 0
            ? lips.has_value()
            : bendsSkin(head, head.fieldOf(face.shapesOf(slot::Blink)), face.eyeHeight);
    if (!isOfSkin) {
        return std::nullopt;
    }
    Drafter drafter(head, face, lips ? &*lips : nullptr, open);
    drafter.draftWinks();
    if (lips) {
        drafter.draftMouth(*lips);
    }
    drafter.draftBrows();
    return std::move(drafter.shapes);
}

}  // namespace facewire::making
