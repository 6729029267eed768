// Models of which only the names can be read.
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "tests/core/avatar/rigging/disguises.h"
#include "tests/support/checks.h"

namespace facewire::test {
namespace {

using namespace shape;
using Names = std::vector<std::string>;

Recipe recipeOf(const Names& names) {
    return recipeFor({"avatar.glb", {{"Body", names}}});
}

Names arkitNames(const std::function<std::string(std::size_t, std::string)>& spell) {
    Names names;
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        names.push_back(spell(shape, std::string(kShapeNames[shape])));
    }
    return names;
}

TEST(OrdinaryNames, ATongueThatGoesUpOrDownIsNoBrow) {
    const Recipe recipe = recipeOf({"あ", "ウィンク２", "ｳｨﾝｸ２右", "Tongue_Up", "tongue.down"});
    EXPECT_THAT(shownFor(recipe, {{BrowOuterUpLeft, 1}, {BrowOuterUpRight, 1}}),
                testing::IsEmpty());
    EXPECT_THAT(shownFor(recipe, {{BrowDownLeft, 1}, {BrowDownRight, 1}}), testing::IsEmpty());
}

TEST(OrdinaryNames, AreKnownInEachLanguageAndWidth) {
    for (const Names& names : std::vector<Names>{
             {"ウィンク２", "ｳｨﾝｸ２右", "あ", "う", "にやり", "上"},
             {"Face.M_F00_Fcl_EYE_Close_L", "Face.M_F00_Fcl_EYE_Close_R", "Fcl_MTH_A", "Fcl_MTH_U",
              "Fcl_MTH_Fun", "Fcl_BRW_Surprised"},
             {"e_mabataki_L", "e_mabataki_R", "M_AA", "kuchi_U", "m_niko.001", "mayu_ue2"},
             {"Wink 2", "Wink 2 Right", "Ah", "U", "Grin", "Eyebrow Up"}}) {
        const Recipe recipe = recipeOf(names);
        const std::array<Index, 6> shapes{EyeBlinkLeft, EyeBlinkRight,  JawOpen,
                                          MouthPucker,  MouthSmileLeft, BrowOuterUpLeft};
        for (std::size_t index = 0; index < shapes.size(); ++index) {
            EXPECT_THAT(shownFor(recipe, {{shapes[index], 1}}),
                        testing::ElementsAre(testing::Key(names[index])));
        }
    }
}

TEST(OrdinaryNames, AreNotFoundInsideOtherNames) {
    EXPECT_THAT(errorOf([] {
                    recipeOf({"me", "mu", "ear_blink", "Hat_A", "cat_mouth_smile", "目_上", "tear",
                              "Mouth_L"});
                }),
                testing::HasSubstr("among its 8 blendshapes"));
}

TEST(OrdinaryNames, ThatAreNotTextAreRefused) {
    EXPECT_THAT(errorOf([] {
                    recipeFor({"avatar.fbx", {{"\x8a\xe7", {"jawOpen"}}}});
                }),
                testing::HasSubstr("not plain UTF-8"));
}

TEST(TrackingNames, AreFoundInsideAnyAffixThatASetHas) {
    const std::vector<std::function<std::string(std::size_t, std::string)>> spellings{
        [](std::size_t shape, const std::string& name) {
            return std::to_string(shape) + "_" + name;
        },
        [](std::size_t shape, const std::string& name) {
            return "key" + std::to_string(shape) + name;
        },
        [](std::size_t shape, const std::string& name) {
            return (shape % 3 > 0 ? "Rig__bs_" + name + "_div2" : "Rig__jnt_" + name);
        },
        [](std::size_t shape, const std::string& name) {
            return std::string(1 + shape / 2, 'q') + "_" + name;
        },
        [](std::size_t /*shape*/, const std::string& name) { return name + ".001"; }};
    for (const auto& spell : spellings) {
        const Names names = arkitNames(spell);
        const MeshBinding binding = matchShapes(ModelMesh{"Face", names});
        EXPECT_EQ(arkitNames([&](std::size_t shape, const std::string& /*name*/) {
                      return binding.nameOf(shape);
                  }),
                  names);
    }
}

TEST(TrackingNames, OfEachFamilyGoToTheirShapes) {
    const std::vector<std::map<std::string, std::size_t>> families{
        {{"Eye_Left_Right", EyeLookInLeft},
         {"Eye_Right_Right", EyeLookOutRight},
         {"Eye_Right_Blink", EyeBlinkRight},
         {"Mouth_Sad_Left", MouthFrownLeft},
         {"Mouth_Pout", MouthPucker},
         {"Mouth_Lower_Inside", MouthRollLower}},
        {{"Jaw_L", JawLeft},
         {"Mouth_R", MouthRight},
         {"Brow_Drop_R", BrowDownRight},
         {"Eye_L_Look_R", EyeLookInLeft},
         {"Cheek_Raise_L", CheekSquintLeft},
         {"Mouth_Down_Lower_R", MouthLowerDownRight}},
        {{"CTRL_expressions_eyeBlinkL", EyeBlinkLeft},
         {"CTRL_expressions_eyeWidenR", EyeWideRight},
         {"CTRL_expressions_jawFwd", JawForward},
         {"CTRL_expressions_eyeLookLeftR", EyeLookInRight},
         {"CTRL_expressions_noseWrinkleL", NoseSneerLeft},
         {"CTRL_expressions_mouthCornerDepressR", MouthFrownRight},
         {"CTRL_expressions_mouthCornerPullL", MouthSmileLeft}},
        {{"L_eyeBlink", EyeBlinkLeft},
         {"RightEyeSquint", EyeSquintRight},
         {"LipsPucker", MouthPucker}}};
    for (const auto& family : families) {
        ModelMesh mesh{"Face", {}};
        for (const auto& entry : family) {
            mesh.shapes.push_back(entry.first);
        }
        const MeshBinding binding = matchShapes(mesh);
        EXPECT_EQ(boundShapes({binding}).size(), family.size()) << mesh.shapes[0];
        for (const auto& [name, shape] : family) {
            EXPECT_EQ(binding.nameOf(shape), name);
        }
    }
}

TEST(TrackingNames, WithoutASideTakeTheMeanOfBoth) {
    EXPECT_EQ(
        shownFor(recipeOf({"JawOpen", "NoseSneer"}), {{NoseSneerLeft, 1}, {NoseSneerRight, 0.5}}),
        (ShapeWeights{{"NoseSneer", 0.75}}));

    Names full = arkitNames([](std::size_t /*shape*/, const std::string& name) { return name; });
    full[MouthPressLeft] = "MouthPress";
    full[MouthPressRight] = "unused";
    const AvatarPlan plan = planAvatar(studyModel(Model{"avatar.glb", {{"Body", full}}}), "");
    EXPECT_FALSE(plan.recipe);
    for (const Index side : {MouthPressLeft, MouthPressRight}) {
        EXPECT_EQ(targetsOf(plan.meshes, side), (ShapeTargets{{"Body", "MouthPress", 0.5}}));
    }
}

TEST(TrackingNames, TakeTeethAndTongueAlongOnAnyMesh) {
    const Model model{"avatar.glb",
                      {{"Face", {"jawOpen", "Teeth_jawOpen"}},
                       {"Inner", {"tongue_jawOpen"}},
                       {"Beak", {"Beak_jawOpen"}}}};
    EXPECT_EQ(
        shownFor(recipeFor(model), {{JawOpen, 1}}),
        (ShapeWeights{
            {"jawOpen", 1}, {"Teeth_jawOpen", 1}, {"tongue_jawOpen", 1}, {"Beak_jawOpen", 1}}));
}

TEST(TrackingNames, WithoutLidsStillBlinkThroughVrchat) {
    Names names = arkitNames([](std::size_t /*shape*/, const std::string& name) { return name; });
    names[EyeBlinkLeft] = names[EyeBlinkRight] = "unused";
    const Recipe recipe = recipeOf(names);
    Weights face{};
    face[EyeBlinkLeft] = face[EyeBlinkRight] = 1;
    EXPECT_EQ(recipe.eyesClosedAmount(recipe.valuesFor(face)), 1);
    EXPECT_EQ(shownMoves(recipe).size(), kShapeCount - 2);
}

TEST(Clips, NameAVrmsShapesWithTheirWeights) {
    const Model model{"avatar.vrm",
                      {{"Face", {"k0", "k1", "k2"}}, {"Teeth", {"t0"}}},
                      {{"preset.blinkLeft", {{0, 0, 1}}},
                       {"preset.blink_r", {{0, 1, 1}}},
                       {"JawOpen", {{0, 2, 0.5}, {1, 0, 1}}}}};
    EXPECT_EQ(shownFor(recipeFor(model), {{EyeBlinkRight, 1}, {JawOpen, 1}}),
              (ShapeWeights{{"k1", 1}, {"k2", 0.5}, {"t0", 1}}));
}

}  // namespace
}  // namespace facewire::test
