#include "tests/simulator/native_face.h"

#include <algorithm>

#include "tests/simulator/project.h"

namespace facewire::simulator {
namespace {

constexpr std::size_t kGazeKeys = 8;
constexpr std::size_t kEyeKeys = 10;
constexpr std::size_t kFirstMouthKey = 34;
constexpr std::size_t kAfterMouthKeys = 98;
constexpr std::size_t kVisemes = 15;

// Users report these.
constexpr double kSenderTimeOutSeconds = 2;
constexpr double kBlinkPeriodSeconds = 3;
constexpr double kShutSeconds = 0.1;

void demand(bool isSo, const std::string& fault) {
    if (!isSo) {
        throw Fault(fault);
    }
}

// The paths of a list's items.
std::vector<std::string> itemsOf(const DescriptorFields& fields, const std::string& list,
                                 std::size_t most) {
    std::vector<std::string> paths;
    while (fields.contains(list + ".count") &&
           std::to_string(paths.size()) != fields.at(list + ".count")) {
        paths.push_back(list + "." + std::to_string(paths.size()));
    }
    demand(paths.size() <= most, list + " is too long");
    return paths;
}

}  // namespace

NativeFace::NativeFace(const DescriptorFields& fields)
    : isEnabled_(fields.contains("enableFaceTracking") &&
                 fields.at("enableFaceTracking") == "True") {
    if (!isEnabled_) {
        return;
    }
    const bool looks = fields.at("enableEyeLook") == "True";
    const std::string& lids = fields.at("customEyeLookSettings.eyelidType");
    for (std::size_t index = 0; index < kTrackingKeys; ++index) {
        if (index < kGazeKeys) {
            passes_[index] =
                !looks || fields.at("customEyeLookSettings.eyeGazeMode") != "BoneRotation";
        } else if (index < kEyeKeys) {
            passes_[index] = !looks || lids == "None" || lids == "FaceTracking";
        } else {
            passes_[index] = fields.at("useAllTrackingKeys") == "True";
        }
    }
    hasVisemes_ = fields.at("lipSync") == "VisemeBlendShapeFaceTracking";
    demand(!hasVisemes_ || fields.at("visemeDampenMode") == "None", "Dampening is not simulated");
    for (const std::string& path : itemsOf(fields, "faceTrackingMeshes", 16)) {
        demand(meshes_.insert(fields.at(path)).second, "A mesh is listed twice");
    }
    for (const std::string& path : itemsOf(fields, "faceTrackingBlendshapesSetList", 128)) {
        loadSet(fields, path);
    }
    std::size_t instructions = 0;
    for (const std::string& path : itemsOf(fields, "faceTrackingParameterBehaviors", 128)) {
        loadParameterBehaviour(fields, path);
        instructions += behaviours_.back().formula.instructions();
    }
    demand(instructions <= 2048, "VRChat would skip the last behaviours");
}

void NativeFace::loadSet(const DescriptorFields& fields, const std::string& path) {
    const std::string& name = fields.at(path + ".setName");
    demand(!sets_.contains(name), "Two sets are named " + name);
    Set& set = sets_[name];
    set.goal.weight = set.weight = std::stof(fields.at(path + ".setWeight"));
    for (std::size_t input = 0; input < kTrackingKeys + kVisemes; ++input) {
        const bool isKey = input < kTrackingKeys;
        const auto entryOf = [&](const char* list) {
            std::string field = path + (isKey ? ".faceTracking" : ".viseme") + list;
            return fields.at(field += std::to_string(isKey ? input : input - kTrackingKeys));
        };
        if (const std::string shape = entryOf("BlendshapeNames."); !shape.empty()) {
            set.mappings.push_back({input, shape, std::stof(entryOf("BlendshapeMultipliers."))});
        }
    }
}

void NativeFace::loadParameterBehaviour(const DescriptorFields& fields, const std::string& path) {
    const std::string& mode = fields.at(path + ".targetMode");
    const bool forwards = mode == "ForwardToAnimator";
    demand(forwards || mode == "ApplyToBlendshape", mode + " is not simulated");
    demand(fields.at(path + ".combineMode") == "Custom" &&
               fields.at(path + ".inputTrackingKeys.count") == "0",
           "Only custom expressions are simulated");
    const ParameterBehaviour behaviour{Formula(fields.at(path + ".customExpression")),
                                       forwards ? fields.at(path + ".outputParameterName") : "",
                                       forwards ? "" : fields.at(path + ".targetBlendshapeName"),
                                       fields.at(path + ".weightBlendSetName")};
    demand(behaviour.set.empty() || sets_.contains(behaviour.set), "No set " + behaviour.set);
    demand(forwards ||
               std::ranges::count(behaviours_, behaviour.shape, &ParameterBehaviour::shape) == 0,
           "Nobody knows what two behaviours do to " + behaviour.shape);
    behaviours_.push_back(behaviour);
}

std::size_t NativeFace::operations() const {
    std::size_t all = 0;
    for (const ParameterBehaviour& behaviour : behaviours_) {
        all += behaviour.formula.operations();
    }
    for (const auto& entry : sets_) {
        all += entry.second.mappings.size() * meshes_.size();
    }
    return all;
}

void NativeFace::receive(std::span<const std::uint8_t> blob) {
    demand(blob.size() == kTrackingKeys, "VRChat ignores a blob of another size");
    std::ranges::transform(blob, received_.begin(),
                           [](std::uint8_t byte) { return static_cast<float>(byte) / 255; });
    receivedAgo_ = 0;
}

void NativeFace::syncFrom(const NativeFace& wearer) {
    received_ = wearer.received_;
    receivedAgo_ = wearer.receivedAgo_;
}

void NativeFace::change(const SetChange& change) {
    demand(sets_.contains(change.set) && change.perSecond <= 100,
           "No such change of " + change.set);
    sets_[change.set].goal = change;
}

bool NativeFace::hasSender() const {
    return receivedAgo_ < kSenderTimeOutSeconds;
}

TrackingKeys NativeFace::keysNow(bool mouthIsAnimated, bool eyesAreAnimated) const {
    TrackingKeys keys = received_;
    if (!hasSender()) {
        keys = {};
        const bool blinks =
            std::fmod(age_, kBlinkPeriodSeconds) > kBlinkPeriodSeconds - kShutSeconds;
        keys[kGazeKeys] = keys[kGazeKeys + 1] = blinks ? 1 : 0;
    }
    for (std::size_t index = 0; index < kTrackingKeys; ++index) {
        const bool isOfMouth = index >= kFirstMouthKey && index < kAfterMouthKeys;
        if (!passes_[index] || (index < kEyeKeys && eyesAreAnimated) ||
            (isOfMouth && mouthIsAnimated)) {
            keys[index] = 0;
        }
    }
    return keys;
}

void NativeFace::step(float seconds, int viseme, bool mouthIsAnimated, bool eyesAreAnimated) {
    age_ += seconds;
    receivedAgo_ += seconds;
    const TrackingKeys keys = keysNow(mouthIsAnimated, eyesAreAnimated);
    shapes_.clear();
    for (auto& [name, set] : sets_) {
        const float most = set.goal.perSecond == 0 ? 1 : set.goal.perSecond * seconds;
        set.weight += std::clamp(set.goal.weight - set.weight, -most, most);
        for (const Mapping& mapping : set.mappings) {
            const bool isSpoken =
                hasVisemes_ && !mouthIsAnimated && mapping.input == kTrackingKeys + viseme;
            const float spoken = isSpoken ? 1 : 0;
            const float input = mapping.input < kTrackingKeys ? keys[mapping.input] : spoken;
            float& shape = shapes_[mapping.shape];
            shape = std::max(shape, std::min(1.F, input * mapping.multiplier) * set.weight);
        }
    }
    for (const ParameterBehaviour& behaviour : behaviours_) {
        const float value = behaviour.formula.valueFor(keys);
        if (behaviour.shape.empty()) {
            forwarded_[behaviour.parameter] = std::clamp(value, -1.F, 1.F);
        } else {
            shapes_[behaviour.shape] = std::clamp(value, 0.F, 1.F) *
                                       (behaviour.set.empty() ? 1 : sets_.at(behaviour.set).weight);
        }
    }
}

std::optional<float> NativeFace::weightOf(const std::string& mesh, const std::string& shape) const {
    const auto found = shapes_.find(shape);
    return found == shapes_.end() || !meshes_.contains(mesh) ? std::nullopt
                                                             : std::optional(found->second);
}

}  // namespace facewire::simulator
