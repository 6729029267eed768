// An export's whole way: the package's script builds the mesh, and its decoder moves it.
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/picture/pose.h"
#include "core/avatar/quest/quest_export.h"
#include "core/face/layouts/encoder.h"
#include "tests/audience/exported.h"
#include "tests/support/lipped_face.h"
#include "tests/support/samples.h"
#include "tests/unity/mono_upload.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;

ExportOptions exportOfModel(const Path& model, bool makesShapes = true,
                            const ShapeChoices& choices = {}) {
    const TempDir config;
    AvatarSettings settings;
    settings.choices = formatChoices(choices);
    settings.model = utf8(model);
    settings.madeShapes = makesShapes;
    return exportOptions(settings, LayoutStore({config.path()}));
}

void expectThePreviewsFace(const Path& file) {
    const ExportOptions options = exportOfModel(file);
    const simulator::Prefab prefab = exportedPrefab(options);
    ASSERT_EQ(options.made.size(), 1);
    EXPECT_LE(prefab.syncedBits(), 80);
    const making::MadeMesh& made = options.made.front();
    std::vector<making::MeshShape> shapes =
        ownShapesOf(readModel(file, ModelDetail::Geometry), made.path);
    const UnityMesh plain = imported(made, shapes, {});
    shapes.insert(shapes.end(), made.shapes.begin(), made.shapes.end());
    const UnityMesh previewed = imported(made, shapes, {});

    const BuiltAvatar built = MonoUpload(prefab.buildScript).run(prefab.buildData, {plain});
    EXPECT_THAT(built.log, testing::IsEmpty());
    EXPECT_EQ(shareAstray(built.meshes.at(0), imported(made, made.shapes, {})), 0);

    Weights smirk{};
    smirk[shape::MouthSmileLeft] = 1;
    Room room(prefab);
    room.startApp();
    sendPoses(room.wearer, options.layout,
              Encoder(options.layout).encode(options.layout.recipe->valuesFor(smirk)));
    room.run(3);
    const auto played = [&](const std::string& shape) {
        return room.viewer.blendshape(made.path, shape);
    };
    const auto previewOf = [&](const ExportOptions& exported) {
        const Recipe& recipe = *exported.layout.recipe;
        return [&, pose = picture::poseOf(recipe, recipe.valuesFor(smirk), {}, *exported.study)](
                   const std::string& shape) {
            return pose.added.contains({made.path, shape}) ? pose.added.at({made.path, shape}) : 0;
        };
    };
    const float travel = distanceBetween(built.meshes.at(0), played, plain, played);
    EXPECT_GT(travel, 0);
    EXPECT_LT(distanceBetween(built.meshes.at(0), played, previewed, previewOf(options)),
              travel / 20);
    // If the script has done nothing, the same decoder shows the plain export's face.
    EXPECT_LT(distanceBetween(plain, played, plain, previewOf(exportOfModel(file, false))),
              travel / 20);
}

TEST(MadeUpload, ShowsThePreviewsFaceOrElseThePlainOne) {
    TestModel model = lippedFace();
    model[0].quarterTurnsAboutX = 1;
    const TempDir folder;
    expectThePreviewsFace(folder.write("face.glb", glb(model)));
}

TEST(MadeUpload, DoesSoForHimiko) {
    expectThePreviewsFace(sample("avatars/himiko/FBX/hp220718FullMesh.fbx"));
}

TEST(MadeUpload, GivesTheQuestVersionShapesOfItsOwnOrNone) {
    TestModel faint = lippedFace();
    for (Offset& offset : shapeOf(faint, "mouth_smile")) {
        offset.by = offset.by * 0.4F;
    }
    const TempDir folder;
    ExportOptions pc = exportOfModel(folder.write("pc.glb", glb(faint)));
    ASSERT_THAT(namesOf(targetsOfSlot(*pc.layout.recipe, slot::Smile)),
                testing::Contains("Facewire.smileMore"));

    const TestModel coarse = lippedFace(37);
    const QuestExport lips = pairWithQuest(pc, folder.write("lips.glb", glb(coarse)));
    EXPECT_EQ(lips.options.made.at(0).points.size(), coarse[0].points.size());
    EXPECT_FALSE(targetsOfSlot(*lips.options.decoder.shownAs->recipe, slot::Smirk).empty());

    const QuestExport paint = pairWithQuest(pc, folder.write("paint.glb", glb(drawableFace())));
    EXPECT_TRUE(paint.options.made.empty());
    EXPECT_EQ(targetsOfSlot(*paint.options.decoder.shownAs->recipe, slot::Smile).size(), 1);
}

