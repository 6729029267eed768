#include "core/avatar/making/making.h"

#include <gmock/gmock.h>

#include "core/avatar/fitting/recipe_fit.h"
#include "core/avatar/making/head.h"
#include "core/avatar/making/made_moves.h"
#include "core/avatar/passes.h"
#include "core/avatar/picture/pose.h"
#include "core/avatar/read/project/avatar_files.h"
#include "core/face/layouts/encoder.h"
#include "core/face/layouts/stock_layouts.h"
#include "tests/support/lipped_face.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

Weights faceWith(std::initializer_list<std::size_t> shapes) {
    Weights face{};
    for (const std::size_t shape : shapes) {
        face[shape] = 1;
    }
    return face;
}

// An avatar as it is after the upload, measured in the face's own space.
struct UploadedFace {
    explicit UploadedFace(Model read, const std::optional<project::UnitySetup>& setup = {})
        : model(std::move(read)), study(studyModel(model, setup)), recipe(recipeWith({})) {
        if (study.made) {
            making::addToModel(*study.made, model);
        }
    }
    explicit UploadedFace(const TestModel& made) : UploadedFace(withTriangles(made)) {}

    Recipe recipeWith(const AvatarSettings& settings) const {
        return planFor(study, settings, fineLayout()).moves();
    }

    // The mean offset of the points on one side and between two heights, weighed by their travel.
    // The eyes' height is 1.
    Vec3 shown(const Weights& values, float side, float low, float high) const {
        std::map<std::uint32_t, Vec3> moved;
        const Placement toFace = making::ownFaceOf(study)->toFace;
        for (const auto& [shape, weight] : picture::poseOf(recipe, values, {}, study).added) {
            for (const auto& [vertex, by] : *making::offsetsOf(model, shape)) {
                moved[vertex] += toFace.direction(by) * weight;
            }
        }
        Vec3 sum;
        float total = 1e-9F;
        for (const auto& [vertex, by] : moved) {
            const Vec3 place = toFace.point(model.geometry->points[vertex]);
            const float height = place.y * study.place->unit / study.place->eyeHeight;
            if (side * place.x > 0.1F && height > low && height < high) {
                sum += by * length(by);
                total += length(by);
            }
        }
        return sum * (1 / total);
    }

    Vec3 atMouth(const Weights& face, float side, const RecipeStrengths& strengths = {}) const {
        return shown(recipe.valuesFor(face, strengths), side, -1, 0.5F);
    }
    Vec3 atEye(const Weights& face, float side) const {
        return shown(recipe.valuesFor(face), side, 0.5F, 2);
    }
    std::vector<std::string> shapesOf(slot::Index slot) const {
        return namesOf(targetsOfSlot(recipe, slot));
    }

    Model model;
    ModelStudy study;
    Recipe recipe;
};

UploadedFace uploadedSample(const std::string& name) {
    project::AvatarFiles files(sample(name));
    return UploadedFace(files.model(ModelDetail::Picture), files.setup());
}

void expectEachSideAlone(const UploadedFace& avatar) {
    for (const float side : {1.F, -1.F}) {
        const auto onSide = [side](std::size_t left) {
            return faceWith({side > 0 ? left : mirroredShape(left)});
        };
        const float corner = avatar.atMouth(onSide(shape::MouthSmileLeft), side).y;
        EXPECT_GT(corner, 0.04F);
        EXPECT_LT(length(avatar.atMouth(onSide(shape::MouthSmileLeft), -side)), corner / 2);
        EXPECT_LT(avatar.atMouth(onSide(shape::MouthFrownLeft), side).y, -0.02F);
        EXPECT_GT(side * avatar.atMouth(onSide(shape::MouthLeft), side).x, 0.08F);
        EXPECT_LT(avatar.atEye(onSide(shape::EyeBlinkLeft), side).y, -0.1F);
        EXPECT_LT(length(avatar.atEye(onSide(shape::EyeBlinkLeft), -side)), 0.02F);
        const float brow = avatar.atEye(onSide(shape::BrowOuterUpLeft), side).y;
        EXPECT_GT(brow, 0.05F);
        EXPECT_LT(avatar.atEye(onSide(shape::BrowOuterUpLeft), -side).y, brow / 2);
    }
}

TEST(MadeShapes, MoveEachSideAloneOfABareFace) {
    expectEachSideAlone(UploadedFace(bareLippedFace()));
}

TEST(MadeShapes, MoveEachSideAloneOfAFaceWithShapesForBoth) {
    TestModel model = lippedFace();
    removeShapes(model, {"blink_L", "blink_R", "eye_smile_L", "eye_smile_R"});
    expectEachSideAlone(UploadedFace(model));
}

TEST(MadeShapes, MoveEachSideAloneOfTheSamples) {
    expectEachSideAlone(uploadedSample("avatars/himiko/Himiko_2022_Test.prefab"));
    expectEachSideAlone(uploadedSample("avatars/shapell/ShapellAvatarVRC.prefab"));
}

