#include "core/avatar/write/decoder/parts.h"

#include <algorithm>

namespace facewire::avatar {
namespace {

constexpr float kFullBlendshape = 100;

void addOnce(Clip& clip, Curve curve) {
    const bool known = std::any_of(clip.curves.begin(), clip.curves.end(), [&](const Curve& other) {
        return other.target == curve.target && other.name == curve.name && other.path == curve.path;
    });
    if (!known) {
        clip.curves.push_back(std::move(curve));
    }
}

void addZeros(Clip& zeros, const AnimatorMotion& motion) {
    for (const Curve& curve : motion.clip.curves) {
        addOnce(zeros, {curve.target, curve.path, curve.name, {{0, 0}}});
    }
    for (const AnimatorMotion& child : motion.children) {
        addZeros(zeros, child);
    }
}

}  // namespace

std::string internal(std::string_view name) {
    return "Facewire/Internal/" + std::string(name);
}

Condition isTrue(std::string_view parameter) {
    return {std::string(parameter), Condition::Test::IsTrue};
}

Condition isFalse(std::string_view parameter) {
    return {std::string(parameter), Condition::Test::IsFalse};
}

Condition greater(std::string_view parameter, float value) {
    return {std::string(parameter), Condition::Test::Greater, value};
}

Condition less(std::string_view parameter, float value) {
    return {std::string(parameter), Condition::Test::Less, value};
}

Condition equals(std::string_view parameter, float value) {
    return {std::string(parameter), Condition::Test::Equals, value};
}

Condition differs(std::string_view parameter, float value) {
    return {std::string(parameter), Condition::Test::NotEquals, value};
}

Condition atLeast(std::string_view parameter, std::size_t number, bool isFloat) {
    return greater(parameter, static_cast<float>(number) - (isFloat ? 0.5F : 1));
}

Condition atMost(std::string_view parameter, std::size_t number, bool isFloat) {
    return less(parameter, static_cast<float>(number) + (isFloat ? 0.5F : 1));
}

Alternatives andAlso(Alternatives alternatives, const Conditions& more) {
    for (Conditions& conditions : alternatives) {
        conditions.insert(conditions.end(), more.begin(), more.end());
    }
    return alternatives;
}

void addTransitions(State& from, const std::string& target, const Alternatives& when,
                    float fadeSeconds) {
    for (const Conditions& conditions : when) {
        from.transitions.push_back({target, conditions, fadeSeconds});
    }
}

StateTransition after(float seconds, std::string target) {
    return {std::move(target), {}, kDwellSeconds, seconds};
}

std::vector<Assignment> optimiserGuard() {
    return {{kTrue, ValueType::Bool, 1}};
}

Curve parameterCurve(std::string parameter, float value) {
    return {Curve::Target::Parameter, "", std::move(parameter), {{0, value}}};
}

Curve blendshapeCurve(const ShapeName& shape, float weight) {
    return {Curve::Target::Blendshape, shape.first, shape.second, {{0, weight * kFullBlendshape}}};
}

void addShapeCurves(Clip& clip, const ShownShape& shape, float weight) {
    for (std::size_t index = 0; index < shape.targets.size(); ++index) {
        const ShapeTarget& target = shape.targets[index];
        addOnce(clip, blendshapeCurve(
                          {target.mesh, target.shape},
                          weight * spanAbove(shape.rests[index], target.weight, shape.movesALid)));
    }
}

void addUp(Clip& sum, const Clip& more) {
    for (const Curve& curve : more.curves) {
        const auto known = std::ranges::find_if(sum.curves, [&](const Curve& other) {
            return other.path == curve.path && other.name == curve.name;
        });
        if (known == sum.curves.end()) {
            sum.curves.push_back(curve);
        } else {
            known->keys.front().value += curve.keys.front().value;
        }
    }
}

Clip aboveRest(Clip clip, const ShownShapes& shapes) {
    ShapeValues rests;
    for (const ShownShape& shape : shapes) {
        for (std::size_t index = 0; index < shape.targets.size(); ++index) {
            rests[{shape.targets[index].mesh, shape.targets[index].shape}] = shape.rests[index];
        }
    }
    for (Curve& curve : clip.curves) {
        if (curve.target != Curve::Target::Blendshape) {
            continue;
        }
        for (Keyframe& key : curve.keys) {
            key.value += rests[{curve.path, curve.name}] * kFullBlendshape;
        }
    }
    return clip;
}

AnimatorMotion play(Clip clip) {
    AnimatorMotion motion;
    motion.clip = std::move(clip);
    return motion;
}

AnimatorMotion nothing() {
    // Tools may strip this curve, whose object does not exist. An empty clip counts as 1 s too.
    return play(
        {"Nothing", {{Curve::Target::ObjectActive, "Facewire Nothing", "", {{0, 0}, {1, 0}}}}});
}

AnimatorMotion tree1D(std::string name, std::string parameter,
                      std::vector<AnimatorMotion> children) {
    AnimatorMotion tree = directTree(std::move(name), std::move(children));
    tree.kind = AnimatorMotion::Kind::Tree1D;
    tree.parameter = std::move(parameter);
    return tree;
}

AnimatorMotion at(float threshold, AnimatorMotion child) {
    child.threshold = threshold;
    return child;
}

AnimatorMotion directTree(std::string name, std::vector<AnimatorMotion> children) {
    AnimatorMotion tree;
    tree.kind = AnimatorMotion::Kind::DirectTree;
    tree.name = std::move(name);
    tree.children = std::move(children);
    return tree;
}

AnimatorMotion weighed(std::string parameter, AnimatorMotion child) {
    child.weight = std::move(parameter);
    return child;
}

AnimatorMotion sumTree(const std::string& name, std::vector<AnimatorMotion> children) {
    AnimatorMotion tree = directTree(name, std::move(children));
    AnimatorMotion zeros = weighed(kOne, play(zerosFor(name + " Zeros", tree)));
    tree.children.insert(tree.children.begin(), std::move(zeros));
    return tree;
}

Clip zerosFor(std::string name, const AnimatorMotion& motion) {
    Clip zeros{std::move(name), {}};
    addZeros(zeros, motion);
    return zeros;
}

}  // namespace facewire::avatar
