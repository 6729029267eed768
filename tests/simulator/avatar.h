#pragma once

#include <set>
#include <variant>

#include "tests/simulator/animator.h"
#include "tests/simulator/native_face.h"
#include "tests/simulator/upload.h"

namespace facewire::simulator {

using OscValue = std::variant<int, float, bool>;

struct AvatarOptions {
    bool local = true;  // The wearer's own copy, rather than another player's.
    UploadOptions upload{};
    Filler filler = Filler::Default;
    DescriptorFields native{};  // As a build script has left them, if it has set any.
};

// One client's copy of an avatar that has the prefab on it:
//
//     Avatar avatar(loadPrefab(importPackage(file), Tool::ModularAvatar));
//     avatar.receive("Facewire/Active", true);
//     avatar.run(1);
//     avatar.blendshape("Body", "jawOpen");
class Avatar {
public:
    explicit Avatar(const Prefab& prefab, const AvatarOptions& options = {});

    // From OSC. A parameter that is not declared is ignored, and one of another type is a Fault.
    void receive(const std::string& parameter, OscValue value);
    void toggle(const std::string& menuPath, bool on);
    void setBuiltIn(const std::string& name, float value);

    // VRChat's /tracking/eye/EyesClosedAmount.
    void receiveEyesClosed(float amount) { ownFace_.receiveEyesClosed(amount); }

    // VRChat's /tracking/face/v1.
    void receiveFace(std::span<const std::uint8_t> blob) { native_.receive(blob); }
    const NativeFace& nativeFace() const { return native_; }

    // What this client hears of the wearer from now on. It is not synced: each has its own sound.
    void hear(float voice, int viseme);

    // One network update: takes the wearer's synced and built-in parameters.
    void syncFrom(const Avatar& wearer);

    void step(float seconds);
    void run(double seconds, int framesPerSecond = 60);

    // Whether the parameter Viseme stops with the shapes while the mouth is on Animation. Users
    // report that it does, and the decoder must not depend on it.
    void setVisemeFreezes(bool freezes) { visemeFreezes_ = freezes; }

    // 0..1, with what VRChat writes.
    float blendshape(const std::string& mesh, const std::string& name,
                     Account account = Account::ClipWins) const;
    float muscle(const std::string& name) const { return additive_.value(name); }
    float parameter(const std::string& name) const;

    // Whether Tracking Control has given "Head", "Eyes", "Mouth" and so on to the animator.
    bool isAnimated(const std::string& part) const;
    // As a behaviour in one of the avatar's own layers would.
    void setAnimated(const std::string& part, bool animated, Owner owner = Owner::Avatar);

    Animator& fx() { return fx_; }
    Animator& additive() { return additive_; }

private:
    Avatar(const Prefab& prefab, const AvatarOptions& options, Upload controllers);
    void set(const std::string& name, float value);
    void apply(const Behaviour& behaviour);

    std::map<std::string, ExpressionParameter> declared_;
    std::map<std::string, std::string> toggles_;
    bool local_;
    Animator fx_;
    Animator additive_;
    std::map<std::string, float> values_;
    std::set<std::string> builtIns_;
    std::set<std::pair<std::string, Owner>> animatedParts_;
    OwnFace ownFace_;
    NativeFace native_;
    bool visemeFreezes_ = true;
    double age_ = 0;
};

}  // namespace facewire::simulator
