#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/read/project/asset_index.h"
#include "tests/support/checks.h"
#include "tests/support/made_assets.h"

namespace facewire::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class UnityScene : public testing::Test {
protected:
    Path sceneOf(const std::string& objects) {
        project.files["Stage.unity"] = unityFile(objects);
        project.writeTo(folder);
        return folder / "Assets/ミア/unity/Stage.unity";
    }

    // An instance of a model with a descriptor added, whose face is renamed to tell it apart.
    static std::string avatar(std::int64_t id, const std::string& name, bool isOn,
                              const std::string& model = "Mia.fbx", std::int64_t parent = 0) {
        return instanceOf(model,
                          {{kModelRoot, "m_Name", name},
                           {kModelRoot, "m_IsActive", isOn ? "1" : "0"},
                           {kBodyObject, "m_Name", "Face" + std::to_string(id)}},
                          id, parent) +
               madeStripped(1, id + 1, kModelRoot, id) + madeDescriptor(id + 2, id + 1);
    }

    static std::string faceOf(const AvatarSource& source) {
        return studyModel(source).meshes.at(0).path;
    }
    static std::string refusalOf(const AvatarSource& source) {
        return errorOf([&] { studyModel(source); });
    }

    TempDir folder;
    MadeProject project{drawableFace(12)};
};

TEST_F(UnityScene, GivesTheAvatarThatIsSwitchedOnAndNothingOfTheWorld) {
    project.files["Tree.fbx"] = "damaged";
    const Path scene =
        sceneOf(avatar(100, "Old", false) + madeObject(10, "Avatars") +
                instanceOf("Mia.prefab", {{kModelRoot ^ kInstanceId, "m_Name", "ミア"}}, 200, 11) +
                instanceOf("Tree.fbx", {}, 300) + instanceOf("Gone.prefab", {}, 400) +
                "--- !u!1 &500\nGameObject: [\n");
    const ModelStudy found = studyModel(scene);
    EXPECT_EQ(found.avatarName, "ミア");
    ASSERT_EQ(found.meshes.size(), 1);
    EXPECT_EQ(found.meshes[0].path, "Body");
    EXPECT_EQ(found.descriptor.value().bitsInUse, 9);
    EXPECT_THAT(found.notes, IsEmpty());
    EXPECT_EQ(faceOf({scene, "old"}), "Face100");
}

