#include "core/avatar/read/project/mesh_asset.h"

#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/read/project/avatar_files.h"
#include "tests/support/checks.h"
#include "tests/support/made_assets.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class MeshAsset : public testing::Test {
protected:
    Model read(const std::string& text) const {
        return project::readMeshAsset(folder.write("Face.asset", text), kMeshId,
                                      ModelDetail::Picture);
    }
    std::string with(const std::string& from, const std::string& to) const {
        std::string text = unityFile(madeMesh(model[0]));
        return text.replace(text.find(from), from.size(), to);
    }

    TempDir folder;
    TestModel model = drawableFace(13);
};

TEST_F(MeshAsset, IsTheSameMeshAsItsModelFileHas) {
    const Model expected = readModel(folder.write("mia.glb", glb(model)), ModelDetail::Picture);
    const Model mesh = read(unityFile(madeMesh(drawableFace(12)[0], 1) + madeMesh(model[0])));
    EXPECT_EQ(mesh.meshes.at(0).shapes, expected.meshes[0].shapes);
    EXPECT_TRUE(mesh.geometry.value().points == expected.geometry.value().points);
    EXPECT_TRUE(mesh.geometry.value().shapesOfMesh == expected.geometry.value().shapesOfMesh);
    const Surface& surface = mesh.surfaces.at(0);
    ASSERT_EQ(surface.triangles.size(), model[0].triangles.size());
    EXPECT_EQ(surface.triangles[0].points, model[0].triangles[0]);
    EXPECT_THAT(surface.triangles[0].colours, ElementsAre(0xff0000, kWhitePoint, kWhitePoint));
    EXPECT_EQ(surface.triangles[0].uvs[1], (Uv{model[0].points[1].x, 1 - model[0].points[1].y}));
    EXPECT_EQ(surface.influences.size(), model[0].points.size());
    EXPECT_EQ(mesh.nodes.at(surface.influences.at(0).bone).place, (Vec3{0, 1.5F, 0}));
}

TEST_F(MeshAsset, IsReadAsUnity2017WroteIt) {
    // One vertex at (1, 2, 3), with the half floats 0.5 and 0.25 as its texture's coordinates.
    const Model mesh = read(unityFile(R"(--- !u!43 &4300000
Mesh:
  serializedVersion: 8
  m_SubMeshes: [{firstByte: 0, indexCount: 3}]
  m_BindPose: [{}, {}]
  m_IndexBuffer: 000000000000
  m_Skin:
  - weight[0]: 0.75
    boneIndex[0]: 1
  m_VertexData:
    m_VertexCount: 1
    m_Channels: [{dimension: 3}, {}, {}, {offset: 12, format: 1, dimension: 2}, {}, {}, {}, {}]
    _typelessdata: 0000803f000000400000404000380034
  m_LocalAABB: {m_Center: 0}
)"));
    EXPECT_THAT(mesh.geometry.value().points, ElementsAre(Vec3{-1, 2, 3}));
    EXPECT_EQ(mesh.surfaces.at(0).triangles.at(0).uvs[0], (Uv{0.5F, 0.75F}));
    EXPECT_THAT(mesh.surfaces[0].influences, ElementsAre(testing::FieldsAre(0, 2, 0.75F)));
}

TEST_F(MeshAsset, ThatIsDamagedIsRefused) {
    const std::string whole = unityFile(madeMesh(model[0]));
    for (const std::string& text :
         {whole.substr(0, whole.size() / 2), whole.substr(0, whole.size() - 100),
          with("m_VertexCount: ", "m_VertexCount: 9"), with("firstVertex: 0", "firstVertex: -1"),
          with("frameIndex: 0", "frameIndex: 999"), with("{x: ", "{x: ?"),
          with("format: 0", "format: 77"), with("index: ", "index: 9999"),
          with("&4300000", "&1")}) {
        EXPECT_THAT(errorOf([&] { read(text); }), HasSubstr("is damaged"));
    }
    EXPECT_THAT(errorOf([&] { read(std::string(100, '\0')); }), HasSubstr("Force Text"));
    EXPECT_THAT(errorOf([&] { read(""); }), HasSubstr("is empty"));
}

TEST_F(MeshAsset, ThatIsCompressedGoesByItsNames) {
    std::string text = with("m_MeshCompression: 0", "m_MeshCompression: 2");
    const std::size_t data = text.find("_typelessdata");
    const Model mesh = read(text.erase(data, text.find('\n', data) - data));
    EXPECT_EQ(mesh.meshes.at(0).shapes, model[0].shapes);
    EXPECT_THAT(mesh.whyNoGeometry.english(), HasSubstr("compressed"));
}

TEST_F(MeshAsset, GivesAUniVrmPrefabItsFaceAndExpressions) {
    model = drawableFace();
    const Path prefab = madeVrmPrefab(model[0]).writeTo(folder);
    const auto partOf = [&](const char* shape, float weight) {
        const auto index = std::ranges::find(model[0].shapes, shape) - model[0].shapes.begin();
        return ModelClip::Part{0, static_cast<std::size_t>(index), weight};
    };
    EXPECT_THAT(project::AvatarFiles(prefab).model(ModelDetail::Names).clips,
                ElementsAre(ModelClip{"preset.joy", {partOf("face_joy", 1)}},
                            ModelClip{"Smug", {partOf("mouth_smile", 0.5F)}}));
    const ModelStudy study = studyModel(prefab);
    EXPECT_EQ(study.meshes.at(0).path, "Face");
    EXPECT_TRUE(study.place.has_value());
    EXPECT_THAT(namesOf(targetsOfSlot(planAvatar(study, "").moves(), slot::Smile)),
                ElementsAre("mouth_smile"));
}

TEST_F(MeshAsset, MayLieInTheSceneAndReplaceAModels) {
    MadeProject project(model);
    renameShape(model, "blink", "edited");
    project.files["Stage.unity"] = unityFile(
        instanceOf("Mia.prefab", {{kBodyRenderer ^ kInstanceId, "m_Mesh", "{fileID: 77}"}}, 5) +
        madeMesh(model[0], 77));
    project.writeTo(folder);
    const Model read =
        project::AvatarFiles(folder / "Assets/ミア/unity/Stage.unity").model(ModelDetail::Picture);
    EXPECT_THAT(read.meshes, ElementsAre(ModelMesh{"Body", model[0].shapes}));
    EXPECT_EQ(read.geometry.value().points.size(), model[0].points.size());
}

}  // namespace
}  // namespace facewire::test
