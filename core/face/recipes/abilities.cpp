#include "core/face/recipes/abilities.h"

#include <algorithm>

namespace facewire {
namespace {

using namespace shape;
using Kind = Ability::Kind;

constexpr float kVisible = 0.1F;

struct Trial {
    Kind kind;
    std::vector<Index> shapes;
};

const std::vector<Trial>& trials() {
    static const std::vector<Trial> all{
        {Kind::Blink, {EyeBlinkLeft, EyeBlinkRight}},
        {Kind::Wink, {EyeBlinkLeft}},
        {Kind::Wink, {EyeBlinkRight}},
        {Kind::Jaw, {JawOpen}},
        {Kind::Vowels, {MouthStretchLeft, MouthStretchRight}},
        {Kind::Vowels, {MouthPucker, MouthFunnel}},
        {Kind::Vowels, {JawOpen, MouthStretchLeft, MouthStretchRight}},
        {Kind::Vowels, {JawOpen, MouthPucker, MouthFunnel}},
        {Kind::Smile, {MouthSmileLeft, MouthSmileRight}},
        {Kind::Frown, {MouthFrownLeft, MouthFrownRight}},
        {Kind::RaisedBrows, {BrowOuterUpLeft, BrowOuterUpRight}},
        {Kind::RaisedBrows, {BrowInnerUp}},
        {Kind::LoweredBrows, {BrowDownLeft, BrowDownRight}},
        {Kind::Squint, {EyeSquintLeft, EyeSquintRight}},
        {Kind::WideEyes, {EyeWideLeft, EyeWideRight}},
        {Kind::Tongue, {TongueOut}},
        {Kind::Cheeks, {CheekPuff}}};
    return all;
}

void addMovingShapes(const Recipe& recipe, const Weights& values, Ability& ability) {
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        const Move& move = recipe.moves[index];
        if (values[index] < kVisible ||
            (ability.kind == Kind::Vowels && move.does == Feature::Jaw)) {
            continue;
        }
        for (const ShapeTarget& target : move.shapes) {
            if (std::ranges::count(ability.shapes, target.shape) == 0) {
                ability.shapes.push_back(target.shape);
            }
        }
    }
}

}  // namespace

std::vector<Ability> abilitiesOf(const Recipe& recipe) {
    std::vector<Ability> abilities(kAbilityNames.size());
    for (const Trial& trial : trials()) {
        Weights face{};
        for (const Index shape : trial.shapes) {
            face[shape] = 1;
        }
        const Weights values = recipe.valuesFor(face);
        Ability& ability = abilities.at(static_cast<std::size_t>(trial.kind));
        ability.kind = trial.kind;
        ability.usesVrchatLids = recipe.eyesClosedAmount(values) >= kVisible;
        addMovingShapes(recipe, values, ability);
    }
    return abilities;
}

}  // namespace facewire
