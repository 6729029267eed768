#include "core/avatar/decoder/decoder.h"

#include "core/avatar/decoder/animator_parameters.h"
#include "core/avatar/decoder/classic_layers.h"
#include "core/avatar/decoder/control_layers.h"
#include "core/avatar/decoder/face_layers.h"
#include "core/avatar/decoder/head_layers.h"
#include "core/routes/parameters.h"

namespace facewire::avatar {
namespace {

// These layers have no trees, so they can take on the avatar's Write Defaults.
Controller statesController(const Layout& layout, const DecoderOptions& options) {
    std::vector<Layer> layers{statusLayer(), watchdogLayer()};
    if (options.head) {
        layers.push_back(headControlLayer());
    }
    if (layout.isClassic()) {
        for (Layer& layer : classicLayers(layout, options.meshes)) {
            layers.push_back(std::move(layer));
        }
    }
    return {"Facewire FX 1", Controller::Playable::Fx, true, std::move(layers)};
}

}  // namespace

std::vector<AvatarParameter> avatarParameters(const Layout& layout, bool head) {
    std::vector<AvatarParameter> parameters;
    const auto add = [&](std::string_view name, ValueType type, bool synced) -> AvatarParameter& {
        return parameters.emplace_back(AvatarParameter{std::string(name), type, synced});
    };
    for (const PoseTable& table : layout.tables) {
        add(table.parameter, ValueType::Int, true);
    }
    add(parameter::kActive, ValueType::Bool, true);
    add(parameter::kMouthFree, ValueType::Bool, true);
    AvatarParameter& enabled = add(parameter::kEnabled, ValueType::Bool, true);
    enabled.saved = true;
    enabled.initial = 1;
    add(parameter::kLipSync, ValueType::Bool, true).saved = true;
    if (head) {
        for (const std::string_view axis : parameter::kHead) {
            add(axis, ValueType::Int, true);
        }
    }
    add(parameter::kHeartbeat, ValueType::Bool, false);
    add(parameter::kPrecise, ValueType::Bool, false);
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        add(parameter::shapeFloat(shape), ValueType::Float, false);
    }
    return parameters;
}

Description describeDecoder(const Layout& layout, const DecoderOptions& options) {
    Description description{layout.id,
                            avatarParameters(layout, options.head),
                            {{"Face Tracking", std::string(parameter::kEnabled)},
                             {"Lip Sync", std::string(parameter::kLipSync)}},
                            {}};
    std::vector<Controller>& controllers = description.controllers;
    controllers.push_back(statesController(layout, options));
    controllers.push_back(
        {"Facewire FX 2", Controller::Playable::Fx, false, faceLayers(layout, options)});
    if (options.head) {
        controllers.push_back({"Facewire Additive", Controller::Playable::Additive, false,
                               headLayers(options.smoothing)});
    }
    for (Controller& controller : controllers) {
        controller.parameters = parametersUsedBy(controller.layers);
    }
    return description;
}

}  // namespace facewire::avatar
