#include "net/osc/vmc_writer.h"

#include <span>

#include <osc/OscOutboundPacketStream.h>

#include "core/face/rotation.h"
#include "core/live/in/trackers/vmc_presets.h"

namespace facewire {
namespace {

constexpr std::size_t kBufferBytes = 8192;

// In metres from the parent, on a usual model. Some receivers apply them, and zeros would fold it
// up.
struct Bone {
    const char* name;
    std::array<float, 3> position;
};
constexpr Bone kHead{"Head", {0, 0.07F, 0.01F}};
constexpr Bone kLeftEye{"LeftEye", {-0.015F, 0.055F, 0.02F}};
constexpr Bone kRightEye{"RightEye", {0.015F, 0.055F, 0.02F}};

void writeBone(osc::OutboundPacketStream& stream, const Bone& bone, const Turn& turn) {
    const Quaternion q = quaternionOf(turn);
    stream << osc::BeginMessage("/VMC/Ext/Bone/Pos") << bone.name << bone.position[0]
           << bone.position[1] << bone.position[2];
    for (const double part : {q.x, q.y, q.z, q.w}) {
        stream << static_cast<float>(part);
    }
    stream << osc::EndMessage;
}

void writeValues(osc::OutboundPacketStream& stream, const std::vector<std::string>& names,
                 std::span<const float> values) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        stream << osc::BeginMessage("/VMC/Ext/Blend/Val") << names[index].c_str() << values[index]
               << osc::EndMessage;
    }
}

}  // namespace

VmcWriter::VmcWriter(const VmcSettings& settings) : settings_(settings), buffer_(kBufferBytes) {
    const bool isVrm0 = settings.names == VmcSettings::Names::Vrm0;
    if (settings.shapes != VmcSettings::Shapes::Presets) {
        for (const std::string_view name : kShapeNames) {
            char& first = shapeNames_.emplace_back(name).front();
            if (isVrm0) {
                first = static_cast<char>(first - 'a' + 'A');
            }
        }
    }
    if (settings.shapes != VmcSettings::Shapes::Arkit) {
        const auto& names = kPresetNames.at(isVrm0 ? 0 : 1);
        presetNames_.assign(names.begin(), names.end());
    }
}

std::string_view VmcWriter::write(double time, Face face) {
    if (settings_.mirror) {
        face = mirrored(face);
    }
    osc::OutboundPacketStream stream(buffer_.data(), buffer_.size());
    stream << osc::BeginBundleImmediate << osc::BeginMessage("/VMC/Ext/OK") << osc::int32{1}
           << osc::EndMessage << osc::BeginMessage("/VMC/Ext/T") << static_cast<float>(time)
           << osc::EndMessage;
    if (settings_.bones) {
        using namespace angle;
        const Angles& turns = face.angles;
        writeBone(stream, kHead, {turns[HeadPitch], turns[HeadYaw], turns[HeadRoll]});
        writeBone(stream, kLeftEye, {turns[LeftEyePitch], turns[LeftEyeYaw]});
        writeBone(stream, kRightEye, {turns[RightEyePitch], turns[RightEyeYaw]});
    }
    writeValues(stream, shapeNames_, face.weights);
    writeValues(stream, presetNames_, presetsOf(face.weights));
    stream << osc::BeginMessage("/VMC/Ext/Blend/Apply") << osc::EndMessage << osc::EndBundle;
    return {stream.Data(), stream.Size()};
}

}  // namespace facewire
