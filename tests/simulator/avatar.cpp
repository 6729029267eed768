#include "tests/simulator/avatar.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace facewire::simulator {
namespace {

// VRChat ignores Tracking Control for about this long after an avatar loads.
constexpr double kDeafSeconds = 1.5;

}  // namespace

Avatar::Avatar(const Prefab& prefab, const AvatarOptions& options)
    : Avatar(prefab, options, upload(prefab, options.upload)) {}

Avatar::Avatar(const Prefab& prefab, const AvatarOptions& options, Upload controllers)
    : declared_(std::move(controllers.parameters)),
      toggles_(prefab.toggles),
      local_(options.local),
      fx_(std::move(controllers.fx), options.filler),
      additive_(std::move(controllers.additive), options.filler),
      ownFace_(std::move(controllers.descriptor)),
      native_(options.native) {
    for (const auto& [name, declaration] : declared_) {
        set(name, declaration.initial);
    }
    set("IsLocal", local_ ? 1 : 0);
}

void Avatar::receive(const std::string& parameter, OscValue value) {
    constexpr std::array kOscTypes{Type::Int, Type::Float, Type::Bool};
    const auto found = declared_.find(parameter);
    if (found == declared_.end()) {
        return;
    }
    if (found->second.type != kOscTypes.at(value.index())) {
        throw Fault("OSC sent the wrong type to " + parameter);
    }
    set(parameter, std::visit([](auto number) { return static_cast<float>(number); }, value));
}

void Avatar::toggle(const std::string& menuPath, bool on) {
    set(toggles_.at(menuPath), on ? 1 : 0);
}

void Avatar::setBuiltIn(const std::string& name, float value) {
    builtIns_.insert(name);
    set(name, value);
}

void Avatar::hear(float voice, int viseme) {
    set("Voice", voice);
    ownFace_.hear(viseme);
}

void Avatar::syncFrom(const Avatar& wearer) {
    ownFace_.syncFrom(wearer.ownFace_);
    native_.syncFrom(wearer.native_);
    for (const auto& [name, declaration] : declared_) {
        if (declaration.synced) {
            set(name, wearer.parameter(name));
        }
    }
    for (const std::string& name : wearer.builtIns_) {
        setBuiltIn(name, wearer.parameter(name));
    }
}

void Avatar::step(float seconds) {
    age_ += seconds;
    ownFace_.step(seconds, isAnimated("Mouth"), isAnimated("Eyes"));
    set("Viseme",
        static_cast<float>(visemeFreezes_ ? ownFace_.shownViseme() : ownFace_.heardViseme()));
    if (native_.isEnabled()) {
        native_.step(seconds, ownFace_.heardViseme(), isAnimated("Mouth"), isAnimated("Eyes"));
        set("UserFaceTracking", native_.hasSender() ? 1 : 0);
        for (const auto& [name, value] : native_.forwarded()) {
            if (declared_.contains(name)) {
                set(name, value);
            }
        }
    }
    for (Animator* animator : {&additive_, &fx_}) {
        for (const Behaviour& behaviour : animator->step(seconds)) {
            apply(behaviour);
        }
    }
}

void Avatar::run(double seconds, int framesPerSecond) {
    for (long frame = std::lround(seconds * framesPerSecond); frame > 0; --frame) {
        step(1 / static_cast<float>(framesPerSecond));
    }
}

float Avatar::blendshape(const std::string& mesh, const std::string& name, Account account) const {
    if (const std::optional<float> tracked = native_.weightOf(mesh, name)) {
        return *tracked;
    }
    const std::string slot = mesh + "|blendShape." + name;
    const float value = fx_.value(slot) / 100;
    return std::clamp(ownFace_.weightOf(mesh, name, value, fx_.hasCurveFor(slot), account), 0.0F,
                      1.0F);
}

float Avatar::parameter(const std::string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? 0 : found->second;
}

bool Avatar::isAnimated(const std::string& part) const {
    return animatedParts_.contains({part, Owner::Avatar}) ||
           animatedParts_.contains({part, Owner::VrcFury});
}

void Avatar::setAnimated(const std::string& part, bool animated, Owner owner) {
    if (animated) {
        animatedParts_.emplace(part, owner);
    } else {
        animatedParts_.erase({part, owner});
    }
}

void Avatar::set(const std::string& name, float value) {
    const auto found = declared_.find(name);
    if (found != declared_.end() && found->second.synced && found->second.type == Type::Int) {
        value = std::clamp(value, 0.0F, std::exp2f(static_cast<float>(found->second.bits)) - 1);
    }
    values_[name] = value;
    fx_.set(name, value);
    additive_.set(name, value);
}

void Avatar::apply(const Behaviour& behaviour) {
    if (local_ || !behaviour.localOnly) {
        for (const auto& [name, value] : behaviour.sets) {
            set(name, value);
        }
    }
    if (age_ >= kDeafSeconds) {
        for (const SetChange& change : behaviour.setChanges) {
            native_.change(change);
        }
        for (const auto& [part, animated] : behaviour.animated) {
            setAnimated(part, animated, behaviour.owner);
        }
    }
}

}  // namespace facewire::simulator
