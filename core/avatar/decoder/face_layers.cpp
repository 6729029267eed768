#include "core/avatar/decoder/face_layers.h"

#include "core/avatar/decoder/control_layers.h"
#include "core/avatar/decoder/pose_lookup.h"
#include "core/avatar/decoder/timing.h"
#include "core/codec/parameters.h"

namespace facewire::avatar {
namespace {

constexpr float kReleaseFadeSeconds = 0.25F;
// Counted from the start of the fade, and long enough for the level layers to have left too.
constexpr float kReleaseSeconds = 0.5F;

constexpr const char* kViewer = "Viewer (WD On)";
constexpr const char* kWearer = "Wearer (WD On)";

using Sources = std::array<std::vector<std::string>, kShapeCount>;

// Shapes that share one rate.
struct Group {
    std::string name;
    Rate rate;
    ShownShapes shapes{};
};

Motion smoothGroup(const Group& group, const Sources& sources) {
    std::vector<Motion> current;
    std::vector<Motion> target;
    for (const ShownShape& shape : group.shapes) {
        // The blendshape shares a clip with its remembered value, which saves a frame and a tree.
        const std::string shown = internal("Shown/" + shape.name);
        Clip clip{shape.clipName, {parameterCurve(shown, 1)}};
        addShapeCurves(clip, shape, 1);
        current.push_back(weighed(shown, play(clip)));
        for (const std::string& source : sources[shape.index]) {
            target.push_back(weighed(source, play(clip)));
        }
        if (sources[shape.index].empty()) {
            target.push_back(
                weighed(kOne, play({clip.name + " Unused", {parameterCurve(shown, 0)}})));
        }
    }
    return smoothingStep(group.name, group.rate, directTree("Current", std::move(current)),
                         directTree("Target", std::move(target)));
}

Motion smoothFace(const std::string& name, const std::vector<Group>& groups,
                  const Sources& sources) {
    std::vector<Motion> steps;
    for (const Group& group : groups) {
        if (!group.shapes.empty()) {
            steps.push_back(weighed(kOne, smoothGroup(group, sources)));
        }
    }
    return sumTree(name, std::move(steps));
}

// Leaves the blendshapes alone, but keeps the remembered values at 0 for the next start.
Motion rest(const Motion& face) {
    Clip zeros = zerosFor("Rest", face);
    std::erase_if(zeros.curves,
                  [](const Curve& curve) { return curve.target != Curve::Target::Parameter; });
    return play(std::move(zeros));
}

// A Direct tree overrides the avatar's own layers even at weight 0, so standing down must leave it.
Layer showLayer(Motion viewerFace, Motion wearerFace) {
    State off{"Off", rest(wearerFace)};
    addTransitions(off, kWearer, andAlso(whenDriving(), whenPrecise()), 0);
    addTransitions(off, kViewer, whenDriving(), 0);

    // With Write Defaults off, a blendshape would keep its last value when nothing animates it.
    Clip neutral = zerosFor("Release", wearerFace);
    for (Curve& curve : neutral.curves) {
        curve.keys.push_back({1, 0});
    }
    State release{"Release", play(std::move(neutral)), off.transitions};
    release.transitions.push_back(after(kReleaseSeconds, "Off"));

    State viewer{kViewer, std::move(viewerFace)};
    addTransitions(viewer, "Release", whenStoodDown(), kReleaseFadeSeconds);
    addTransitions(viewer, kWearer, {whenPrecise()}, 0);

    State wearer{kWearer, std::move(wearerFace)};
    addTransitions(wearer, "Release", whenStoodDown(), kReleaseFadeSeconds);
    addTransitions(wearer, kViewer, whenNotPrecise(), 0);

    return {"Facewire Face", {off, viewer, wearer, release}};
}

}  // namespace

std::vector<Layer> faceLayers(const Layout& layout, const ShownShapes& shapes,
                              const SmoothingTimes& smoothing) {
    Group lids{"Lids", {internal("LidRate"), smoothing.lids}};
    Group others{"Face", {internal("FaceRate"), smoothing.face}};
    const Group all{"All", {internal("WearerRate"), smoothing.wearer}, shapes};
    Sources floats;
    for (const ShownShape& shape : shapes) {
        (shape.movesALid ? lids : others).shapes.push_back(shape);
        floats[shape.index] = {parameter::shapeFloat(shape.name)};
    }
    Motion wearer = smoothFace("Wearer", {all}, floats);

    if (layout.form == DecoderForm::States) {
        return {clockLayer("Face"), timingLayer("Face", {all.rate}),
                showLayer(rest(wearer), wearer)};
    }

    const PoseLookup lookup = lookUpPoses(layout, shapes);
    std::vector<Layer> layers{
        clockLayer("Face"),
        timingLayer("Face", {lids.rate, others.rate, all.rate}, lookup.positionTerms)};
    layers.insert(layers.end(), lookup.layers.begin(), lookup.layers.end());
    layers.push_back(
        showLayer(smoothFace("Viewer", {lids, others}, lookup.weights), std::move(wearer)));
    return layers;
}

}  // namespace facewire::avatar
