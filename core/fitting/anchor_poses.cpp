#include "core/fitting/anchor_poses.h"

namespace facewire {
namespace {

// No strength is further than 0.125 from one of these or from 0.
constexpr std::array kLevels{0.25F, 0.5F, 0.75F, 1.F};

// Left and right are directions here, and no face goes both ways at once.
bool isSideways(std::size_t index) {
    return index == shape::JawLeft || index == shape::MouthLeft;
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
    return poses;
}

}  // namespace facewire