std::vector<std::string> shownOnQuest(ExportOptions pc, const TestModel& model, slot::Index slot) {
    const TempDir folder;
    const ExportOptions quest = pairWithQuest(pc, folder.write("quest.glb", glb(model))).options;
    const AvatarPlan plan{quest.decoder.meshes, quest.decoder.shownAs->recipe};
    std::vector<std::string> names = namesOf(targetsOfSlot(plan.moves(), slot));
    for (const std::string& name : names) {
        EXPECT_TRUE(!name.starts_with(kMadePrefix) ||
                    std::ranges::count(quest.made.at(0).shapes, name, &making::MeshShape::name) > 0)
            << name;
    }
    return names;
}

TEST(MadeUpload, GivesTheQuestVersionOfAnArkitAvatarAJawAndASmile) {
    const TempDir config;
    AvatarSettings settings;
    const ExportOptions pc = exportOptions(settings, LayoutStore({config.path()}));
    EXPECT_THAT(shownOnQuest(pc, bareLippedFace(), slot::Aa), ElementsAre("Facewire.vrc.v_aa"));
    EXPECT_THAT(shownOnQuest(pc, bareLippedFace(), slot::Smile), ElementsAre("Facewire.smile"));

    settings.madeShapes = false;
    EXPECT_THAT(shownOnQuest(exportOptions(settings, LayoutStore({config.path()})),
                             bareLippedFace(), slot::Smile),
                testing::IsEmpty());
}

TEST(MadeUpload, GivesOneSideOfThePcsSmileHalfOfTheQuestsMadeOne) {
    const TempDir folder;
    ExportOptions pc = exportOfModel(folder.write("pc.glb", glb(drawableFace())));
    std::ranges::find(pc.layout.recipe->moves, "smile", &Move::name)->name = "smileLeft";
    const QuestExport quest = pairWithQuest(pc, folder.write("quest.glb", glb(bareLippedFace())));
    EXPECT_THAT(targetsOfSlot(*quest.options.decoder.shownAs->recipe, slot::Smile),
                ElementsAre(ShapeTarget{"Body", "Facewire.smile", 0.5F}));
}

TEST(MadeUpload, LeavesTheQuestVersionABlinkThatNeedsNoScript) {
    TestModel oneBlink = bareLippedFace();
    copyShape(oneBlink, "blink", "eye_close");
    EXPECT_THAT(shownOnQuest(defaultOptions("fine"), oneBlink, slot::Blink),
                ElementsAre("eye_close"));
}

TEST(MadeUpload, CutsNoQuestSmirkFromASmileThatWasReplaced) {
    const TempDir folder;
    const Path file = folder.write("pc.glb", glb(lippedFace()));
    EXPECT_THAT(shownOnQuest(exportOfModel(file), lippedFace(), slot::Smirk),
                ElementsAre("Facewire.smirkLeft", "Facewire.smirkRight"));
    EXPECT_THAT(shownOnQuest(exportOfModel(file, true, {{slot::Smile, {"cat_mouth"}}}),
                             lippedFace(), slot::Smirk),
                ElementsAre("Facewire.cornerLeft", "Facewire.cornerRight"));
}

TEST(MadeUpload, HasNoScriptWithoutMadeShapes) {
    const TempDir folder;
    const ExportOptions unwanted =
        exportOfModel(folder.write("lips.glb", glb(lippedFace())), false);
    const ExportOptions painted = exportOfModel(folder.write("paint.glb", glb(drawableFace())));
    for (const ExportOptions& options : {unwanted, painted}) {
        EXPECT_FALSE(options.layout.recipe->hasMadeShapes());
        EXPECT_EQ(exportedPrefab(options).buildScript, "");
    }
}

}  // namespace
}  // namespace facewire::test
