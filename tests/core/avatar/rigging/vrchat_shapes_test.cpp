// An export leaves VRChat's shapes alone, and says what it leaves and which prefab to use.
#include <gmock/gmock.h>

#include "core/avatar/export_report.h"
#include "core/avatar/passes.h"
#include "core/avatar/prefab_choice.h"
#include "core/avatar/prefab_facts.h"
#include "core/face/layouts/layout_file.h"
#include "tests/core/avatar/rigging/disguises.h"
#include "tests/support/checks.h"
#include "tests/support/made_project.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

std::set<std::string> shapesInClips(const ExportOptions& options) {
    const avatar::Description description =
        avatar::describeDecoder(options.layout, options.decoder);
    std::set<std::string> names;
    for (const avatar::Clip* clip : avatar::clipsOf(description)) {
        for (const avatar::Curve& curve : clip->curves) {
            if (curve.target == avatar::Curve::Target::Blendshape) {
                names.insert(curve.name);
            }
        }
    }
    return names;
}

class VrchatsShapes : public testing::Test {
protected:
    ExportOptions exported(const Path& file, const ExportChoices& choices = {}) const {
        AvatarSettings chosen = settings;
        chosen.model = utf8(file);
        return exportOptions(chosen, LayoutStore(ConfigFolder(folder / "config")), choices);
    }
    ExportOptions ofModel() const { return exported(folder.write("mia.glb", glb(model))); }

    // `edits` replace parts of the prefab's text.
    Path prefab(const std::string& eyelids,
                const std::map<std::string, std::string>& edits = {}) const {
        MadeProject project(model);
        const auto blink = std::ranges::find(model[0].shapes, eyelids) - model[0].shapes.begin();
        std::string text = madePrefab({}, eyelids.empty() ? -1 : static_cast<int>(blink));
        for (const auto& [from, to] : edits) {
            text.replace(text.find(from), from.size(), to);
        }
        project.files["Mia.prefab"] = text + addOns;
        project.files["Joy.anim"] = madeClip({{"face_joy", {100}}, {"vrc.v_ih", {60}}});
        return project.writeTo(folder);
    }

    void keepOnly(const std::set<std::string>& kept) {
        for (const std::string& name : std::vector(model[0].shapes)) {
            if (!kept.contains(name)) {
                removeShapes(model, {name});
            }
        }
    }

    void addArkitSet() {
        for (const std::string_view name : kShapeNames) {
            copyShape(model,
                      name == "jawOpen"         ? "あ"
                      : name == "eyeBlinkLeft"  ? "blink_L"
                      : name == "eyeBlinkRight" ? "blink_R"
                                                : "mouth_up",
                      std::string(name));
        }
    }

    TempDir folder;
    TestModel model = drawableFace();
    AvatarSettings settings = Settings().avatar;
    std::string addOns;
};

TEST_F(VrchatsShapes, AreInNoClipOfEitherFormThoughGesturesAndABlinkLoopUseThem) {
    for (const char* layout : {"fine", "classic"}) {
        settings.layout = layout;
        const ExportOptions options = exported(prefab("blink"));
        EXPECT_THAT(shapesInClips(options),
                    AllOf(Each(Not(StartsWith("vrc."))), Not(Contains("blink")),
                          IsSupersetOf({"あ", "い", "う", "え", "お", "blink_L", "face_joy"})));
        EXPECT_THAT(exportReport(options), Not(HasSubstr("Left to VRChat")));
    }
}

TEST_F(VrchatsShapes, IncludeAnyShapeThatTheDescriptorGivesAConsonant) {
    EXPECT_THAT(shapesInClips(exported(prefab("", {{"vrc.v_pp, a,", "vrc.v_pp, mouth_smile,"}}))),
                Not(Contains("mouth_smile")));
}

TEST_F(VrchatsShapes, HaveTwinsThatOnlyTheirGeometryShows) {
    renameShape(model, "あ", "Key 1");
    renameShape(model, "う", "Cormorant");
    for (Offset& offset : shapeOf(model, "Key 1")) {
        offset.by = offset.by * 2;
    }
    const Recipe recipe = recipeFor(asRead(model));
    EXPECT_THAT(targetsOfSlot(recipe, slot::Aa), ElementsAre(ShapeTarget{"Body", "Key 1", 0.5F}));
    EXPECT_THAT(namesOf(targetsOfSlot(recipe, slot::Ou)), ElementsAre("Cormorant"));
}

TEST_F(VrchatsShapes, AreNotReplacedByAnotherOpenMouthScaledDown) {
    removeShapes(model, {"い", "vrc.v_ih"});
    copyShape(model, "あ", "Key 2");
    copyShape(model, "あ", "vrc.v_ih");
    for (Offset& offset : shapeOf(model, "vrc.v_ih")) {
        offset.by = offset.by * 0.5F;
    }
    const AvatarPlan plan = planAvatar(studyModel(asRead(model)), "");
    EXPECT_THAT(targetsOfSlot(plan.moves(), slot::Ih), IsEmpty());
    EXPECT_THAT(plan.leftToVrchat, ElementsAre("vrc.v_ih"));
}

