#pragma once

#include <array>

#include "core/face/layouts/layout.h"
#include "core/face/lips.h"

// How a decoder shares the mouth with VRChat's lip sync. The exporter builds it from these, and
// the preview imitates it.
namespace facewire {

// Above this, VRChat's Voice counts as heard.
inline constexpr float kHeardVoice = 0.03F;

// The voice takes the opening quickly, keeps it between words, and gives it back slowly.
inline constexpr float kVoiceTakesSeconds = 0.06F;
inline constexpr float kVoiceKeepsSeconds = 0.35F;
inline constexpr float kVoiceGivesSeconds = 0.25F;

// By the numbers of VRChat's Viseme. Their blendshapes' usual names start with "vrc.v_".
inline constexpr std::array<std::string_view, 15> kVisemeNames{
    "sil", "pp", "ff", "th", "dd", "kk", "ch", "ss", "nn", "rr", "aa", "e", "ih", "oh", "ou"};
inline constexpr std::size_t kFirstVowelViseme = 10;

// The mouth at one moment while lip sync is on. The default is silence.
struct SpokenMouth {
    float trackedOpening = 1;  // The share that tracking still has.
    std::array<float, kVisemeNames.size()> visemes{};
};

// Whether it would open the mouth a second time beside a viseme.
bool doublesAViseme(const Move& move);

// The same, of an entry of PoseTable::shapes.
bool doublesAViseme(const Layout& layout, std::size_t shape);

// Whether its mouth has only vowels, and not ARKit's jaw. VRChat's visemes talk better than those.
bool talksInVowels(const Recipe& recipe);

// Whether it can open the mouth, and close the eyes. What it cannot do is left to VRChat.
bool hasJaw(const Recipe& recipe);
bool hasBlink(const Recipe& recipe);

}  // namespace facewire
