#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/avatar/write/description.h"
#include "core/face/recipes/recipe.h"

// What all the decoder's layers are made of.
namespace facewire::avatar {

// VRChat ignores Tracking Control just after loading, and other layers overwrite it.
inline constexpr float kReapplySeconds = 1;

// How long the face takes to make way for a gesture.
inline constexpr float kYieldFadeSeconds = 0.15F;

// A parameter that only the animator knows.
std::string internal(std::string_view name);

inline constexpr const char* kOne = "Facewire/Internal/One";    // Float, always 1.
inline constexpr const char* kTrue = "Facewire/Internal/True";  // Bool, always true.

Condition isTrue(std::string_view parameter);
Condition isFalse(std::string_view parameter);
Condition greater(std::string_view parameter, float value);
Condition less(std::string_view parameter, float value);
Condition equals(std::string_view parameter, float value);
Condition differs(std::string_view parameter, float value);

// For a Float that stands for a Bool.
inline Condition isHigh(std::string_view parameter) {
    return greater(parameter, 0.5F);
}
inline Condition isLow(std::string_view parameter) {
    return less(parameter, 0.5F);
}

// For a whole number of VRChat's. A condition must suit the type that the avatar's own controller
// gives the parameter.
Condition atLeast(std::string_view parameter, std::size_t number, bool isFloat);
Condition atMost(std::string_view parameter, std::size_t number, bool isFloat);

// Any one of them will do.
using Alternatives = std::vector<Conditions>;

// Each of the alternatives, with more conditions.
Alternatives andAlso(Alternatives alternatives, const Conditions& more);

void addTransitions(State& from, const std::string& target, const Alternatives& when,
                    float fadeSeconds);

// A driver may be skipped in a state that is left within 0.02 s. A fade cannot be interrupted, so
// this one keeps the layer in its new state for long enough.
inline constexpr float kDwellSeconds = 0.05F;

// For a state whose clip is a second long. Without a fade, an exit time would never fire.
StateTransition after(float seconds, std::string target);

// Optimisers rebuild layers that look simple, and lose keys on the way, unless a state has a
// behaviour. This driver changes nothing.
std::vector<Assignment> optimiserGuard();

Curve parameterCurve(std::string parameter, float value);

// One of the layout's shapes that the avatar has.
struct ShownShape {
    std::size_t index = 0;  // As in PoseTable::shapes.
    std::string name;
    std::string clipName;
    bool movesALid = false;
    ShapeTargets targets;
    std::vector<float> rests{};  // Of each target.
    bool yieldsToVoice = false;
    std::string room{};   // The parameter that scales it, if an expression may leave it less.
    float shutsEyes = 0;  // Its share of kEyesShut, if an expression needs that.
};
using ShownShapes = std::vector<ShownShape>;

// What showing `shape` at `weight` adds to its rest. A blendshape never gets a second curve.
void addShapeCurves(Clip& clip, const ShownShape& shape, float weight);

// Of clips with one key a curve. One clip costs a viewer less than several in a tree.
void addUp(Clip& sum, const Clip& more);

// Adds to each blendshape's curve the weight that it rests at.
Clip aboveRest(Clip clip, const ShownShapes& shapes);

Curve blendshapeCurve(const ShapeName& shape, float weight);

AnimatorMotion play(Clip clip);

// A second of no effect. With Write Defaults off, a state without a clip disturbs other layers.
AnimatorMotion nothing();

AnimatorMotion tree1D(std::string name, std::string parameter,
                      std::vector<AnimatorMotion> children);
AnimatorMotion at(float threshold, AnimatorMotion child);

AnimatorMotion directTree(std::string name, std::vector<AnimatorMotion> children);
AnimatorMotion weighed(std::string parameter, AnimatorMotion child);

// A Direct tree that is the plain sum of its children. Where weights add up to less than 1, Unity
// fills in a default, which a station can corrupt; so the tree gets a full-weight clip of zeros.
AnimatorMotion sumTree(const std::string& name, std::vector<AnimatorMotion> children);

// Zeros for all that `motion` animates.
Clip zerosFor(std::string name, const AnimatorMotion& motion);

}  // namespace facewire::avatar
