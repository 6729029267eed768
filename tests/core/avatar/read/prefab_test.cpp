#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/prefab_facts.h"
#include "core/base/text.h"
#include "tests/support/checks.h"
#include "tests/support/made_project.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::Pair;

int indexOf(const TestModel& model, const std::string& shape) {
    return static_cast<int>(std::ranges::find(model[0].shapes, shape) - model[0].shapes.begin());
}

std::string inEnglish(const std::vector<Phrase>& phrases) {
    std::string text;
    for (const Phrase& phrase : phrases) {
        text += phrase.english() + "\n";
    }
    return text;
}

std::vector<std::string> shapesFor(const ModelStudy& study, std::size_t slot) {
    return namesOf(targetsOfSlot(planAvatar(study, "").moves(), slot));
}

class UnityProject : public testing::Test {
protected:
    ModelStudy study() const { return studyModel(project.writeTo(folder)); }
    std::string refusal() const {
        return errorOf([this] { study(); });
    }
    Override resting(const std::string& shape, const char* weight) const {
        return {kBodyRenderer,
                fmt::format("m_BlendShapeWeights.Array.data[{}]", indexOf(model, shape)), weight};
    }

    TempDir folder;
    TestModel model = drawableFace();
    MadeProject project{model};
    std::string& prefab = project.files["Mia.prefab"];
};

TEST_F(UnityProject, GivesThePathsWeightsAndBitsOfAModelsInstanceAndIsNeverWritten) {
    prefab = madePrefab({{kBodyObject, "m_Name", R"("\u9854")"}, resting("eye_half", "25")});
    const Path file = project.writeTo(folder);
    const auto stamps = [&] {
        std::map<Path, FileStamp> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
            all[entry.path()] = stampOf(entry.path());
        }
        return all;
    };
    const auto before = stamps();
    const ModelStudy found = studyModel(file);
    EXPECT_TRUE(stamps() == before);
    EXPECT_EQ(found.meshes.at(0).path, "顔");
    EXPECT_THAT(found.gestures.resting, ElementsAre(Pair(ShapeName("顔", "eye_half"), 0.25F)));
    EXPECT_EQ(found.descriptor.value().bitsInUse, 9);
    EXPECT_EQ(inEnglish(found.notes), "");
}

TEST_F(UnityProject, AVariantOverridesThePrefabBelowItAndMayLieDeeperInAnother) {
    const auto inBase = [](std::int64_t id) { return (id ^ kInstanceId) & INT64_MAX; };
    project.files["Base.prefab"] = madePrefab({resting("eye_half", "25"), resting("tears", "50")});
    Override changed = resting("eye_half", "40");
    changed.target = inBase(kBodyRenderer);
    project.files["Other.asset"] = madeParameters({{"A", 1}, {"B", 1}, {"Facewire/Active", 2}});
    project.files["Variant.prefab"] = unityFile(
        instanceOf("Base.prefab",
                   {changed,
                    {kDescriptorId, "expressionParameters", referenceTo("Other.asset", 11400000)},
                    {kDescriptorId, "customEyeLookSettings.eyelidType", "2"},
                    {kDescriptorId, "customEyeLookSettings.eyelidsBlendshapes.Array.data[0]",
                     std::to_string(indexOf(model, "blink"))}},
                   2000));
    prefab = unityFile(
        "--- !u!1 &5\nGameObject:\n  m_Name: Stage\n--- !u!4 &6\nTransform:\n  m_GameObject: "
        "{fileID: 5}\n" +
        instanceOf("Variant.prefab", {}, 3000, 6));
    const ModelStudy found = study();
    EXPECT_THAT(found.gestures.resting, ElementsAre(Pair(ShapeName("Body", "eye_half"), 0.4F),
                                                    Pair(ShapeName("Body", "tears"), 0.5F)));
    EXPECT_EQ(found.descriptor.value().bitsInUse, 16);
    EXPECT_EQ(found.descriptor.value().blink, ShapeName("Body", "blink"));
}

TEST_F(UnityProject, TheDescriptorsBlinkIsLeftToVrchat) {
    removeShapes(model, {"blink_L", "blink_R"});
    project = MadeProject(model);
    const auto blinkWith = [&](int descriptors) {
        project.files["Mia.prefab"] = madePrefab({}, descriptors);
        const Recipe recipe = planAvatar(study(), "").moves();
        const Weights values = recipe.valuesFor(poseOf(slot::Blink));
        return std::pair(weightsOf(recipe, values), recipe.eyesClosedAmount(values));
    };
    EXPECT_EQ(blinkWith(indexOf(model, "blink")), std::pair(ShapeWeights(), 1.F));
    EXPECT_EQ(blinkWith(-1), std::pair(ShapeWeights{{"blink", 1}}, 0.F));

    copyShape(model, "blink", "まばたき");
    project = MadeProject(model);
    EXPECT_EQ(blinkWith(indexOf(model, "blink")), std::pair(ShapeWeights{{"まばたき", 1}}, 0.F));
}

