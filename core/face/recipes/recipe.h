#pragma once

#include <array>
#include <bitset>
#include <map>
#include <string>
#include <vector>

#include "core/face/recipes/face_reading.h"
#include "core/face/recipes/slots.h"

namespace facewire {

// The name of each blendshape that Facewire makes starts with it.
inline constexpr std::string_view kMadePrefix = "Facewire.";

// One of the avatar's blendshapes, and how much of it a move shows at its fullest.
struct ShapeTarget {
    std::string mesh;
    std::string shape;
    float weight = 1;

    bool isMade() const { return shape.starts_with(kMadePrefix); }
    bool operator==(const ShapeTarget&) const = default;
};
using ShapeTargets = std::vector<ShapeTarget>;

// A mesh's path and the name of one of its blendshapes.
using ShapeName = std::pair<std::string, std::string>;

// Each 0..1.
using ShapeValues = std::map<ShapeName, float>;

// What a move adds at its fullest to a blendshape that rests at `rest`. A lid must still close
// exactly, and anything else gets its share of the way that is left.
inline float spanAbove(float rest, float weight, bool movesALid) {
    return movesALid && weight > rest ? weight - rest : weight * (1 - rest);
}

// Parts of the face whose moves may add up to 1 and no more.
namespace part {
enum Index : std::size_t { LeftLid, RightLid, Mouth };
}
inline constexpr std::array<std::string_view, 3> kPartNames{"leftLid", "rightLid", "mouth"};
using Parts = std::bitset<kPartNames.size()>;

struct Term {
    std::size_t shape = 0;  // ARKit's.
    float factor = 1;

    bool operator==(const Term&) const = default;
};
using Sum = std::vector<Term>;

// One number, 0..1, that the tracked face gives and the avatar shows.
struct Move {
    std::string name;
    Feature does = Feature::Lips;
    std::vector<Sum> from{};  // The least of these counts.
    float start = 0;          // It gives 0 up to here,
    float full = 1;           // and 1 from here on.
    float strength = 1;
    std::vector<std::size_t> minus{};  // Earlier moves, which already show that much of it.
    Parts shares{};                    // It gets only the room that earlier moves have left there.
    ShapeTargets shapes{};
    float eyesClosedAmount = 0;  // The share of it that closes the lids through VRChat.

    std::optional<std::size_t> slot{};  // It follows from the name.

    bool movesALid() const { return shares[part::LeftLid] || shares[part::RightLid]; }
    bool isTalk() const { return facewire::isTalk(does); }
    bool opensTheMouth() const { return isTalk() || shares[part::Mouth]; }
    bool isOpeningShape() const;  // Whether it is one of kOpeningShapes.
    bool isMade() const;
    bool isOf(std::size_t slotIndex) const;  // Whether it does that slot's work.
    bool operator==(const Move&) const = default;
};

// The user's settings, which multiply the moves' own strengths.
struct RecipeStrengths {
    double mouth = 1;
    double smile = 1;
    double brows = 1;
    double eyes = 1;
    std::array<double, kSlotCount> ofSlot = [] {
        std::array<double, kSlotCount> full{};
        full.fill(1);
        return full;
    }();
};

// The moves' values travel in a Weights, in the place of ARKit's shapes.
inline constexpr std::size_t kMaxMoves = kShapeCount;

// How the tracked face moves an avatar's own blendshapes. No method allocates.
struct Recipe {
    std::vector<Move> moves;

    Weights valuesFor(const Weights& tracked, const RecipeStrengths& strengths,
                      const FaceReading& reading) const;

    // For a still pose of the usual talker.
    Weights valuesFor(const Weights& tracked, const RecipeStrengths& strengths = {}) const;

    // By the file's numbers alone. Tables are fitted to these, so that a recipe keeps its layout,
    // and with it the user's edits, when the reading of faces improves.
    Weights valuesAsWritten(const Weights& tracked, const RecipeStrengths& strengths = {}) const;

    // Cuts each value down to the room that its parts have left.
    Weights withinShares(Weights values) const;
    bool isWithinShares(const Weights& values) const;

    // For VRChat's own lids.
    float eyesClosedAmount(const Weights& values) const;

    // A tracked face that would give about these values, for drawing what other players see.
    Weights faceBehind(const Weights& values) const;

    bool follows(std::size_t arkitShape) const;
    bool hasMadeShapes() const;

    bool operator==(const Recipe&) const = default;
};

// Whether two recipes move the same blendshapes, so that one upload serves both.
bool haveSameShapes(const Recipe& one, const Recipe& other);

// The moves that have blendshapes. Only they are sent to the decoder. If none has, it is the first
// alone: an avatar that only turns its head still needs an Int, whose name tells its layout.
std::vector<std::size_t> shownMoves(const Recipe& recipe);

}  // namespace facewire
