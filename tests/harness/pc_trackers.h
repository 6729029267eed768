#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/face/face.h"

// What the trackers that run on a PC send, written from their descriptions.
namespace facewire::test {

using NamedValues = std::map<std::string, float>;

// One bundle that ends in Apply. `before` are whole OSC messages.
std::string vmcBundle(const NamedValues& blends, std::vector<std::string> before = {});
std::string vmcBone(const std::string& name, float x, float y, float z, float w);

// The 52, spelt as a VRM 0 model has them.
NamedValues perfectSyncValues(const Weights& weights);

std::string foxyFaceJson(const NamedValues& values);

// A datagram for each of its mouth shapes.
std::vector<std::string> babbleMessages(const Weights& weights, const std::string& prefix = "");

// The three forms of EyeTrackVR's output, for two eyes. Its gaze counts right and up.
enum class EyeTrackVrForm { Native, V1, V2 };
struct TrackedEye {
    float openness = 1;
    float x = 0;
    float y = 0;
};
std::vector<std::string> eyeTrackVrMessages(EyeTrackVrForm form, TrackedEye left, TrackedEye right);

}  // namespace facewire::test
