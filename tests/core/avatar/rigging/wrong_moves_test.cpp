// Each kind of wrong move that real avatars got, on the made face.
#include <gmock/gmock.h>

#include "core/avatar/export_report.h"
#include "core/avatar/passes.h"
#include "core/avatar/rigging/expression_names.h"
#include "core/workflows/export_package.h"
#include "tests/core/avatar/rigging/disguises.h"
#include "tests/support/checks.h"
#include "tests/support/made_project.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

using ShapeList = std::vector<std::string>;

const ShapeList kLidShapes{"blink",       "blink_L",     "blink_R",  "eye_smile",
                           "eye_smile_L", "eye_smile_R", "eye_half", "eye_wide"};

void scaleShape(TestModel& model, const std::string& name, float factor) {
    for (Offset& offset : shapeOf(model, name)) {
        offset.by = offset.by * factor;
    }
}

// A strip of triangles that faces forward. Returns its points, row by row from the bottom.
std::vector<std::uint32_t> addStrip(TestNode& mesh, const Vec3& middle, float halfWidth,
                                    float halfHeight) {
    constexpr std::uint32_t kColumns = 5;
    const auto first = static_cast<std::uint32_t>(mesh.points.size());
    std::vector<std::uint32_t> points;
    for (const float row : {-1.F, 1.F}) {
        for (const float column : {-1.F, -0.5F, 0.F, 0.5F, 1.F}) {
            points.push_back(static_cast<std::uint32_t>(mesh.points.size()));
            mesh.points.push_back(middle + Vec3{column * halfWidth, row * halfHeight, 0});
        }
    }
    for (std::uint32_t at = first; at + 1 < first + kColumns; ++at) {
        mesh.triangles.push_back({at, at + 1, at + kColumns + 1});
        mesh.triangles.push_back({at, at + kColumns + 1, at + kColumns});
    }
    return points;
}

class WrongMoves : public testing::Test {
protected:
    Model withTriangles() const {
        return readModel(folder.write("mia.glb", glb(face)), ModelDetail::Picture);
    }
    AvatarPlan planned(const std::string& choices = "") const {
        return planAvatar(studyModel(withTriangles()), "", RecipeUnless::FullSet,
                          parseChoices(choices));
    }
    ShapeList castFor(std::size_t slot) const {
        return namesOf(targetsOfSlot(planned().moves(), slot));
    }
    ShapeList askedFor(std::size_t slot) const {
        ShapeList names;
        for (const Question& question : planned().questions) {
            for (const ShapeTargets& candidate : question.candidates) {
                if (question.slot == slot) {
                    names.push_back(candidate.front().shape);
                }
            }
        }
        return names;
    }

    void addShape(const std::string& name, Offsets offsets) {
        face[0].shapes.push_back(name);
        face[0].offsets.push_back(std::move(offsets));
    }

    // Irises in the place of the face's own lid shapes, and lids that can be drawn down over them.
    void giveEyes() {
        removeShapes(face, kLidShapes);
        for (const float side : {1.F, -1.F}) {
            addStrip(face[0], {side * 0.032F, 1.47F, 0.084F}, 0.006F, 0.006F);
            const auto lid = addStrip(face[0], {side * 0.032F, 1.478F, 0.085F}, 0.012F, 0.002F);
            lidEdges.emplace_back(lid.begin(), lid.begin() + 5);
        }
    }
    void addLids(const std::string& name, float left, float right) {
        Offsets offsets;
        for (const auto& [edge, closing] : {std::pair(lidEdges[0], left), {lidEdges[1], right}}) {
            for (std::size_t column = 0; closing > 0 && column < edge.size(); ++column) {
                const bool isCorner = column % 4 == 0;
                offsets.push_back(
                    {edge[column], {0, (isCorner ? -0.002F : -0.0125F) * closing, 0}});
            }
        }
        addShape(name, offsets);
    }

    // A piece that lies behind the lips until the shape moves it.
    Offsets hiddenPiece(float aside, const Vec3& by) {
        Offsets offsets;
        for (const std::uint32_t point : addStrip(face[0], {aside, 1.4F, 0.072F}, 0.004F, 0.002F)) {
            offsets.push_back({point, by});
        }
        return offsets;
    }

    // Too faint a frown to be sure of, under a name that says nothing.
    void makeFrownDoubtful() {
        scaleShape(face, "mouth_frown", 0.18F);
        renameShape(face, "mouth_frown", "Key 9");
    }

