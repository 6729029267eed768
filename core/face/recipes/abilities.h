#pragma once

#include "core/face/recipes/recipe.h"

namespace facewire {

// Something that a performer does, and what a recipe makes of it.
struct Ability {
    enum class Kind {
        Blink,
        Wink,
        Jaw,
        Vowels,
        Smile,
        Frown,
        RaisedBrows,
        LoweredBrows,
        Squint,
        WideEyes,
        Tongue,
        Cheeks
    };

    Kind kind = Kind::Blink;
    std::vector<std::string> shapes;  // The blendshapes that move, each name once.
    bool usesVrchatLids = false;

    bool works() const { return !shapes.empty() || usesVrchatLids; }
};

inline constexpr std::array<std::string_view, 12> kAbilityNames{
    "blink",        "wink",          "jaw",    "vowels",    "smile",  "frown",
    "raised brows", "lowered brows", "squint", "wide eyes", "tongue", "puffed cheeks"};

// Each kind once, in order. They are found by trying faces, so they hold for an edited recipe too.
std::vector<Ability> abilitiesOf(const Recipe& recipe);

}  // namespace facewire
