#pragma once

#include <algorithm>

#include "core/avatar/read/project/fx_controller.h"

namespace facewire::gestures {

// VRChat's eight gestures by their numbers, then a fist whose trigger is not pulled.
inline constexpr std::size_t kHandShapes = 9;
inline constexpr std::size_t kFist = 1;
inline constexpr std::size_t kLooseFist = 8;

inline constexpr std::array<const char*, 2> kHandParameters{"GestureLeft", "GestureRight"};
inline constexpr std::array<const char*, 2> kPullParameters{"GestureLeftWeight",
                                                            "GestureRightWeight"};

// What an expression takes from VRChat while it shows.
struct GestureFace {
    bool animatesEyes = false;
    bool animatesMouth = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a comparison for a pointer.
    auto operator<=>(const GestureFace&) const = default;
};

// While the parameter has this value, no gesture shows an expression.
struct Lock {
    std::string parameter;
    project::ParameterType type = project::ParameterType::Bool;
    float value = 0;
};

// What the avatar's own animator does to its face.
struct GestureFaces {
    // By the left hand, then the right.
    std::array<std::array<std::optional<GestureFace>, kHandShapes>, kHandShapes> expressions{};
    std::array<bool, 2> handIsFloat{};  // As the controller declares its parameter.
    std::vector<Lock> locks;
    bool setsTracking = false;  // A gesture tells VRChat who has the eyes or the mouth.
    bool holdsEyes = false;     // It leaves the eyes on Animation while the hands are idle.

    // Each with its weight while the hands are idle.
    ShapeValues resting;       // All that are above 0.
    ShapeValues blinkShapes;   // Those that blink by themselves.
    ShapeValues ownShapes;     // Those that only gestures change,
    ShapeValues sharedShapes;  // and those that a toggle or a contact changes too.

    bool hasExpressions() const {
        return std::ranges::any_of(expressions, [](const auto& row) {
            return std::ranges::any_of(row, [](const auto& face) { return face.has_value(); });
        });
    }
};

// The blendshapes that are part of the face, and whether each closes a lid.
using FaceShapes = std::map<ShapeName, bool>;

// `resting` is the prefab's. It throws TooComplex for a controller past the limit.
GestureFaces learnGestures(const project::FxController& fx, const FaceShapes& face,
                           const ShapeValues& resting);

}  // namespace facewire::gestures
