#include "core/avatar/write/decoder/face_layers.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/avatar/write/decoder/blink_layer.h"
#include "core/avatar/write/decoder/control_layers.h"
#include "core/avatar/write/decoder/expression_layer.h"
#include "core/avatar/write/decoder/gesture_layers.h"
#include "core/avatar/write/decoder/pose_lookup.h"
#include "core/avatar/write/decoder/timing.h"
#include "core/avatar/write/decoder/voice_layer.h"
#include "core/face/layouts/decoder_motion.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

constexpr float kReleaseFadeSeconds = 0.25F;
// Counted from the start of the fade, and long enough for the level layers to have left too.
constexpr float kReleaseSeconds = 0.5F;

constexpr float kYieldSeconds = 0.25F;
constexpr const char* kViewer = "Viewer (WD On)";
constexpr const char* kWearer = "Wearer (WD On)";

using Sources = std::array<std::vector<std::string>, kShapeCount>;

// Shapes that share one rate.
struct Group {
    std::string name;
    Rate rate;
    ShownShapes shapes{};
};

std::string shownValue(const ShownShape& shape) {
    return internal("Shown/" + shape.name);
}

AnimatorMotion remember(const ShownShape& shape) {
    return play({"Remember " + shape.name, {parameterCurve(shownValue(shape), 1)}});
}

void addShown(Clip& clip, const ShownShape& shape, float weight) {
    addShapeCurves(clip, shape, weight);
    if (shape.shutsEyes > 0) {
        clip.curves.push_back(parameterCurve(kEyesShut, weight * shape.shutsEyes));
    }
}

// The blendshape shares a clip with its remembered value, which saves a frame and a tree. But a lid
// must get its room after the smoothing, or it would close twice while an expression comes.
AnimatorMotion show(const ShownShape& shape) {
    Clip clip{shape.clipName, {}};
    const bool isScaledHere = shape.movesALid && !shape.room.empty();
    if (!isScaledHere) {
        clip.curves.push_back(parameterCurve(shownValue(shape), 1));
    }
    addShown(clip, shape, 1);
    return isScaledHere ? directTree(shape.name, {weighed(kOne, remember(shape)),
                                                  weighed(shape.room, play(std::move(clip)))})
                        : play(std::move(clip));
}

// What scales a target on its way to the mesh.
struct Scaling {
    bool yieldsToVoice = false;
    std::string room{};
};

Scaling scalingOf(const ShownShape& shape) {
    return {shape.yieldsToVoice, shape.movesALid ? "" : shape.room};
}

// Terms by the parameter of their room, which is empty for those that have all of it.
using TermsByRoom = std::map<std::string, std::vector<AnimatorMotion>>;

AnimatorMotion treeOfRooms(std::string name, const TermsByRoom& terms) {
    AnimatorMotion tree = directTree(std::move(name), {});
    for (const auto& [room, children] : terms) {
        if (room.empty()) {
            tree.children = children;
        } else {
            tree.children.push_back(weighed(room, directTree("Room", children)));
        }
    }
    return tree;
}

// One step of smoothing, as the terms of its two Direct trees.
struct Step {
    std::vector<AnimatorMotion> current;
    TermsByRoom target;
    TermsByRoom opening;  // The part of the target that the voice takes away.

    // `write` sets the parameter `value` to 1, and `sources` add up to its target.
    void add(const std::string& value, const AnimatorMotion& write,
             const std::vector<std::string>& sources, const Scaling& scaling) {
        current.push_back(weighed(value, write));
        for (const std::string& source : sources) {
            (scaling.yieldsToVoice ? opening : target)[scaling.room].push_back(
                weighed(source, write));
        }
        if (sources.empty()) {
            const std::string name = write.children.empty() ? write.clip.name : write.name;
            target[""].push_back(
                weighed(kOne, play({name + " Unused", {parameterCurve(value, 0)}})));
        }
    }

    AnimatorMotion tree(const Group& group) const {
        AnimatorMotion whole = treeOfRooms("Target", target);
        if (!opening.empty()) {
            whole.children.push_back(weighed(kTrackedOpening, treeOfRooms("Opening", opening)));
        }
        return smoothingStep(group.name, group.rate, directTree("Current", current),
                             std::move(whole));
    }
};

