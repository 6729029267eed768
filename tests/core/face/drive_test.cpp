#include <gtest/gtest.h>

#include "core/face/recipes/recipe_file.h"
#include "core/live/pipeline/render.h"
#include "tests/support/faces.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

using namespace shape;

// Moves as release 0.2.0 stored them.
constexpr std::string_view kStoredMoves = R"({"format": "facewire-recipe", "moves": [
  {"name": "aa", "does": "jaw", "range": [0.115, 0.65], "shapes": {"mesh": "Body", "shape": "a"},
   "from": {"jawOpen": 1, "mouthLowerDownLeft": 0.15, "mouthLowerDownRight": 0.15}},
  {"name": "ou", "does": "vowels", "range": [0.22, 0.75],
   "from": {"mouthPucker": 1, "mouthFunnel": 0.7, "jawOpen": -0.2}},
  {"name": "ih", "does": "vowels", "range": [0.2, 0.75], "from": {"jawOpen": -0.4,
   "mouthStretchLeft": 0.5, "mouthStretchRight": 0.5, "mouthSmileLeft": 0.35, "mouthSmileRight": 0.35}},
  {"name": "browsInner", "does": "brows", "from": {"browInnerUp": 1}, "range": [0.2, 0.9]},
  {"name": "blinkLeft", "does": "blink", "range": [0.14, 0.8],
   "from": {"eyeBlinkLeft": 1.2, "eyeBlinkRight": -0.2}}]})";

class StoredRecipe : public testing::Test {
protected:
    enum : std::size_t { Aa, Ou, Ih, Brows, Lid };

    Weights still(const Face& face) const { return recipe.valuesFor(face.weights); }

    // After a quarter of a second of this face, which follows a second of `before`.
    Weights live(const Face& before, const Face& face,
                 const std::vector<std::string>& settings = {}) const {
        facewire::Setup setup = setupWith(settings);
        setup.layout = std::make_shared<const Layout>(Layout{"made", {}, {}, recipe});
        const Take take =
            makeTake(1.25, 60, [&](double time) { return FaceFrame{time < 1 ? before : face}; });
        Weights moves{};
        renderOutputs(playTake(take, false), setup, 1,
                      [&](const PipelineOutput& output) { moves = output.moves; });
        return moves;
    }

    Recipe recipe = parseRecipe(kStoredMoves, "The recipe");
};

TEST_F(StoredRecipe, OpensByTheGapBetweenTheLipsLiveAsInAStillPose) {
    EXPECT_EQ(still(faceWith({{JawOpen, 0.5}, {MouthClose, 0.5}}))[Aa], 0);
    EXPECT_NEAR(still(faceWith({{JawOpen, 0.27}}))[Aa], 0.542, 0.01);
    EXPECT_NEAR(still(faceWith({{JawOpen, 0.47}, {MouthClose, 0.2}}))[Aa], 0.542, 0.01);
    EXPECT_EQ(still(faceWith({{JawOpen, 0.7}}))[Aa], 1);
    for (const float jaw : {0.1F, 0.3F, 0.5F, 1.F}) {
        const Face face = faceWith({{JawOpen, jaw}, {MouthClose, 0.05}, {MouthLowerDownLeft, 0.4}});
        EXPECT_NEAR(live({}, face)[Aa], still(face)[Aa], 0.01) << jaw;
        EXPECT_NEAR(recipe.valuesFor(recipe.faceBehind(still(face)))[Aa], still(face)[Aa], 1e-4);
    }
}

TEST_F(StoredRecipe, HintsAtAVowelOfShutLipsButShowsAKissAndAGrin) {
    const Face kiss = faceWith({{MouthPucker, 0.8}});
    EXPECT_NEAR(live({}, kiss)[Ou], 0.06, 0.01) << "it may yet be talk";
    EXPECT_NEAR(live(kiss, kiss)[Ou], 1, 0.01);
    EXPECT_NEAR(still(kiss)[Ou], 1, 0.01);
    EXPECT_NEAR(still(faceWith({{MouthPucker, 0.5}}))[Ou], 0.06, 0.01);
    const Weights round = still(faceWith({{MouthPucker, 0.5}, {JawOpen, 0.27}}));
    EXPECT_GT(round[Ou], round[Aa]);
    EXPECT_NEAR(round[Ou] + round[Aa], still(faceWith({{JawOpen, 0.27}}))[Aa], 0.1);
    EXPECT_NEAR(still(faceWith({{MouthSmileLeft, 0.7}, {MouthSmileRight, 0.7}}))[Ih], 0.53, 0.01);
}

TEST_F(StoredRecipe, CountsBrowsAndLidsFromTheirRestOnce) {
    const std::vector<std::string> calibrated{
        "calibration.browInnerUp.rest=0.2", "calibration.eyeBlinkLeft.rest=0.14",
        "calibration.eyeBlinkRight.rest=0.14", "blink.complete=false"};
    const Face resting =
        faceWith({{BrowInnerUp, 0.21}, {EyeBlinkLeft, 0.15}, {EyeBlinkRight, 0.15}});
    const Face moved = faceWith({{BrowInnerUp, 0.36}, {EyeBlinkLeft, 0.3}, {EyeBlinkRight, 0.3}});
    for (const std::size_t move : {Brows, Lid}) {
        EXPECT_EQ(live(resting, resting, calibrated)[move], 0);
        EXPECT_NEAR(live(resting, moved, calibrated)[move], still(moved)[move], 0.06);
    }
}

TEST_F(StoredRecipe, KeepsWhatTheUserWrote) {
    const Face face = faceWith({{JawOpen, 0.27}, {MouthUpperUpLeft, 0.1}});
    recipe.moves[Aa].from[0].push_back({MouthUpperUpLeft, 1});
    recipe.moves[Ou].from = {{{CheekPuff, 1}}};
    EXPECT_NEAR(still(face)[Aa], 0.542 + 0.1 / 0.535, 0.01);
    EXPECT_NEAR(still(faceWith({{CheekPuff, 0.485}}))[Ou], 0.5, 0.01);
    recipe.moves[Aa].from = {{{MouthLowerDownLeft, 1}}};
    EXPECT_EQ(still(face)[Aa], 0);
    EXPECT_EQ(still(faceWith({{MouthLowerDownLeft, 0.7}}))[Aa], 1);
}

TEST_F(StoredRecipe, ShutsArkitsOwnJawUnlessTheAvatarCanCloseItsLips) {
    const Face chewing = faceWith({{JawOpen, 0.5}, {MouthClose, 0.4}});
    recipe.moves = {{.name = "jawOpen", .does = Feature::Jaw, .from = {{{JawOpen, 1}}}}};
    EXPECT_NEAR(still(chewing)[0], 0.1, 1e-4);
    recipe.moves.push_back({.name = "mouthClose", .from = {{{MouthClose, 1}}}});
    EXPECT_EQ(still(chewing)[0], 0.5);
}

}  // namespace
}  // namespace facewire::test
