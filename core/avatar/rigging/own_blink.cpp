#include "core/avatar/rigging/own_blink.h"

#include <algorithm>

// A lid is told from a brow, a pupil or an ear by several signs, none of which is sure alone.
namespace facewire::rigging {
namespace {

constexpr std::size_t kMostCandidates = 80;
constexpr float kRigid = 0.93F;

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
    return height > 0.45F * is.aside && height < 5 * is.aside &&
           is.asideSpread < 0.55F * is.aside &&
           is.heightSpread < 0.2F * height + 0.15F * is.aside && is.centre.z > -2.5F * height &&
           is.centre.z < height && is.travel < 2 * is.aside && is.travel > 0.02F * is.aside &&
           (is.isOn(Side::Both) || is.isOn(Side::Left) || is.isOn(Side::Right));
}

bool areAtOnePlace(const Summary& one, const Summary& other) {
    return std::hypot(one.aside - other.aside, one.centre.y - other.centre.y) < 0.3F * one.aside;
}

float energyOfOneEye(const Summary& is) {
    return is.isOn(Side::Both) ? is.energy / 2 : is.energy;
}

// How much of one eye's part of `one` the other has, and whether it has anything else there.
bool areSameOnAnEye(const Movement& one, const Movement& other) {
    const float eyes = one.is.isOn(Side::Both) && other.is.isOn(Side::Both) ? 2 : 1;
    const float shared = overlap(one.offsets, other.offsets) / eyes;
    return shared > 0.9F * std::max(energyOfOneEye(one.is), energyOfOneEye(other.is));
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
            hasReverse = hasReverse ||
                         (other.is.push.y > -0.6F * is.push.y && likeness(movement, other) < -0.5F);
        }
    }
    const float suppleness = std::clamp(1 - 1.6F * (is.rigidity - 0.5F), 0.3F, 1.F);
    candidate.score = is.descent / is.centre.y * std::pow(std::max(neighbours, 1.F), 0.25F) *
                      std::max(0.3F, 1 - 1.5F * is.risingShare) * suppleness *
                      (hasReverse ? 0.4F : 1);
}

std::vector<Candidate> candidatesAmong(const Movements& movements, float top) {
    std::vector<Candidate> candidates;
    for (const Movement& movement : movements) {
        const Summary& is = movement.is;
        const float leastDrop = movement.name.suggests(slot::Blink) ? 0.1F : 0.25F;
        // Above the eyes there is a forehead, and above an ear there is little.
        const bool isInHead = top > 1.4F * is.centre.y || movement.name.role == slot::Blink;
        if (isInHead && couldBeAtEyes(is) && -is.push.y > leastDrop * is.travel) {
            candidates.push_back({&movement, -is.push.y / is.centre.y *
                                                 (movement.name.suggests(slot::Blink) ? 3 : 1)});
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
            candidate.mirror = candidate.mirror != nullptr ? candidate.mirror : other.movement;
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
        return 0.5F;
    }
    if (name.role != slot::Blink &&
        (name.suggests(slot::Squint) || name.suggests(slot::HalfLids))) {
        return 0.8F;
    }
    const bool fallsShort = std::ranges::any_of(candidates, [&](const Candidate& other) {
        return (other.isRepeated || other.mirror != nullptr) && other.is().rigidity < kRigid &&
               areAtOnePlace(candidate.is(), other.is()) && 0.7F * other.drop() > candidate.drop();
    });
    if (!name.suggests(slot::Blink) || fallsShort) {
        return 1;
    }
    return name.role == slot::Blink ? 5 : 4;
}

// Without a name to back it, a shape must look like a lid in every way.
bool isConvincing(const Candidate& candidate) {
    return candidate.movement->name.suggests(slot::Blink) ||
           (!candidate.movement->name.isDecoration && candidate.is().rigidity < kRigid &&
            !candidate.hasReverse && candidate.drop() > 0.17F * candidate.is().aside);
}

// Some eyes are drawn, and blink by swapping one picture for another.
std::vector<const Movement*> namedBlinkAtEyes(const Movements& movements) {
    std::vector<const Movement*> found;
    for (const Movement& movement : movements) {
        if (movement.name.role == slot::Blink && couldBeAtEyes(movement.is) &&
            movement.is.depthShare > 0.5F) {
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
        const float twins =
            1 + (candidate.isRepeated ? 0.5F : 0) + (candidate.mirror != nullptr ? 0.5F : 0);
        const float score = candidate.score * twins * worthOfName(candidate, candidates);
        if (score > 1.001F * highest && isConvincing(candidate)) {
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
