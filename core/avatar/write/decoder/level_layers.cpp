#include "core/avatar/write/decoder/level_layers.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "core/avatar/write/decoder/control_layers.h"
#include "core/avatar/write/decoder/voice_layer.h"
#include "core/face/layouts/decoder_motion.h"

namespace facewire::avatar {
namespace {

constexpr auto kCrossFadeSeconds = static_cast<float>(kStateFadeSeconds);

std::string levelName(float weight) {
    return fmt::format("{}", std::lround(weight * 100));
}

// Bools are left out: they make every transition slow, and there are thousands.
Conditions inRange(const std::string& parameter, std::size_t first, std::size_t last) {
    Conditions conditions;
    if (first == last) {
        conditions.push_back(equals(parameter, static_cast<float>(first)));
    } else {
        if (first > 0) {
            conditions.push_back(atLeast(parameter, first, false));
        }
        if (last + 1 < kPoseCount) {
            conditions.push_back(atMost(parameter, last, false));
        }
    }
    conditions.push_back(whenFaceIs(FaceOwner::Tracking));
    return conditions;
}

// Each level but 0 waits for tracking to have the opening.
void yieldToVoice(std::vector<StateTransition>& transitions) {
    constexpr float kHalf = 0.5F;
    for (StateTransition& transition : transitions) {
        if (transition.target != "Off" && transition.target != levelName(0)) {
            transition.conditions.push_back(greater(kTrackedOpening, kHalf));
        }
    }
    transitions.push_back({levelName(0),
                           {less(kTrackedOpening, kHalf), whenFaceIs(FaceOwner::Tracking)},
                           kCrossFadeSeconds});
}

// `below` has the blendshapes of the earlier layers.
Layer shapeLayer(const PoseTable& table, std::size_t column, const ShownShape& shape,
                 const std::set<ShapeName>& below) {
    Layer layer{fmt::format("Facewire {}", shape.name),
                {{"Off", nothing()}},
                {{"Off", {whenNotShowing()}, kCrossFadeSeconds}}};

    // Conditions cannot mask bits, so each run of numbers with one level takes a transition.
    std::set<float> levels;
    std::size_t first = 0;
    for (std::size_t last = 0; last < kPoseCount; ++last) {
        const float level = table.pose(last)[column];
        if (last + 1 == kPoseCount || table.pose(last + 1)[column] != level) {
            layer.fromAnyState.push_back(
                {levelName(level), inRange(table.parameter, first, last), kCrossFadeSeconds});
            levels.insert(level);
            first = last + 1;
        }
    }

    if (shape.yieldsToVoice) {
        yieldToVoice(layer.fromAnyState);
    }

    for (const float level : levels) {
        Clip clip{fmt::format("{} {}", shape.name, levelName(level)), {}};
        addShapeCurves(clip, shape, level);
        // A wink at 0 must not open a lid that the blink has shut.
        std::erase_if(clip.curves, [&](const Curve& curve) {
            return level == 0 && below.contains({curve.path, curve.name});
        });
        layer.states.push_back({levelName(level), clip.curves.empty()
                                                      ? nothing()
                                                      : play(aboveRest(std::move(clip), {shape}))});
    }
    return layer;
}

}  // namespace

std::vector<Layer> levelLayers(const Layout& layout, const ShownShapes& shapes) {
    std::set<ShapeName> below;
    std::vector<Layer> layers;
    for (const ShownShape& shape : shapes) {
        for (const PoseTable& table : layout.tables) {
            const auto found = std::find(table.shapes.begin(), table.shapes.end(), shape.index);
            if (found != table.shapes.end()) {
                layers.push_back(shapeLayer(table, found - table.shapes.begin(), shape, below));
            }
        }
        for (const ShapeTarget& target : shape.targets) {
            below.emplace(target.mesh, target.shape);
        }
    }
    return layers;
}

}  // namespace facewire::avatar
