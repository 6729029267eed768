#pragma once

#include <optional>

#include "core/codec/layout.h"
#include "core/face/face.h"
#include "core/settings/settings.h"

namespace facewire {

// Another player's copy of the face: the Ints at VRChat's sync rate, through the decoder.
class ViewerModel {
public:
    ViewerModel(Layout layout, const AvatarSettings& avatar, double syncRate);

    // `wearer` gives the head and the gaze. Call it for each frame, in order of time.
    const Face& advance(double now, const PackedFace& packed, const Face& wearer);

private:
    void receive(const PackedFace& packed, const Face& wearer);
    void smooth(double seconds);

    Layout layout_;
    double lidSmoothing_;
    double faceSmoothing_;
    double syncRate_;
    bool blinksThroughVrchat_;
    std::optional<double> start_;
    double time_ = 0;
    double syncsDone_ = 0;
    Face target_;
    Face shown_;  // With a recipe, its weights are the moves'.
    Face asArkit_;
    Weights fadeFrom_{};
    Weights faded_{};  // How far each cross-fade between states has come, 0..1.
};

}  // namespace facewire
