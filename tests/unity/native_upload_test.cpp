// What the build script does to an avatar's descriptor, and when it stops the upload.
#include <gmock/gmock.h>

#include "core/base/resources.h"
#include "tests/unity/native_stage.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;

class NativeUpload : public testing::Test {
protected:
    BuiltAvatar built(const std::string& descriptor, int times = 1) const {
        return upload.run(data, {mesh}, times, descriptor);
    }

    std::string whyStopped(const std::string& descriptor = "") const {
        const BuiltAvatar avatar = built(descriptor);
        EXPECT_TRUE(avatar.isStopped);
        return avatar.log.at(0);
    }

    const NativeExport arkit = nativeArkit();
    const MonoUpload upload{arkit.prefab.buildScript};
    std::string data = arkit.prefab.buildData;
    UnityMesh mesh = arkit.plain;
};

TEST(BuildScriptsSize, IsWithinEightHundredLines) {
    EXPECT_LE(std::ranges::count(builtInFile("unity/FacewireBuild.cs"), '\n'), 800);
}

TEST_F(NativeUpload, DoesItsWorkOnceIfTheStepsRunTwice) {
    const BuiltAvatar once = built(kUsualDescriptor);
    const BuiltAvatar twice = built(kUsualDescriptor, 2);
    EXPECT_THAT(twice.log, testing::IsEmpty());
    EXPECT_EQ(once.descriptor.at("lipSync"), "VisemeBlendShapeFaceTracking");
    EXPECT_TRUE(twice.descriptor == once.descriptor);
    EXPECT_TRUE(twice.meshes == once.meshes);
}

TEST_F(NativeUpload, LeavesLidsAndAJawOnBonesAlone) {
    const BuiltAvatar avatar = built("lipSync JawFlapBone Body\neyelids Bones Body blink - -\n");
    EXPECT_EQ(avatar.descriptor.at("lipSync"), "JawFlapBone");
    EXPECT_EQ(avatar.descriptor.at("customEyeLookSettings.eyelidType"), "Bones");
    EXPECT_EQ(std::ranges::count(avatar.meshes[0].shapes, "Facewire.lids.blink", &UnityShape::name),
              0);
}

TEST_F(NativeUpload, KeepsTheAvatarsOwnSetAndDoesNotDoubleItsShape) {
    const auto movesTongue = [](const BuiltAvatar& avatar) {
        return std::ranges::count(avatar.meshes[0].shapes, "Facewire.move.tongueOut",
                                  &UnityShape::name) > 0;
    };
    const BuiltAvatar kept = built("ownSet on Body 86 tongueOut\n");
    EXPECT_EQ(kept.descriptor.at("faceTrackingBlendshapesSetList.0.setName"), "Own");
    EXPECT_EQ(kept.descriptor.at("faceTrackingMeshes.count"), "1");
    EXPECT_FALSE(movesTongue(kept));

    const BuiltAvatar wasOff = built("ownSet off Body 86 tongueOut\n");
    EXPECT_EQ(wasOff.descriptor.at("faceTrackingBlendshapesSetList.0.setName"), "Facewire Face");
    EXPECT_TRUE(movesTongue(wasOff));
}

TEST_F(NativeUpload, StopsForAnSdkOrAnOptimiserThatIsTooOld) {
    EXPECT_THAT(whyStopped("oldSdk\n"), HasSubstr("SDK has no \"enableFaceTracking\", so update"));
    upload.install("com.vrchat.avatars", "3.9.12");
    EXPECT_THAT(whyStopped(), HasSubstr("has VRChat SDK 3.9.12, so update it to 3.10.6"));
    upload.install("com.vrchat.avatars", "3.10.6");
    upload.install("com.anatawa12.avatar-optimizer", "1.9.3-beta.1");
    EXPECT_THAT(whyStopped(), HasSubstr("has Avatar Optimizer 1.9.3"));
    upload.install("com.anatawa12.avatar-optimizer", "1.10.0");
    EXPECT_FALSE(built("").isStopped);
}

TEST_F(NativeUpload, StopsForDataThatItCannotFollow) {
    const std::string whole = data;
    data.replace(0, std::string("facewire 2").size(), "facewire 99");
    EXPECT_THAT(whyStopped(), HasSubstr("an older Facewire package"));
    data = whole.substr(0, whole.find("item "));
    EXPECT_THAT(whyStopped(), HasSubstr("cut short"));
    data = whole;
    data.replace(data.find("Custom"), 1, "K");
    EXPECT_THAT(whyStopped(), HasSubstr("has no \"Kustom\""));
}

TEST_F(NativeUpload, WithoutAModelGoesOnForAFewMissingShapesButNotForAll) {
    mesh.shapes.erase(mesh.shapes.begin());
    EXPECT_FALSE(built("").isStopped);
    mesh.shapes = {mesh.shapes.back()};
    EXPECT_THAT(whyStopped(), HasSubstr("has no blendshape"));
}

TEST(NativeUploadOfMadeShapes, StopsIfTheyCannotBeMade) {
    NativeExport mia = nativeMia();
    for (Vec3& vertex : mia.plain.vertices) {
        vertex.z += vertex.x > 0 ? 0.01F : 0;
    }
    const BuiltAvatar avatar = mia.built(kUsualDescriptor);
    EXPECT_TRUE(avatar.isStopped);
    EXPECT_THAT(avatar.log.at(0), HasSubstr("has changed since the export"));
}

}  // namespace
}  // namespace facewire::test