TEST_F(VrchatsShapes, WithNoTwinsLeaveTheMouthToTheVoiceAndSaySo) {
    removeShapes(model, {"あ", "い", "う", "え", "お"});
    settings.choices = R"({"aa": ["vrc.v_aa"], "extras": ["vrc.v_oh"]})";
    const ExportOptions options = exported(prefab(""));
    EXPECT_THAT(shapesInClips(options),
                AllOf(Each(Not(StartsWith("vrc."))), Contains("mouth_smile")));
    EXPECT_THAT(exportReport(options),
                AllOf(HasSubstr(R"(Left to VRChat: "vrc.v_aa", "vrc.v_e")"),
                      HasSubstr("your voice opens the mouth"), Not(HasSubstr("usual names"))));
    EXPECT_THAT(exportReport(ofModel()), HasSubstr("went by the usual names"));
}

TEST_F(VrchatsShapes, AreFreeWhereTheDescriptorHasNoLipSyncButTwinsStillComeFirst) {
    removeShapes(model, {"う"});
    const ModelStudy study = studyModel(prefab("", {{"lipSync: 3", "lipSync: 0"}}));
    const Recipe recipe = planAvatar(study, "").moves();
    EXPECT_FALSE(study.vrchat.hasLipSync);
    EXPECT_THAT(namesOf(targetsOfSlot(recipe, slot::Aa)), ElementsAre("あ"));
    EXPECT_THAT(namesOf(targetsOfSlot(recipe, slot::Ou)), ElementsAre("vrc.v_ou"));
}

TEST_F(VrchatsShapes, ThatAreArkitsGetTwinsInTheStockLayout) {
    addArkitSet();
    const ExportOptions options = exported(prefab("eyeBlinkLeft", {{"vrc.v_aa", "jawOpen"}}));
    EXPECT_FALSE(options.layout.recipe);
    EXPECT_THAT(shapesInClips(options),
                AllOf(Not(Contains("jawOpen")), Not(Contains("eyeBlinkLeft")),
                      IsSupersetOf({"あ", "blink_L", "mouthClose"})));
}

TEST_F(VrchatsShapes, ThatAreArkitsAndHaveNoTwinsAreLeftToVrchat) {
    addArkitSet();
    removeShapes(model, {"あ", "vrc.v_aa", "blink_L"});
    const ExportOptions options = exported(prefab("", {{"vrc.v_aa", "jawOpen"}}));
    EXPECT_FALSE(options.layout.recipe);
    EXPECT_THAT(shapesInClips(options),
                AllOf(Not(Contains("jawOpen")), Not(Contains("mouthClose"))));
    EXPECT_THAT(exportReport(options), HasSubstr(R"(Left to VRChat: "jawOpen")"));

    const Recipe recipe = planAvatar(studyModel(prefab("eyeBlinkLeft")), "").recipe.value();
    const Weights blink = recipe.valuesFor(poseOf(slot::Blink));
    EXPECT_EQ(weightsOf(recipe, blink), (ShapeWeights{{"eyeBlinkRight", 1}}));
    EXPECT_EQ(recipe.eyesClosedAmount(blink), 1);
    EXPECT_EQ(recipe.eyesClosedAmount(recipe.valuesFor(poseOf(slot::WinkRight))), 0);
}

TEST_F(VrchatsShapes, LeaveAnEarlierRecipeWhenItIsExportedAgain) {
    const Path file = folder.write("recipe.json", R"({"format": "facewire-recipe", "moves": [
        {"name": "blink", "does": "blink", "from": {"eyeBlinkLeft": 1},
         "shapes": {"mesh": "Body", "shape": "blink"}},
        {"name": "aa", "does": "jaw", "from": {"jawOpen": 1},
         "shapes": {"mesh": "Body", "shape": "vrc.v_aa"}},
        {"name": "smile", "does": "smile", "from": {"mouthSmileLeft": 1},
         "shapes": {"mesh": "Body", "shape": "mouth_smile"}}]})");
    const ExportOptions alone = exported({}, {.recipe = file});
    EXPECT_THAT(shapesInClips(alone), ElementsAre("mouth_smile"));
    EXPECT_EQ(alone.layout.recipe.value().moves[0].eyesClosedAmount, 1);
    EXPECT_THAT(exportReport(alone), HasSubstr(R"(Left to VRChat: "vrc.v_aa".)"));
    EXPECT_THAT(shapesInClips(exported(folder.write("mia.glb", glb(model)), {.recipe = file})),
                ElementsAre("face_joy", "mouth_smile", "あ"));
}