    Path prefabWith(const std::string& eyelids,
                    const std::map<std::string, std::string>& files = {}) {
        MadeProject project(face);
        const auto found = std::ranges::find(face[0].shapes, eyelids);
        project.files["Mia.prefab"] =
            madePrefab({}, eyelids.empty() ? -1 : static_cast<int>(found - face[0].shapes.begin()));
        for (const auto& [name, text] : files) {
            project.files[name] = text;
        }
        return project.writeTo(folder);
    }

    TempDir folder;
    TestModel face = drawableFace();
    std::vector<std::vector<std::uint32_t>> lidEdges;
};

TEST_F(WrongMoves, APetAHatAndClothesWithItsNamesAreNoPartOfTheFace) {
    TestNode pet = face[0];
    pet.name = "Pet";
    pet.shapes = {"Eye close", "mouth_smile"};
    pet.offsets = {shapeOf(face, "blink"), shapeOf(face, "mouth_smile")};
    pet.translation = {0, 0.05F, 0.02F};
    TestNode hat = face[0];
    hat.name = "Hat";
    hat.shapes = {"Brim"};
    hat.offsets = {shapeOf(face, "brow_up")};
    TestNode jacket = face[0];
    jacket.name = "Jacket";
    std::ranges::fill(jacket.offsets, Offsets());
    removeShapes(face, {"brow_up"});
    face[0].parent = hat.parent = 2;
    pet.parent = 3;
    face.insert(face.end(), {{"Head", {}, {}, 1}, {"Pet Head", {}, {}, 2}, pet, hat, jacket});

    const ModelStudy study = studyModel(withTriangles());
    EXPECT_THAT(study.faceMeshes, ElementsAre("Armature/Head/Body"));
    EXPECT_THAT(study.followerMeshes, ElementsAre("Armature/Head/Pet Head/Pet"));
    for (const Move& move : planned(R"({"puff": ["mouth_smile"]})").moves().moves) {
        EXPECT_THAT(move.shapes, testing::Each(testing::Field(
                                     &ShapeTarget::mesh,
                                     Not(testing::AnyOf(HasSubstr("Pet"), HasSubstr("Hat"))))));
    }
    EXPECT_THAT(castFor(slot::Blink), ElementsAre("blink_L", "blink_R"));
}

TEST_F(WrongMoves, AShapeOfAPropInTheFacesOwnMeshIsNoVowel) {
    removeShapes(face, {"う"});
    const std::size_t pointsOfFace = face[0].points.size();
    Offsets sign;
    for (const std::uint32_t point : addStrip(face[0], {0, 1.39F, 0.1F}, 0.01F, 0.005F)) {
        sign.push_back({point, {0, face[0].points[point].y > 1.39F ? 0 : -0.01F, 0}});
    }
    addShape("う", sign);
    removeShapes(face, {"vrc.v_ou"});
    Model model = withTriangles();
    EXPECT_THAT(namesOf(targetsOfSlot(recipeFor(model), slot::Ou)), ElementsAre("う"));

    const auto head = static_cast<std::uint32_t>(model.nodes.size());
    model.nodes.insert(model.nodes.end(), {{"Head"}, {"Hand"}});
    for (std::uint32_t point = 0; point < model.surfaces[0].pointCount; ++point) {
        model.surfaces[0].influences.push_back({point, point < pointsOfFace ? head : head + 1, 1});
    }
    EXPECT_THAT(targetsOfSlot(recipeFor(model), slot::Ou), IsEmpty());
}

TEST_F(WrongMoves, ANamedBlinkIsNotOverruledByLidsThatShutFurther) {
    giveEyes();
    addLids("EYE_dmg", 1.4F, 1.4F);
    addLids("Key 3", 1.3F, 0);
    addLids("Key 4", 0, 1.3F);
    addLids("EYE_blk", 1, 1);
    EXPECT_EQ(studyModel(withTriangles()).vrchat.blink, ShapeName("Body", "EYE_blk"));
    EXPECT_THAT(castFor(slot::Blink), IsEmpty());
}

