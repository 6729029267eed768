#include "core/live/out/routes/unified.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace facewire {
namespace {

using namespace shape;
using Side = UnifiedExpression::Side;
using Group = UnifiedExpression::Group;

template <std::size_t Plus, std::size_t Minus>
float axis(const Face& face) {
    return face.weights[Plus] - face.weights[Minus];
}

template <std::size_t One, std::size_t Other>
float mean(const Face& face) {
    return (face.weights[One] + face.weights[Other]) / 2;
}

// The tangent, so 1 is 45 degrees. Positive is right and up.
template <std::size_t... Turns>
float gaze(const Face& face) {
    const auto tangent = [&](std::size_t turn) {
        const bool isPitch = turn == angle::LeftEyePitch || turn == angle::RightEyePitch;
        const float degrees = std::clamp(face.angles[turn], -45.F, 45.F);
        return std::tan((isPitch ? -degrees : degrees) * std::numbers::pi_v<float> / 180);
    };
    return (tangent(Turns) + ...) / sizeof...(Turns);
}

template <std::size_t Turn>
float head(const Face& face) {
    return face.angles[Turn] / 90;
}

float zero(const Face& /*face*/) {
    return 0;
}

float restingPupil(const Face& /*face*/) {
    return 0.5F;
}

float eyeOpen(const Face& face) {
    return 1 - face.weights[EyeBlinkLeft];
}

float eyeLid(const Face& face) {
    return 0.75F * eyeOpen(face) + 0.25F * face.weights[EyeWideLeft];
}

float browUp(const Face& face) {
    return 0.6F * face.weights[BrowOuterUpLeft] + 0.4F * face.weights[BrowInnerUp];
}

float browExpression(const Face& face) {
    return mean<BrowInnerUp, BrowOuterUpLeft>(face) - face.weights[BrowDownLeft];
}

float sad(const Face& face) {
    return std::max(face.weights[MouthFrownLeft], face.weights[MouthStretchLeft]);
}

float smileSad(const Face& face) {
    return face.weights[MouthSmileLeft] - sad(face);
}

float tightenerStretch(const Face& face) {
    return -face.weights[MouthStretchLeft];
}

struct Formula {
    std::string_view name;
    float (*ofLeft)(const Face&);
    Group group = Group::Face;
    Side alone = Side::Mean;  // What the name means with no side after it.
};

// Each of these may be followed by Left or Right.
constexpr Formula kSided[] = {
    {"EyeLookOut", just<EyeLookOutLeft>, Group::Gaze},
    {"EyeLookIn", just<EyeLookInLeft>, Group::Gaze},
    {"EyeLookUp", just<EyeLookUpLeft>, Group::Gaze},
    {"EyeLookDown", just<EyeLookDownLeft>, Group::Gaze},
    {"EyeClosed", just<EyeBlinkLeft>, Group::Lids},
    {"EyeOpen", eyeOpen, Group::Lids},
    {"EyeLid", eyeLid, Group::Lids},
    {"EyeSquint", just<EyeSquintLeft>, Group::Face, Side::Larger},
    {"EyesSquint", just<EyeSquintLeft>, Group::Face, Side::Larger},
    {"EyeWide", just<EyeWideLeft>, Group::Face, Side::Larger},
    {"PupilDilation", restingPupil},
    {"PupilDiameter", restingPupil},
    {"BrowPinch", just<BrowDownLeft>},
    {"BrowLowerer", just<BrowDownLeft>},
    {"BrowDown", just<BrowDownLeft>},
    {"BrowInnerUp", just<BrowInnerUp>},
    {"BrowOuterUp", just<BrowOuterUpLeft>},
    {"BrowUp", browUp},
    {"BrowExpression", browExpression},
    {"NoseSneer", just<NoseSneerLeft>},
    {"CheekSquint", just<CheekSquintLeft>},
    {"CheekPuff", just<CheekPuff>},
    {"CheekPuffSuck", just<CheekPuff>},
    {"LipSuckUpper", just<MouthRollUpper>},
    {"LipSuckLower", just<MouthRollLower>},
    {"LipSuck", mean<MouthRollUpper, MouthRollLower>},
    {"LipFunnelUpper", just<MouthFunnel>},
    {"LipFunnelLower", just<MouthFunnel>},
    {"LipFunnel", just<MouthFunnel>},
    {"LipPuckerUpper", just<MouthPucker>},
    {"LipPuckerLower", just<MouthPucker>},
    {"LipPucker", just<MouthPucker>},
    {"LipSuckFunnelUpper", axis<MouthRollUpper, MouthFunnel>},
    {"LipSuckFunnelLower", axis<MouthRollLower, MouthFunnel>},
    {"MouthUpperUp", just<MouthUpperUpLeft>},
    {"MouthUpperDeepen", just<MouthUpperUpLeft>},
    {"MouthLowerDown", just<MouthLowerDownLeft>},
    {"MouthOpen", mean<MouthUpperUpLeft, MouthLowerDownLeft>},
    {"MouthCornerPull", just<MouthSmileLeft>},
    {"MouthCornerSlant", just<MouthSmileLeft>},
    {"MouthSmile", just<MouthSmileLeft>},
    {"MouthFrown", just<MouthFrownLeft>},
    {"MouthStretch", just<MouthStretchLeft>},
    {"MouthDimple", just<MouthDimpleLeft>},
    {"MouthPress", just<MouthPressLeft>},
    {"MouthSad", sad},
    {"MouthTightenerStretch", tightenerStretch},
    {"MouthCornerY", axis<MouthSmileLeft, MouthFrownLeft>},
    {"SmileFrown", axis<MouthSmileLeft, MouthFrownLeft>},
    {"SmileSad", smileSad},
};

constexpr Formula kWhole[] = {
    {"EyeLeftX", gaze<angle::LeftEyeYaw>, Group::Gaze},
    {"EyeLeftY", gaze<angle::LeftEyePitch>, Group::Gaze},
    {"EyeRightX", gaze<angle::RightEyeYaw>, Group::Gaze},
    {"EyeRightY", gaze<angle::RightEyePitch>, Group::Gaze},
    {"EyeX", gaze<angle::LeftEyeYaw, angle::RightEyeYaw>, Group::Gaze},
    {"EyeY", gaze<angle::LeftEyePitch, angle::RightEyePitch>, Group::Gaze},
    {"JawOpen", just<JawOpen>},
    {"JawLeft", just<JawLeft>},
    {"JawRight", just<JawRight>},
    {"JawX", axis<JawRight, JawLeft>},
    {"JawForward", just<JawForward>},
    {"JawZ", just<JawForward>},
    {"MouthClosed", just<MouthClose>},
    {"MouthUpperLeft", just<MouthLeft>},
    {"MouthLowerLeft", just<MouthLeft>},
    {"MouthUpperRight", just<MouthRight>},
    {"MouthLowerRight", just<MouthRight>},
    {"MouthUpperX", axis<MouthRight, MouthLeft>},
    {"MouthLowerX", axis<MouthRight, MouthLeft>},
    {"MouthX", axis<MouthRight, MouthLeft>},
    {"MouthRaiserUpper", just<MouthShrugUpper>},
    {"MouthRaiserLower", just<MouthShrugLower>},
    {"TongueOut", just<TongueOut>},
    {"Head/Pitch", head<angle::HeadPitch>},
    {"Head/Yaw", head<angle::HeadYaw>},
    {"Head/Roll", head<angle::HeadRoll>},
    {"Head/PosX", zero},
    {"Head/PosY", zero},
    {"Head/PosZ", zero},
};

}  // namespace

