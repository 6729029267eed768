#pragma once

#include <optional>

#include "core/face/face.h"

namespace facewire {

// VRM's preset expressions, which every VRM model has.
namespace preset {
enum Index : std::size_t {
    A,
    I,
    U,
    E,
    O,
    Blink,
    BlinkLeft,
    BlinkRight,
    Joy,
    Fun,
    Angry,
    Sorrow,
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
    // These are only read. Not every model has them.
    Surprised,
    BrowsUp,
    BrowsDown
};
}

inline constexpr std::size_t kPresetCount = 16;
using PresetWeights = std::array<float, kPresetCount>;

inline constexpr std::size_t kReadPresetCount = preset::BrowsDown + 1;

// What a sender has said of them.
struct ReadPresets {
    std::array<float, kReadPresetCount> weights{};
    std::bitset<kReadPresetCount> given;
};

// In VRM 0, then in VRM 1.
inline constexpr std::array<std::array<std::string_view, kPresetCount>, 2> kPresetNames{
    {{"A", "I", "U", "E", "O", "Blink", "Blink_L", "Blink_R", "Joy", "Fun", "Angry", "Sorrow",
      "LookUp", "LookDown", "LookLeft", "LookRight"},
     {"aa", "ih", "ou", "ee", "oh", "blink", "blinkLeft", "blinkRight", "happy", "relaxed", "angry",
      "sad", "lookUp", "lookDown", "lookLeft", "lookRight"}}};

// By either name, in any letter case.
std::optional<std::size_t> findPreset(std::string_view name);

// The vowels share the mouth and the blinks each lid, so that no sum goes past one of them.
PresetWeights presetsOf(const Weights& face);

// The shapes that the presets make. One whose main shape is `taken` only repeats what that says,
// and is left out.
FaceFrame frameOf(const ReadPresets& presets, const Channels& taken);

}  // namespace facewire