TEST_F(WrongMoves, NorByHornsWhereTheEyesAreOnAVisor) {
    copyShape(face, "blink", "Key 1");
    copyShape(face, "eye_wide", "Blink");
    for (Offset& offset : shapeOf(face, "Blink")) {
        offset.by = {0, 0, -offset.by.y};
    }
    removeShapes(face, kLidShapes);
    EXPECT_EQ(studyModel(withTriangles()).casting.lids.vrchatCloses, true);
    EXPECT_THAT(castFor(slot::Blink), IsEmpty());
}

TEST_F(WrongMoves, LidsThatStopHalfwayAreNoBlinkHoweverOftenTheyAreThere) {
    giveEyes();
    addLids("Key 1", 0.6F, 0.6F);
    addLids("Key 2", 0.6F, 0);
    addLids("Key 3", 0, 0.6F);
    EXPECT_THAT(castFor(slot::Blink), IsEmpty());
    EXPECT_THAT(askedFor(slot::Blink), Not(IsEmpty()));

    addLids("Key 4", 1, 1);
    EXPECT_THAT(castFor(slot::Blink), ElementsAre("Key 4"));
    EXPECT_THAT(castFor(slot::WinkLeft), IsEmpty());
    EXPECT_THAT(askedFor(slot::Blink), IsEmpty());
}

TEST_F(WrongMoves, EyelidsThatHalfShutDoNotGetTheBlink) {
    giveEyes();
    addLids("Bedroom_eyes", 0.6F, 0.6F);
    addLids("LBlinkSad", 1.3F, 0);
    addLids("RBlinkSad", 0, 1.3F);
    addLids("blink_left", 1, 0);
    addLids("blink_right", 0, 1);
    const ModelStudy study = studyModel(prefabWith("Bedroom_eyes"));
    const Recipe recipe = planAvatar(study, "").moves();
    EXPECT_EQ(study.casting.lids.vrchatCloses, false);
    EXPECT_THAT(namesOf(targetsOfSlot(recipe, slot::Blink)),
                ElementsAre("blink_left", "blink_right"));
    EXPECT_EQ(recipe.eyesClosedAmount(recipe.valuesFor(poseOf(slot::Blink))), 0);
}

TEST_F(WrongMoves, ABlinkThatIsTheJawFlapIsNoMouth) {
    removeShapes(face, {"vrc.v_aa", "vrc.v_ih", "vrc.v_ou", "vrc.v_e", "vrc.v_oh", "あ", "い", "う",
                        "え", "お"});
    project::UnitySetup setup;
    setup.descriptor.emplace().visemes[{"Body", "blink"}] = "vrc.v_aa";
    const Recipe recipe = planAvatar(studyModel(withTriangles(), setup), "").moves();
    EXPECT_THAT(namesOf(targetsOfSlot(recipe, slot::Blink)), ElementsAre("blink_L", "blink_R"));
}

TEST_F(WrongMoves, APuckerIsNeverTheOVowelAgain) {
    shapeOf(face, "vrc.v_ou") = shapeOf(face, "お");
    renameShape(face, "お", "Key 5");
    copyShape(face, "Key 5", "Key 6");
    renameShape(face, "う", "Cormorant");
    EXPECT_THAT(castFor(slot::Ou), ElementsAre("Cormorant"));
    EXPECT_THAT(studyModel(withTriangles()).misnamed,
                Contains(Pair("vrc.v_ou", "is a copy of another vowel")));

    removeShapes(face, {"Cormorant"});
    copyShape(face, "あ", "う");
    scaleShape(face, "う", 0.4F);
    EXPECT_THAT(castFor(slot::Ou), IsEmpty());
    EXPECT_THAT(castFor(slot::Oh), ElementsAre("Key 5"));
}

TEST_F(WrongMoves, ALonePoutDoesNotPushTheVowelsOut) {
    copyShape(face, "mouth_up", "Mouth Pout");
    EXPECT_THAT(castFor(slot::Ou), ElementsAre("う"));
}

TEST_F(WrongMoves, AFrownGrowsNoFangsAndIsSeen) {
    Offsets fangs = shapeOf(face, "mouth_frown");
    Offsets unseen;
    for (const float aside : {0.02F, -0.02F}) {
        std::ranges::copy(hiddenPiece(aside, {0, -0.004F, 0.012F}), std::back_inserter(fangs));
        std::ranges::copy(hiddenPiece(aside, {0, -0.004F, 0}), std::back_inserter(unseen));
    }
    unseen.front().by = {};
    removeShapes(face, {"mouth_frown"});
    addShape("Key 1", fangs);
    addShape("mouth_sad", unseen);
    EXPECT_THAT(castFor(slot::Frown), IsEmpty());
}

