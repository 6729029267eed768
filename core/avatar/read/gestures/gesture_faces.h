#pragma once

#include <set>

#include "core/avatar/read/project/fx_controller.h"

namespace facewire::gestures {

// VRChat's eight gestures by their numbers, then a fist whose trigger is not pulled.
inline constexpr std::size_t kHandShapes = 9;
inline constexpr std::size_t kFist = 1;
inline constexpr std::size_t kLooseFist = 8;

inline constexpr std::array<const char*, 2> kHandParameters{"GestureLeft", "GestureRight"};
inline constexpr std::array<const char*, 2> kPullParameters{"GestureLeftWeight",
                                                            "GestureRightWeight"};

inline constexpr const char* kVisemeParameter = "Viseme";

// By the left hand, then the right.
template <typename Value>
using ByHands = std::array<std::array<Value, kHandShapes>, kHandShapes>;

// What an expression takes from VRChat while it shows.
struct GestureFace {
    bool animatesEyes = false;
    bool animatesMouth = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a comparison for a pointer.
    auto operator<=>(const GestureFace&) const = default;
};

// What the avatar's gestures have put on its face.
struct HandsLook {
    std::optional<GestureFace> expression{};
    bool mayHaveLeftovers = false;  // There should be none, but an earlier one may have stayed.

    // NOLINTNEXTLINE(modernize-use-nullptr): as above.
    auto operator<=>(const HandsLook&) const = default;
};

// All that the gestures so far mean for the face, now and later.
struct HandsState {
    HandsLook look;
    ByHands<std::size_t> next{};  // The state that each pair of hands leads to.

    // NOLINTNEXTLINE(modernize-use-nullptr): as above.
    auto operator<=>(const HandsState&) const = default;
};

// While the parameter has this value, the hands do not change the face.
struct Lock {
    std::string parameter;
    project::ParameterType type = project::ParameterType::Bool;
    float value = 0;
};

// What the avatar's own animator does to its face.
struct GestureFaces {
    ByHands<std::optional<GestureFace>> expressions{};  // Straight from idle hands.
    std::vector<HandsState> handsStates;                // After any order. The first is idle.
    std::array<bool, 2> handIsFloat{};                  // As the controller declares its parameter.
    bool visemeIsFloat = false;
    std::vector<Lock> locks;    // Those that clear the face,
    std::vector<Lock> freezes;  // and those that keep its expression.
    bool setsTracking = false;  // A gesture tells VRChat who has the eyes or the mouth.
    bool holdsEyes = false;     // It leaves the eyes on Animation while the hands are idle.

    // Each with its weight while the hands are idle.
    ShapeValues resting;       // All that are above 0.
    ShapeValues blinkShapes;   // Those that blink by themselves.
    ShapeValues ownShapes;     // Those that only gestures change,
    ShapeValues sharedShapes;  // and those that a toggle or a contact changes too.

    // Any that a toggle or a contact changes, and that the avatar puts back if we let go of them.
    std::set<ShapeName> toggledShapes;

    float restOf(const ShapeName& shape) const {
        const auto found = resting.find(shape);
        return found == resting.end() ? 0 : found->second;
    }
    bool hasExpressions() const { return !handsStates.empty(); }
};

// The blendshapes that are part of the face, and whether each closes a lid.
using FaceShapes = std::map<ShapeName, bool>;

// `resting` is the prefab's. It throws TooComplex for a controller past the limit.
GestureFaces learnGestures(const project::FxController& fx, const FaceShapes& face,
                           const ShapeValues& resting);

}  // namespace facewire::gestures