BothSides::BothSides(const Face& face) : left(face), right(mirrored(face)) {
    for (Weights* weights : {&left.weights, &right.weights}) {
        Weights& side = *weights;
        side[MouthClose] = std::min(side[MouthClose], side[JawOpen]);
        side[MouthRollUpper] *= 1 - side[MouthUpperUpLeft];
        side[MouthRollLower] *= 1 - side[MouthLowerDownLeft];
    }
}

float UnifiedExpression::of(const BothSides& face) const {
    const auto valueOf = [&](Formula formula, Side which) {
        const float first = formula(which == Side::Right ? face.right : face.left);
        return which == Side::Mean     ? (first + formula(face.right)) / 2
               : which == Side::Larger ? std::max(first, formula(face.right))
                                       : first;
    };
    return std::clamp(valueOf(ofLeft, side) - (minus == nullptr ? 0 : valueOf(minus, minusSide)),
                      -1.F, 1.F);
}

std::optional<UnifiedExpression> findExpression(std::string_view name) {
    for (const Formula& formula : kWhole) {
        if (name == formula.name) {
            return UnifiedExpression{formula.ofLeft, Side::Left, formula.group};
        }
    }
    for (const Formula& formula : kSided) {
        if (!name.starts_with(formula.name)) {
            continue;
        }
        const std::string_view suffix = name.substr(formula.name.size());
        if (suffix.empty()) {
            return UnifiedExpression{formula.ofLeft, formula.alone, formula.group};
        }
        if (suffix == "Left" || suffix == "Right") {
            return UnifiedExpression{formula.ofLeft, suffix == "Left" ? Side::Left : Side::Right,
                                     formula.group};
        }
    }
    return std::nullopt;
}

}  // namespace facewire
