// The made face, with the faults that real avatars have.
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "tests/core/avatar/rigging/disguises.h"
#include "tests/support/checks.h"
#include "tests/support/faces.h"

namespace facewire::test {
namespace {

using namespace shape;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::Pair;

const Pose kBlink{{EyeBlinkLeft, 1}, {EyeBlinkRight, 1}};
const Pose kSmile{{MouthSmileLeft, 1}, {MouthSmileRight, 1}};

class MadeFace : public testing::Test {
protected:
    ShapeWeights shown(Pose pose) const { return shownFor(recipeFor(asRead(face)), pose); }

    TestModel face = madeFace();
};

// The shapes of each move, under the names that they have in `model`.
std::map<std::string, std::vector<std::string>> castOf(const Recipe& recipe, const Model& named,
                                                       const Model& model) {
    std::map<std::string, std::vector<std::string>> cast;
    const std::vector<std::string>& names = named.meshes[0].shapes;
    for (const Move& move : recipe.moves) {
        for (const ShapeTarget& target : move.shapes) {
            cast[move.name].push_back(
                model.meshes[0].shapes.at(std::ranges::find(names, target.shape) - names.begin()));
        }
    }
    return cast;
}

TEST_F(MadeFace, GetsEveryPartAndNoTrapUnderAnyNamesSidesScaleAndAxes) {
    const Model model = asRead(face);
    for (const Model& named : {model, withNumbersForNames(model)}) {
        for (const Disguise& disguise : disguises()) {
            const std::map<std::string, std::vector<std::string>> expected{
                {"blinkLeft", {disguise.swapsSides ? "blink_R" : "blink_L"}},
                {"blinkRight", {disguise.swapsSides ? "blink_L" : "blink_R"}},
                {"squint", {"eye_smile"}},
                {"wide", {"eye_wide"}},
                {"aa", {"あ"}},
                {"ih", {"い"}},
                {"ou", {"う"}},
                {"e", {"え"}},
                {"oh", {"お"}},
                {"smile", {"mouth_smile"}},
                {"frown", {"mouth_frown"}},
                {"browsUp", {"brow_up"}},
                {"browsInner", {"brow_sad"}},
                {"browsDown", {"brow_angry"}}};
            EXPECT_EQ(castOf(recipeFor(disguised(named, disguise)), named, model), expected)
                << disguise.name;
        }
    }
}

TEST_F(MadeFace, LeavesOutWhatItLacksRatherThanTakeATrap) {
    removeShapes(
        face, {"blink", "blink_L", "blink_R", "eye_smile", "eye_smile_L", "eye_smile_R", "eye_half",
               "eye_wide", "mouth_smile", "mouth_frown", "brow_up", "brow_sad", "brow_angry"});
    const Model model = asRead(face);
    for (const Model& named : {model, withNumbersForNames(model)}) {
        const Recipe recipe = recipeFor(named);
        EXPECT_THAT(castOf(recipe, named, model),
                    ElementsAre(Key("aa"), Key("e"), Key("ih"), Key("oh"), Key("ou")));
        EXPECT_EQ(recipe.eyesClosedAmount(recipe.valuesFor(faceWith(kBlink).weights)), 1);
    }
}

TEST_F(MadeFace, BelievesGeometryWhereABlinksNameMisleads) {
    renameShape(face, "blink_L", "vrc.blink_right");
    renameShape(face, "blink_R", "ウィンク２");
    renameShape(face, "blink", "vrc.blink_left");
    renameShape(face, "vrc.v_pp", "eyeBlinkLeft");
    renameShape(face, "eye_half", "まばたき");
    EXPECT_EQ(shown({{EyeBlinkLeft, 1}}), (ShapeWeights{{"vrc.blink_right", 1}}));
    EXPECT_EQ(shown({{EyeBlinkRight, 1}}), (ShapeWeights{{"ウィンク２", 1}}));
    EXPECT_THAT(studyModel(asRead(face)).misnamed,
                testing::UnorderedElementsAre(Pair("eyeBlinkLeft", "moves nothing"),
                                              Pair("vrc.blink_left", "moves both eyes"),
                                              Pair("vrc.blink_right", "moves the left eye"),
                                              Pair("ウィンク２", "moves the right eye")));
}

TEST_F(MadeFace, BelievesGeometryWhereOtherNamesMislead) {
    std::swap(shapeOf(face, "mouth_smile"), shapeOf(face, "mouth_frown"));
    std::swap(shapeOf(face, "brow_up"), shapeOf(face, "tears"));
    renameShape(face, "tears", "key 7");
    shapeOf(face, "vrc.v_aa").clear();
    renameShape(face, "breast_size", "jawOpen");
    renameShape(face, "eye_smile_R", "eyeSquintLeft");
    EXPECT_EQ(shown(kSmile), (ShapeWeights{{"mouth_frown", 1}}));
    EXPECT_EQ(shown({{BrowOuterUpLeft, 1}, {BrowOuterUpRight, 1}}), (ShapeWeights{{"key 7", 1}}));
    EXPECT_EQ(shown({{JawOpen, 1}}), (ShapeWeights{{"あ", 1}}));
    EXPECT_EQ(shown({{EyeSquintRight, 1}}), (ShapeWeights{{"eyeSquintLeft", 1}}));
}

TEST_F(MadeFace, WinksWithTheSmilingLidsAndBlinksWithItsOwnBlink) {
    removeShapes(face, {"blink_L", "blink_R"});
    copyShape(face, "blink", "まばたき");
    EXPECT_EQ(shown(kBlink), (ShapeWeights{{"まばたき", 1}}));
    EXPECT_EQ(shown({{EyeBlinkRight, 1}}), (ShapeWeights{{"eye_smile_R", 1}}));
}

TEST_F(MadeFace, BlinksExactlyWhicheverNamelessBlinkTheDescriptorHas) {
    removeShapes(face, {"blink_L", "blink_R"});
    renameShape(face, "blink", "Key 1");
    copyShape(face, "Key 1", "Key 2");
    const Model model = asRead(face);
    const Recipe recipe = recipeFor(model);
    const Weights values = recipe.valuesFor(faceWith(kBlink).weights);
    for (const char* ofDescriptor : {"Key 1", "Key 2", "none"}) {
        ShapeWeights weights = weightsOf(recipe, values);
        weights[ofDescriptor] = recipe.eyesClosedAmount(values);
        EXPECT_LT(mismatch(motionOf(model, weights), motionOf(model, {{"Key 1", 1}})), 0.01)
            << ofDescriptor;
    }
}

TEST_F(MadeFace, CutsBackAWinkThatGoesPastTheBlink) {
    removeShapes(face, {"blink_R", "eye_smile_R", "eye_smile_L"});
    copyShape(face, "blink", "vrc.blink");
    for (Offset& offset : shapeOf(face, "blink_L")) {
        offset.by = offset.by * 1.25F;
    }
    renameShape(face, "blink_L", "left eye");
    EXPECT_EQ(shown({{EyeBlinkLeft, 1}}), (ShapeWeights{{"left eye", 0.8F}}));
    EXPECT_THAT(shown({{EyeBlinkRight, 1}}), IsEmpty());
}

TEST_F(MadeFace, TakesLashesAndTeethOnOtherMeshesAlong) {
    TestNode lashes = face[0];
    lashes.name = "Lashes";
    lashes.shapes = {"first", "second", "smiling", "teeth_vrc.v_aa"};
    lashes.offsets = {shapeOf(face, "blink_R"), shapeOf(face, "blink_L"),
                      shapeOf(face, "eye_smile_L"), shapeOf(face, "あ")};
    face.push_back(lashes);
    EXPECT_EQ(shown({{EyeBlinkLeft, 1}}), (ShapeWeights{{"blink_L", 1}, {"second", 1}}));
    EXPECT_EQ(shown({{JawOpen, 1}}), (ShapeWeights{{"あ", 1}, {"teeth_vrc.v_aa", 1}}));
}

TEST_F(MadeFace, IsNotMisledByVerticesThatEveryShapeMoves) {
    const auto last = static_cast<std::uint32_t>(face[0].points.size() - 1);
    for (Offsets& shape : face[0].offsets) {
        std::erase_if(shape, [&](const Offset& offset) { return offset.vertex == last; });
        shape.push_back({last, {0.2F, 0, 0}});
    }
    EXPECT_EQ(shown({{EyeBlinkLeft, 1}, {JawOpen, 1}}), (ShapeWeights{{"blink_L", 1}, {"あ", 1}}));
}

TEST_F(MadeFace, IsFoundFromItsBlinkWhenNoVowelIsNamed) {
    removeShapes(
        face, {"vrc.v_aa", "vrc.v_ih", "vrc.v_ou", "vrc.v_e", "vrc.v_oh", "い", "う", "え", "お"});
    renameShape(face, "あ", "Cormorant");
    EXPECT_EQ(shown({{EyeBlinkLeft, 1}, {JawOpen, 1}}),
              (ShapeWeights{{"blink_L", 1}, {"Cormorant", 1}}));
    EXPECT_EQ(shown(kSmile), (ShapeWeights{{"mouth_smile", 1}}));
}

TEST_F(MadeFace, GetsTheRestOfARKitsSetFromWhatItHas) {
    copyShape(face, "あ", "jawOpen");
    renameShape(face, "brow_sad", "browInnerUp");
    EXPECT_EQ(shown({{JawOpen, 0.5}, {BrowInnerUp, 0.25}}),
              (ShapeWeights{{"jawOpen", 0.5}, {"browInnerUp", 0.25}}));
    EXPECT_EQ(shown({{JawOpen, 0.5}, {MouthPucker, 1}}),
              (ShapeWeights{{"jawOpen", 0.5}, {"う", 0.5}}));
    EXPECT_EQ(shown(kSmile), (ShapeWeights{{"mouth_smile", 1}}));
}

TEST_F(MadeFace, ObeysTheUsersCorrections) {
    const Recipe recipe =
        planAvatar(studyModel(asRead(face)),
                   R"({"Body": {"jawOpen": "cat_mouth", "browInnerUp": "", "eyeBlinkLeft": "tears",
                                                "mouthSmileLeft": "blush", "mouthSmileRight": "blush"}})")
            .recipe.value();
    EXPECT_EQ(shownFor(recipe, {{JawOpen, 0.5}}), (ShapeWeights{{"cat_mouth", 0.5}}));
    EXPECT_THAT(shownFor(recipe, {{BrowInnerUp, 1}}), IsEmpty());
    EXPECT_EQ(shownFor(recipe, kBlink), (ShapeWeights{{"tears", 1}, {"blink_R", 1}}));
    EXPECT_EQ(shownFor(recipe, kSmile), (ShapeWeights{{"blush", 1}}));
    EXPECT_EQ(shownFor(recipe, {{MouthSmileLeft, 1}}), (ShapeWeights{{"blush", 0.5}}));
}

TEST_F(MadeFace, WithOnlyDecorationIsRefusedAndToldWhatStillWorks) {
    face[0].shapes.resize(11);
    face[0].offsets.resize(11);
    EXPECT_THAT(errorOf([&] { recipeFor(asRead(face)); }),
                testing::AllOf(HasSubstr("among its 11 blendshapes"),
                               HasSubstr("gaze and blink still work, with no upload")));
}

}  // namespace
}  // namespace facewire::test
