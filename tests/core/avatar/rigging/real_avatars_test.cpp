#include <gmock/gmock.h>

#include "core/avatar/fitting/recipe_fit.h"
#include "core/avatar/passes.h"
#include "core/face/layouts/encoder.h"
#include "tests/core/avatar/rigging/disguises.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using namespace shape;

// What each shape does was read from the models' own pictures and offsets, and is model-labelled.
struct Sample {
    const char* title;
    const char* file;
    ShapeWeights leftLid;
    ShapeWeights rightLid;
    ShapeWeights openMouth;
    ShapeWeights smile;
    ShapeWeights raisedBrows;
    std::vector<std::string> decoration;
};

void PrintTo(const Sample& real,
             std::ostream* out) {  // NOLINT(readability-identifier-naming): GoogleTest's.
    *out << real.title;
}

std::vector<Sample> samples() {
    const Sample himiko{"Himiko",
                        "himiko/FBX/hp220718FullMesh.fbx",
                        {{"e_mabataki_L", 1}},
                        {{"e_mabataki_R", 1}},
                        {{"vrc.v_aa", 1}},
                        {{"m_niko", 1}},
                        {{"eb_up", 1}},
                        {"e_off", "e_small", "e_pattern1", "e_pattern2", "eb_front", "m_heart",
                         "face_joy", "face_angry", "face_surprised"}};
    Sample quest = himiko;
    quest.title = "HimikoForQuest";
    quest.file = "himiko/FBX/hp220718Quest.fbx";
    return {himiko,
            quest,
            {"Shapell",
             "shapell/shapell.fbx",
             {{"eye_toji_l", 1}},
             {{"eye_toji_r", 1}},
             {{"vrc.v_aa", 1}},
             {{"I", 0.91F}, {"Eye_nico", 0.28F}},
             {},
             {"dummy1", "dummy2", "face_///", "Eye_ex1", "Eye_ex2", "Eye_ex3", "Eye_ex4",
              "Eye_Hiout", "Eye_out"}},
            {"Godette",
             "godette.vrm",
             {{"blink_left", 1}},
             {{"blink_right", 1}},
             {{"ah", 1}},
             {{"ih", 0.91F}},
             {},
             {"HideHairBalls", "HdieEarRings", "HideBlush", "look_up", "look_down", "look_left",
              "look_right"}}};
}

class RealAvatar : public testing::TestWithParam<Sample> {
protected:
    void SetUp() override {
        model = readModel(sample(std::string("avatars/") + GetParam().file), ModelDetail::Geometry);
    }

    // `named` is the model under the names that the recipe was made for.
    void expectItsFace(const Recipe& recipe, const Model& named, bool sidesSwapped) const {
        const Sample& real = GetParam();
        const auto off = [&](Pose pose, const ShapeWeights& expected) {
            return mismatch(motionOf(named, shownFor(recipe, pose)), motionOf(model, expected));
        };
        ShapeWeights blink = real.leftLid;
        blink.insert(real.rightLid.begin(), real.rightLid.end());
        EXPECT_LT(off({{EyeBlinkLeft, 1}, {EyeBlinkRight, 1}}, blink), 0.02);
        EXPECT_LT(off({{EyeBlinkLeft, 1},
                       {EyeBlinkRight, 1},
                       {EyeSquintLeft, 1},
                       {EyeSquintRight, 1},
                       {CheekSquintLeft, 1},
                       {EyeWideLeft, 1}},
                      blink),
                  0.02);
        EXPECT_LT(off({{EyeBlinkLeft, 1}}, sidesSwapped ? real.rightLid : real.leftLid), 0.02);
        EXPECT_LT(off({{EyeBlinkRight, 1}}, sidesSwapped ? real.leftLid : real.rightLid), 0.02);
        EXPECT_LT(off({{JawOpen, 1}}, real.openMouth), 0.02);
        EXPECT_LT(off({{MouthSmileLeft, 1}, {MouthSmileRight, 1}}, real.smile), 0.02);
        EXPECT_LT(
            off({{BrowInnerUp, 1}, {BrowOuterUpLeft, 1}, {BrowOuterUpRight, 1}}, real.raisedBrows),
            0.02);
        EXPECT_THAT(shownFor(recipe, {}), testing::IsEmpty());
    }

