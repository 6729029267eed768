#pragma once

#include <vector>

#include "core/routes/avatar_info.h"
#include "core/routes/route.h"
#include "core/routes/unified.h"

namespace facewire {

// For an avatar that was set up for VRCFaceTracking's v2 parameters, under any prefix.
class VrcftRoute : public Route {
public:
    explicit VrcftRoute(const std::vector<AvatarInput>& inputs);

    // Whether any of the inputs is such a parameter.
    bool drivesAnything() const { return !drives_.empty(); }

    std::span<const Message> messages(const PipelineOutput& output,
                                      const RouteState& state) override;
    bool voiceCanShareMouth() const override;

    // How one parameter shows its expression.
    struct Drive {
        enum class Form { Float, High, Low, Bit, Sign };

        Expression expression;
        Form form;
        std::string channel;  // The parameter's name without a bit's number or "Negative".
        unsigned bit = 0;     // 1, 2, 4 and so on.
        unsigned levels = 1;  // 2 to the power of the channel's bits.
        bool hasSign = false;
    };

private:
    enum class Extra { EyesActive, LipsActive, Visemes, Gaze, Lids };

    void countBits();
    Message::Value visemesValue(PipelineOutput::Mouth mouth);
    void addExtras(const std::vector<AvatarInput>& inputs);

    // The messages are those of the drives, then those of the extras.
    std::vector<Drive> drives_;
    std::vector<Extra> extras_;
    std::vector<Message> messages_;
    bool hasSetVisemes_ = false;
    double trackedAt_ = -HUGE_VAL;
};

// What to assume of an avatar that cannot be read: the common ARKit template, and the head.
std::vector<AvatarInput> vrcftTemplateInputs();

}  // namespace facewire