Step oneStage(const Group& group, const Sources& sources) {
    Step step;
    for (const ShownShape& shape : group.shapes) {
        step.add(shownValue(shape), show(shape), sources[shape.index], scalingOf(shape));
    }
    return step;
}

Step twoStages(const Group& group, const Sources& sources) {
    Step step;
    for (const ShownShape& shape : group.shapes) {
        const std::string halfway = internal("Halfway/" + shape.name);
        step.add(halfway, play({"Halfway " + shape.name, {parameterCurve(halfway, 1)}}),
                 sources[shape.index], {});
        step.add(shownValue(shape), show(shape), {halfway}, scalingOf(shape));
    }
    return step;
}

AnimatorMotion shutLids(const Group& lids, const Weights& whenShut) {
    std::map<std::string, Clip> byRoom;
    for (const ShownShape& shape : lids.shapes) {
        Clip own;
        addShown(own, shape, whenShut[shape.index]);
        addUp(byRoom[shape.room], own);
    }
    const std::string name = "Shut " + lids.name;
    std::vector<AnimatorMotion> terms;
    for (auto& [room, clip] : byRoom) {
        clip.name = terms.empty() ? name : name + " " + std::to_string(terms.size());
        terms.push_back(weighed(room.empty() ? kOne : room, play(std::move(clip))));
    }
    return terms.back().weight == kOne ? terms.back() : directTree(name, std::move(terms));
}

AnimatorMotion blinkingLids(const Group& lids, const Sources& sources, const Weights& whenShut) {
    std::vector<AnimatorMotion> remembered;
    for (const ShownShape& shape : lids.shapes) {
        remembered.push_back(weighed(shownValue(shape), remember(shape)));
    }
    const Step step = oneStage(lids, sources);
    return lidsWithBlink(step.tree(lids), directTree("Unchanged", step.current),
                         directTree("Remembered", std::move(remembered)), shutLids(lids, whenShut));
}

// Leaves the blendshapes alone, but keeps the remembered values at 0 for the next start.
AnimatorMotion rest(const AnimatorMotion& face) {
    Clip zeros = zerosFor("Rest", face);
    std::erase_if(zeros.curves,
                  [](const Curve& curve) { return curve.target != Curve::Target::Parameter; });
    return play(std::move(zeros));
}

// The sum of the steps, above the resting face.
AnimatorMotion faceTree(const std::string& name, std::vector<AnimatorMotion> steps,
                        const ShownShapes& shapes) {
    AnimatorMotion tree = sumTree(name, std::move(steps));
    Clip& base = tree.children.front().clip;
    base = aboveRest(std::move(base), shapes);
    return tree;
}

// The face fades to rest before it is let go, since with Write Defaults off a blendshape that the
// gesture does not animate would stay where it was.
void addGestureStates(Layer& layer, const AnimatorMotion& letGo, const AnimatorMotion& neutral,
                      const gestures::GestureFaces& faces) {
    Alternatives whenTaken = andAlso(whenDriving(), {whenFaceIs(FaceOwner::Expression)});
    Alternatives whenGivenBack{{whenFaceIs(FaceOwner::Tracking)}};
    if (faces.hasExpressions()) {
        // The hands are known sooner than Status's answer to them.
        std::ranges::move(andAlso(whenDriving(), whenGestureWins(faces)),
                          std::back_inserter(whenTaken));
        whenGivenBack = andAlso(whenTrackingWins(faces), whenGivenBack.front());
    }
    for (State& state : layer.states) {
        const bool isShowing = state.name == kViewer || state.name == kWearer;
        std::vector<StateTransition> usual = std::exchange(state.transitions, {});
        addTransitions(state, isShowing ? "Yield" : "Gesture", whenTaken, kYieldFadeSeconds);
        state.transitions.insert(state.transitions.end(), usual.begin(), usual.end());
    }
    State yield{"Yield", neutral, {{"Gesture", {}, kYieldFadeSeconds, kYieldSeconds}}};
    State gesture{"Gesture", letGo};
    addTransitions(gesture, "Off", whenStoodDown(), 0);
    addTransitions(gesture, kWearer, andAlso(whenGivenBack, whenPrecise()), kReleaseFadeSeconds);
    addTransitions(gesture, kViewer, whenGivenBack, kReleaseFadeSeconds);
    layer.states.push_back(std::move(yield));
    layer.states.push_back(std::move(gesture));
}

