#include "core/avatar/write/description.h"

#include <map>
#include <stdexcept>

namespace facewire::avatar {
namespace {

void collectClips(const AnimatorMotion& motion, std::map<std::string, const Clip*>& clips) {
    for (const AnimatorMotion& child : motion.children) {
        collectClips(child, clips);
    }
    if (motion.kind != AnimatorMotion::Kind::Clip) {
        return;
    }
    const Clip* known = clips.try_emplace(motion.clip.name, &motion.clip).first->second;
    if (*known != motion.clip) {
        throw std::logic_error("Two different clips are named " + known->name);
    }
}

}  // namespace

int syncedBits(const std::vector<AvatarParameter>& parameters) {
    int bits = 0;
    for (const AvatarParameter& parameter : parameters) {
        if (parameter.synced) {
            bits += parameter.type == ValueType::Bool ? 1 : 8;
        }
    }
    return bits;
}

std::vector<const Clip*> clipsOf(const Description& description) {
    std::map<std::string, const Clip*> byName;
    for (const AnimatorController& controller : description.controllers) {
        for (const Layer& layer : controller.layers) {
            for (const State& state : layer.states) {
                collectClips(state.motion, byName);
            }
        }
    }
    std::vector<const Clip*> clips;
    clips.reserve(byName.size());
    for (const auto& entry : byName) {
        clips.push_back(entry.second);
    }
    return clips;
}

}  // namespace facewire::avatar
