#include <gtest/gtest.h>

#include "tests/simulator/animator.h"
#include "tests/support/samples.h"

// The simulator by itself: on what Unity wrote, and on the rules that it must not be lenient about.
namespace facewire::test {
namespace {

using namespace simulator;

constexpr float kFrame = 1.0F / 60;

// Unity's own files, among which are these.
Project samplesWith(const std::vector<std::string>& names) {
    Path folder;
    for (const std::string& name : names) {
        sample("unity/" + name + ".meta");
        folder = sample("unity/" + name).parent_path();
    }
    return importFolder(folder);
}

Motion constant(const std::string& parameter, float value) {
    return {Motion::Kind::Clip,
            std::make_shared<const Clip>(Clip{{{95, "", parameter, {{0, value}}}}})};
}

Motion direct(const std::string& weight, Motion child) {
    child.weight.name = weight;
    return {Motion::Kind::Direct, nullptr, {}, {}, {child}};
}

Controller withLayers(std::vector<Layer> layers) {
    return {{{"In", {}}, {"Mid", {}}, {"Out", {}}, {"Flag", {Type::Bool, 1}}}, std::move(layers)};
}

TEST(Simulator, RunsUnitysDirectTree) {
    // The tree's clip is not among the samples, so the blendshape clip takes its GUID.
    Project project = samplesWith({"01_direct_tree.controller", "03_blendshape.anim"});
    project.files["822fa250a223d354b8f2c1e5e4a71beb"] = project.file("03_blendshape.anim");
    Animator animator(loadController(project, "01_direct_tree.controller", MissingClips::Refuse));
    animator.set("A", 0.25F);
    animator.set("B", 0.5F);
    animator.step(kFrame);
    EXPECT_FLOAT_EQ(animator.value("mesh|blendShape.bottom"), 75);
}

TEST(Simulator, RunsUnitysHeadTrackingController) {
    const std::string name = "02_head_tracking_fx.controller";
    const Project project = samplesWith({name});
    EXPECT_THROW(loadController(project, name, MissingClips::Refuse), Fault);
    Animator animator(loadController(project, name, MissingClips::Skip));
    const auto headIsAnimatedAfter = [&](bool tracking) {
        animator.set("desktop_tracking", tracking ? 1 : 0);
        std::optional<bool> animated;
        for (int frame = 0; frame < 600; ++frame) {
            for (const Behaviour& behaviour : animator.step(kFrame)) {
                if (behaviour.animated.contains("Head")) {
                    animated = behaviour.animated.at("Head");
                }
            }
        }
        return animated;
    };
    EXPECT_EQ(headIsAnimatedAfter(true), true);
    EXPECT_EQ(headIsAnimatedAfter(false), false);
}

TEST(Simulator, ReadsUnitysClipsAndPackage) {
    const Project project = samplesWith({"05_time_counter.anim", "06_muscle_additive.anim"});
    EXPECT_FLOAT_EQ(loadClip(project, "05_time_counter.anim").tracks.at(0).valueAt(1234), 1234);
    EXPECT_EQ(loadClip(project, "06_muscle_additive.anim").tracks.at(0).valueAt(0), -2);
    EXPECT_EQ(importPackage(sample("unity/12_export.unitypackage")).files.size(), 3U);
}

TEST(Simulator, ReadsAnAnimatedParameterOnlyInTheNextFrame) {
    Animator animator(withLayers({{"First", {{"Copy", direct("In", constant("Mid", 1))}}},
                                  {"Second", {{"Copy", direct("Mid", constant("Out", 1))}}}}));
    animator.set("In", 3);
    animator.step(kFrame);
    EXPECT_EQ(animator.value("Mid"), 3);
    EXPECT_EQ(animator.value("Out"), 0);
    animator.step(kFrame);
    EXPECT_EQ(animator.value("Out"), 3);

    EXPECT_THROW(animator.set("Mid", 1), Fault);
    animator.set("In", -1);
    EXPECT_THROW(animator.step(kFrame), Fault);
}

TEST(Simulator, LetsAnIdleDirectTreeOverrideLowerLayers) {
    const Controller controller =
        withLayers({{"Own", {{"Smile", constant("Out", 1)}}},
                    {"Added", {{"Tree", direct("In", constant("Out", 1))}}}});
    for (const auto& [filler, expected] :
         {std::pair(Filler::Default, 0), std::pair(Filler::LowerLayer, 1)}) {
        Animator animator(controller, filler);
        animator.step(kFrame);
        EXPECT_EQ(animator.value("Out"), expected);
    }
}

TEST(Simulator, LeavesAStateOnlyAsUnityDoes) {
    const auto leaves = [](const Transition& transition) {
        Animator animator(withLayers(
            {{"Layer",
              {{"A", constant("Out", 0), true, {transition}}, {"B", constant("Out", 1)}}}}));
        for (int frame = 0; frame < 120; ++frame) {
            animator.step(kFrame);
        }
        return animator.value("Out") == 1;
    };
    EXPECT_TRUE(leaves({1, {{{"Flag"}}}}));
    EXPECT_TRUE(leaves({1, {}, 0.1F, 1}));
    EXPECT_FALSE(leaves({1, {}, 0, 1})) << "an exit time without a duration";
    EXPECT_FALSE(leaves({1, {}, 0.1F})) << "neither an exit time nor a condition";
    EXPECT_THROW(leaves({1, {{{"In"}, Condition::Equals}}}), Fault);
}

}  // namespace
}  // namespace facewire::test
