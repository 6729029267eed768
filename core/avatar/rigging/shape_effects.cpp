#include "core/avatar/rigging/shape_effects.h"

#include <algorithm>

#include "core/avatar/rigging/measured_face.h"

namespace facewire::rigging {
namespace {

constexpr float kLeastSharedClosing = 0.15F;
constexpr float kLeastSharedOpening = 0.3F;
constexpr float kLeastListedEffect = 0.005F;

// Of the blink's travel. What it moves less is a brow or a cheek that goes along.
constexpr float kTravelOfLidsEdge = 0.5F;
// A shape with this much of the blink is made of lids, so what rises in it is the lower lid.
constexpr float kLeastBlinkOfLidShape = 0.3F;

constexpr float kClosingOfHalfLids = 0.5F;
constexpr float kClosingOfWideEyes = -0.25F;

// Reads how far a shape goes along a movement: its overlap with this is that distance.
Offsets gaugeOf(Offsets along, float atFull) {
    const float energy = overlap(along, along);
    if (energy == 0) {
        return {};
    }
    for (Offset& offset : along) {
        offset.by = offset.by * (atFull / energy);
    }
    return along;
}

// Lids that shut in a smile meet halfway, so the upper one alone would understate them.
Offsets lowerLidOf(const Movement& blink, const MeasuredFace& face) {
    Offsets best;
    float most = 0;
    for (const Movement& movement : face.movements) {
        if (!face.isInUpperFace(movement) || amountOf(blink, movement) < kLeastBlinkOfLidShape) {
            continue;
        }
        Offsets rising;
        for (const auto& [vertex, by] : movement.offsets) {
            const Vec3& point = face.points[vertex];
            if (by.y > 0 && point.y < blink.is.centre.y && point.x * blink.is.centre.x > 0) {
                rising.push_back({vertex, {0, by.y, 0}});
            }
        }
        if (const float energy = overlap(rising, rising); energy > most) {
            most = energy;
            best = std::move(rising);
        }
    }
    return best;
}

Offsets closingGauge(const MeasuredFace& face, Side side) {
    const Movement blink = face.blinkOn(side);
    Offsets edge = blink.offsets;
    std::erase_if(edge, [&](const Offset& offset) {
        return length(offset.by) < kTravelOfLidsEdge * blink.is.travel;
    });
    Offsets gauge = gaugeOf(edge, 1);
    if (const Offsets lower = lowerLidOf(blink, face); !lower.empty()) {
        addTo(gauge, gaugeOf(lower, summarise(lower, face.points).travel / blink.is.travel), 1);
    }
    const float ofBlink = overlap(gauge, blink.offsets);
    for (Offset& offset : gauge) {
        offset.by = ofBlink > 0 ? offset.by * (1 / ofBlink) : Vec3();
    }
    return gauge;
}

// The first of these moves that is cast.
Offsets offsetsOfAny(std::initializer_list<slot::Index> moves, const MeasuredFace& face,
                     const Casting& casting) {
    Offsets sum;
    for (const slot::Index move : moves) {
        if (!sum.empty() || !casting.moves.contains(move)) {
            continue;
        }
        for (const Movement& movement : face.movements) {
            if (!movement.isClip &&
                std::ranges::count(casting.moves.at(move), movement.targets.front()) > 0) {
                addTo(sum, movement.offsets, 1);
            }
        }
    }
    return sum;
}

// Each offset as a length along x, so that a gauge of them reads any direction alike.
Offsets lengthsOf(Offsets offsets) {
    for (Offset& offset : offsets) {
        offset.by = {length(offset.by), 0, 0};
    }
    return offsets;
}

float closingByName(const ExpressionName& name) {
    if (name.role == slot::Blink || name.role == slot::Squint) {
        return 1;
    }
    if (name.role == slot::HalfLids) {
        return kClosingOfHalfLids;
    }
    return name.role == slot::Wide ? kClosingOfWideEyes : 0;
}

void list(const ShapeTarget& target, const ShapeEffect& effect, ShapeEffects& effects) {
    if (std::max({std::abs(effect.lids[0]), std::abs(effect.lids[1]), std::abs(effect.mouth),
                  effect.lips, effect.brows}) > kLeastListedEffect) {
        effects[{target.mesh, target.shape}] = effect;
    }
}

}  // namespace

Parts ShapeEffect::movedParts() const {
    Parts parts;
    parts[part::LeftLid] = std::abs(lids[0]) > kLeastSharedClosing;
    parts[part::RightLid] = std::abs(lids[1]) > kLeastSharedClosing;
    parts[part::Mouth] = mouth > kLeastSharedOpening;
    return parts;
}

ShapeEffect effectOf(const ShapeEffects& effects, const ShapeTargets& targets) {
    ShapeEffect sum;
    for (const ShapeTarget& target : targets) {
        if (const auto found = effects.find({target.mesh, target.shape}); found != effects.end()) {
            sum.lids[0] += target.weight * found->second.lids[0];
            sum.lids[1] += target.weight * found->second.lids[1];
            sum.mouth += target.weight * found->second.mouth;
            sum.lips += target.weight * found->second.lips;
            sum.brows += target.weight * found->second.brows;
        }
    }
    return sum;
}

ShapeEffects measureEffects(const MeasuredFace& face, const Casting& casting) {
    const Offsets left = closingGauge(face, Side::Left);
    const Offsets right = closingGauge(face, Side::Right);
    const Offsets opening = gaugeOf(face.openMouth.offsets, 1);
    const Offsets lips = gaugeOf(
        lengthsOf(offsetsOfAny({slot::Smile, slot::Frown, slot::Ih, slot::Aa}, face, casting)), 1);
    const Offsets brows = gaugeOf(
        lengthsOf(offsetsOfAny({slot::BrowsUp, slot::BrowsDown, slot::BrowsInner}, face, casting)),
        1);
    ShapeEffects effects;
    for (const Movement& movement : face.movements) {
        for (std::size_t index = 0; !movement.isClip && index < movement.targets.size(); ++index) {
            const Offsets& own = movement.parts.empty() ? movement.offsets : movement.parts[index];
            const Offsets lengths = lengthsOf(own);
            list(movement.targets[index],
                 {{overlap(left, own), overlap(right, own)},
                  overlap(opening, own),
                  std::min(1.F, overlap(lips, lengths)),
                  std::min(1.F, overlap(brows, lengths))},
                 effects);
        }
    }
    return effects;
}

ShapeEffects effectsByNames(const Movements& movements) {
    ShapeEffects effects;
    for (const Movement& movement : movements) {
        const ExpressionName& name = movement.name;
        const float closing = closingByName(name);
        if (!movement.isClip) {
            list(movement.targets.front(),
                 {{name.side == Side::Right ? 0 : closing, name.side == Side::Left ? 0 : closing},
                  name.isVowel() ? 1.F : 0.F},
                 effects);
        }
    }
    return effects;
}

}  // namespace facewire::rigging