TEST_F(WrongMoves, RaisedBrowsTakeNoTeethAlong) {
    renameShape(face, "brow_up", "Upper");
    renameShape(face, "hide_teeth", "Teeth Upper");
    EXPECT_THAT(castFor(slot::BrowsUp), ElementsAre("Upper"));
}

TEST_F(WrongMoves, RaisedBrowsAreNoScowl) {
    for (Offset& offset : shapeOf(face, "brow_up")) {
        offset.by = offset.by * (std::abs(face[0].points[offset.vertex].x) < 0.032F ? 0.4F : 1.5F);
    }
    renameShape(face, "brow_up", "Key 1");
    EXPECT_THAT(castFor(slot::BrowsUp), IsEmpty());
}

TEST_F(WrongMoves, ASmileNeverShowsSadOrStaringEyes) {
    removeShapes(face, {"eye_smile_L", "eye_smile_R"});
    renameShape(face, "eye_smile", "EYE_sad");
    EXPECT_THAT(castFor(slot::Squint), IsEmpty());
    EXPECT_THAT(askedFor(slot::Squint), IsEmpty());
}

TEST_F(WrongMoves, ClipsTellWhatANamelessShapeFeels) {
    makeFrownDoubtful();
    copyShape(face, "eye_smile", "Key 8");
    removeShapes(face, {"eye_smile", "eye_smile_L", "eye_smile_R"});
    const auto castWith = [&](const std::string& companion, std::size_t slot) {
        const std::string clip = madeClip({{"Key 8", {100}}, {"Key 9", {100}}, {companion, {100}}});
        // A clip's own name would count first, so this one says nothing.
        const std::string controller = madeController({{{"Clip 1.anim"}}});
        const ModelStudy study =
            studyModel(prefabWith("", {{"Clip 1.anim", clip}, {"FX.controller", controller}}));
        return namesOf(targetsOfSlot(planAvatar(study, "").moves(), slot));
    };
    EXPECT_THAT(castWith("brow_sad", slot::Frown), ElementsAre("Key 9"));
    EXPECT_THAT(castWith("brow_sad", slot::Squint), IsEmpty());
    EXPECT_THAT(castWith("mouth_smile", slot::Frown), IsEmpty());
    EXPECT_THAT(castWith("mouth_smile", slot::Squint), ElementsAre("Key 8"));
}

TEST_F(WrongMoves, ABlinkLoopTellsWhichNamelessLidsAreTheBlink) {
    giveEyes();
    addLids("Key 1", 1.3F, 1.3F);
    addLids("Key 2", 1, 1);
    const ModelStudy study =
        studyModel(prefabWith("", {{"Blink.anim", madeClip({{"Key 2", {0, 100, 0}}}, true)}}));
    EXPECT_THAT(namesOf(targetsOfSlot(planAvatar(study, "").moves(), slot::Blink)),
                ElementsAre("Key 2"));
}

TEST_F(WrongMoves, ATongueComesOutAndIsSeenThoughTheJawOpens) {
    addShape("Tongue", hiddenPiece(0, {0, -0.003F, 0}));
    EXPECT_THAT(castFor(slot::Tongue), IsEmpty());

    Offsets blep = shapeOf(face, "あ");
    std::ranges::copy(hiddenPiece(0, {0, -0.005F, 0.03F}), std::back_inserter(blep));
    addShape("Blep", blep);
    EXPECT_EQ(shownFor(planned().moves(), {{shape::TongueOut, 1}, {shape::JawOpen, 1}}),
              (ShapeWeights{{"Blep", 1}}));
}

TEST_F(WrongMoves, ADoubtfulShapeIsLeftOffUntilTheUserAnswers) {
    EXPECT_THAT(planned().questions, IsEmpty());
    makeFrownDoubtful();
    EXPECT_THAT(castFor(slot::Frown), IsEmpty());
    EXPECT_THAT(askedFor(slot::Frown), ElementsAre("Key 9"));
    EXPECT_THAT(planned(R"({"frown": []})").questions, IsEmpty());

    Configuration configuration(folder / "config");
    ExportRequest request{.files = {folder / "mia.unitypackage"},
                          .source = folder.write("mia.glb", glb(face))};
    const auto report = [&](const ShapeList& options) {
        request.shapes = choicesFromOptions(options);
        return exportReport(exportPackage(configuration, request).options);
    };
    EXPECT_THAT(report({"puff=blush"}), HasSubstr(R"(Frown: --choose "frown=Key 9")"));
    EXPECT_THAT(errorOf([&] { report({"frown=Key 99"}); }), HasSubstr("no blendshape \"Key 99\""));
    EXPECT_THAT(errorOf([&] { report({"frowm=Key 9"}); }), HasSubstr("MOVE=SHAPE"));
    report({"frown=Key 9"});
    EXPECT_THAT(report({}), testing::AllOf(HasSubstr(R"(frown: "Key 9")"), HasSubstr("blush"),
                                           Not(HasSubstr("--choose"))));
}

