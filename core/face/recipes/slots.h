#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/face/shapes.h"

namespace facewire {

// The things that a face can do, each of which the user can give shapes and a strength.
namespace slot {
enum Index : std::size_t {
    Blink,
    WinkLeft,
    WinkRight,
    Aa,
    Smile,
    Frown,
    BrowsUp,
    BrowsInner,
    BrowsDown,
    Squint,
    Wide,
    Ih,
    Ou,
    E,
    Oh,
    Tongue,
    Puff,
};
}  // namespace slot

inline constexpr std::size_t kSlotCount = 17;

// As the moves of resources/recipes/moves.json are named.
inline constexpr std::array<std::string_view, kSlotCount> kSlotNames{
    "blink",  "winkLeft", "winkRight", "aa", "smile", "frown", "browsUp", "browsInner", "browsDown",
    "squint", "wide",     "ih",        "ou", "e",     "oh",    "tongue",  "puff"};

constexpr bool isLidSlot(std::size_t index) {
    return index <= slot::WinkRight;
}

// Those of ARKit's shapes that do its work on an avatar that has them. "e" and "oh" have none.
const std::vector<std::size_t>& arkitShapesOf(std::size_t slot);

// The slot that a move of this name belongs to, if any.
std::optional<std::size_t> slotOfMove(std::string_view name);

// A tracked face that does it fully.
Weights poseOf(std::size_t slot);

// In the place of a slot: the blendshapes that only expressions show, such as a blush.
inline constexpr std::size_t kExtras = kSlotCount;

// The names of the blendshapes that the user has chosen, by slot.
using ShapeChoices = std::map<std::size_t, std::vector<std::string>>;

inline constexpr std::size_t kMaxChosenShapes = 8;

// The text of the setting avatar.choices: {"smile": ["にやり"], "squint": []}. Text of another form
// is a UserError.
ShapeChoices parseChoices(const std::string& text);
std::string formatChoices(const ShapeChoices& choices);

}  // namespace facewire
