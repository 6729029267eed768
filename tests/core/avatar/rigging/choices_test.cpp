#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/rigging/shape_search.h"
#include "tests/support/checks.h"
#include "tests/support/made_face.h"

namespace facewire::test {
namespace {

ShapeWeights shown(const ModelStudy& study, const std::string& choices, std::size_t slot,
                   const RecipeStrengths& strengths = {}) {
    const Recipe recipe =
        planAvatar(study, "", RecipeUnless::FullSet, parseChoices(choices)).moves();
    return weightsOf(recipe, recipe.valuesFor(poseOf(slot), strengths));
}

class Choices : public testing::Test {
protected:
    const ModelStudy study = studyModel(asRead(madeFace()));
};

TEST_F(Choices, ReplaceAddAndRemoveShapesAndPassOverThoseOfAnotherModel) {
    EXPECT_EQ(shown(study, R"({"smile": ["cat_mouth"]})", slot::Smile),
              (ShapeWeights{{"cat_mouth", 1}}));
    EXPECT_EQ(shown(study, R"({"smile": ["mouth_smile", "blush"]})", slot::Smile),
              (ShapeWeights{{"blush", 1}, {"mouth_smile", 1}}));
    EXPECT_EQ(shown(study, R"({"frown": []})", slot::Frown), ShapeWeights());
    EXPECT_EQ(shown(study, R"({"tongue": ["tears"]})", slot::Tongue), (ShapeWeights{{"tears", 1}}));
    EXPECT_EQ(shown(study, R"({"smile": ["にやり"], "later": []})", slot::Smile),
              shown(study, "", slot::Smile));
    EXPECT_THAT(errorOf([] { parseChoices(R"({"smile": "a"})"); }), testing::HasSubstr("Reset it"));
}

TEST_F(Choices, OfAWinkLeaveTheBlinkAndTheOtherWayRound) {
    const std::string wink = R"({"winkLeft": ["eye_smile_L"]})";
    EXPECT_EQ(shown(study, wink, slot::WinkLeft), (ShapeWeights{{"eye_smile_L", 1}}));
    EXPECT_EQ(shown(study, wink, slot::Blink), (ShapeWeights{{"blink_L", 1}, {"blink_R", 1}}));
    const std::string blink = R"({"blink": ["eye_smile"]})";
    EXPECT_EQ(shown(study, blink, slot::Blink), (ShapeWeights{{"eye_smile", 1}}));
    EXPECT_EQ(shown(study, blink, slot::WinkRight), (ShapeWeights{{"blink_R", 1}}));
    EXPECT_EQ(shown(study, R"({"blink": []})", slot::Blink), ShapeWeights());
}

TEST_F(Choices, EachSlotsStrengthTurnsOffThatSlotAlone) {
    for (std::size_t off = 0; off < slot::Ih; ++off) {
        RecipeStrengths strengths;
        strengths.ofSlot[off] = 0;
        for (std::size_t tried = 0; tried < slot::Ih; ++tried) {
            const ShapeWeights usual = shown(study, "", tried);
            ASSERT_FALSE(usual.empty()) << slotAt(tried).name;
            EXPECT_EQ(shown(study, "", tried, strengths), tried == off ? ShapeWeights() : usual)
                << slotAt(off).name << " " << slotAt(tried).name;
        }
    }
}

TEST(ChoicesOfAFullSet, ChangeOneSlotAndKeepTheRest) {
    ModelMesh mesh{"Body", {kShapeNames.begin(), kShapeNames.end()}};
    mesh.shapes.emplace_back("にやり");
    const ModelStudy study = studyModel(Model{"", {mesh}});
    const std::string choices = R"({"smile": ["にやり"], "winkLeft": ["にやり"]})";
    EXPECT_FALSE(planAvatar(study, "").recipe);
    EXPECT_EQ(shown(study, choices, slot::Smile), (ShapeWeights{{"にやり", 1}}));
    for (const std::size_t kept :
         {slot::Blink, slot::WinkRight, slot::Aa, slot::Tongue, slot::BrowsDown}) {
        EXPECT_EQ(shown(study, choices, kept), shown(study, "", kept)) << slotAt(kept).name;
    }
}

TEST(ShapeSearch, FindsShapesByWhatTheyDoInEitherLanguage) {
    const auto found = [](const char* query) {
        std::vector<std::string_view> names;
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            if (matchesSearch(wordsForArkitShape(shape), query)) {
                names.push_back(kShapeNames[shape]);
            }
        }
        return names;
    };
    EXPECT_THAT(found("まばたき"), testing::ElementsAre("eyeBlinkLeft", "eyeBlinkRight"));
    EXPECT_THAT(found("笑　口 左"), testing::ElementsAre("mouthSmileLeft"));
    EXPECT_THAT(found("ＪＡＷ open"), testing::ElementsAre("jawOpen"));
    EXPECT_TRUE(matchesSearch(wordsForBlendshape("e_mabataki_L"), "まばたき"));
    EXPECT_TRUE(matchesSearch(wordsForBlendshape("にやり"), "smile"));
    EXPECT_FALSE(matchesSearch(wordsForBlendshape("vrc.v_aa"), "笑"));
}

}  // namespace
}  // namespace facewire::test
