#include "tests/simulator/upload.h"

#include <algorithm>

namespace facewire::simulator {
namespace {

Motion gestureClip(float value) {
    const Track track{137, "Body", std::string("blendShape.") + kGestureShape, {{0, value}}};
    return {Motion::Kind::Clip, std::make_shared<const Clip>(Clip{{track}})};
}

Controller ownFx(bool writeDefaults) {
    const State idle{"Idle",
                     writeDefaults ? Motion{} : gestureClip(0),
                     writeDefaults,
                     {{1, {{{"GestureLeft"}, Condition::Equals, 1}}}}};
    const State smile{"Smile",
                      gestureClip(kGestureValue),
                      writeDefaults,
                      {{0, {{{"GestureLeft"}, Condition::NotEqual, 1}}}}};
    return {{{"GestureLeft", {Type::Int}}}, {{"Left Hand", {idle, smile}}}};
}

void giveToVrcFury(MergedController& merged) {
    for (Layer& layer : merged.controller.layers) {
        for (State& state : layer.states) {
            for (Behaviour& behaviour : state.behaviours) {
                behaviour.owner = Owner::VrcFury;
            }
        }
    }
}

// VRCFury runs after Modular Avatar.
std::vector<MergedController> inOrderOfMerging(const Prefab& prefab, const UploadOptions& options,
                                               const Controller& own) {
    std::vector<MergedController> controllers = prefab.controllers;
    // VRCFury counts the avatar's layers, with all that Modular Avatar merged, as one owner.
    if (prefab.tool == Tool::VrcFury) {
        std::ranges::for_each(controllers, giveToVrcFury);
    }
    if (options.faceEmo) {
        controllers.insert(prefab.tool == Tool::VrcFury ? controllers.begin() : controllers.end(),
                           faceEmoLayers(*options.faceEmo, own, options.descriptor.eyelids));
    }
    std::ranges::stable_sort(controllers, {}, &MergedController::priority);
    return controllers;
}

bool isSingleState(const Layer& layer) {
    return layer.states.size() == 1 && layer.states[0].transitions.empty() &&
           layer.anyState.empty();
}

// Nothing if the tool leaves the layer as it is.
std::optional<bool> writeDefaultsFor(const Layer& layer, const MergedController& merged, Tool tool,
                                     bool ofAvatar) {
    if (tool == Tool::VrcFury) {
        return ofAvatar || merged.additive || layer.hasDirectTree();
    }
    if (isSingleState(layer) && layer.hasDirectTree()) {
        return true;
    }
    return merged.matchWriteDefaults ? std::optional(ofAvatar) : std::nullopt;
}

// Replaces a motion-time layer by a 1D tree of five samples.
void optimise(Layer& layer) {
    if (!isSingleState(layer)) {
        return;
    }
    State& state = layer.states[0];
    if (!state.time || !state.motion.clip || !state.behaviours.empty()) {
        return;
    }
    Motion tree{Motion::Kind::Line, nullptr, {}, *state.time};
    for (const float position : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        Clip sample = *state.motion.clip;
        for (Track& track : sample.tracks) {
            track.keys = {{0, track.valueAt(position * sample.length)}};
        }
        tree.children.push_back({Motion::Kind::Clip, std::make_shared<const Clip>(sample)});
        tree.children.back().threshold = position;
    }
    state.motion = tree;
    state.time.reset();
}

void mergeParameters(Controller& target, const Controller& added) {
    for (const auto& [name, parameter] : added.parameters) {
        if (target.parameters.emplace(name, parameter).first->second.type != parameter.type) {
            throw Fault("Merged controllers disagree on the type of " + name);
        }
    }
}

}  // namespace

Upload upload(const Prefab& prefab, const UploadOptions& options) {
    Upload result{options.ownFx.value_or(ownFx(options.writeDefaults)),
                  {},
                  prefab.parameters,
                  options.descriptor};
    if (options.faceEmo) {
        result.parameters[options.faceEmo->emote()] = {
            .type = Type::Int, .synced = true, .bits = 8};
        result.descriptor.eyelids.clear();
    }
    for (Layer& layer : result.fx.layers) {
        for (State& state : layer.states) {
            state.writeDefaults = options.writeDefaults;
        }
    }
    for (const MergedController& merged : inOrderOfMerging(prefab, options, result.fx)) {
        Controller& target = merged.additive ? result.additive : result.fx;
        mergeParameters(target, merged.controller);
        for (Layer layer : merged.controller.layers) {
            const auto forced = writeDefaultsFor(layer, merged, prefab.tool, options.writeDefaults);
            for (State& state : layer.states) {
                state.writeDefaults = forced.value_or(state.writeDefaults);
            }
            if (options.optimise && !merged.additive) {
                optimise(layer);
            }
            target.layers.push_back(std::move(layer));
        }
    }
    return result;
}

}  // namespace facewire::simulator