    void expectNoDecoration(const Recipe& recipe, const Model& named) const {
        Weights all{};
        all.fill(1);
        const ShapeWeights used = weightsOf(recipe, all);
        for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
            for (std::size_t shape = 0; shape < model.meshes[mesh].shapes.size(); ++shape) {
                if (used.contains(named.meshes[mesh].shapes[shape])) {
                    EXPECT_THAT(GetParam().decoration,
                                testing::Not(testing::Contains(model.meshes[mesh].shapes[shape])));
                }
            }
        }
    }

    Model model;
};

TEST_P(RealAvatar, MovesAsItsOwnShapesDoUnderAnyNamesSidesScaleAndAxes) {
    for (const Model& named : {model, withNumbersForNames(model)}) {
        for (const Disguise& disguise : disguises()) {
            SCOPED_TRACE(disguise.name + (named.meshes == model.meshes ? "" : ", numbered"));
            const Recipe recipe = recipeFor(disguised(named, disguise));
            expectItsFace(recipe, named, disguise.swapsSides);
            expectNoDecoration(recipe, named);
        }
    }
}

TEST_P(RealAvatar, IsFoundWhenOnlyItsHeadIsThere) {
    Model head = withNumbersForNames(model);
    std::vector<Vec3>& points = head.geometry.value().points;
    const Motion3 lid = motionOf(model, GetParam().leftLid);
    const Vec3 eye = points[std::ranges::max_element(lid, {}, length) - lid.begin()];
    for (Vec3& point : points) {
        point = length(point - eye) < 4 * std::abs(eye.x) ? point : Vec3{0, eye.y, eye.z / 2};
    }
    expectItsFace(recipeFor(head), head, false);
}

TEST_P(RealAvatar, StaysStillForARealRestingFace) {
    const Recipe recipe = recipeFor(model);
    for (const Weights& face : trackedFaces(sampleTake("a_neutral"))) {
        ASSERT_LT(std::ranges::max(recipe.valuesFor(face)), 0.02);
    }
}

TEST_P(RealAvatar, ReachesOthersWithinAPointAndAHalfInUnder64Bits) {
    const Recipe recipe = recipeFor(model);
    const Layout layout = fitRecipeLayout(recipe, DecoderForm::PoseLookup);
    EXPECT_LE(exportedSyncedBits(layout.tables.size(), layout.form, false), 64);
    EXPECT_LE(exportedSyncedBits(intsFor(recipe, layout.form, ordinaryInts(recipe, true)),
                                 layout.form, true),
              64);
    for (const std::vector<Weights>& faces : samplePeople()) {
        Encoder encoder(layout);
        double sum = 0;
        for (const Weights& face : faces) {
            const Weights exact = recipe.valuesFor(face);
            const Weights shown = decode(layout, encoder.encode(exact));
            for (std::size_t move = 0; move < recipe.moves.size(); ++move) {
                sum += (shown[move] - exact[move]) * (shown[move] - exact[move]);
            }
        }
        EXPECT_LT(100 * std::sqrt(sum / static_cast<double>(faces.size() * recipe.moves.size())),
                  1.5);
    }
}

INSTANTIATE_TEST_SUITE_P(Samples, RealAvatar, testing::ValuesIn(samples()),
                         testing::PrintToStringParamName());

TEST(RealNameSets, GoByTheirNamesThoughTheyShowNoFace) {
    const auto planOf = [](const char* file) {
        return planAvatar(studyModel(sample(std::string("avatars/") + file)), "");
    };
    for (const char* file : {"FT_ARkit_Debug.fbx", "FT_UE_Debug.fbx"}) {
        EXPECT_FALSE(planOf(file).recipe) << file;
        EXPECT_EQ(boundShapes(planOf(file).meshes).size(), kShapeCount) << file;
    }
    const Recipe recipe = planOf("FT_SRanipal_Debug.fbx").recipe.value();
    EXPECT_EQ(shownFor(recipe, {{EyeBlinkLeft, 1}, {EyeWideRight, 0.5}}),
              (ShapeWeights{{"Eye_Left_Blink", 1}, {"Eye_Right_Wide", 0.5}}));
    EXPECT_EQ(shownFor(recipe, {{JawOpen, 0.75}, {MouthClose, 0.5}}),
              (ShapeWeights{{"Jaw_Open", 0.25}, {"Mouth_Ape_Shape", 0.5}}));
    EXPECT_EQ(shownFor(recipe, {{BrowOuterUpLeft, 1}, {BrowDownRight, 1}}), ShapeWeights());
}

}  // namespace
}  // namespace facewire::test