TEST(MadeShapes, FollowAFaceThatLiesOnItsBack) {
    TestModel model = bareLippedFace();
    model[0].quarterTurnsAboutX = 1;
    expectEachSideAlone(UploadedFace(model));
}

TEST(MadeShapes, GiveABareFaceItsSmileFrownBrowsAndLips) {
    const UploadedFace avatar(bareLippedFace());
    using namespace shape;
    EXPECT_GT(avatar.atMouth(faceWith({MouthSmileLeft, MouthSmileRight}), 1).y, 0.08F);
    EXPECT_LT(avatar.atMouth(faceWith({MouthFrownLeft, MouthFrownRight}), 1).y, -0.05F);
    EXPECT_GT(avatar.atMouth(faceWith({JawLeft}), 1).x, 0.03F);
    EXPECT_LT(avatar.atMouth(faceWith({JawRight}), -1).x, -0.03F);
    EXPECT_GT(avatar.atEye(faceWith({BrowInnerUp}), 1).y, 0.05F);
    EXPECT_LT(avatar.atEye(faceWith({BrowDownLeft, BrowDownRight}), 1).y, -0.05F);
    Weights values{};
    for (const auto& [name, way] : {std::pair("mouthUpperUp", 1.F), {"mouthLowerDown", -1.F}}) {
        const auto move = std::ranges::find(avatar.recipe.moves, name, &Move::name);
        ASSERT_NE(move, avatar.recipe.moves.end());
        values = {};
        values[move - avatar.recipe.moves.begin()] = 1;
        EXPECT_GT(way * avatar.shown(values, 1, -1, 0.5F).y, 0.03F) << name;
    }
}

TEST(MadeShapes, CopyTheVisemesThatHaveNoTwin) {
    const UploadedFace avatar(bareLippedFace());
    EXPECT_THAT(avatar.shapesOf(slot::Aa), Contains("Facewire.vrc.v_aa"));
    EXPECT_THAT(avatar.shapesOf(slot::Ou), ElementsAre("Facewire.vrc.v_ou"));
    EXPECT_EQ(*making::offsetsOf(avatar.model, {"Body", "Facewire.vrc.v_aa"}),
              *making::offsetsOf(avatar.model, {"Body", "vrc.v_aa"}));
    // Without the script, VRChat must still blink.
    EXPECT_EQ(avatar.recipe.eyesClosedAmount(avatar.recipe.valuesFor(poseOf(slot::Blink))), 1);
    EXPECT_THAT(UploadedFace(lippedFace()).shapesOf(slot::Aa), Not(Contains("Facewire.vrc.v_aa")));
}

TEST(MadeShapes, PuckerWhereTheVisemeIsOnlyAnotherOh) {
    TestModel model = bareLippedFace();
    shapeOf(model, "vrc.v_ou") = shapeOf(model, "vrc.v_oh");
    const UploadedFace avatar(model);
    EXPECT_THAT(avatar.shapesOf(slot::Ou), ElementsAre("Facewire.pucker"));
    EXPECT_LT(avatar.atMouth(faceWith({shape::MouthPucker}), 1).x, -0.05F);
}

TEST(MadeShapes, PartTheInnerBrowFromTheOuter) {
    TestModel model = lippedFace();
    removeShapes(model, {"brow_sad"});
    const UploadedFace avatar(model);
    const auto tiltOf = [&](const std::string& name) {
        float tilt = 0;
        for (const auto& [vertex, by] : *making::offsetsOf(avatar.model, {"Body", name})) {
            tilt += by.y * (std::abs(avatar.model.geometry->points[vertex].x) - 0.032F);
        }
        return tilt;
    };
    ASSERT_THAT(avatar.shapesOf(slot::BrowsInner), ElementsAre("Facewire.innerBrows"));
    ASSERT_THAT(avatar.shapesOf(slot::OuterBrows), ElementsAre("Facewire.outerBrows"));
    EXPECT_LT(tiltOf("Facewire.innerBrows"), 0);
    EXPECT_GT(tiltOf("Facewire.outerBrows"), 0);
}

TEST(MadeShapes, LetAFaintSmileGrowWithItsStrengthForOtherPlayersToo) {
    const UploadedFace himiko = uploadedSample("avatars/himiko/Himiko_2022_Test.prefab");
    const Layout layout =
        fitRecipeLayout(himiko.recipe, DecoderForm::PoseLookup, ordinaryInts(himiko.recipe, false));
    const auto liftAt = [&](double strength) {
        RecipeStrengths strengths;
        strengths.ofSlot[slot::Smile] = strength;
        const Weights values = himiko.recipe.valuesFor(poseOf(slot::Smile), strengths);
        return himiko.shown(decode(layout, Encoder(layout).encode(values)), 1, -1, 0.5F).y;
    };
    EXPECT_GT(liftAt(3), 1.6F * liftAt(1));
    EXPECT_EQ(liftAt(0), 0);
    // One more Int may hold the avatar's own expressions.
    EXPECT_LE(exportedSyncedBits(layout.tables.size() + 1, layout.form, false, true), 80);
}

