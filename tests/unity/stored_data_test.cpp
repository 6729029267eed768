// A project has one build script for all its packages, so the newest must follow the data of each.
#include <gmock/gmock.h>

#include "core/base/resources.h"
#include "tests/unity/native_stage.h"

namespace facewire::test {
namespace {

class StoredBuildData : public testing::Test {
protected:
    Offsets offsetsOf(const std::string& name) const {
        return std::ranges::find(own, name, &making::MeshShape::name)->offsets;
    }

    const Path stored = sourceDir() / "tests/reliability/stored";
    const Model model = readModel(stored / "0.2/face.glb", ModelDetail::Geometry);
    const making::MadeMesh face{"Body", model.geometry.value().points};
    const std::vector<making::MeshShape> own = ownShapesOf(model, "Body");
    const MonoUpload upload{std::string(builtInFile("unity/FacewireBuild.cs"))};
};

TEST_F(StoredBuildData, OfVersion1AddsItsShapes) {
    Offsets smirk = offsetsOf("mouth_smile");
    std::erase_if(smirk, [&](const Offset& offset) { return face.points[offset.vertex].x <= 0; });
    const std::vector<making::MeshShape> made{
        {"Facewire.vrc.v_aa", offsetsOf("vrc.v_aa"), "vrc.v_aa"}, {"Facewire.smileLeft", smirk}};

    const BuiltAvatar avatar =
        upload.run(readFile(stored / "0.3/Build.txt"), {imported(face, own, {})});
    EXPECT_THAT(avatar.log, testing::IsEmpty());
    EXPECT_EQ(shareAstray(avatar.meshes.at(0), imported(face, made, {})), 0);
}

TEST_F(StoredBuildData, OfVersion2MixesItsMovesAndSetsTheDescriptor) {
    const simulator::Prefab prefab =
        loadPrefab(simulator::importPackage(stored / "0.3/mia-native.unitypackage"),
                   simulator::Tool::ModularAvatar);
    const std::vector<making::MeshShape> mixed{{"Facewire.move.blinkLeft", offsetsOf("blink_L")},
                                               {"Facewire.move.smile", offsetsOf("mouth_smile")}};

    const BuiltAvatar avatar =
        upload.run(prefab.buildData, {imported(face, own, {})}, 1, kUsualDescriptor);
    EXPECT_THAT(avatar.log, testing::IsEmpty());
    EXPECT_EQ(shareAstray(avatar.meshes.at(0), imported(face, mixed, {})), 0);
    EXPECT_EQ(avatar.descriptor.at("faceTrackingBlendshapesSetList.0.setName"), "Facewire Face");
}

}  // namespace
}  // namespace facewire::test
