#include "core/face/recipes/recipe.h"

#include <algorithm>

#include "core/face/lips.h"
#include "core/face/recipes/drive.h"

namespace facewire {
namespace {

class Room {
public:
    float take(const Parts& parts, float wanted) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (parts[index]) {
                wanted = std::min(wanted, left_[index]);
            }
        }
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (parts[index]) {
                left_[index] -= wanted;
            }
        }
        return wanted;
    }

private:
    std::array<float, kPartNames.size()> left_{1, 1, 1};
};

// The blink belongs to no group: a weaker squint must not keep the eyes from closing.
double settingFor(Feature feature, const RecipeStrengths& strengths) {
    switch (feature) {
        case Feature::Jaw:
        case Feature::Vowels:
            return strengths.mouth;
        case Feature::Smile:
        case Feature::Frown:
            return strengths.smile;
        case Feature::Brows:
            return strengths.brows;
        case Feature::Squint:
        case Feature::Wide:
            return strengths.eyes;
        default:
            return 1;
    }
}

// What both lids do is a blink, and the rest is a wink. One move may show both.
Weights withLidStrengths(Weights face, const RecipeStrengths& strengths) {
    const double both = std::min(face[shape::EyeBlinkLeft], face[shape::EyeBlinkRight]);
    for (const auto& [lid, wink] : {std::pair(shape::EyeBlinkLeft, slot::WinkLeft),
                                    std::pair(shape::EyeBlinkRight, slot::WinkRight)}) {
        face[lid] = static_cast<float>(both * strengths.ofSlot[slot::Blink] +
                                       (face[lid] - both) * strengths.ofSlot[wink]);
    }
    return face;
}

template <typename Drive>
Weights valuesByDrive(const std::vector<Move>& moves, const RecipeStrengths& strengths,
                      const Drive& drive) {
    Weights values{};
    Room room;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Move& move = moves[index];
        const double own = move.slot && !isLidSlot(*move.slot) ? strengths.ofSlot[*move.slot] : 1;
        float value = std::min(1.F, drive(move) * move.strength *
                                        static_cast<float>(own * settingFor(move.does, strengths)));
        for (const std::size_t earlier : move.minus) {
            value -= values[earlier];
        }
        values[index] = room.take(move.shares, std::max(0.F, value));
    }
    return values;
}

}  // namespace

bool Move::isOpeningShape() const {
    return std::ranges::any_of(kOpeningShapes, [this](std::size_t shape) {
        // A move that serves both sides of one of ARKit's pairs is named without a side.
        const std::string_view whole = kShapeNames[shape];
        return whole == name || (whole.starts_with(name) && whole.substr(name.size()) == "Left");
    });
}

bool Move::isMade() const {
    return std::ranges::any_of(shapes, &ShapeTarget::isMade);
}

bool Move::isOf(std::size_t slotIndex) const {
    const bool goesByFeature = slotIndex == slot::Blink || slotIndex == slot::Extras;
    return goesByFeature ? does == slotAt(slotIndex).does : slot == slotIndex;
}

Weights Recipe::valuesFor(const Weights& tracked, const RecipeStrengths& strengths,
                          const FaceReading& reading) const {
    Weights face = withLidStrengths(tracked, strengths);
    // Without ARKit's mouthClose, nothing would shut the lips over ARKit's own jaw.
    const auto ownJaw = std::ranges::find(moves, kShapeNames[shape::JawOpen], &Move::name);
    if (ownJaw != moves.end() && !follows(shape::MouthClose)) {
        face[shape::JawOpen] = std::max(0.F, face[shape::JawOpen] - face[shape::MouthClose]);
    }
    const auto drive = [&](const Move& move) { return driveOf(move, face, reading); };
    return withJawGivingWay(*this, valuesByDrive(moves, strengths, drive));
}

Weights Recipe::valuesFor(const Weights& tracked, const RecipeStrengths& strengths) const {
    return valuesFor(tracked, strengths,
                     {.lipGap = lipGapOf(tracked), .lipsArePosed = poseOfLips(tracked)});
}

Weights Recipe::valuesAsWritten(const Weights& tracked, const RecipeStrengths& strengths) const {
    const Weights face = withLidStrengths(tracked, strengths);
    return valuesByDrive(moves, strengths,
                         [&](const Move& move) { return driveAsWritten(move, face); });
}

Weights Recipe::withinShares(Weights values) const {
    Room room;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        values[index] = room.take(moves[index].shares, values[index]);
    }
    return values;
}

bool Recipe::isWithinShares(const Weights& values) const {
    constexpr float kRounding = 0.0015F;
    return std::ranges::equal(values, withinShares(values),
                              [](float value, float cut) { return value - cut < kRounding; });
}

float Recipe::eyesClosedAmount(const Weights& values) const {
    float amount = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        amount += moves[index].eyesClosedAmount * values[index];
    }
    return std::min(amount, 1.F);
}

Weights Recipe::faceBehind(const Weights& values) const {
    Weights face{};
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Move& move = moves[index];
        float value = values[index];
        for (const std::size_t earlier : move.minus) {
            value += values[earlier];
        }
        for (const Sum& terms : move.from) {
            float main = 0;
            for (const Term& term : terms) {
                main = std::max(main, term.factor);
            }
            for (const Term& term : terms) {
                if (term.factor == main) {
                    face[term.shape] =
                        std::clamp(weightBehind(move, term.shape, value), face[term.shape], 1.F);
                }
            }
        }
    }
    return face;
}

bool haveSameShapes(const Recipe& one, const Recipe& other) {
    return std::ranges::equal(one.moves, other.moves, [](const Move& a, const Move& b) {
        return a.name == b.name && a.shapes == b.shapes;
    });
}

std::vector<std::size_t> shownMoves(const Recipe& recipe) {
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        if (!recipe.moves[index].shapes.empty()) {
            shown.push_back(index);
        }
    }
    if (shown.empty() && !recipe.moves.empty()) {
        shown.push_back(0);
    }
    return shown;
}

bool Recipe::hasMadeShapes() const {
    return std::ranges::any_of(moves, &Move::isMade);
}

bool Recipe::follows(std::size_t arkitShape) const {
    return std::ranges::any_of(moves, [&](const Move& move) {
        return std::ranges::any_of(move.from, [&](const Sum& terms) {
            return std::ranges::count(terms, arkitShape, &Term::shape) > 0;
        });
    });
}

}  // namespace facewire
