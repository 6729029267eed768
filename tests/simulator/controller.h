#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tests/simulator/clip.h"

namespace facewire::simulator {

enum class Type { Float, Int, Bool };

// A parameter by name. An Animator fills in where it keeps the value.
struct Input {
    std::string name;
    std::size_t slot = 0;
};

struct Motion {
    enum class Kind { Clip, Line, Direct };

    Kind kind = Kind::Clip;
    std::shared_ptr<const Clip> clip;  // Null for no motion.
    std::vector<std::size_t> slots{};  // Of the clip's tracks, filled in by an Animator.
    Input blend{};
    std::vector<Motion> children{};
    float threshold = 0;
    Input weight{};

    bool hasDirectTree() const;
};

struct Condition {
    enum Mode { If = 1, IfNot = 2, Greater = 3, Less = 4, Equals = 6, NotEqual = 7 };

    Input input;
    int mode = If;
    float threshold = 0;
};

struct Transition {
    std::size_t destination = 0;
    std::vector<Condition> conditions;
    float seconds = 0;
    std::optional<float> exitTime{};
    bool toSelf = true;
    bool ordered = true;
};

// Each owner's last Tracking Control counts, and the Animation of either wins.
enum class Owner { Avatar, VrcFury };

struct SetChange {
    std::string set;
    float weight = 0;
    float perSecond = 0;  // 0 is at once.
};

// A Parameter Driver, a Tracking Control or a Face Tracking Blendshapes Set.
struct Behaviour {
    std::vector<std::pair<std::string, float>> sets{};
    bool localOnly = false;
    std::map<std::string, bool> animated{};  // By body part, such as "Mouth".
    Owner owner = Owner::Avatar;
    std::vector<SetChange> setChanges{};
};

struct State {
    std::string name;
    Motion motion;
    bool writeDefaults = true;
    std::vector<Transition> transitions{};
    std::optional<Input> time{};
    std::vector<Behaviour> behaviours{};
};

struct Layer {
    std::string name;
    std::vector<State> states;
    std::size_t defaultState = 0;
    std::vector<Transition> anyState{};
    float weight = 1;
    bool masksHead = false;

    bool hasDirectTree() const;
};

struct Parameter {
    Type type = Type::Float;
    float initial = 0;
};

struct Controller {
    std::map<std::string, Parameter> parameters;
    std::vector<Layer> layers;
    std::map<std::string, float> sceneValues{};  // As the prefab has them, by "path|attribute".
};

// Unity plays a missing clip as no motion; for our own packages it is a Fault.
enum class MissingClips { Refuse, Skip };

class Objects;
Controller loadController(Objects& objects, const Object& controller, MissingClips missing);
Controller loadController(const Project& project, const std::string& pathEnd, MissingClips missing);

}  // namespace facewire::simulator
