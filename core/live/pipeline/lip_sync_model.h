#pragma once

#include "core/face/layouts/lip_sync.h"
#include "core/live/pipeline/output.h"

namespace facewire {

// What VRChat's lip sync and a decoder would make of the voice, for the previews.
class LipSyncModel {
public:
    // Call it for each frame, in order of time.
    void advance(const PipelineOutput& output);

    // Where lip sync is on.
    const SpokenMouth& spoken() const { return spoken_; }

private:
    SpokenMouth spoken_;
    double time_ = -HUGE_VAL;
    double heardAt_ = -HUGE_VAL;
};

// Whether lip sync is on, on a decoder. `avatarShares` as in Layout::voiceOpensMouth.
bool lipSyncIsOn(const PipelineOutput& output, const std::optional<Recipe>& recipe,
                 bool avatarShares);

// The spoken mouth in ARKit's shapes, for a drawing that has no visemes.
Weights withSpokenMouth(Weights face, const SpokenMouth& spoken);

}  // namespace facewire
