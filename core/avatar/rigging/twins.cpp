#include "core/avatar/rigging/twins.h"

#include <algorithm>
#include <cmath>

namespace facewire::rigging {
namespace {

// The jaw makes all open mouths much alike, so only a vowel's name lets much less likeness do.
constexpr float kLikenessOfNamedVowel = 0.2F;
constexpr float kLikenessOfOpenMouth = 0.95F;
constexpr float kLikenessOfSameVowel = 0.998F;
constexpr float kWorthOfVowelName = 0.2F;

// How much of the original a twin may have. A larger mouth, scaled down, is another mouth.
constexpr float kSmallestNamedVowel = 0.3F;
constexpr float kSmallestVowelTwin = 0.75F;
constexpr float kLargestVowelTwin = 1.3F;
constexpr float kLargestOpenMouth = 2.5F;
constexpr float kSmallestCopy = 0.88F;
constexpr float kCostOfOtherSize = 0.05F;  // For each doubling or halving.

float costOfSize(float amount) {
    return kCostOfOtherSize * std::abs(std::log2(amount));
}

bool isCastAlready(const Movement& movement, const Casting& casting) {
    const auto has = [&](const ShapeTargets& targets) {
        return std::ranges::count(targets, movement.targets.front()) > 0;
    };
    return std::ranges::any_of(casting.smileSides, has) ||
           std::ranges::any_of(casting.moves, [&](const auto& move) { return has(move.second); });
}

float likenessNeeded(const ExpressionName& name, slot::Index vowel) {
    if (name.isDecoration ||
        (!name.isViseme() && (name.role || name.hints.any() || name.feelings.any()))) {
        return kLikenessAgainstItsName;
    }
    return vowel == slot::Aa ? kLikenessOfOpenMouth : kLikenessOfCopy;
}

// 0 if it cannot stand in.
float scoreAsVowel(const Movement& twin, slot::Index vowel, const Movement& original) {
    const float alike = likeness(original, twin);
    const float size = std::sqrt(twin.is.energy / original.is.energy);
    const float score = alike - costOfSize(size);
    if (twin.name.role == vowel) {
        const bool bearsOutName = alike > kLikenessOfNamedVowel && size > kSmallestNamedVowel;
        return bearsOutName ? score + kWorthOfVowelName : 0;
    }
    const bool looksTheSame = alike > likenessNeeded(twin.name, vowel) &&
                              size > kSmallestVowelTwin &&
                              size < (vowel == slot::Aa ? kLargestOpenMouth : kLargestVowelTwin);
    if (!looksTheSame) {
        return 0;
    }
    return twin.name.isVowel() ? score - kWorthOfVowelName : score;
}

// The Cats plugin makes "ih" of half an "aa". The true one, with the teeth together, is its "ch".
std::vector<const Movement*> originalsOf(slot::Index vowel, const Movement& own,
                                         const MeasuredFace& face) {
    std::vector<const Movement*> originals{&own};
    for (const Movement& other : face.movements) {
        if (vowel == slot::Ih && &other != &own && other.isAvoided && other.name.role == vowel &&
            face.isAtMouth(other, kMouthShareIfVowelNamed)) {
            originals.push_back(&other);
        }
    }
    return originals;
}

// Teeth on a mesh of their own go with the twin as they did with the viseme.
ShapeTargets targetsInPlaceOf(const Movement& original, const Movement& twin) {
    const bool looksTheSame = likeness(original, twin) > kLikenessOfOpenMouth;
    ShapeTargets targets =
        scaled(twin.targets, looksTheSame ? weightToMatch(amountOf(original, twin)) : 1);
    for (const ShapeTarget& part : original.targets) {
        if (std::ranges::count(original.ofVrchat, part) == 0 &&
            std::ranges::count(twin.targets, part.mesh, &ShapeTarget::mesh) == 0) {
            targets.push_back(part);
        }
    }
    return targets;
}

struct Pairing {
    slot::Index vowel;
    const Movement* original;
    const Movement* twin;
    float score;
};

// The best first.
std::vector<Pairing> pairingsFor(const Vowels& own, const MeasuredFace& face) {
    std::vector<Pairing> pairings;
    std::vector<const Movement*> twins;
    for (const Movement& twin : face.movements) {
        if (!twin.isAvoided && !twin.name.isFollower && twin.is.isOn(Side::Both) &&
            face.isAtMouth(twin, kMouthShareIfVowelNamed)) {
            twins.push_back(&twin);
        }
    }
    for (const auto& [vowel, ownVowel] : own) {
        for (const Movement* original : originalsOf(vowel, *ownVowel, face)) {
            for (const Movement* twin : twins) {
                pairings.push_back({vowel, original, twin, scoreAsVowel(*twin, vowel, *original)});
            }
        }
    }
    std::erase_if(pairings, [](const Pairing& one) { return one.score <= 0; });
    std::ranges::stable_sort(
        pairings, [](const Pairing& one, const Pairing& other) { return one.score > other.score; });
    return pairings;
}

}  // namespace

bool repeatsVowel(const Movement& vowel, const Movement& other) {
    const float alike = likeness(vowel, other);
    const bool isOuOfCats = vowel.isAvoided && vowel.name.role == slot::Ou &&
                            alike > kLikenessOfOpenMouth &&
                            std::sqrt(vowel.is.energy / other.is.energy) > kSmallestVowelTwin;
    return alike > kLikenessOfSameVowel || isOuOfCats;
}

Vowels castVowels(const MeasuredFace& face, const Vowels& own, Casting& casting) {
    Vowels cast;
    const auto castAs = [&](slot::Index vowel, const Movement& movement, ShapeTargets targets) {
        const bool isUsed = std::ranges::any_of(cast, [&](const auto& one) {
            return likeness(movement, *one.second) > kLikenessOfSameVowel;
        });
        if (!cast.contains(vowel) && !isUsed) {
            cast[vowel] = &movement;
            casting.moves[vowel] = std::move(targets);
        }
    };
    for (const auto& [vowel, original] : own) {
        if (!original->isAvoided) {
            castAs(vowel, *original, original->targets);
        }
    }
    for (const Pairing& pairing : pairingsFor(own, face)) {
        if (!isCastAlready(*pairing.twin, casting)) {
            castAs(pairing.vowel, *pairing.twin,
                   targetsInPlaceOf(*pairing.original, *pairing.twin));
        }
    }
    for (const auto& [vowel, original] : own) {
        if (original->ofVrchat.empty()) {
            castAs(vowel, *original, original->targets);
        }
    }
    return cast;
}

Twins findCopies(const Movements& movements) {
    Twins copies;
    for (const Movement& original : movements) {
        if (original.ofVrchat.empty() || original.isClip) {
            continue;
        }
        const ShapeTarget& taken = original.ofVrchat.front();
        float highest = 0;
        for (const Movement& copy : movements) {
            const auto part = std::ranges::find(copy.targets, taken.mesh, &ShapeTarget::mesh);
            if (copy.isAvoided || copy.isClip || part == copy.targets.end()) {
                continue;
            }
            const float alike = likeness(original, copy);
            const float amount = amountOf(original, copy);
            if (alike > kLikenessOfCopy && amount > kSmallestCopy &&
                beats(alike - costOfSize(amount), highest)) {
                highest = alike - costOfSize(amount);
                copies[{taken.mesh, taken.shape}] = {part->mesh, part->shape,
                                                     weightToMatch(amount)};
            }
        }
    }
    return copies;
}

}  // namespace facewire::rigging
