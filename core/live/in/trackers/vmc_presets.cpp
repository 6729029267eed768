#include "core/live/in/trackers/vmc_presets.h"

#include <algorithm>

#include "core/base/text.h"

namespace facewire {
namespace {

using namespace shape;

struct Part {
    std::size_t preset;
    std::size_t shape;
    float weight;
    bool onBothSides = true;
};

// Each preset's main shape comes first.
constexpr auto kParts = std::to_array<Part>({
    {preset::A, JawOpen, 0.8F},
    {preset::A, MouthLowerDownLeft, 0.3F},
    {preset::I, MouthStretchLeft, 0.6F},
    {preset::I, JawOpen, 0.1F},
    {preset::I, MouthLowerDownLeft, 0.4F},
    {preset::U, MouthPucker, 0.8F},
    {preset::U, JawOpen, 0.1F},
    {preset::E, JawOpen, 0.35F},
    {preset::E, MouthStretchLeft, 0.4F},
    {preset::E, MouthUpperUpLeft, 0.3F},
    {preset::O, JawOpen, 0.45F},
    {preset::O, MouthFunnel, 0.7F},
    {preset::Blink, EyeBlinkLeft, 1},
    {preset::BlinkLeft, EyeBlinkLeft, 1, false},
    {preset::BlinkRight, EyeBlinkRight, 1, false},
    {preset::Joy, MouthSmileLeft, 0.9F},
    {preset::Joy, CheekSquintLeft, 0.5F},
    {preset::Joy, EyeSquintLeft, 0.6F},
    {preset::Fun, MouthSmileLeft, 0.7F},
    {preset::Angry, BrowDownLeft, 0.9F},
    {preset::Angry, NoseSneerLeft, 0.3F},
    {preset::Sorrow, BrowInnerUp, 0.8F},
    {preset::Sorrow, MouthFrownLeft, 0.7F},
    {preset::LookUp, EyeLookUpLeft, 1},
    {preset::LookDown, EyeLookDownLeft, 1},
    {preset::LookLeft, EyeLookOutLeft, 1, false},
    {preset::LookLeft, EyeLookInRight, 1, false},
    {preset::LookRight, EyeLookInLeft, 1, false},
    {preset::LookRight, EyeLookOutRight, 1, false},
    {preset::Surprised, BrowInnerUp, 0.9F},
    {preset::Surprised, BrowOuterUpLeft, 0.9F},
    {preset::Surprised, EyeWideLeft, 0.8F},
    {preset::BrowsUp, BrowInnerUp, 1},
    {preset::BrowsUp, BrowOuterUpLeft, 1},
    {preset::BrowsDown, BrowDownLeft, 1},
});

// VRM 1 has the first. The brows are VSeeFace's, and models spell them in several ways.
constexpr auto kMorePresetNames = std::to_array<std::pair<std::string_view, std::size_t>>({
    {"surprised", preset::Surprised},
    {"Brows up", preset::BrowsUp},
    {"BrowsUp", preset::BrowsUp},
    {"Brows_up", preset::BrowsUp},
    {"Brows down", preset::BrowsDown},
    {"BrowsDown", preset::BrowsDown},
    {"Brows_down", preset::BrowsDown},
});

// A relaxed face shows a little of most shapes.
float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.F, 1.F);
}

}  // namespace

std::optional<std::size_t> findPreset(std::string_view name) {
    for (std::size_t index = 0; index < kPresetCount; ++index) {
        if (equalsIgnoringCase(name, kPresetNames[0][index]) ||
            equalsIgnoringCase(name, kPresetNames[1][index])) {
            return index;
        }
    }
    for (const auto& [known, index] : kMorePresetNames) {
        if (equalsIgnoringCase(name, known)) {
            return index;
        }
    }
    return std::nullopt;
}

PresetWeights presetsOf(const Weights& face) {
    const auto both = [&](std::size_t left) {
        return (face[left] + face[mirroredShape(left)]) / 2;
    };
    PresetWeights presets{};

    const float open = ramp(face[JawOpen] - face[MouthClose], 0.05F, 0.8F);
    const float round = ramp(std::max(face[MouthFunnel], face[MouthPucker]), 0.2F, 0.7F);
    const float wide = (1 - round) * ramp(both(MouthStretchLeft), 0.2F, 0.6F);
    const float halfOpen = std::min(1.F, 2 * open);
    presets[preset::A] = (1 - round - wide) * open;
    presets[preset::I] = wide * (1 - halfOpen);
    presets[preset::E] = wide * halfOpen;
    presets[preset::U] = round * (1 - halfOpen);
    presets[preset::O] = round * halfOpen;

    const float blink = presets[preset::Blink] = std::min(face[EyeBlinkLeft], face[EyeBlinkRight]);
    presets[preset::BlinkLeft] = face[EyeBlinkLeft] - blink;
    presets[preset::BlinkRight] = face[EyeBlinkRight] - blink;

    // These move the whole face, lids too. Joy shuts them on most models, so Fun has the smile.
    const float lidRoom = 1 - std::max(face[EyeBlinkLeft], face[EyeBlinkRight]) / 2;
    const float smile = ramp(both(MouthSmileLeft), 0.1F, 0.8F);
    const float sorrow = (1 - smile) * ramp(both(MouthFrownLeft), 0.2F, 0.7F);
    presets[preset::Fun] = lidRoom * smile;
    presets[preset::Sorrow] = lidRoom * sorrow;
    presets[preset::Angry] = lidRoom * (1 - smile - sorrow) * ramp(both(BrowDownLeft), 0.3F, 0.9F);

    presets[preset::LookUp] = both(EyeLookUpLeft);
    presets[preset::LookDown] = both(EyeLookDownLeft);
    presets[preset::LookLeft] = (face[EyeLookOutLeft] + face[EyeLookInRight]) / 2;
    presets[preset::LookRight] = (face[EyeLookInLeft] + face[EyeLookOutRight]) / 2;
    return presets;
}

FaceFrame frameOf(const ReadPresets& presets, const Channels& taken) {
    FaceFrame frame{.face = {}, .channels = {}};
    std::bitset<kReadPresetCount> counts;
    for (std::size_t row = 0; row < kParts.size(); ++row) {
        const Part& part = kParts[row];
        const std::size_t other =
            part.onBothSides && hasSide(part.shape) ? mirroredShape(part.shape) : part.shape;
        if (row == 0 || kParts[row - 1].preset != part.preset) {
            counts[part.preset] =
                presets.given[part.preset] && !(taken[part.shape] && taken[other]);
        }
        if (!counts[part.preset]) {
            continue;
        }
        const auto add = [&](std::size_t index) {
            float& weight = frame.face.weights[index];
            weight = std::min(1.F, weight + part.weight * presets.weights[part.preset]);
            frame.channels.set(index);
        };
        add(part.shape);
        if (other != part.shape) {
            add(other);
        }
    }
    return frame;
}

}  // namespace facewire