TEST_F(UnityScene, SeveralThatAreOnMustBeNamed) {
    const Path scene = sceneOf(
        avatar(100, "Mia", true) + avatar(200, "Mia", true) +
        madeObject(10, "Shelf", 0, {}, false) + avatar(300, "Ann", true, "Mia.fbx", 11) +
        madeStripped(4, 110, kModelRootTransform, 100) + avatar(400, "Pet", true, "Mia.fbx", 110));
    EXPECT_THAT(avatarsIn(scene),
                ElementsAre(ListedAvatar{"Mia", true}, ListedAvatar{"Mia #2", true},
                            ListedAvatar{"Ann", false}));
    EXPECT_THAT(refusalOf(scene), HasSubstr(R"(--avatar: "Mia", "Mia #2", "Ann")"));
    EXPECT_THAT(refusalOf({scene, "Pet"}), HasSubstr(R"(has no avatar named "Pet")"));
    const ModelStudy first = studyModel({scene, "Mia"});
    const ModelStudy second = studyModel({scene, "Mia #2"});
    EXPECT_EQ(first.meshes.at(1).path, "Pet/Face400");
    EXPECT_EQ(second.meshes.size(), 1);
}

TEST_F(UnityScene, TheOnlyAvatarNeedNotBeOn) {
    EXPECT_EQ(faceOf(sceneOf(avatar(100, "Mia", false))), "Face100");
}

TEST_F(UnityScene, OnlyTheDescriptorsObjectIsGuessedWhenItsIdIsUnknown) {
    project.files["Mia.prefab"] =
        unityFile(instanceOf("Mia.fbx") + madeStripped(1, 1, 77, kInstanceId) +
                  madeDescriptor(2, 1) + madeStripped(1, 3, 88, kInstanceId));
    const Path scene = sceneOf(instanceOf("Mia.prefab", {{3, "m_IsActive", "0"}}));
    EXPECT_TRUE(avatarsIn(scene).at(0).isSwitchedOn);
    EXPECT_EQ(faceOf(scene), "Body");
}

TEST_F(UnityScene, IsReadAsUnity2017WroteIt) {
    std::string text = avatar(100, "Mia", true);
    for (const auto& [now, once] :
         {std::pair<std::string, std::string>("m_SourcePrefab", "m_ParentPrefab"),
          {"m_CorrespondingSourceObject", "m_PrefabParentObject"},
          {"m_PrefabInstance", "m_PrefabInternal"}}) {
        text.replace(text.find(now), now.size(), once);
    }
    EXPECT_EQ(faceOf(sceneOf(text)), "Face100");
}

TEST_F(UnityScene, WhatCannotBeReadIsNamedForWhatItIs) {
    EXPECT_THAT(refusalOf(sceneOf(instanceOf("Mia.fbx"))),
                HasSubstr("has a VRC Avatar Descriptor"));

    project.files["Mia.blend"] = "BLENDER-v300";
    const Path scene = sceneOf(avatar(100, "Drawn", true, "Mia.blend") +
                               avatar(200, "Lost", false, "Gone.fbx") + avatar(300, "Mia", false));
    EXPECT_THAT(refusalOf(scene), AllOf(HasSubstr("the .blend file"), HasSubstr("Export > FBX"),
                                        HasSubstr(R"("Lost", "Mia")")));
    EXPECT_THAT(refusalOf({scene, "Lost"}), HasSubstr(guidOf("Gone.fbx")));
    std::filesystem::remove(folder / "Assets/ミア/fbx/Mia.fbx");
    EXPECT_THAT(refusalOf({scene, "Mia"}), HasSubstr("Mia.fbx"));
}

TEST_F(UnityScene, AnSdk2AvatarOpensAndIsToldToUpgrade) {
    const ModelStudy found =
        studyModel(sceneOf(instanceOf("Mia.fbx") + madeStripped(1, 1, kModelRoot, kInstanceId) +
                           madeDescriptor(2, 1, -1122756102)));
    EXPECT_EQ(found.meshes.at(0).path, "Body");
    EXPECT_THAT(englishOf(found.notes),
                ElementsAre(AllOf(HasSubstr("SDK2"), HasSubstr("Avatars 3.0"))));
}

TEST(AssetIndex, SkipsWhatUnitySkips) {
    const TempDir folder;
    const auto add = [&](const std::string& file) {
        folder.write(file + ".meta", "guid: abc\n");
        return folder.write(file, "");
    };
    for (const std::string old : {"Backup~/FX", ".old/FX", "CVS/FX", "a.tmp/FX", ".FX"}) {
        add("Assets/Mia/" + old + ".controller");
    }
    const Path inUse = add("Assets/Other/FX.controller");
    EXPECT_EQ(project::AssetIndex(folder / "Assets/Mia/Mia.prefab")
                  .byGuid("abc", project::AssetKind::Controller),
              inUse);
}

TEST(AssetIndex, NamesItsLimitOnceASearchPassesIt) {
    const TempDir folder;
    for (const std::string name : {"a", "b", "c", "d"}) {
        folder.write("Assets/" + name + ".fbx", "");
    }
    project::AssetIndex index(folder / "Assets/Mia.prefab", 3);
    EXPECT_TRUE(index.whyIncomplete().empty());
    EXPECT_EQ(index.byGuid("abc", project::AssetKind::Model), std::nullopt);
    EXPECT_THAT(index.whyIncomplete().english(), HasSubstr("limit of 3 files"));
}

}  // namespace
}  // namespace facewire::test