TEST_F(UnityProject, TheDescriptorNamesVisemesThatHaveOnlyNumbers) {
    std::string text = madePrefab();
    int number = 0;
    for (const std::string name : {"vrc.v_aa", "vrc.v_ih", "vrc.v_ou", "vrc.v_e", "vrc.v_oh"}) {
        const std::string renamed = fmt::format("Key {}", ++number);
        renameShape(model, name, renamed);
        text.replace(text.find(name), name.size(), renamed);
    }
    renameShape(model, "あ", "Key 11");
    renameShape(model, "う", "Key 13");
    project = MadeProject(model);
    project.files["Mia.prefab"] = text;
    const ModelStudy found = study();
    EXPECT_THAT(shapesFor(found, slot::Aa), ElementsAre("Key 11"));
    EXPECT_THAT(shapesFor(found, slot::Ou), ElementsAre("Key 13"));
}

TEST_F(UnityProject, AShapeThatRestsAtItsFullestIsNoMove) {
    prefab = madePrefab({resting("brow_angry", "100")});
    EXPECT_THAT(shapesFor(study(), slot::BrowsDown), testing::Not(testing::Contains("brow_angry")));
}

TEST_F(UnityProject, OnlyGesturesThatChangeTheFaceAreExpressions) {
    const gestures::GestureFaces faces = study().gestures;
    for (std::size_t left = 0; left < gestures::kHandShapes; ++left) {
        for (const auto& expression : faces.expressions[left]) {
            EXPECT_EQ(expression.has_value(), left == 2 || left == 3) << left;
        }
    }
    EXPECT_THAT(faces.blinkShapes, ElementsAre(Key(ShapeName("Body", "blink"))));
    EXPECT_THAT(faces.ownShapes, ElementsAre(Key(ShapeName("Body", "face_joy")),
                                             Key(ShapeName("Body", "mouth_smile"))));
    EXPECT_THAT(faces.sharedShapes, ElementsAre(Key(ShapeName("Body", "blush"))));
    EXPECT_THAT(faces.locks,
                ElementsAre(testing::FieldsAre("Locked", project::ParameterType::Bool, 1)));
}

TEST_F(UnityProject, GesturesAreFollowedThroughSubMachinesDriversAndOverrides) {
    project.files["Real.controller"] = unityFile(fmt::format(R"(--- !u!91 &9100000
AnimatorController:
  m_AnimatorParameters: [{{m_Name: GestureRight, m_Type: 3}}, {{m_Name: Face, m_Type: 3}}]
  m_AnimatorLayers: [{{m_StateMachine: {{fileID: 1}}}}, {{m_StateMachine: {{fileID: 20}}, m_DefaultWeight: 1}}]
--- !u!1107 &1
M: {{m_ChildStates: [{{m_State: {{fileID: 2}}}}], m_ChildStateMachines: [{{m_StateMachine: {{fileID: 3}}}}], m_DefaultState: {{fileID: 2}}, m_EntryTransitions: [{{fileID: 4}}]}}
--- !u!1102 &2
S: {{m_Transitions: [{{fileID: 5}}]}}
--- !u!1101 &5
T: {{m_IsExit: 1, m_Conditions: [{{m_ConditionMode: 7, m_ConditionEvent: Face, m_EventTreshold: 0}}]}}
--- !u!1109 &4
T: {{m_DstStateMachine: {{fileID: 3}}, m_Conditions: [{{m_ConditionMode: 3, m_ConditionEvent: Face, m_EventTreshold: 0}}]}}
--- !u!1107 &3
M: {{m_ChildStates: [{{m_State: {{fileID: 6}}}}], m_DefaultState: {{fileID: 6}}}}
--- !u!1102 &6
S: {{m_Motion: {}}}
--- !u!1107 &20
M: {{m_ChildStates: [{{m_State: {{fileID: 21}}}}, {{m_State: {{fileID: 22}}}}], m_DefaultState: {{fileID: 21}}}}
--- !u!1102 &21
S: {{m_Transitions: [{{fileID: 23}}]}}
--- !u!1101 &23
T: {{m_DstState: {{fileID: 22}}, m_Conditions: [{{m_ConditionMode: 6, m_ConditionEvent: GestureRight, m_EventTreshold: 5}}]}}
--- !u!1102 &22
S: {{m_StateMachineBehaviours: [{{fileID: 24}}]}}
--- !u!114 &24
B: {{m_Script: {{fileID: -706344726}}, parameters: [{{type: 0, name: Face, value: 3}}]}}
)",
                                                             referenceTo("Nothing.anim", 7400000)));
    project.files["FX.controller"] = unityFile(
        fmt::format("--- !u!221 &22100000\nO: {{m_Controller: {}, m_Clips: [{{m_OriginalClip: {}, "
                    "m_OverrideClip: {}}}]}}\n",
                    referenceTo("Real.controller", 9100000), referenceTo("Nothing.anim", 7400000),
                    referenceTo("Joy.anim", 7400000)));
    const auto row = study().gestures.expressions[0];
    for (std::size_t right = 0; right < row.size(); ++right) {
        EXPECT_EQ(row[right].has_value(), right == 5) << right;
    }
}

