#include "core/avatar/fitting/anchor_poses.h"

#include <algorithm>

namespace facewire {
namespace {

// No strength is further than 0.125 from one of these or from 0.
constexpr std::array kLevels{0.25F, 0.5F, 0.75F, 1.F};

// Left and right are directions here, and no face goes both ways at once.
bool isSideways(std::size_t index) {
    return index == shape::JawLeft || index == shape::MouthLeft;
}

// A slit is easy to see, so a winking lid must close whatever the other eye does.
void addWinks(std::vector<Weights>& poses) {
    for (const std::size_t other : {shape::EyeBlinkRight, shape::EyeWideRight}) {
        for (const float level : {0.12F, 0.25F, 0.4F, 0.55F, 0.7F, 0.9F}) {
            Weights pose{};
            pose[shape::EyeBlinkLeft] = 1;
            pose[other] = level;
            poses.push_back(pose);
            poses.push_back(mirrored(pose));
        }
    }
}

}  // namespace

std::vector<Weights> anchorPoses(const Region& region) {
    std::vector<Weights> poses(1);
    for (const std::size_t index : region) {
        const bool leadsPair = index < mirroredShape(index) && !isSideways(index);
        for (const float level : kLevels) {
            Weights pose{};
            pose[index] = level;
            poses.push_back(pose);
            if (leadsPair) {
                pose[mirroredShape(index)] = level;
                poses.push_back(pose);
            }
        }
    }
    if (std::ranges::any_of(region, isLid)) {
        addWinks(poses);
    }
    return poses;
}

}  // namespace facewire
