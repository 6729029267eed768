// The keys and formulas of a native export, read by the simulator's own evaluator.
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/write/native/key_plan.h"
#include "core/avatar/write/native/limits.h"
#include "core/avatar/write/native/native_face.h"
#include "core/base/user_error.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/routes/mapped_route.h"
#include "tests/support/lipped_face.h"
#include "tests/support/sample_takes.h"
#include "tests/unity/native_stage.h"

namespace facewire::test {
namespace {

simulator::TrackingKeys keysSentBy(Route& route, const PipelineOutput& output) {
    simulator::TrackingKeys keys{};
    std::ranges::transform(std::get<FaceBlob>(route.messages(output, {}).front().value),
                           keys.begin(),
                           [](std::uint8_t byte) { return static_cast<float>(byte) / 255; });
    return keys;
}

Layout layoutOfRecipe(const TestModel& model) {
    const AvatarPlan plan = planAvatar(studyModel(withTriangles(model)), "", RecipeUnless::FullSet,
                                       {}, false, ShapesUsed::OwnAndMade);
    return {.id = "", .tables = {}, .recipe = plan.recipe};
}

// Each has a shape that gives way to the blink, and one that gives way to the voice.
Expressions mostExpressions() {
    using enum ExpressionShape::Yields;
    Expressions all;
    while (all.size() < kMaxExpressions) {
        all.push_back({"face" + std::to_string(all.size()),
                       {{"Body", "a"}, {"Body", "b", 1, ToBlink}, {"Body", "c", 1, ToVoice}}});
    }
    return all;
}

std::map<std::string, simulator::Formula> formulasOf(const Layout& layout,
                                                     const avatar::NativeAvatar& wearer = {}) {
    std::map<std::string, simulator::Formula> formulas;
    for (const avatar::NativeShape& shape :
         describeNativeFace(layout, planKeys(layout, wearer).mapping, wearer).shapes) {
        formulas.emplace(shape.name, simulator::Formula(shape.formula));
    }
    return formulas;
}

float valueOf(const simulator::Formula& formula, const simulator::TrackingKeys& keys) {
    return std::clamp(formula.valueFor(keys), 0.F, 1.F);
}

void expectTheRecipeFromPlainKeys(const Layout& layout, const std::vector<Weights>& person) {
    constexpr std::size_t kMostFrames = 150;
    const Recipe& recipe = layout.recipe.value();
    const std::map<std::string, simulator::Formula> formulas = formulasOf(layout);
    NativeRoute plain;
    Weights squares{};
    float frames = 0;
    for (std::size_t frame = 0; frame < person.size(); frame += 1 + person.size() / kMostFrames) {
        PipelineOutput output;
        output.face.weights = person[frame];
        const simulator::TrackingKeys keys = keysSentBy(plain, output);
        const Weights wanted = recipe.valuesFor(person[frame]);
        float vowels = 0;
        for (const std::size_t index : shownMoves(recipe)) {
            const Move& move = recipe.moves[index];
            const float value = valueOf(formulas.at("Facewire.move." + move.name), keys);
            squares[index] += (value - wanted[index]) * (value - wanted[index]);
            vowels += move.shares[part::Mouth] ? value : 0;
        }
        EXPECT_LT(vowels, 1.05);
        ++frames;
    }
    for (const std::size_t index : shownMoves(recipe)) {
        EXPECT_LT(std::sqrt(squares[index] / frames), 0.1) << recipe.moves[index].name;
    }
}

TEST(NativePlan, GivesEveryMoveNearlyItsValueFromAnotherSendersKeys) {
    std::vector<std::vector<Weights>> people = samplePeople();
    people.push_back(trackedFaces(sampleTalkOf('g')));
    const std::vector<std::vector<std::string>> lacks{
        {}, {"vrc.v_oh", "お", "vrc.v_e", "え", "brow_sad", "mouth_smile", "blink_L", "blink_R"}};
    for (const std::vector<std::string>& shapes : lacks) {
        TestModel model = lippedFace();
        removeShapes(model, shapes);
        const Layout layout = layoutOfRecipe(model);
        for (const std::vector<Weights>& person : people) {
            expectTheRecipeFromPlainKeys(layout, person);
        }
    }
}

TEST(NativePlan, FitsTheMostExpressionsAndShowsOnlyThoseOfAFade) {
    Layout layout = layoutOfRecipe(lippedFace());
    layout.expressions = mostExpressions();
    const std::map<std::string, simulator::Formula> formulas = formulasOf(layout);
    layout.native = avatar::planKeys(layout, {}).mapping;
    MappedRoute route(std::make_shared<const Layout>(layout));
    simulator::TrackingKeys strangers{};
    strangers.fill(1);
    strangers.at(layout.native->sendingKey) = 0;
    for (std::size_t from = 0; from <= kMaxExpressions; ++from) {
        PipelineOutput output;
        output.expression = {from, 1 + from * 5 % kMaxExpressions, 0.3F};
        const simulator::TrackingKeys keys = keysSentBy(route, output);
        for (std::size_t index = 0; index < kMaxExpressions; ++index) {
            const simulator::Formula& formula =
                formulas.at("Facewire.expression." + layout.expressions[index].name);
            EXPECT_NEAR(valueOf(formula, keys), output.expression.levelOf(index + 1), 0.01);
            EXPECT_EQ(valueOf(formula, strangers), 0);
        }
    }
}

TEST(NativePlan, CountsAFormulaAsTheDocumentsDoAndRefusesOneThatIsOver) {
    avatar::NativeFace face{{{"Facewire.move.aa", "clamp(JawOpen * 2, 0, 1)", ""}}, {}};
    EXPECT_EQ(costOf(face).instructions, 6);
    face.shapes[0].formula = "1";
    for (int tokens = 1; tokens < 255; tokens += 2) {
        face.shapes[0].formula += "+1";
    }
    EXPECT_TRUE(limitPassedBy(face).empty());
    EXPECT_FALSE(limitPassedBy(face, std::vector(8, face.shapes[0].formula)).empty());
    face.shapes[0].formula += "+1";
    EXPECT_THAT(limitPassedBy(face).english(), testing::HasSubstr("Facewire.move.aa"));

    Move wordy{.name = "wordy", .shapes = {{"Body", "a"}}};
    wordy.from.assign(12, {{shape::MouthPucker, 1}, {shape::MouthFunnel, 0.5F}});
    EXPECT_THROW(formulasOf({.id = "", .tables = {}, .recipe = Recipe{{wordy}}}), UserError);
}

TEST(NativePlan, LeavesTheAvatarsOwnSetsTheirKeysAndItsLidBonesTheBlink) {
    MadeProject project;
    std::string& prefab = project.files["Mia.prefab"];
    prefab.replace(prefab.find("eyelidType: 0"), std::string("eyelidType: 0").size(),
                   "eyelidType: 1");
    prefab +=
        "  enableFaceTracking: 1\n  faceTrackingParameterBehaviors:\n"
        "  - customExpression: MouthCornerPullLeft * NeckFlexLeft\n";
    const TempDir folder;
    const ExportOptions options = nativeOptions(project.writeTo(folder));
    EXPECT_THAT(options.leftToOwnSets, testing::Contains("smile"));

    MappedRoute route(std::make_shared<const Layout>(options.layout));
    PipelineOutput output;
    output.face.weights[shape::MouthSmileLeft] = 0.4F;
    output.moves.fill(1);
    output.eyesClosedAmount = 0.6F;
    const simulator::TrackingKeys keys = keysSentBy(route, output);
    EXPECT_NEAR(keys[simulator::trackingKeyNamed("MouthCornerPullLeft")], 0.4, 0.01);
    EXPECT_EQ(keys[simulator::trackingKeyNamed("NeckFlexLeft")], 0);
    EXPECT_NEAR(keys[simulator::trackingKeyNamed("EyeClosedLeft")], 0.6, 0.01);
    EXPECT_NEAR(keys[simulator::trackingKeyNamed("EyeClosedRight")], 0.6, 0.01);
}

TEST(NativePlan, NamesOldPackagesAndIsSuggestedWhenTheBitsWillNotFit) {
    const TempDir folder;
    const Path prefab = MadeProject().writeTo(folder);
    folder.write("Packages/vpm-manifest.json",
                 R"({"dependencies": {"com.vrchat.avatars": {"version": "3.10.6"}}, "locked": {
                     "com.vrchat.avatars": {"version": "3.9.12"}, "com.vrcfury.vrcfury": {"version": "1.1500.0"}}})");
    const ModelStudy study = studyModel(prefab);
    AvatarSettings settings;
    EXPECT_TRUE(nativeAdvice(settings, 80, study).empty());
    EXPECT_THAT(nativeAdvice(settings, 250, study).at(0).english(), testing::HasSubstr("--native"));
    settings.native = true;
    const std::vector<Phrase> advice = nativeAdvice(settings, 4, study);
    ASSERT_EQ(advice.size(), 1);
    EXPECT_THAT(advice[0].english(), testing::HasSubstr("VRChat SDK 3.9.12"));
}

TEST(NativePlan, IsKeptInTheLayoutsFileAndCoveredByItsId) {
    const Layout layout = nativeOptions().layout;
    std::string text = formatLayout(layout);
    EXPECT_TRUE(parseLayout(text, "it") == layout);
    EXPECT_TRUE(withExpressions(layout, {}) == fineLayout());
    text.replace(text.find("TongueOut"), std::string("TongueOut").size(), "TongueUp");
    EXPECT_THROW(parseLayout(text, "it"), UserError);
}

}  // namespace
}  // namespace facewire::test