TEST_F(VrchatsShapes, LoseTheEyelidsWhereFaceEmoRemovesThem) {
    removeShapes(model, {"blink_L", "blink_R"});
    addOns = madeAddOn(AddOn::FaceEmoBlinkDisabler, 50, "m_Enabled: 1");
    const ModelStudy study = studyModel(prefab("blink"));
    EXPECT_THAT(namesOf(targetsOfSlot(planAvatar(study, "").moves(), slot::Blink)),
                ElementsAre("blink"));
    EXPECT_FALSE(offersVrcFuryPrefab(study));
}

TEST(UsualNames, AreThoseThatVrchatsSdkWouldPick) {
    const auto taken = [](const std::vector<std::string>& shapes) {
        const project::Descriptor assumed = project::assumedDescriptor({{"Body", shapes}});
        std::vector<std::string> names;
        std::ranges::copy_if(shapes, std::back_inserter(names), [&](const std::string& name) {
            return assumed.writes({"Body", name});
        });
        return names;
    };
    const std::vector<std::string> usual{
        "VRC.v_CH",     "vrc_v_ee", "viseme_O", "blendShape1.vrc.v_aa",
        "vrc.v_ou.001", "Blink",    "vrc.blink"};
    EXPECT_EQ(taken(usual), usual);
    EXPECT_THAT(taken({"vrc.v_aa", "vrc.v_aa.001", "Facewire.vrc.v_ih", "m_aa", "あ", "ih", "Ch",
                       "blink_L", "Blink 2"}),
                ElementsAre("vrc.v_aa"));
    EXPECT_THAT(taken({"sil", "PP", "aa", "E", "smile"}), ElementsAre("sil", "PP", "aa", "E"));
}

TEST_F(VrchatsShapes, AloneAreNotWorthAnUploadAndNorIsAMereBlink) {
    copyShape(model, "blink", "まばたき");
    keepOnly({"vrc.v_aa", "vrc.v_ih", "vrc.v_ou", "blink", "まばたき"});
    EXPECT_THAT(exportReport(exported(prefab("blink"))), HasSubstr("not worth an upload"));
    // VRChat does not blink without Eyelids, and it does not turn the head.
    EXPECT_THAT(exportReport(exported(prefab(""))), Not(HasSubstr("not worth")));
    settings.head = true;
    EXPECT_THAT(exportReport(exported(prefab("blink"))), Not(HasSubstr("not worth")));

    removeShapes(model, {"まばたき"});
    const ExportOptions headAlone = exported(prefab("blink"));
    EXPECT_THAT(shapesInClips(headAlone), IsEmpty());
    EXPECT_EQ(parseLayout(formatLayout(headAlone.layout), "").id, headAlone.layout.id);
    EXPECT_EQ(headAlone.layout.tables.size(), 1);
    settings.head = false;
    EXPECT_THAT(errorOf([&] { exported(prefab("blink")); }), HasSubstr("not worth an upload"));
}

TEST_F(VrchatsShapes, ThePrefabIsPickedByTheProjectsTools) {
    const auto studyWith = [&](const std::string& manifest, bool holdsEyes = false) {
        folder.write("Packages/vpm-manifest.json", manifest);
        ModelStudy study = studyModel(prefab(""));
        study.gestures.holdsEyes = holdsEyes;
        return study;
    };
    const auto picked = [](const ModelStudy& study) {
        return std::pair(prefabFor(&study), offersVrcFuryPrefab(study));
    };
    const std::string modular = R"({"locked": {"nadena.dev.modular-avatar": {}}})";
    EXPECT_EQ(picked(studyWith("{}")), std::pair(Prefab::Either, true));
    folder.write("Packages/com.vrcfury.vrcfury/package.json", "{}");
    EXPECT_EQ(picked(studyWith("")), std::pair(Prefab::VrcFury, true));
    EXPECT_EQ(picked(studyWith(modular)), std::pair(Prefab::ModularAvatar, true));
    EXPECT_EQ(picked(studyWith(modular, true)), std::pair(Prefab::ModularAvatar, false));
    EXPECT_THAT(whyModularAvatar(studyWith("", true)).english(), HasSubstr("Add Modular Avatar"));

    folder.write("Packages/jp.suzuryg.face-emo/package.json", "{}");
    const ExportOptions options = exported(prefab(""));
    EXPECT_FALSE(options.decoder.vrcFuryPrefab);
    EXPECT_THAT(exportReport(options), HasSubstr("only the Modular Avatar prefab"));
}

TEST_F(VrchatsShapes, OfHimikoGiveWayToHerOwnVowels) {
    EXPECT_THAT(shapesInClips(exported(sample("avatars/himiko/Himiko_2022_Test.prefab"))),
                AllOf(Each(Not(StartsWith("vrc."))), Not(Contains("m_heart")),
                      IsSupersetOf({"m_aa", "m_ch", "m_ou", "m_oh"})));
}

}  // namespace
}  // namespace facewire::test