TEST_F(UnityProject, WhatIsMissingOrDamagedIsNamedAndTheModelStillWorks) {
    project.files.erase("Parameters.asset");
    project.files.erase("Joy.anim");
    project.files["Smile.anim"] = unityFile("--- !u!74 &7400000\nAnimationClip:\n  m_Name: [\n");
    prefab += instanceOf("Hat.prefab", {}, 2000, 3);
    const ModelStudy found = study();
    EXPECT_THAT(inEnglish(found.notes),
                testing::AllOf(HasSubstr("Expression Parameters are not in the project"),
                               HasSubstr("Some animations of \"FX.controller\" are not in"),
                               HasSubstr("Smile.anim\" is damaged near line"),
                               HasSubstr(guidOf("Hat.prefab"))));
    EXPECT_EQ(found.descriptor.value().bitsInUse, std::nullopt);
    EXPECT_THAT(shapesFor(found, slot::Smile), ElementsAre("mouth_smile"));
}

TEST_F(UnityProject, AModelThatCannotBeReadIsNamedOnceAndCostsOnlyItself) {
    project.files["Hat.fbx"] = "version https://git-lfs.github.com/spec/v1\n";
    prefab += instanceOf("Hat.fbx", {}, 2000, 3) + instanceOf("Hat.fbx", {}, 3000, 3);
    const ModelStudy found = study();
    ASSERT_EQ(found.notes.size(), 1);
    EXPECT_THAT(found.notes[0].english(), HasSubstr("Hat.fbx"));
    EXPECT_THAT(shapesFor(found, slot::Smile), ElementsAre("mouth_smile"));

    project.files["Mia.fbx"].resize(100);
    EXPECT_THAT(refusal(), testing::AllOf(HasSubstr("No model was found"), HasSubstr("Mia.fbx")));
}

TEST_F(UnityProject, APrefabWithoutItsModelOrThatHoldsItselfIsRefused) {
    project.files.erase("Mia.fbx");
    EXPECT_THAT(refusal(), HasSubstr("No model was found"));
    EXPECT_THAT(refusal(), HasSubstr(guidOf("Mia.fbx")));
    project.files["Loop.prefab"] = unityFile(instanceOf("Mia.prefab"));
    prefab = unityFile(instanceOf("Loop.prefab"));
    EXPECT_THAT(refusal(), HasSubstr("Mia.prefab\" contains itself"));
    prefab = std::string(100, '\0');
    EXPECT_THAT(refusal(), HasSubstr("Force Text"));
    prefab = unityFile("--- !u!1 &1\nGameObject: " + std::string(5000, '[') + "\n");
    EXPECT_THAT(refusal(), HasSubstr("is damaged near line"));
}

TEST_F(UnityProject, PrefabsThatMultiplyEachOtherAreRefused) {
    for (int level = 0; level < 12; ++level) {
        std::string instances;
        for (int id = 1; id <= 10; ++id) {
            instances += instanceOf(fmt::format("{}.prefab", level + 1), {}, id);
        }
        project.files[level == 0 ? "Mia.prefab" : fmt::format("{}.prefab", level)] =
            unityFile(instances);
    }
    EXPECT_THAT(refusal(), HasSubstr("more objects than Facewire reads"));
}

TEST(RealPrefabs, HimikoIsWhole) {
    const ModelStudy found = studyModel(sample("avatars/himiko/Himiko_2022_Test.prefab"));
    ASSERT_EQ(found.meshes.size(), 2);
    EXPECT_EQ(found.meshes[0].path, "body_face");
    EXPECT_EQ(found.meshes[1].path, "Copied/body_face");
    EXPECT_EQ(found.descriptor.value().blink, ShapeName("body_face", "e_blink"));
    EXPECT_EQ(found.descriptor.value().bitsInUse, 24);
    EXPECT_EQ(found.gestures.resting.at({"body_face", "e_tare"}), 1);
    EXPECT_THAT(shapesFor(found, slot::Blink), ElementsAre("e_mabataki_L", "e_mabataki_R"));
    EXPECT_THAT(inEnglish(avatarDoubts(found, planAvatar(found, ""))),
                HasSubstr("Some animations"));
}

TEST(RealPrefabs, ShapellIsAnInstanceOfItsModel) {
    const ModelStudy found = studyModel(sample("avatars/shapell/ShapellAvatarVRC.prefab"));
    const ModelStudy alone = studyModel(sample("avatars/shapell/shapell.fbx"));
    EXPECT_EQ(found.meshes, alone.meshes);
    EXPECT_EQ(shapesFor(found, slot::Aa), shapesFor(alone, slot::Aa));
    EXPECT_EQ(found.descriptor.value().bitsInUse, 0);
    EXPECT_THAT(found.notes, IsEmpty());
}

}  // namespace
}  // namespace facewire::test