TEST_F(WrongMoves, APickedShapeSharesTheLidsAndTheMouthThatItMoves) {
    const Pose all{{shape::EyeBlinkLeft, 1},   {shape::EyeBlinkRight, 1},   {shape::JawOpen, 1},
                   {shape::MouthSmileLeft, 1}, {shape::MouthSmileRight, 1}, {shape::CheekPuff, 1}};
    copyShape(face, "あ", "gape");
    const Recipe recipe = planned(R"({"smile": ["face_joy"], "puff": ["gape"]})").moves();
    EXPECT_EQ(shownFor(recipe, all), (ShapeWeights{{"blink_L", 1}, {"blink_R", 1}, {"あ", 1}}));
    EXPECT_EQ(shownFor(recipe, {{shape::MouthSmileLeft, 1},
                                {shape::MouthSmileRight, 1},
                                {shape::CheekSquintLeft, 1},
                                {shape::EyeSquintLeft, 1}}),
              (ShapeWeights{{"face_joy", 1}}));
}

TEST(HimikosJoy, ShutsHerLidsOnceWhenSheBlinks) {
    const ModelStudy study = studyModel(sample("avatars/himiko/Himiko_2022_Test.prefab"));
    const Recipe recipe =
        planAvatar(study, "", RecipeUnless::FullSet, {{slot::Smile, {"face_joy"}}}).moves();
    EXPECT_THAT(shownFor(recipe, {{shape::EyeBlinkLeft, 1},
                                  {shape::EyeBlinkRight, 1},
                                  {shape::MouthSmileLeft, 1},
                                  {shape::MouthSmileRight, 1}}),
                ElementsAre(testing::Key("e_mabataki_L"), testing::Key("e_mabataki_R")));
    EXPECT_NEAR(study.effects.at({"body_face", "face_joy"}).lids[0], 1, 0.1);
}

TEST(ExpressionNames, AreReadInManyLanguagesAndSpellings) {
    const std::map<slot::Index, ShapeList> known{
        {slot::Blink, {"Blink_L", "face.EYE_blk", "Eyes Closed", "目_閉じ", "눈 감기", "眨眼"}},
        {slot::Aa, {"Open mouth", "a_m_0", "口あ", "kuchi_a", "아"}},
        {slot::Ou, {"Cormorant", "Mouth Pucker"}},
        {slot::Squint, {"EYE_sml", "A laugh", "目_笑顔左", "눈웃음"}},
        {slot::Wide, {"Eyes Shock", "REyeShocked", "eye_open"}},
        {slot::Smile, {"MTH_sml", "Mouth Horn Raise", "kuti_warai", "입 웃음", "嘴_笑"}},
        {slot::Frown, {"Mouth corner lowering", "mouth_komari"}},
        {slot::BrowsInner, {"LBrowWorried", "Be troubled", "mayu_kanasii", "눈썹 슬픔"}},
        {slot::BrowsDown, {"BLW_ang", "EyeBrow_lower", "眉_怒り"}},
        {slot::Tongue, {"Blep", "Licking", "Tongue Out", "吐舌"}},
        {slot::Puff, {"Cheeks Puffed", "hoppe_puku", "頬ぷくー"}}};
    for (const auto& [role, names] : known) {
        for (const std::string& name : names) {
            EXPECT_EQ(rigging::readExpressionName(name).role, role) << name;
            EXPECT_FALSE(rigging::readExpressionName(name).isDecoration) << name;
        }
    }
    for (const char* name : {"Horns - Flared", "mouth_up", "eye_down", "Key 1"}) {
        EXPECT_FALSE(rigging::readExpressionName(name).role) << name;
    }
}

}  // namespace
}  // namespace facewire::test
