#include "tests/harness/pc_trackers.h"

#include <cctype>

#include <fmt/format.h>

#include "core/base/text.h"
#include "tests/harness/osc_bytes.h"

namespace facewire::test {

std::string vmcBundle(const NamedValues& blends, std::vector<std::string> before) {
    for (const auto& [name, weight] : blends) {
        before.push_back(encodeOscList("/VMC/Ext/Blend/Val", {name, weight}));
    }
    before.push_back(encodeOscList("/VMC/Ext/Blend/Apply", {}));
    return encodeOscBundle(before);
}

std::string vmcBone(const std::string& name, float x, float y, float z, float w) {
    return encodeOscList("/VMC/Ext/Bone/Pos", {name, 0.F, 0.1F, 0.F, x, y, z, w});
}

NamedValues perfectSyncValues(const Weights& weights) {
    NamedValues values;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        std::string name(kShapeNames[index]);
        name[0] = static_cast<char>(std::toupper(name[0]));
        values[name] = weights[index];
    }
    return values;
}

std::string foxyFaceJson(const NamedValues& values) {
    std::vector<std::string> members;
    for (const auto& [name, value] : values) {
        members.push_back(fmt::format(R"("{}": {})", name, value));
    }
    return R"({"Timestamp": 1700000000000, "Config": {}, "Values": {)" + joined(members, ", ") +
           "}}";
}

std::vector<std::string> babbleMessages(const Weights& weights, const std::string& prefix) {
    std::vector<std::string> messages{
        encodeOsc(prefix + "/cheekPuffLeft", weights[shape::CheekPuff]),
        encodeOsc(prefix + "/cheekPuffRight", weights[shape::CheekPuff]),
        encodeOsc(prefix + "/tongueRoll", 0.F)};
    for (std::size_t index = shape::JawForward; index < kShapeCount; ++index) {
        messages.push_back(
            encodeOsc(prefix + "/" + std::string(kShapeNames[index]), weights[index]));
    }
    return messages;
}

std::vector<std::string> eyeTrackVrMessages(EyeTrackVrForm form, TrackedEye left,
                                            TrackedEye right) {
    const auto parameter = [](const std::string& name, float value) {
        return encodeOsc("/avatar/parameters/" + name, value);
    };
    if (form == EyeTrackVrForm::Native) {
        return {
            encodeOsc("/tracking/eye/EyesClosedAmount", 1 - (left.openness + right.openness) / 2),
            encodeOscList("/tracking/eye/LeftRightVec",
                          {left.x, left.y, 1.F, right.x, right.y, 1.F})};
    }
    if (form == EyeTrackVrForm::V1) {
        return {parameter("LeftEyeLidExpandedSqueeze", left.openness),
                parameter("LeftEyeX", left.x),
                parameter("RightEyeLidExpandedSqueeze", right.openness),
                parameter("RightEyeX", right.x),
                parameter("EyesY", (left.y + right.y) / 2),
                parameter("EyesDilation", 0.5F)};
    }
    return {parameter("v2/EyeLidLeft", left.openness), parameter("v2/EyeLeftX", left.x),
            parameter("v2/EyeLeftY", left.y),          parameter("v2/EyeLidRight", right.openness),
            parameter("v2/EyeRightX", right.x),        parameter("v2/EyeRightY", right.y),
            parameter("v2/PupilDilation", 0.5F)};
}

}  // namespace facewire::test
