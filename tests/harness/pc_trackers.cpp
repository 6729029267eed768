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

std::vector<std::string> babbleMessages(const Weights& weights) {
    std::vector<std::string> messages{encodeOsc("/cheekPuffLeft", weights[shape::CheekPuff]),
                                      encodeOsc("/cheekPuffRight", weights[shape::CheekPuff]),
                                      encodeOsc("/tongueRoll", 0.F)};
    for (std::size_t index = shape::JawForward; index < kShapeCount; ++index) {
        const bool isSmall = index == shape::MouthFunnel || index == shape::MouthPucker;
        messages.push_back(
            encodeOsc("/" + std::string(kShapeNames[index]), weights[index] / (isSmall ? 4.F : 1)));
    }
    return messages;
}

}  // namespace facewire::test