TEST(MadeShapes, LeaveTheAvatarsOwnMovesAsTheyAre) {
    const UploadedFace avatar(lippedFace());
    AvatarSettings settings;
    settings.madeShapes = false;
    const Recipe plain = avatar.recipeWith(settings);
    EXPECT_FALSE(plain.hasMadeShapes());
    ASSERT_GT(avatar.recipe.moves.size(), plain.moves.size());
    EXPECT_TRUE(std::equal(plain.moves.begin(), plain.moves.end(), avatar.recipe.moves.begin()));
    EXPECT_THAT(making::meshesUsedBy(plain, *avatar.study.made), IsEmpty());
    EXPECT_EQ(avatar.recipe.valuesFor({}), Weights());
}

TEST(MadeShapes, AreNotCutFromASmileThatTheUserHasReplaced) {
    const UploadedFace avatar(lippedFace());
    AvatarSettings settings;
    settings.choices = R"({"smile": ["cat_mouth"]})";
    const Recipe recipe = avatar.recipeWith(settings);
    EXPECT_THAT(namesOf(targetsOfSlot(recipe, slot::Smile)), ElementsAre("cat_mouth"));
    EXPECT_THAT(namesOf(targetsOfSlot(recipe, slot::Smirk)),
                ElementsAre("Facewire.cornerLeft", "Facewire.cornerRight"));
}

TEST(MadeShapes, AreNotCutFromABlinkThatTheUserHasReplaced) {
    TestModel model = lippedFace();
    std::vector<std::string> others = model[0].shapes;
    std::erase_if(others, [](const std::string& name) {
        return name.starts_with("vrc.v_") || name == "blink" || name == "cat_mouth";
    });
    removeShapes(model, others);
    const UploadedFace avatar(model);
    ASSERT_THAT(avatar.shapesOf(slot::WinkLeft), ElementsAre("Facewire.winkLeft"));
    AvatarSettings settings;
    settings.choices = R"({"blink": ["cat_mouth"]})";
    EXPECT_THAT(targetsOfSlot(avatar.recipeWith(settings), slot::WinkLeft), IsEmpty());
}

TEST(MadeShapes, AreNotMadeForAMeshThatTheUserHasLeftOut) {
    ModelStudy study = studyModel(withTriangles(bareLippedFace()));
    study.meshes.push_back({"Left out", {}});
    study.vrchat.visemes = {{{"Left out", "vrc.v_aa"}, "vrc.v_aa"}};
    const std::optional<making::OwnFace> face = making::ownFaceOf(study);
    ASSERT_TRUE(face);
    EXPECT_THAT(face->meshes, ElementsAre("Body"));
}

TEST(MadeShapes, AreNotMadeForAPaintedMouth) {
    EXPECT_EQ(studyModel(withTriangles(drawableFace())).made, nullptr);
    EXPECT_EQ(studyModel(sample("avatars/godette.vrm")).made, nullptr);
}

TEST(MadeShapes, AreNotMadeBehindAMask) {
    TestModel model = bareLippedFace();
    TestNode& mesh = model[0];
    const auto first = static_cast<std::uint32_t>(mesh.points.size());
    for (const float y : {1.35F, 1.45F}) {
        mesh.points.insert(mesh.points.end(), {{-0.02F, y, 0.1F}, {0.02F, y, 0.1F}});
    }
    mesh.triangles.push_back({first, first + 1, first + 3});
    mesh.triangles.push_back({first, first + 3, first + 2});
    EXPECT_EQ(studyModel(withTriangles(model)).made, nullptr);
}

TEST(MadeShapes, AreNotMadeForAJawThatIsOnePiece) {
    constexpr std::uint32_t kWidth = 45;
    constexpr std::uint32_t kPointsOfJaw = 12 * kWidth;
    TestModel model = bareLippedFace(kWidth);
    TestNode& mesh = model[0];
    std::erase_if(mesh.triangles, [](const auto& corners) {
        return std::ranges::min(corners) < kPointsOfJaw &&
               std::ranges::max(corners) >= kPointsOfJaw;
    });
    Offsets& open = shapeOf(model, "vrc.v_aa");
    open.clear();
    for (std::uint32_t point = 0; point < kPointsOfJaw; ++point) {
        open.push_back({point, {0, -0.012F, 0}});
    }
    const ModelStudy study = studyModel(withTriangles(model));
    EXPECT_TRUE(study.place);
    EXPECT_EQ(study.made, nullptr);
}

}  // namespace
}  // namespace facewire::test
