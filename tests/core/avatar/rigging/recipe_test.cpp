#include <gmock/gmock.h>

#include "core/avatar/fitting/recipe_fit.h"
#include "core/base/random.h"
#include "core/face/layouts/encoder.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/recipes/recipe_file.h"
#include "core/settings/storage/layout_store.h"
#include "tests/core/avatar/rigging/disguises.h"
#include "tests/support/checks.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using namespace shape;
using testing::HasSubstr;

class MadeRecipe : public testing::Test {
protected:
    static std::string replaced(std::string text, const std::string& from, const std::string& to) {
        return text.replace(text.find(from), from.size(), to);
    }

    const Recipe recipe = recipeFor(asRead(madeFace()));
    const std::string text = formatRecipe(recipe);
    const TempDir folder;
};

void expectWithinBounds(ShapeWeights shown) {
    ASSERT_LE(std::max(shown["blink_L"], shown["blink_R"]) + shown["eye_smile"] + shown["eye_wide"],
              1.002);
    ASSERT_LE(shown["あ"] + shown["い"] + shown["う"] + shown["え"] + shown["お"], 1.002);
}

TEST(Shares, NeverPushesLidsOrMouthPastOneShapeForTheWearerOrOthers) {
    TestModel plain = madeFace();
    removeShapes(plain, {"brow_up", "brow_sad", "brow_angry"});
    const Recipe recipe = recipeFor(asRead(plain));
    const Layout layout = fitRecipeLayout(recipe, DecoderForm::PoseLookup);
    ASSERT_EQ(layout.tables.at(1).shapes.size(), 3U) << "the vowels are to span two tables";
    Encoder encoder(layout);
    Random random(12);
    for (int round = 0; round < 3000 && !HasFailure(); ++round) {
        Weights face{};
        for (float& weight : face) {
            weight = std::clamp(static_cast<float>(random.uniform(-0.5, 1.3)), 0.F, 1.F);
        }
        const Weights values = recipe.valuesFor(face, {3, 3, 3, random.uniform(0, 3)});
        expectWithinBounds(weightsOf(recipe, values));
        expectWithinBounds(weightsOf(recipe, decode(layout, encoder.encode(values))));
    }
}

TEST_F(MadeRecipe, BlinksWinksAndRestsExactlyInBothForms) {
    for (const DecoderForm form : {DecoderForm::PoseLookup, DecoderForm::States}) {
        const Layout layout = fitRecipeLayout(recipe, form);
        EXPECT_EQ(layout.tables.size(), intsFor(recipe, form));
        Encoder encoder(layout);
        const auto others = [&](Pose pose) {
            return weightsOf(
                recipe, decode(layout, encoder.encode(recipe.valuesFor(faceWith(pose).weights))));
        };
        EXPECT_EQ(others({{EyeBlinkLeft, 0.85}, {EyeBlinkRight, 0.9}, {EyeSquintLeft, 1}}),
                  (ShapeWeights{{"blink_L", 1}, {"blink_R", 1}}));
        EXPECT_EQ(others({{EyeBlinkLeft, 0.25}, {EyeBlinkRight, 0.9}, {EyeSquintRight, 1}}),
                  (ShapeWeights{{"blink_R", 1}}));
        EXPECT_EQ(others({{JawOpen, 1}}), (ShapeWeights{{"あ", 1}}));
        EXPECT_THAT(others({}), testing::IsEmpty());
    }
}

TEST_F(MadeRecipe, StrengthsLeaveTheBlinkAlone) {
    const Weights face =
        faceWith({{EyeBlinkLeft, 1}, {JawOpen, 1}, {MouthSmileLeft, 1}, {MouthSmileRight, 1}})
            .weights;
    EXPECT_EQ(weightsOf(recipe,
                        recipe.valuesFor(face, {.mouth = 0.5, .smile = 0, .brows = 0, .eyes = 0})),
              (ShapeWeights{{"blink_L", 1}, {"あ", 0.5}}));
}

TEST_F(MadeRecipe, IsTheSameAfterATripThroughText) {
    EXPECT_EQ(parseRecipe(text, "it"), recipe);
    for (const DecoderForm form : {DecoderForm::PoseLookup, DecoderForm::States}) {
        const Layout layout = fitRecipeLayout(recipe, form);
        EXPECT_EQ(parseLayout(formatLayout(layout), "it"), layout);
        EXPECT_THAT(
            errorOf([&] { parseLayout(replaced(formatLayout(layout), "blink_L", "other"), "it"); }),
            HasSubstr("was changed"));
    }
}

TEST_F(MadeRecipe, NamesThePlaceOfEachMistake) {
    const auto refusal = [&](const std::string& from, const std::string& to) {
        return errorOf([&] { parseRecipe(replaced(text, from, to), "It"); });
    };
    EXPECT_THAT(refusal("\"strength\"", "\"strenght\""), HasSubstr("It, move 1, has \"strenght\""));
    EXPECT_THAT(refusal("\"strength\": 1", "\"strength\": -1"), HasSubstr("a number from 0 to 10"));
    EXPECT_THAT(refusal("\"eyeBlinkLeft\"", "\"wink\""), HasSubstr("not an ARKit shape"));
    EXPECT_THAT(refusal("[0.14, 0.8]", "[0.8, 0.8]"), HasSubstr("two rising numbers"));
    EXPECT_THAT(refusal("\"blinkRight\"", "\"BlinkLeft\""), HasSubstr("move 2, repeats the name"));
    EXPECT_THAT(refusal("\"blinkLeft\"", "\"../a\""), HasSubstr("letters and digits"));
    EXPECT_THAT(refusal("[\"oh\"", "[\"smile\""), HasSubstr("no earlier move"));
    EXPECT_THAT(refusal("\"leftLid\"", "\"nose\""), HasSubstr("none of leftLid, rightLid, mouth"));
    EXPECT_THAT(refusal("facewire-recipe", "other"), HasSubstr("not a Facewire recipe"));
    EXPECT_THAT(refusal("{", std::string(kMaxRecipeBytes, ' ')), HasSubstr("limit of 1 MB"));
    EXPECT_THROW(parseRecipe(replaced(text, "\"version\": 1", "\"version\": 2"), "It"),
                 NewerFileError);
}

TEST_F(MadeRecipe, KeepsItsEditsThroughAnotherExport) {
    const LayoutStore store({folder.path()});
    const Layout layout = fitRecipeLayout(recipe, DecoderForm::PoseLookup);
    store.keep(layout);
    writeFileAtomically(store.recipeFile(layout.id),
                        replaced(text, "\"strength\": 1", "\"strength\": 0.5"));
    store.keep(layout);
    EXPECT_EQ(store.withEdits(layout).recipe.value().moves[0].strength, 0.5);
}

TEST_F(MadeRecipe, IsUsedAsExportedWhenItsFileIsGoneOrNeedsAnUpload) {
    const LayoutStore store({folder.path()});
    const Layout layout = fitRecipeLayout(recipe, DecoderForm::States);
    store.keep(layout);
    writeFileAtomically(store.recipeFile(layout.id), replaced(text, "blink_L", "tears"));
    std::vector<Phrase> warnings;
    EXPECT_EQ(store.withEditsIfSound(store.find(layout.id), warnings), layout);
    EXPECT_THAT(englishOf(warnings), testing::ElementsAre(HasSubstr("export --recipe")));
    std::filesystem::remove(store.recipeFile(layout.id));
    EXPECT_EQ(store.withEdits(store.find(layout.id)), layout);
}

}  // namespace
}  // namespace facewire::test
