#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace facewire {

// The keys that all hold one value.
struct Carrier {
    std::size_t shape = 0;  // One of ARKit's, or a move of the recipe.
    std::vector<std::size_t> keys;

    bool operator==(const Carrier&) const = default;
};

// An expression shows as much as the least of its keys. No two have more than one key in common, so
// a fade from one to another shows no third.
using ExpressionKeys = std::array<std::size_t, 3>;

// Where Facewire puts its values among the keys of VRChat's own face tracking, for an avatar that
// was exported to read them there. Every other key holds the plain tracked face.
struct NativeMapping {
    std::size_t sendingKey = 0;     // At 1, it tells the avatar that the keys follow this mapping.
    std::size_t freesMouthKey = 0;  // At 1, lip sync may move the mouth.
    std::size_t eyesClosedKey = 0;  // What is asked of the lids in the avatar's descriptor.
    bool hasLidBones = false;  // They obey the lids' own keys, which then hold that amount too.
    std::vector<Carrier> carriers{};
    std::vector<ExpressionKeys> expressions{};  // For each of the layout's.

    bool operator==(const NativeMapping&) const = default;
};

}  // namespace facewire
