#include "core/routes/vrcft_route.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/routes/native_eyes.h"

namespace facewire {
namespace {

using Drive = VrcftRoute::Drive;
using Type = AvatarInput::Type;

constexpr std::string_view kVersionMark = "/v2/";
constexpr std::string_view kSignSuffix = "Negative";
constexpr double kHighestBit = 1U << 15U;

// The avatar drops the mouth at once when told to, so the blend to rest must be over by then.
constexpr double kLipSyncAfter = 1;

// VRCFaceTracking makes the lone Bool of a mix true below one half, and avatars are built on that.
Drive::Form formOfLoneBool(std::string_view name) {
    static const std::vector<std::string> keys = unifiedKeys();
    const bool isBasic = std::count(keys.begin(), keys.end(), name) > 0 ||
                         name.starts_with("MouthSmile") || name.starts_with("MouthSad") ||
                         name.starts_with("BrowUp") || name.starts_with("BrowDown");
    return isBasic ? Drive::Form::High : Drive::Form::Low;
}

std::optional<Drive> driveFor(const AvatarInput& input) {
    const std::string path = "/" + input.name;
    const std::size_t mark = path.rfind(kVersionMark);
    if (mark == std::string::npos || input.type == Type::Int) {
        return std::nullopt;
    }
    Drive::Form form = input.type == Type::Float
                           ? Drive::Form::Float
                           : formOfLoneBool(path.substr(mark + kVersionMark.size()));
    std::string_view channel = path;
    unsigned bit = 0;
    if (const std::size_t digits = path.find_last_not_of("0123456789") + 1;
        input.type == Type::Bool && digits < path.size()) {
        const double number = parseNumber(channel.substr(digits)).value_or(0);
        bit = number <= kHighestBit ? static_cast<unsigned>(number) : 0;
        form = Drive::Form::Bit;
        channel = channel.substr(0, digits);
    } else if (input.type == Type::Bool && channel.ends_with(kSignSuffix)) {
        form = Drive::Form::Sign;
        channel.remove_suffix(kSignSuffix.size());
    }
    const auto expression = findExpression(channel.substr(mark + kVersionMark.size()));
    if (!expression || (form == Drive::Form::Bit && !std::has_single_bit(bit))) {
        return std::nullopt;
    }
    return Drive{*expression, form, std::string(channel), bit};
}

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

VrcftRoute::VrcftRoute(const std::vector<AvatarInput>& inputs) {
    for (const AvatarInput& input : inputs) {
        if (std::optional<Drive> drive = driveFor(input)) {
            drives_.push_back(std::move(*drive));
            messages_.push_back({input.address});
        }
    }
    countBits();
    addExtras(inputs);
}

void VrcftRoute::countBits() {
    struct Channel {
        unsigned bits = 0;
        bool hasSign = false;
    };
    std::map<std::string_view, Channel> channels;
    for (const Drive& drive : drives_) {
        Channel& channel = channels[drive.channel];
        channel.bits |= drive.bit;
        channel.hasSign = channel.hasSign || drive.form == Drive::Form::Sign;
    }
    for (Drive& drive : drives_) {
        drive.levels = 1U << static_cast<unsigned>(std::popcount(channels[drive.channel].bits));
        drive.hasSign = channels[drive.channel].hasSign;
    }
}

void VrcftRoute::addExtras(const std::vector<AvatarInput>& inputs) {
    for (const AvatarInput& input : inputs) {
        const std::string_view leaf =
            std::string_view(input.name).substr(input.name.rfind('/') + 1);
        const bool isEyes = leaf == "EyeTrackingActive";
        if (input.type == Type::Bool &&
            (isEyes || leaf == "LipTrackingActive" || leaf == "ExpressionTrackingActive")) {
            extras_.push_back(isEyes ? Extra::EyesActive : Extra::LipsActive);
            messages_.push_back({.address = input.address, .alsoInMenu = true});
        } else if (input.type == Type::Bool && leaf == "VisemesEnable") {
            extras_.push_back(Extra::Visemes);
            messages_.push_back({.address = input.address, .alsoInMenu = true});
        }
    }
    const auto lacks = [this](Expression::Group group) {
        return std::none_of(drives_.begin(), drives_.end(),
                            [&](const Drive& drive) { return drive.expression.group == group; });
    };
    if (lacks(Expression::Group::Gaze)) {
        extras_.push_back(Extra::Gaze);
        messages_.push_back({kGazeAddress});
    }
    if (lacks(Expression::Group::Lids)) {
        extras_.push_back(Extra::Lids);
        messages_.push_back({kLidsAddress});
    }
}

std::span<const Message> VrcftRoute::messages(const PipelineOutput& output,
                                              const RouteState& state) {
    const BothSides face(withGazeAngles(output.face));
    // Bits are what other players see, so they get the blink that is held for them.
    const BothSides synced(Face{output.synced, face.left.angles});
    trackedAt_ = output.tracked ? output.time : trackedAt_;

    auto next = messages_.begin();
    for (const Drive& drive : drives_) {
        const bool isFloat = drive.form == Drive::Form::Float;
        (next++)->value = valueOf(drive, drive.expression.of(isFloat ? face : synced));
    }
    for (const Extra extra : extras_) {
        Message::Value& value = (next++)->value;
        if (extra == Extra::Gaze) {
            value = gazeValue(face.left.angles);
        } else if (extra == Extra::Lids) {
            value = lidsValue(output.face.weights);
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
    const bool wasOn = std::exchange(hasSetVisemes_, speaks);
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
