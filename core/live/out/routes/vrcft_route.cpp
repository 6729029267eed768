#include "core/live/out/routes/vrcft_route.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "core/live/out/routes/native_eyes.h"

namespace facewire {
namespace {

using Drive = VrcftParameter;
using Type = AvatarInput::Type;

// The avatar drops the mouth at once when told to, so the blend to rest must be over by then.
constexpr double kLipSyncAfter = 1;

Message::Value valueOf(const Drive& drive, float value) {
    switch (drive.form) {
        case Drive::Form::Float:
            return weightValue(value);
        case Drive::Form::High:
            return value >= 0.5F;
        case Drive::Form::Low:
            return value < 0.5F;
        case Drive::Form::Sign:
            return value < 0;
        case Drive::Form::Bit:
            break;
    }
    const float size = drive.hasSign ? std::abs(value) : std::max(value, 0.F);
    const auto code = static_cast<unsigned>(size * static_cast<float>(drive.levels));
    return (std::min(code, drive.levels - 1) & drive.bit) != 0;
}

}  // namespace

VrcftRoute::VrcftRoute(const std::vector<AvatarInput>& inputs)
    : drives_(findVrcftParameters(inputs)) {
    for (const Drive& drive : drives_) {
        messages_.push_back({drive.address});
        hasOwnGaze_ = hasOwnGaze_ || drive.expression.group == UnifiedExpression::Group::Gaze;
        hasOwnLids_ = hasOwnLids_ || drive.expression.group == UnifiedExpression::Group::Lids;
    }
    addExtras(inputs);
}

void VrcftRoute::addExtras(const std::vector<AvatarInput>& inputs) {
    constexpr std::array<std::pair<std::string_view, Extra>, 4> kFlags{
        {{"EyeTrackingActive", Extra::EyesActive},
         {"LipTrackingActive", Extra::LipsActive},
         {"ExpressionTrackingActive", Extra::LipsActive},
         {"VisemesEnable", Extra::Visemes}}};
    for (const AvatarInput& input : inputs) {
        for (const auto& [name, extra] : kFlags) {
            if (input.type == Type::Bool && isCalled(input, name)) {
                extras_.push_back(extra);
                messages_.push_back({.address = input.address, .alsoInMenu = true});
            }
        }
    }
    extras_.insert(extras_.end(), {Extra::Gaze, Extra::Lids});
    messages_.insert(messages_.end(), {{kGazeAddress}, {kLidsAddress}});
}

std::span<const Message> VrcftRoute::messages(const PipelineOutput& output,
                                              const RouteState& state) {
    const BothSides face(withGazeAngles(output.face));
    // Bits are what other players see, so they get the blink that is held for them.
    const BothSides synced(Face{output.synced, face.left.angles});
    if (output.tracked) {
        trackedAt_ = output.time;
    }

    auto next = messages_.begin();
    for (const Drive& drive : drives_) {
        const bool isFloat = drive.form == Drive::Form::Float;
        (next++)->value = valueOf(drive, drive.expression.of(isFloat ? face : synced));
    }
    for (const Extra extra : extras_) {
        Message::Value& value = (next++)->value;
        if (extra == Extra::Gaze) {
            value = hasOwnGaze_ && state.eyesSwitchedOn ? Message::Value()
                                                        : gazeValue(face.left.angles);
        } else if (extra == Extra::Lids) {
            value = hasOwnLids_ && state.eyesSwitchedOn ? Message::Value()
                                                        : lidsValue(output.face.weights);
        } else if (extra == Extra::Visemes) {
            value = visemesValue(output.mouth);
        } else {
            const bool hasMouth = output.time - trackedAt_ < kLipSyncAfter &&
                                  output.mouth != PipelineOutput::Mouth::Voice;
            value = state.active && (extra == Extra::EyesActive || hasMouth);
        }
    }
    return messages_;
}

bool VrcftRoute::voiceCanShareMouth() const {
    return std::ranges::count(extras_, Extra::Visemes) > 0;
}

// It is the wearer's own toggle, so only hybrid lip sync touches it.
Message::Value VrcftRoute::visemesValue(PipelineOutput::Mouth mouth) {
    const bool speaks = mouth == PipelineOutput::Mouth::HybridSpeaking;
    const bool wasOn = hasSetVisemes_;
    hasSetVisemes_ = speaks;
    return speaks || wasOn || mouth == PipelineOutput::Mouth::HybridSilent ? speaks
                                                                           : Message::Value();
}

std::vector<AvatarInput> vrcftTemplateInputs() {
    std::vector<AvatarInput> inputs;
    const auto add = [&](const std::string& name, Type type) {
        inputs.push_back({name, std::string(kParameterPrefix) + name, type});
    };
    const auto addChannels = [&](std::string_view names, const std::vector<std::string>& bools) {
        while (!names.empty()) {
            const std::string name = "FT/v2/" + std::string(takeUntil(names, ' '));
            add(name, Type::Float);
            for (const std::string& suffix : bools) {
                add(name + suffix, Type::Bool);
            }
        }
    };
    addChannels(
        "EyeLeftX EyeRightX EyeY EyeLidLeft EyeLidRight JawOpen MouthClosed Head/Pitch Head/Yaw "
        "Head/Roll",
        {});
    addChannels("BrowExpressionLeft BrowExpressionRight JawX MouthX SmileFrownLeft SmileFrownRight",
                {"1", "2", "4", "Negative"});
    addChannels(
        "EyeSquintLeft EyeSquintRight NoseSneer CheekPuffLeft JawForward LipSuckUpper LipSuckLower "
        "LipFunnel LipPucker MouthUpperUpLeft MouthUpperUpRight MouthLowerDown MouthStretchLeft "
        "MouthStretchRight MouthRaiserUpper MouthRaiserLower MouthPress TongueOut",
        {"1", "2", "4"});
    add("EyeTrackingActive", Type::Bool);
    add("LipTrackingActive", Type::Bool);
    return inputs;
}

}  // namespace facewire
