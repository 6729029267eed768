#pragma once

#include <span>

#include "core/avatar/read/models/geometry.h"
#include "core/avatar/rigging/expression_names.h"
#include "core/face/recipes/recipe.h"

namespace facewire::rigging {

// Shapes with this likeness are taken for copies of each other.
inline constexpr float kLikenessOfCopy = 0.97F;
// It takes this much where a name says that the shape is something else.
inline constexpr float kLikenessAgainstItsName = 0.995F;

// Every mean here weighs a vertex by its squared offset. Those that speak of sides and heights
// hold once the points are in the face's own space.
struct Summary {
    float energy = 0;  // The sum of squared offsets.
    float travel = 0;  // The RMS offset.
    Vec3 centre;
    float spread = 0;
    Vec3 push;  // The mean offset.

    float aside = 0;  // The mean distance from the centre plane.
    float asideSpread = 0;
    float heightSpread = 0;
    float leftShare = 0;
    float descent = 0;  // How far down those vertices go that go down.
    float risingShare = 0;
    float depthShare = 0;  // Of the energy, in moving forwards or backwards.
    float rigidity = 0;    // 1 if all its vertices move alike.

    bool isOn(Side side) const;
};

// As a pupil, a brow or the teeth do. Lids and lips bend.
bool movesInOnePiece(const Summary& is);

Summary summarise(const Offsets& offsets, std::span<const Vec3> points);

// One expression of the model: a blendshape, with its parts on other meshes, or a VRM's preset.
struct Movement {
    ShapeTargets targets;
    ExpressionName name;
    Offsets offsets{};
    Summary is{};
    bool isClip = false;
    ShapeTargets ofVrchat{};  // Those of its targets that VRChat writes.
    // It is VRChat's, or has a viseme's usual name and may become so.
    bool isAvoided = false;
    bool isEyelids = false;  // VRChat blinks with it.
    bool isOfFaceMesh = true;
    Feelings feelingsOfClips{};
    std::vector<Offsets> parts{};  // Of each target, if it has several and is no clip.
};
using Movements = std::vector<Movement>;

template <typename Test>
std::vector<const Movement*> those(const Movements& movements, Test isWanted) {
    std::vector<const Movement*> wanted;
    for (const Movement& movement : movements) {
        if (isWanted(movement)) {
            wanted.push_back(&movement);
        }
    }
    return wanted;
}

// The sum of the products of their offsets, over the vertices that both move.
float overlap(const Offsets& one, const Offsets& other);

// How much of `reference` is in `movement`: 1 if all of it, and below 0 if the reverse.
float amountOf(const Movement& reference, const Movement& movement);

// 1 if they differ only in size.
float likeness(const Movement& one, const Movement& other);

// What keeps a shape that has this amount of another from going further than that one.
float weightToMatch(float amount);

// The share of the energy of `movement` that lies on vertices which `region` moves by at least
// `least` of its travel.
float shareOn(const Movement& region, float least, const Movement& movement);

// The margin makes the first of equal shapes win, whatever the rounding.
bool beats(float score, float highest);

// Whether one is the other, or the other's left or right half.
bool areSameOnASide(const Movement& one, const Movement& other);

// The one of `others` that best does the same on the other side. Null if none does.
const Movement* mirrorOf(const Movement& movement, std::span<const Movement* const> others);

void addTo(Offsets& sum, const Offsets& added, float weight);
ShapeTargets scaled(ShapeTargets targets, float factor);

}  // namespace facewire::rigging
