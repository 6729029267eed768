#include "tests/harness/phone_apps.h"

#include <bit>
#include <cctype>
#include <cmath>
#include <cstdint>
#include <numbers>

#include <fmt/format.h>

#include "core/base/text.h"
#include "tests/harness/osc_bytes.h"

namespace facewire::test {
namespace {

// A star stands for Left, then Right.
constexpr std::string_view kLiveLinkOrder =
    "EyeBlinkLeft EyeLookDownLeft EyeLookInLeft EyeLookOutLeft EyeLookUpLeft EyeSquintLeft "
    "EyeWideLeft EyeBlinkRight EyeLookDownRight EyeLookInRight EyeLookOutRight EyeLookUpRight "
    "EyeSquintRight EyeWideRight JawForward Jaw* JawOpen MouthClose MouthFunnel MouthPucker Mouth* "
    "MouthSmile* MouthFrown* MouthDimple* MouthStretch* MouthRollLower MouthRollUpper "
    "MouthShrugLower MouthShrugUpper MouthPress* MouthLowerDown* MouthUpperUp* BrowDown* "
    "BrowInnerUp BrowOuterUp* CheekPuff CheekSquint* NoseSneer* TongueOut";

std::string real(float value) {
    return bigEndian(std::bit_cast<std::uint32_t>(value));
}

}  // namespace

std::string facemotion3dText(const Face& face, bool tracked) {
    std::string text = fmt::format("trackingStatus&{:d}|", tracked);
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        text += fmt::format("{}&{}|", kShapeNames[index],
                            std::lround(face.weights[mirroredShape(index)] * 100));
    }
    const Angles& a = face.angles;
    return text +
           fmt::format("FM_SAD&-3|笑い&7|=head#{},{},{},0,0,-0.2|rightEye#{},{},0|leftEye#{},{},0|",
                       a[0], a[1], a[2], a[3], a[4], a[5], a[6]);
}

std::string liveLinkPacket(const Face& face, bool tracked) {
    std::string packet = "\x06" + bigEndian(3) + "ABC" + bigEndian(6) + "iPhone" + bigEndian(1234) +
                         real(0.5F) + bigEndian(60) + bigEndian(1);
    if (!tracked) {
        return packet;
    }
    packet += static_cast<char>(61);
    for (std::string_view rest = kLiveLinkOrder; !rest.empty();) {
        const std::string name(takeUntil(rest, ' '));
        const std::string stem = name.substr(0, name.size() - 1);
        for (const std::string& one :
             name.ends_with('*') ? std::vector{stem + "Left", stem + "Right"} : std::vector{name}) {
            packet += real(face.weights[findShape(one).value()]);
        }
    }
    const Angles& a = face.angles;
    for (const float degrees : {-a[1], -a[0], -a[2]}) {
        packet += real(degrees / 50);
    }
    for (const float degrees : {a[6], a[5], 0.F, a[4], a[3], 0.F}) {
        packet += real(degrees * std::numbers::pi_v<float> / 180);
    }
    return packet;
}

std::string vTubeStudioJson(const Face& face, bool tracked) {
    std::vector<std::string> shapes;
    for (std::size_t index = 0; tracked && index < kShapeCount; ++index) {
        std::string name(kShapeNames[index]);
        name[0] = static_cast<char>(std::toupper(name[0]));
        shapes.push_back(
            fmt::format(R"({{"k":"{}","v":{}}})", name, face.weights[mirroredShape(index)]));
    }
    const Angles& a = face.angles;
    return fmt::format(
        R"({{"Timestamp":1700000000000,"Hotkey":-1,"FaceFound":{},"Rotation":{{"x":{},"y":{},"z":{}}},)"
        R"("Position":{{"x":1,"y":2,"z":3}},"EyeLeft":{{"x":{},"y":{},"z":0}},)"
        R"("EyeRight":{{"x":{},"y":{},"z":0}},"BlendShapes":[{}]}})",
        tracked, a[1], a[0], a[2], a[5], a[6], a[3], a[4], joined(shapes, ","));
}

std::string metaHumanPacket() {
    constexpr char kControls = 120;
    return std::string{1, 0, 2, 0, 'i', 'd'} + std::string(16, '\1') + std::string{kControls, 0} +
           std::string(2 * kControls + 24, '\2');
}

}  // namespace facewire::test
