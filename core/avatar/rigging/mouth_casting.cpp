#include <algorithm>

#include "core/avatar/rigging/measured_face.h"
#include "core/avatar/rigging/twins.h"

namespace facewire::rigging {
namespace {

// Of the model's open mouth. A shape with more of it shares the mouth with the vowels.
constexpr float kOpening = 0.3F;

// Of the width of what a shape moves.
constexpr float kEdgeOfMiddle = 0.3F;
constexpr float kStartOfCorners = 0.9F;

constexpr float kLeastVowelTravel = 0.3F;  // Of the longest of its name.

// In units.
constexpr float kWidestOpenMouth = 0.7F;
constexpr float kFullLipTravel = 0.08F;

// Of a shape's own travel.
constexpr float kLeastDropOfOpenMouth = 0.5F;
constexpr float kDipOfCatsMouth = 0.15F;
constexpr float kLeastLiftOfGrin = 0.1F;

constexpr float kEdgeOfLips = 0.04F;  // Of the vowels' travel.

// What a score is multiplied by.
constexpr float kWorthOfOpenSmile = 0.25F;
constexpr float kWorthOfGrinningVowel = 1.5F;

// What a smile or a frown must show. A name that says so lowers the bar.
struct CornerNeeds {
    float lift;   // Of the corners, as a share of its travel,
    float curve;  // and by how much they pass the middle.
    float shareOnLips;
    float mostDepthShare;
    float worthOfCatsMouth;
};
constexpr CornerNeeds kNeedsIfNamed{.lift = 0.05F,
                                    .curve = 0.05F,
                                    .shareOnLips = 0.05F,
                                    .mostDepthShare = HUGE_VALF,
                                    .worthOfCatsMouth = 0.2F};
constexpr CornerNeeds kNeedsIfUnnamed{.lift = 0.25F,
                                      .curve = 0.2F,
                                      .shareOnLips = 0.3F,
                                      .mostDepthShare = 0.6F,
                                      .worthOfCatsMouth = 0};

// The open mouth is first, since the others are measured against it.
constexpr std::array kVowels{slot::Aa, slot::Ih, slot::Ou, slot::E, slot::Oh};

// How far a shape lifts the middle of the mouth, the parts beside it, and the corners.
struct LipLifts {
    float middle = 0;
    float between = 0;
    float corners = 0;
};

LipLifts liftsOf(const Movement& movement, std::span<const Vec3> points) {
    const float width = std::hypot(movement.is.aside, movement.is.asideSpread);
    std::array<float, 3> sums{};
    std::array<float, 3> weights{};
    for (const auto& [vertex, by] : movement.offsets) {
        const float aside = std::abs(points[vertex].x);
        const std::size_t band = aside < kEdgeOfMiddle * width     ? 0
                                 : aside < kStartOfCorners * width ? 1
                                                                   : 2;
        sums[band] += length(by) * by.y;
        weights[band] += length(by);
    }
    const auto mean = [&](std::size_t band) {
        return weights[band] > 0 ? sums[band] / weights[band] : 0;
    };
    return {mean(0), mean(1), mean(2)};
}

class MouthCaster {
public:
    explicit MouthCaster(const MeasuredFace& face) : face_(face) {}

    void cast(Casting& casting) {
        Vowels own;
        for (const slot::Index role : kVowels) {
            if (const Movement* vowel = role == slot::Aa ? openMouth() : namedVowel(role)) {
                own[role] = vowel;
                vowels_.push_back(vowel);
                addTo(lips_.offsets, vowel->offsets, 1);
            }
        }
        lips_.is = summarise(lips_.offsets, face_.points);
        castCorners(casting);
        castNamed(slot::Tongue, casting);
        castNamed(slot::Puff, casting);
        castGrin(castVowels(face_, own, casting), casting);
    }

    const Movement* openMouth() const {
        if (const Movement* named = namedVowel(slot::Aa)) {
            return named;
        }
        return bestOf(face_,
                      [this](const Movement& movement) {
                          const Summary& is = movement.is;
                          const bool opens =
                              is.isOn(Side::Both) && face_.isAtMouth(movement) &&
                              !movesInOnePiece(is) && is.aside < kWidestOpenMouth * face_.unit &&
                              -is.push.y > std::max(kLeastDropOfOpenMouth * is.travel,
                                                    kFullLipTravel * face_.unit);
                          return opens ? -is.push.y * std::sqrt(is.energy) : 0;
                      })
            .main;
    }

private:
    // VRChat's own visemes come first, as the surest picture of each vowel.
    const Movement* namedVowel(slot::Index role) const {
        std::vector<const Movement*> named;
        float longest = 0;
        for (const Movement& movement : face_.movements) {
            if (movement.name.role == role && std::ranges::count(vowels_, &movement) == 0 &&
                face_.isAtMouth(movement, kMouthShareIfVowelNamed)) {
                named.push_back(&movement);
                longest = std::max(longest, movement.is.travel);
            }
        }
        std::erase_if(named, [&](const Movement* one) {
            return one->is.travel < kLeastVowelTravel * longest;
        });
        const auto best = std::ranges::min_element(named, {}, [](const Movement* one) {
            return std::pair(one->name.isFollower, one->name.rank);
        });
        return best == named.end() ? nullptr : *best;
    }

