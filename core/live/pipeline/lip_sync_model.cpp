#include "core/live/pipeline/lip_sync_model.h"

#include <algorithm>

namespace facewire {
namespace {

// VRChat reports only the strongest viseme, and blends them on the mesh.
constexpr double kVisemeBlendSeconds = 0.05;

struct VisemeLook {
    float jaw = 0;
    float stretch = 0;
    float pucker = 0;
};

// In the order of kVisemeNames, judged by eye.
constexpr std::array<VisemeLook, kVisemeNames.size()> kVisemeLooks{{{0, 0, 0},
                                                                    {0, 0, 0},
                                                                    {0.05F, 0.1F, 0},
                                                                    {0.15F, 0.1F, 0},
                                                                    {0.2F, 0.2F, 0},
                                                                    {0.25F, 0.2F, 0},
                                                                    {0.1F, 0, 0.4F},
                                                                    {0.05F, 0.4F, 0},
                                                                    {0.15F, 0.1F, 0},
                                                                    {0.15F, 0, 0.4F},
                                                                    {0.7F, 0, 0},
                                                                    {0.35F, 0.5F, 0},
                                                                    {0.15F, 0.6F, 0},
                                                                    {0.4F, 0, 0.6F},
                                                                    {0.1F, 0, 0.9F}}};

float movedTowards(float value, bool isOn, double step) {
    return static_cast<float>(std::clamp(value + (isOn ? step : -step), 0., 1.));
}

}  // namespace

void LipSyncModel::advance(const PipelineOutput& output) {
    const double elapsed = std::max(0., output.time - time_);
    time_ = output.time;
    if (output.voiceIsHeard) {
        heardAt_ = time_;
    }
    const bool isTracked = time_ - heardAt_ >= kVoiceKeepsSeconds;
    spoken_.trackedOpening =
        movedTowards(spoken_.trackedOpening, isTracked,
                     elapsed / (isTracked ? kVoiceGivesSeconds : kVoiceTakesSeconds));
    for (std::size_t viseme = 1; viseme < kVisemeNames.size(); ++viseme) {
        spoken_.visemes[viseme] = movedTowards(spoken_.visemes[viseme], viseme == output.viseme,
                                               elapsed / kVisemeBlendSeconds);
    }
}

bool lipSyncIsOn(const PipelineOutput& output, const std::optional<Recipe>& recipe,
                 bool avatarShares) {
    const auto isOwnJaw = [](const Move& move) {
        return move.does == Feature::Jaw && !move.shapes.empty() && !move.isMade();
    };
    return output.freesMouth(avatarShares) ||
           (recipe && std::ranges::none_of(recipe->moves, isOwnJaw));
}

Weights withSpokenMouth(Weights face, const SpokenMouth& spoken) {
    for (const std::size_t opening : kOpeningShapes) {
        face[opening] *= spoken.trackedOpening;
    }
    const auto add = [&](std::size_t shape, float more) {
        face[shape] = std::min(1.F, face[shape] + more);
    };
    for (std::size_t viseme = 0; viseme < kVisemeLooks.size(); ++viseme) {
        const VisemeLook& look = kVisemeLooks[viseme];
        const float weight = spoken.visemes[viseme];
        add(shape::JawOpen, weight * look.jaw);
        add(shape::MouthStretchLeft, weight * look.stretch);
        add(shape::MouthStretchRight, weight * look.stretch);
        add(shape::MouthPucker, weight * look.pucker);
    }
    return face;
}

}  // namespace facewire
