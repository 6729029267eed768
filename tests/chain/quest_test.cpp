// The wearer is on a PC, and the other player's client has the Quest version.
#include <gmock/gmock.h>

#include "core/avatar/quest/quest_export.h"
#include "core/base/text.h"
#include "tests/chain/staged_avatar.h"
#include "tests/support/checks.h"
#include "tests/support/faces.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class QuestPlayer : public testing::Test {
protected:
    void meet(StagedAvatar pc, const Path& questSource, const std::string& mesh) {
        const QuestExport quest = pairWithQuest(pc.options, questSource);
        told = joined(englishOf(quest.whatPlayersSee), " ");
        pc.package = exportedProject(pc.options);
        const simulator::Project package = exportedProject(quest.options);
        for (const auto tool : {simulator::Tool::VrcFury, simulator::Tool::ModularAvatar}) {
            const simulator::Prefab onPc = loadPrefab(pc.package, tool);
            const simulator::Prefab onQuest = loadPrefab(package, tool);
            ASSERT_GT(onPc.syncedInOrder.size(), 5);
            EXPECT_EQ(onQuest.syncedInOrder, onPc.syncedInOrder);
            EXPECT_TRUE(onQuest.parameters == onPc.parameters);
        }
        questMesh = mesh;
        simulator::UploadOptions upload{.descriptor = pc.upload.descriptor};
        upload.descriptor.mesh = mesh;
        live.emplace(pc, std::vector<std::string>{"idle.enabled=false", "blink.mode=never"});
        player.emplace(loadPrefab(package, simulator::Tool::ModularAvatar),
                       simulator::AvatarOptions{.local = false, .upload = upload});
        live->openApp();
    }

    // On a mesh of another name, with no more than those shapes.
    Path questWithout(const std::vector<std::string>& lacking) {
        TestModel model = drawableFace();
        model[0].name = "Lite";
        removeShapes(model, lacking);
        renameShape(model, "brow_up", "Brow Raise");
        return files.write("Quest.glb", glb(model));
    }

    void pose(const Face& face) {
        for (int syncs = 0; syncs < 10; ++syncs) {
            live.value().run(0.1, {face.weights});
            player.value().syncFrom(live.value().room.wearer);
            player.value().run(0.1);
        }
    }

    // Another player's, who has the PC version.
    float onPc(const char* shape) { return live.value().room.viewer.blendshape("Body", shape); }
    float onQuest(const char* shape) { return player.value().blendshape(questMesh, shape); }

    TempDir files;
    std::optional<LiveRoom> live;
    std::optional<simulator::Avatar> player;
    std::string questMesh;
    std::string told;
};

TEST_F(QuestPlayer, SeesAnOrdinaryFaceOnItsOwnShapesAndIsToldWhatIsMissing) {
    meet(stagedProject(drawableFace(), ""), questWithout({"mouth_frown", "cat_mouth"}), "Lite");
    pose(faceWith({{shape::MouthSmileLeft, 0.9},
                   {shape::MouthSmileRight, 0.9},
                   {shape::BrowOuterUpLeft, 0.6},
                   {shape::BrowOuterUpRight, 0.6}}));
    ASSERT_GT(onPc("mouth_smile"), 0.5);
    ASSERT_GT(onPc("brow_up"), 0.3);
    EXPECT_NEAR(onQuest("mouth_smile"), onPc("mouth_smile"), 0.02);
    EXPECT_NEAR(onQuest("Brow Raise"), onPc("brow_up"), 0.02);
    pose(faceWith({{shape::EyeBlinkLeft, 1}}));
    EXPECT_GT(onQuest("blink_L"), 0.9);
    EXPECT_LT(onQuest("blink_R") + onQuest("mouth_smile"), 0.1);
    EXPECT_THAT(told, testing::ContainsRegex("Quest players will see: blink, wink, jaw[^.]*smile"));
    EXPECT_THAT(told, HasSubstr("Only PC players will see: frown."));

    live.value().show("avatar/joy");
    pose({});
    EXPECT_GT(onPc("face_joy"), 0.9);
    EXPECT_NEAR(onQuest("face_joy"), onPc("face_joy"), 0.02);
    EXPECT_THAT(told, HasSubstr("will see your expressions too"));
}

TEST_F(QuestPlayer, SeesArkitsFaceOnAMeshThatHasOnlyOrdinaryShapes) {
    meet(stagedArkit("fine"), questWithout({}), "Lite");
    pose(
        faceWith({{shape::JawOpen, 0.7}, {shape::MouthSmileLeft, 0.8}, {shape::EyeBlinkRight, 1}}));
    EXPECT_NEAR(onQuest("あ"), onPc("jawOpen"), 0.02);
    EXPECT_NEAR(onQuest("mouth_smile"), (onPc("mouthSmileLeft") + onPc("mouthSmileRight")) / 2,
                0.02);
    EXPECT_GT(onQuest("mouth_smile"), 0.1);
    EXPECT_GT(onQuest("あ"), 0.5);
    EXPECT_GT(onQuest("blink_R"), 0.9);
    EXPECT_THAT(told, testing::ContainsRegex("Only PC players will see: [^.]*tongue"));
}

TEST_F(QuestPlayer, AVersionWithGesturesOrWithNoFaceStillMatches) {
    meet(stagedArkit("fine"), MadeProject().writeTo(files), "Body");
    meet(stagedArkit("fine"),
         files.write("Bare.glb", glb({{"Armature"}, {"Lite", TestNode::Kind::Mesh, {"hat"}}})),
         "Lite");
    EXPECT_THAT(told, HasSubstr("will not see your face move"));
    EXPECT_THAT(told, Not(HasSubstr("Quest players will see")));
}

TEST_F(QuestPlayer, IsWarnedOfWhenTheAvatarsOwnParametersDiffer) {
    MadeProject quest;
    quest.files["Parameters.asset"] = madeParameters({{"Locked", 2}});
    meet(stagedProject(drawableFace(), ""), quest.writeTo(files), "Body");
    EXPECT_THAT(told, HasSubstr("take 9 bits on the PC and 1 on the Quest"));
}

}  // namespace
}  // namespace facewire::test
