#pragma once

#include <optional>
#include <string>
#include <vector>

// A decoder as plain data. decoder/ builds it, and unity/ turns it into files.
namespace facewire::avatar {

enum class ValueType { Int, Float, Bool };

// What VRChat knows by name: OSC and the menu reach only these.
struct AvatarParameter {
    std::string name;
    ValueType type = ValueType::Bool;
    bool synced = false;
    bool saved = false;
    float initial = 0;
};

struct Toggle {
    std::string label;
    std::string parameter;
};

// An entry of the menu that speaks to the app.
struct MenuControl {
    enum class Kind { Button, Toggle, SubMenu };

    Kind kind = Kind::Button;
    std::string label;
    std::string parameter{};
    int value = 1;
    std::vector<MenuControl> controls{};  // Of a sub menu.
};

struct Keyframe {
    float time = 0;
    float value = 0;

    bool operator==(const Keyframe&) const = default;
};

struct Curve {
    enum class Target { Blendshape, Parameter, Muscle, ObjectActive };

    Target target = Target::Parameter;
    std::string path;  // From the avatar's root; empty for a parameter or a muscle.
    std::string name;
    std::vector<Keyframe> keys;
    bool stepped = false;  // Else straight from key to key.

    bool operator==(const Curve&) const = default;
};

// A clip is known by its name, and never loops.
struct Clip {
    std::string name;
    std::vector<Curve> curves;

    bool operator==(const Clip&) const = default;
};

struct AnimatorMotion {
    enum class Kind { Clip, Tree1D, DirectTree };

    Kind kind = Kind::Clip;
    Clip clip;
    std::string name;       // Of a tree.
    std::string parameter;  // That a 1D tree follows.
    std::vector<AnimatorMotion> children;

    float threshold = 0;  // As the child of a 1D tree.
    std::string weight;   // As the child of a Direct tree: the parameter that weighs it.
};

struct Condition {
    enum class Test { IsTrue, IsFalse, Greater, Less, Equals, NotEquals };

    std::string parameter;
    Test test = Test::IsTrue;
    float value = 0;
};

// All of them must hold.
using Conditions = std::vector<Condition>;

struct StateTransition {
    std::string target;
    Conditions conditions;
    float fadeSeconds = 0;
    std::optional<float> exitTime{};  // In lengths of the state's clip.
};

struct Assignment {
    std::string parameter;
    ValueType type = ValueType::Bool;
    float value = 0;
};

// What moves a part of the body, as VRChat's Tracking Control sets it.
enum class Control { Unchanged, Tracking, Animation };

struct TrackingControl {
    Control head = Control::Unchanged;
    Control eyes = Control::Unchanged;
    Control mouth = Control::Unchanged;

    bool operator==(const TrackingControl&) const = default;
};

// Takes one of the sets of VRChat's own face tracking to a weight.
struct SetWeight {
    std::string set;
    float weight = 0;
    float seconds = 0;  // For the whole way from 0 to 1.
};

struct State {
    std::string name;
    AnimatorMotion motion;
    std::vector<StateTransition> transitions{};
    std::string timeParameter{};       // If set, it is the clip's position, 0..1.
    std::vector<Assignment> driver{};  // Set on entry.
    bool driverIsLocal = false;        // It runs on the wearer's client alone.
    TrackingControl tracking{};
    std::vector<SetWeight> setWeights{};  // On entry.
};

struct Layer {
    std::string name;
    std::vector<State> states;  // The first is the default.
    std::vector<StateTransition> fromAnyState{};
    bool headOnly = false;  // Masked to the head's muscles.
};

struct AnimatorParameter {
    std::string name;
    ValueType type = ValueType::Float;
    float initial = 0;
};

// Every state has Write Defaults on.
struct AnimatorController {
    enum class Playable { Fx, Additive };

    std::string name;
    Playable playable = Playable::Fx;
    bool matchWriteDefaults = false;  // Whether an installer should change that to the avatar's.
    std::vector<Layer> layers;
    std::vector<AnimatorParameter> parameters{};
};

// A blendshape that the build script mixes, and that VRChat's own face tracking then moves.
struct NativeShape {
    struct Part {
        std::string mesh;
        std::string shape;
        float weight = 1;  // It may be negative.
    };

    std::string name;
    std::string formula;
    std::string set;  // Whose weight scales it, if any.
    std::vector<Part> parts{};
    std::optional<int> eyelid{};  // It is a copy of that one of the descriptor's three Eyelids.
};

struct ForwardedParameter {
    std::string name;
    std::string formula;
};

// What the build script sets up in the avatar's descriptor.
struct NativeFace {
    std::vector<NativeShape> shapes;
    std::vector<ForwardedParameter> forwarded;
    bool takesVisemes = false;      // Into a set, so that they can be turned off.
    bool shapesAreGuessed = false;  // No model was read, so a mesh may lack some of them.
    bool isVrm = false;
};

struct Description {
    std::string layoutId;
    std::vector<AvatarParameter> parameters;
    std::vector<Toggle> toggles;
    std::vector<AnimatorController> controllers;  // In the order of merging.
    std::vector<MenuControl> menu{};              // It follows the toggles.
    bool hasVrcFuryPrefab = true;
    std::string data{};        // For Facewire on another PC. Nothing in Unity refers to it.
    std::string scriptData{};  // What the build script is to do. Empty if none is needed.
    std::optional<NativeFace> native{};
};

int syncedBits(const std::vector<AvatarParameter>& parameters);

// Each clip once, by name. The pointers are into `description`.
std::vector<const Clip*> clipsOf(const Description& description);

// In the format of docs/development/decoder.md.
std::string formatDescription(const Description& description);

}  // namespace facewire::avatar