    float openingOf(const Movement& movement) const {
        if (vowels_.empty()) {
            return 0;
        }
        return amountOf(*vowels_[0], movement) * (movement.is.isOn(Side::Both) ? 1.F : 2.F);
    }

    bool isAViseme(const Movement& movement) const {
        return std::ranges::any_of(face_.movements, [&](const Movement& other) {
            return other.name.isViseme() && likeness(movement, other) > kLikenessOfCopy;
        });
    }

    // `direction` is 1 for a smile and -1 for a frown.
    float cornerScore(const Movement& movement, slot::Index role, float direction) const {
        const Summary& is = movement.is;
        if (movement.name.isViseme() || !face_.isAtMouth(movement) || movesInOnePiece(is)) {
            return 0;
        }
        const CornerNeeds& needs = movement.name.suggests(role) ? kNeedsIfNamed : kNeedsIfUnnamed;
        const LipLifts lifts = liftsOf(movement, face_.points);
        const float corners = direction * lifts.corners / is.travel;
        const float middle = direction * lifts.middle / is.travel;
        const float between = direction * lifts.between / is.travel;
        const float curve = corners - middle;
        const bool opens = openingOf(movement) > kOpening;
        if (corners < needs.lift || curve < needs.curve || (opens && direction < 0) ||
            !movesLips(movement, needs) || isAViseme(movement)) {
            return 0;
        }
        // A cat's mouth also lifts the corners, but it dips between them and the middle.
        const float dip = std::min(middle, corners) - between;
        const float catlike = dip < kDipOfCatsMouth ? 1 : needs.worthOfCatsMouth;
        const float size = std::min(1.F, is.travel / (kFullLipTravel * face_.unit));
        return (corners + std::min(curve, corners)) * size * catlike *
               (opens ? kWorthOfOpenSmile : 1) * favour(movement, role);
    }

    // Fangs and teeth lie at the mouth too, but no vowel moves the upper ones.
    bool movesLips(const Movement& movement, const CornerNeeds& needs) const {
        return movement.is.depthShare < needs.mostDepthShare &&
               (vowels_.empty() || shareOn(lips_, kEdgeOfLips, movement) > needs.shareOnLips);
    }

    void castCorners(Casting& casting) const {
        if (const ShapeChoice smile = bestOf(
                face_, [this](const Movement& one) { return cornerScore(one, slot::Smile, 1); })) {
            const bool opens = openingOf(*smile.main) > kOpening;
            if (smile.mirror != nullptr && !opens) {
                casting.smileSides = {smile.main->targets, smile.mirror->targets};
            } else {
                casting.moves[slot::Smile] = smile.targets();
            }
        }
        if (const ShapeChoice frown = bestOf(
                face_, [this](const Movement& one) { return cornerScore(one, slot::Frown, -1); })) {
            casting.moves[slot::Frown] = frown.targets();
        }
    }

    // Where there is no smile, a vowel that bares the teeth and lifts the corners stands in.
    void castGrin(const Vowels& cast, Casting& casting) const {
        const auto liftOf = [this](const Movement& movement) {
            const float lift = liftsOf(movement, face_.points).corners / movement.is.travel;
            return lift > kLeastLiftOfGrin ? lift : 0;
        };
        const float ofVowel =
            cast.contains(slot::Ih) ? kWorthOfGrinningVowel * liftOf(*cast.at(slot::Ih)) : 0;
        const ShapeChoice grin = bestOf(face_, [&](const Movement& movement) {
            const bool mayGrin = movement.name.role == slot::Ih && face_.isAtMouth(movement);
            return mayGrin && liftOf(movement) > ofVowel ? liftOf(movement) : 0;
        });
        casting.ihIsAGrin = ofVowel > 0 && !grin;
        const bool hasSmile = casting.moves.contains(slot::Smile) || !casting.smileSides[0].empty();
        if (grin && !hasSmile) {
            casting.moves[slot::Smile] = grin.targets();
        }
    }

    // Too many other things move as a tongue or a cheek does, so these need their names.
    void castNamed(slot::Index role, Casting& casting) const {
        const ShapeChoice choice = bestOf(face_, [&](const Movement& movement) {
            return movement.name.role == role && face_.isAtMouth(movement) ? favour(movement, role)
                                                                           : 0;
        });
        if (choice) {
            casting.moves[role] = choice.targets();
        }
    }

    const MeasuredFace& face_;
    std::vector<const Movement*> vowels_;
    Movement lips_;
};

}  // namespace

void castMouth(MeasuredFace& face, Casting& casting) {
    if (const Movement* open = MouthCaster(face).openMouth()) {
        face.openMouth = *open;
    }
    MouthCaster(face).cast(casting);
}

}  // namespace facewire::rigging
