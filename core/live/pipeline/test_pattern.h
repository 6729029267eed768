#pragma once

#include <cmath>

#include "core/face/face.h"
#include "core/face/layouts/layout.h"
#include "core/live/motion/liveliness/easing.h"

namespace facewire {

// Each shape rises, stays for several syncs and falls, in turn: all 52 in under a minute.
inline constexpr double kTestSecondsPerShape = 1.1;

// With a recipe it passes over the shapes that the avatar does not follow, and moves both sides of
// a pair together, since most of the avatar's shapes have no side.
class TestPattern {
public:
    explicit TestPattern(const Layout& layout) : bothSides_(layout.recipe.has_value()) {
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            if (!layout.recipe || (layout.recipe->follows(shape) && !isSecondOfPair(shape))) {
                shapes_.push_back(shape);
            }
        }
        if (shapes_.empty()) {
            shapes_.push_back(shape::JawOpen);
        }
    }

    std::size_t shapeAt(double time) const {
        return shapes_[static_cast<std::size_t>(time / kTestSecondsPerShape) % shapes_.size()];
    }

    Face faceAt(double time) const {
        const std::size_t shape = shapeAt(time);
        Face face;
        face.weights[shape] = levelAt(time);
        if (bothSides_ && isSecondOfPair(mirroredShape(shape))) {
            face.weights[mirroredShape(shape)] = face.weights[shape];
        }
        return face;
    }

    // It rests between two pulses, so that each can be told from the next.
    static Face pulseOf(const Weights& pose, double time) {
        const bool rests = std::fmod(time, 2 * kTestSecondsPerShape) >= kTestSecondsPerShape;
        Face face;
        for (std::size_t shape = 0; shape < kShapeCount && !rests; ++shape) {
            face.weights[shape] = pose[shape] * levelAt(time);
        }
        deriveGazeFromShapes(face);
        return face;
    }

private:
    static float levelAt(double time) {
        constexpr double kRamp = 0.3;
        const double into = std::fmod(time, kTestSecondsPerShape);
        return smoothstep(std::min(into, kTestSecondsPerShape - into) / kRamp);
    }

    static bool isSecondOfPair(std::size_t shape) {
        return hasSide(shape) && mirroredShape(shape) < shape;
    }

    bool bothSides_;
    std::vector<std::size_t> shapes_;
};

}  // namespace facewire
