#pragma once

#include <vector>

#include "core/live/out/routes/avatar_info.h"
#include "core/live/out/routes/route.h"
#include "core/live/out/routes/vrcft_parameters.h"

namespace facewire {

// For an avatar that was set up for VRCFaceTracking.
class VrcftRoute : public Route {
public:
    explicit VrcftRoute(const std::vector<AvatarInput>& inputs);

    // Whether any of the inputs is such a parameter.
    bool drivesAnything() const { return !drives_.empty(); }

    std::span<const Message> messages(const PipelineOutput& output,
                                      const RouteState& state) override;
    bool voiceCanShareMouth() const override;

private:
    enum class Extra { EyesActive, LipsActive, Visemes, Gaze, Lids };

    Message::Value visemesValue(PipelineOutput::Mouth mouth);
    void addExtras(const std::vector<AvatarInput>& inputs);

    // The messages are those of the drives, then those of the extras.
    std::vector<VrcftParameter> drives_;
    std::vector<Extra> extras_;
    std::vector<Message> messages_;
    bool hasOwnGaze_ = false;
    bool hasOwnLids_ = false;
    bool hasSetVisemes_ = false;
    double trackedAt_ = -HUGE_VAL;
};

// What to assume of an avatar that cannot be read: the common ARKit template, and the head.
std::vector<AvatarInput> vrcftTemplateInputs();

}  // namespace facewire
