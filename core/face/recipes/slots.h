#pragma once

#include <span>
#include <vector>

#include "core/base/phrase.h"
#include "core/face/shapes.h"

// What a face can do. Each thing is one row of the table in slots.cpp, and is called a slot, since
// an avatar's shapes are put into it.
namespace facewire {

// The rows, in the order in which the window shows them.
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

    // Only made shapes fill these.
    Smirk,
    MouthSideways,
    JawSideways,
    UpperLip,
    LowerLip,
    FrownOnOneSide,
    OneBrowUp,
    OneBrowDown,
    OuterBrows,

    // The rows from here on have no strength of their own.
    Extras,    // The shapes that only expressions show, such as a blush.
    HalfLids,  // A shape's name can say these two, but no move is made of them.
    Consonant,
};
inline constexpr Index FirstMade = Smirk;
}  // namespace slot

inline constexpr std::size_t kSlotCount = slot::Extras;  // Those with a strength.
inline constexpr std::size_t kRowsOfSlots = slot::Consonant + 1;

// The groups that slots fall into. A recipe's file gives each move's as "does".
enum class Feature {
    Blink,
    Wink,
    Squint,
    Wide,
    Jaw,
    Vowels,
    Smile,
    Frown,
    Brows,
    Tongue,
    Cheeks,
    Gaze,
    Lips,
    Extra  // No tracked shape moves it. Expressions do.
};
inline constexpr std::array<std::string_view, 14> kFeatureNames{
    "blink", "wink",  "squint", "wide",   "jaw",  "vowels", "smile",
    "frown", "brows", "tongue", "cheeks", "gaze", "lips",   "extra"};

constexpr bool closesLids(Feature feature) {
    return feature == Feature::Blink || feature == Feature::Wink;
}

// Whether lip sync does the same.
constexpr bool isTalk(Feature feature) {
    return feature == Feature::Jaw || feature == Feature::Vowels;
}

struct Slot {
    slot::Index index;
    // Its word in recipes, choices, the keys of settings, and the resources. It never changes.
    std::string_view name;
    Feature does;
    Phrase title{};    // On its row in the window.
    Phrase ability{};  // In the list of what will move, where slots may share an entry.
    // Those of ARKit's shapes that do its work on an avatar that has them.
    std::vector<std::size_t> arkitShapes{};
    std::size_t nearestShape = 0;  // The one that is most like it, which lends it search words.
    std::optional<slot::Index> opensFrom{};      // It is that vowel with the jaw open.
    std::vector<std::string_view> sidedMoves{};  // Moves that do its work under other names.
    std::vector<std::string_view> madeMoves{};   // The same, of made shapes.
};

std::span<const Slot> allSlots();
const Slot& slotAt(std::size_t index);

// The slot that a move of this name belongs to, if any.
std::optional<std::size_t> slotOfMove(std::string_view name);

Feature featureOf(std::size_t arkitShape);

// A tracked face that does it fully.
Weights poseOf(std::size_t slot);

constexpr bool isMadeSlot(std::size_t index) {
    return index >= slot::FirstMade && index < kSlotCount;
}

// Whether it is made, and has a move for the left and one for the right.
bool isOfOneSide(std::size_t index);

constexpr bool isLidSlot(std::size_t index) {
    return index <= slot::WinkRight;
}

}  // namespace facewire
