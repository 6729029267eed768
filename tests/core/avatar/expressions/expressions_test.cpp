#include <gmock/gmock.h>

#include "core/avatar/expressions/expression_plan.h"
#include "core/avatar/passes.h"
#include "core/face/expressions/feelings.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/stock_layouts.h"
#include "tests/support/checks.h"
#include "tests/support/made_project.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using expressions::planExpressions;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> namesIn(const Expressions& all) {
    std::vector<std::string> names;
    std::ranges::transform(all, std::back_inserter(names), &Expression::name);
    return names;
}

// For laughing, frowning, surprise and a wink.
std::vector<std::string> pairsIn(const Expressions& all, const ExpressionEdits& edits = {}) {
    std::vector<std::string> names;
    for (const char* trigger : {"laugh", "frown", "surprise", "wink"}) {
        const Expression* found = expressionForTrigger(trigger, all, edits);
        names.push_back(found == nullptr ? "" : found->name);
    }
    return names;
}

ModelStudy studyOfProject(const MadeProject& project) {
    const TempDir folder;
    return studyModel(project.writeTo(folder));
}

TEST(FoundExpressions, AreTheFacesOfGesturesAndMenusEachOnce) {
    MadeProject project;
    project.files["Joy again.anim"] = project.files["Joy.anim"];
    project.files["Sulk.anim"] =
        madeClip({{"brow_angry", {0, 60}}, {"ears_down_L", {100}}, {"gone", {100}}});
    project.files["Talk.anim"] = madeClip({{"あ", {100}}});
    project.files["FX.controller"] = madeController(
        {{{"Reset.anim"}},
         {{"Blink.anim"}},
         {{"Nothing.anim"}, {"Sulk.anim", {{{"Face", 6, 1}}}}, {"Blush.anim", {{{"Shy", 1}}}}},
         {{"Nothing.anim"}, {"Talk.anim", {{{"Viseme", 6, 10}}}}},
         {{"Nothing.anim"},
          {"Joy.anim", {{{"GestureLeft", 6, 2}}}},
          {"Joy again.anim", {{{"GestureRight", 6, 2}}}},
          {"Ear.anim", {{{"GestureRight", 6, 4}}}}}});
    const Expressions all = planExpressions(studyOfProject(project), {});
    ASSERT_THAT(namesIn(all), ElementsAre("Joy", "Sulk"));
    EXPECT_THAT(all[1].shapes, ElementsAre(ExpressionShape{"Body", "brow_angry", 0.6F},
                                           ExpressionShape{"Body", "ears_down_L", 1}));
    EXPECT_THAT(pairsIn(all), ElementsAre("Joy", "Sulk", "", ""))
        << "its shapes say that it is angry";
}

TEST(FoundExpressions, OfABareModelAreItsPresetsOrElseItsWholeFaces) {
    Model model = asRead(madeFace());
    const ModelStudy bare = studyModel(model);
    EXPECT_THAT(namesIn(bare.expressions), ElementsAre("face_joy"));
    EXPECT_EQ(expressions::expressionNamed("Joy", bare, {}).name, "face_joy");
    EXPECT_THAT(errorOf([&] { expressions::expressionNamed("rage", bare, {}); }),
                HasSubstr("no expression \"rage\". Choose one of face_joy."));

    const auto clip = [&](const std::string& name, const std::string& shape) {
        const std::vector<std::string>& shapes = model.meshes[0].shapes;
        return ModelClip{
            name,
            {{0, static_cast<std::size_t>(std::ranges::find(shapes, shape) - shapes.begin())}}};
    };
    model.clips = {clip("preset.a", "あ"),
                   clip("preset.blink_l", "blink_L"),
                   clip("preset.lookup", "look_up"),
                   clip("preset.joy", "face_joy"),
                   clip("MouthFrownLeft", "mouth_frown"),
                   clip("Tears|2", "tears")};
    EXPECT_THAT(namesIn(studyModel(model).expressions), ElementsAre("joy", "Tears_2"));
}

TEST(FoundExpressions, OfRealAvatarsArePairedByTheirNames) {
    const Expressions himiko =
        planExpressions(studyModel(sample("avatars/himiko/hp220718Quest_FX.prefab")), {});
    EXPECT_THAT(pairsIn(himiko), ElementsAre("joy", "angry", "surprised", "wink"));
    for (const char* noExpression : {"blink", "default"}) {
        EXPECT_THAT(namesIn(himiko),
                    testing::Not(testing::Contains(testing::HasSubstr(noExpression))));
    }
}

TEST(FoundExpressions, NeverAnimateAShapeThatVrchatWrites) {
    const ModelStudy study = studyModel(asRead(madeFace()));
    const Expression face =
        expressions::measured({"it", {{"Body", "vrc.v_aa", 0.5F}, {"Body", "vrc.v_pp", 1}}}, study);
    EXPECT_THAT(face.shapes,
                ElementsAre(ExpressionShape{"Body", "あ", 0.5F, ExpressionShape::Yields::ToVoice}));
    EXPECT_NEAR(face.takes[region::Opening], 0.5, 0.01);
}

TEST(EditedExpressions, AreCombinedRenamedAndDeleted) {
    const ModelStudy study = studyOfProject(MadeProject());
    ExpressionEdits edits;
    Expressions all = planExpressions(study, edits);
    ASSERT_THAT(namesIn(all), ElementsAre("Joy", "Smile"));
    EXPECT_THAT(errorOf([&] { edits.add("joy", {}, all); }),
                HasSubstr("belongs to the expression \"Joy\""));
    EXPECT_THAT(errorOf([&] { edits.rename(all[0], " ", all); }), HasSubstr("needs a name"));
    edits.add("照れ", {{"blush", 1}, {"eye_half", 0.5F}}, all);
    edits.rename(all[1], "Happy", all);
    edits.remove(all[0]);
    EXPECT_THAT(pairsIn(all, edits), ElementsAre("Smile", "", "", "")) << "before a new upload";

    edits = parseExpressionEdits(formatExpressionEdits(edits));
    all = planExpressions(study, edits);
    ASSERT_THAT(namesIn(all), ElementsAre("照れ", "Smile"));
    EXPECT_NEAR(all[0].takes[region::LeftLid], 0.22, 0.03);
    for (const char* name : {"happy", "smile", "avatar/smile"}) {
        EXPECT_EQ(findExpression(name, all, edits), &all[1]) << name;
    }
    for (const char* text :
         {R"({"made": {"a": {"blush": 2}}})", R"({"titles": 3})", R"({"made": {"": {}}})"}) {
        EXPECT_THAT(errorOf([&] { parseExpressionEdits(text); }), HasSubstr("Reset it")) << text;
    }
}

TEST(LayoutWithExpressions, KeepsTheNamesOfItsFaceAndItsIdThroughAFile) {
    const Expressions all = planExpressions(studyOfProject(MadeProject()), {});
    for (const Layout* stock : {&fineLayout(), &classicLayout()}) {
        const Layout layout = withExpressions(*stock, all);
        EXPECT_NE(layout.id, stock->id);
        EXPECT_TRUE(layout.tables == stock->tables);
        EXPECT_TRUE(withExpressions(layout, {}) == *stock);
        std::string text = formatLayout(layout);
        EXPECT_TRUE(parseLayout(text, "it") == layout);
        text.replace(text.find("face_joy"), 4, "FACE");
        EXPECT_THAT(errorOf([&] { parseLayout(text, "it"); }), HasSubstr("was changed"));
    }
}

}  // namespace
}  // namespace facewire::test