// A Direct tree overrides the avatar's own layers even at weight 0, so standing down must leave it.
Layer showLayer(AnimatorMotion viewerFace, AnimatorMotion wearerFace, const ShownShapes& shapes,
                const gestures::GestureFaces& faces) {
    const AnimatorMotion both = directTree("", {wearerFace, viewerFace});
    State off{"Off", rest(both)};
    addTransitions(off, kWearer, andAlso(whenDriving(), whenPrecise()), 0);
    addTransitions(off, kViewer, whenDriving(), 0);

    // With Write Defaults off, a blendshape would keep its last value when nothing animates it.
    Clip neutral = zerosFor("Release", both);
    for (Curve& curve : neutral.curves) {
        curve.keys.push_back({1, 0});
    }
    State release{"Release", play(aboveRest(std::move(neutral), shapes)), off.transitions};
    release.transitions.push_back(after(kReleaseSeconds, "Off"));

    State viewer{kViewer, std::move(viewerFace)};
    addTransitions(viewer, "Release", whenStoodDown(), kReleaseFadeSeconds);
    addTransitions(viewer, kWearer, {whenPrecise()}, 0);

    State wearer{kWearer, std::move(wearerFace)};
    addTransitions(wearer, "Release", whenStoodDown(), kReleaseFadeSeconds);
    addTransitions(wearer, kViewer, whenNotPrecise(), 0);

    Layer layer{"Facewire Face", {off, viewer, wearer, release}};
    addGestureStates(layer, off.motion, release.motion, faces);
    return layer;
}

}  // namespace

std::vector<Layer> faceLayers(const Layout& layout, const ShownShapes& shapes,
                              const DecoderOptions& options) {
    const SmoothingTimes& smoothing = options.smoothing;
    Group lids{"Lids", {internal("LidRate"), smoothing.lids}};
    Group others{"Face", {internal("FaceRate"), smoothing.face}};
    Group squint{"Squint", others.rate};
    Group speech{"Speech", {internal("SpeechRate"), kSpeechStageShare * smoothing.face}};
    const Group all{"All", {internal("WearerRate"), smoothing.wearer}, shapes};
    Sources floats;
    for (const ShownShape& shape : shapes) {
        Group& group = shape.movesALid                      ? lids
                       : yieldsToBlink(layout, shape.index) ? squint
                       : carriesSpeech(layout, shape.index) ? speech
                                                            : others;
        group.shapes.push_back(shape);
        floats[shape.index] = {parameter::shapeFloat(shape.name)};
    }
    std::vector<AnimatorMotion> wearersSteps = expressionTerms(layout, shapes);
    if (!shapes.empty()) {
        wearersSteps.push_back(weighed(kOne, oneStage(all, floats).tree(all)));
    }
    AnimatorMotion wearer = faceTree("Wearer", std::move(wearersSteps), shapes);

    if (layout.form == DecoderForm::States) {
        return {clockLayer("Face"), timingLayer("Face", {all.rate}),
                showLayer(rest(wearer), wearer, shapes, options.gestures)};
    }

    PoseLookup lookup = lookUpPoses(layout, shapes);
    std::vector<AnimatorMotion> steps = expressionTerms(layout, shapes);
    for (const Group* group : {&lids, &squint}) {
        if (!group->shapes.empty()) {
            steps.push_back(weighed(kOne, blinkingLids(*group, lookup.weights, shutEyes(layout))));
        }
    }
    if (!lids.shapes.empty() || !squint.shapes.empty()) {
        std::ranges::move(blinkTerms(), std::back_inserter(lookup.positionTerms));
        lookup.layers.push_back(blinkLayer());
    }
    if (!speech.shapes.empty()) {
        steps.push_back(weighed(kOne, twoStages(speech, lookup.weights).tree(speech)));
    }
    if (!others.shapes.empty()) {
        steps.push_back(weighed(kOne, oneStage(others, lookup.weights).tree(others)));
    }
    std::vector<Layer> layers{
        clockLayer("Face"),
        timingLayer("Face", {lids.rate, speech.rate, others.rate, all.rate}, lookup.positionTerms)};
    layers.insert(layers.end(), lookup.layers.begin(), lookup.layers.end());
    layers.push_back(showLayer(faceTree("Viewer", std::move(steps), shapes), std::move(wearer),
                               shapes, options.gestures));
    return layers;
}

}  // namespace facewire::avatar
