#pragma once

#include <optional>

#include "core/face/recipes/recipe.h"

// What an avatar's FX controller does to blendshapes. All else that it animates is left out. Every
// index points into the lists of FxController.
namespace facewire::project {

class Project;

enum class ParameterType { Float, Int, Bool };

struct FxCondition {
    enum Mode { If = 1, IfNot = 2, Greater = 3, Less = 4, Equals = 6, NotEqual = 7 };

    std::size_t parameter = 0;
    int mode = If;
    float threshold = 0;
};

struct FxTransition {
    std::optional<std::size_t> to;  // Without one, it leaves its state machine.
    std::vector<FxCondition> conditions{};
    bool waits = false;  // For an exit time.
    bool mayReenter = true;
};

// Blendshape weights are 0..1.
struct FxCurve {
    std::size_t shape = 0;
    std::vector<float> values;  // Of its keys. There is at least one.
};

struct FxMotion {
    enum class Kind { Clip, Line, Plane, Direct };
    struct Child {
        std::size_t motion = 0;
        float x = 0;  // Its threshold, or its place on the plane.
        float y = 0;
        std::size_t weight = 0;
    };

    Kind kind = Kind::Clip;
    std::vector<FxCurve> curves{};
    bool loops = false;
    std::size_t x = 0;
    std::size_t y = 0;
    std::vector<Child> children{};  // Earlier motions.
    std::string name{};             // Of a clip.
};

// A state, or a state machine.
struct FxNode {
    std::size_t layer = 0;
    std::optional<std::size_t> parent{};
    std::vector<FxTransition> transitions{};

    bool isMachine = false;
    std::vector<FxTransition> entries{};  // The last leads to its default state.

    std::size_t motion = 0;
    bool writesDefaults = true;
    std::optional<std::size_t> time{};
    std::vector<std::pair<std::size_t, float>> sets{};
    std::optional<bool> animatesEyes{};  // By Tracking Control.
    std::optional<bool> animatesMouth{};
};

struct FxLayer {
    std::size_t root = 0;
    float weight = 1;
    std::vector<FxTransition> fromAnyState{};
};

struct FxController {
    struct Parameter {
        std::string name;
        ParameterType type = ParameterType::Float;
        float initial = 0;
    };

    std::vector<Parameter> parameters{1};  // The first stands for any that is not declared.
    std::vector<ShapeName> shapes;
    std::vector<FxMotion> motions{1};  // The first animates nothing.
    std::vector<FxNode> nodes;
    std::vector<FxLayer> layers;
};

// Whatever is missing or damaged is noted and left out, even if that is the whole controller.
FxController readFxController(const std::string& guid, Project& project);

}  // namespace facewire::project
