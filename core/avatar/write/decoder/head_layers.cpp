#include "core/avatar/write/decoder/head_layers.h"

#include <array>

#include <fmt/format.h>

#include "core/avatar/write/decoder/control_layers.h"
#include "core/avatar/write/decoder/timing.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

// VRChat ignores Tracking Control for a moment after loading.
constexpr float kLoadSeconds = 2;
constexpr float kFadeSeconds = 0.25F;

constexpr const char* kHeadTaken = "Facewire/Internal/HeadTaken";

// A muscle's -1 and 1 are 40 degrees, like an Int's 1 and 255.
struct Axis {
    const char* name;
    std::string_view parameter;
    const char* muscle;
    float sign;
};

constexpr std::array<Axis, 3> kAxes{{{"Pitch", parameter::kHead[0], "Head Nod Down-Up", -1},
                                     {"Yaw", parameter::kHead[1], "Head Turn Left-Right", 1},
                                     {"Roll", parameter::kHead[2], "Head Tilt Left-Right", -1}}};

std::string shown(const Axis& axis) {
    return internal(fmt::format("Shown/Head{}", axis.name));
}

AnimatorMotion smoothHead(const std::string& name, const Rate& rate) {
    std::vector<AnimatorMotion> steps;
    for (const Axis& axis : kAxes) {
        const auto value = [&](int turn) {
            return play({fmt::format("Head {} {}", axis.name, turn),
                         {parameterCurve(shown(axis), static_cast<float>(turn))}});
        };
        // Direct trees take no negative weights, so the signed value goes through 1D trees.
        AnimatorMotion current =
            tree1D("Current", shown(axis), {at(-1, value(-1)), at(1, value(1))});
        AnimatorMotion target = tree1D("Target", std::string(axis.parameter),
                                       {at(0, value(0)), at(1, value(-1)), at(255, value(1))});
        steps.push_back(
            weighed(kOne, smoothingStep(axis.name, rate, std::move(current), std::move(target))));
    }
    return sumTree(name, std::move(steps));
}

Layer smoothingLayer(const Rate& viewerRate, const Rate& wearerRate) {
    State viewer{"Viewer (WD On)", smoothHead("Viewer Head", viewerRate)};
    State wearer{"Wearer (WD On)", smoothHead("Wearer Head", wearerRate)};
    addTransitions(viewer, wearer.name, {whenPrecise()}, 0);
    addTransitions(wearer, viewer.name, whenNotPrecise(), 0);
    return {"Facewire Head Smoothing", {viewer, wearer}};
}

// Blends the eight extreme poses. Their weights add up to 1, so it does not matter how Unity sums
// muscles.
AnimatorMotion poseTree(const Clip& corner) {
    if (corner.curves.size() == kAxes.size()) {
        return play(corner);
    }
    const Axis& axis = kAxes.at(corner.curves.size());
    std::vector<AnimatorMotion> ends;
    for (const float turn : {-1.0F, 1.0F}) {
        Clip next = corner;
        next.name += fmt::format(" {}", turn);
        next.curves.push_back({Curve::Target::Muscle, "", axis.muscle, {{0, turn * axis.sign}}});
        ends.push_back(at(turn, poseTree(next)));
    }
    return tree1D(axis.name, shown(axis), std::move(ends));
}

Layer poseLayer() {
    return {
        "Facewire Head",
        {{"Off", nothing(), {{"Turn", {equals(kHeadTaken, 1)}, kFadeSeconds}}},
         {"Turn", poseTree({"Head Pose", {}}), {{"Off", {equals(kHeadTaken, 0)}, kFadeSeconds}}}}};
}

}  // namespace

Layer headControlLayer(bool isNative) {
    StateTransition take{"Taken", {equals(kDriving, 1), equals("VRMode", 0)}, kDwellSeconds};
    Alternatives whenLeft{{equals(kDriving, 0)}, {equals("VRMode", 1)}};
    if (isNative) {
        take.conditions.push_back(isHigh(parameter::kNativeSending));
        whenLeft.push_back({isLow(parameter::kNativeSending)});
    }
    const State loading{"Loading", nothing(), {after(kLoadSeconds, "Untouched")}};
    const State untouched{"Untouched", nothing(), {take}};

    State taken{"Taken", nothing()};
    taken.driver = {{kHeadTaken, ValueType::Int, 1}};
    taken.tracking.head = Control::Animation;
    addTransitions(taken, "Dancing", {whenDancing()}, kDwellSeconds);
    addTransitions(taken, "Given Back", whenLeft, kDwellSeconds);
    taken.transitions.push_back(after(kReapplySeconds, "Taken"));

    // A dance animates the head itself, so tracking gets it back only afterwards.
    State dancing{"Dancing", nothing()};
    dancing.driver = {{kHeadTaken, ValueType::Int, 0}};
    addTransitions(dancing, "Given Back", whenNotDancing(), kDwellSeconds);

    State givenBack{"Given Back", nothing(), {take}};
    givenBack.driver = dancing.driver;
    givenBack.tracking.head = Control::Tracking;

    return {"Facewire Head Control", {loading, untouched, taken, dancing, givenBack}};
}

std::vector<Layer> headLayers(const SmoothingTimes& smoothing) {
    const Rate viewer{internal("HeadRate"), smoothing.face};
    const Rate wearer{internal("WearerHeadRate"), smoothing.wearer};
    // Anything in the first layer of Additive can shift the hips.
    std::vector<Layer> layers{{"Facewire Base", {}},
                              clockLayer("Head"),
                              timingLayer("Head", {viewer, wearer}),
                              smoothingLayer(viewer, wearer),
                              poseLayer()};
    for (Layer& layer : layers) {
        layer.headOnly = !layer.states.empty();
    }
    return layers;
}

}  // namespace facewire::avatar
