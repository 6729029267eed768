// Where meshes stand: by an FBX's own transforms, and by what was changed in Unity.
#include <gmock/gmock.h>

#include "core/avatar/read/project/avatar_files.h"
#include "tests/support/made_assets.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;

MATCHER_P3(IsAt, x, y, z, "") {
    *result_listener << arg.x << ", " << arg.y << ", " << arg.z;
    return length(arg - Vec3{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)}) <
           1e-3;
}

TEST(FbxTransforms, TurnInTheirOrderAndAboutTheirPivots) {
    struct Case {
        std::map<std::string, Vec3> vectors;
        std::map<std::string, int> numbers;
        Vec3 expected;  // Of the point (1, 2, 3).
    };
    const Vec3 aboutX{90, 0, 0};
    const Vec3 aboutZ{0, 0, 90};
    for (const auto& [vectors, numbers, expected] :
         std::vector<Case>{{{{"Lcl Rotation", {90, 0, 90}}}, {}, {3, 1, 2}},
                           {{{"Lcl Rotation", {90, 0, 90}}}, {{"RotationOrder", 5}}, {-2, -3, 1}},
                           {{{"Lcl Rotation", {90, 90, 0}}}, {{"RotationOrder", 2}}, {3, 1, 2}},
                           {{{"Lcl Rotation", aboutX}, {"PreRotation", aboutZ}}, {}, {3, 1, 2}},
                           {{{"Lcl Rotation", aboutX}, {"PostRotation", aboutZ}}, {}, {2, -3, -1}},
                           {{{"PreRotation", aboutZ}}, {{"RotationActive", 0}}, {1, 2, 3}},
                           {{{"Lcl Rotation", aboutZ},
                             {"RotationPivot", {1, 0, 0}},
                             {"RotationOffset", {0, 0, 5}}},
                            {},
                            {-1, 0, 8}},
                           {{{"Lcl Scaling", {2, 2, 2}},
                             {"ScalingPivot", {1, 1, 1}},
                             {"ScalingOffset", {5, 0, 0}}},
                            {},
                            {6, 3, 5}}}) {
        TestModel model{
            {.name = "Neck", .kind = TestNode::Kind::Mesh, .points = {{1, 2, 3}}},
            {.name = "Head", .kind = TestNode::Kind::Mesh, .parent = 0, .points = {{1, 2, 3}}}};
        model[0].fbxVectors = vectors;
        model[0].fbxNumbers = numbers;
        model[0].fbxNumbers.emplace("RotationActive", 1);
        for (const std::string& file : {binaryFbx(model, 7400), asciiFbx(model)}) {
            const auto there = IsAt(expected.x, expected.y, expected.z);
            EXPECT_THAT(readModel(TempDir().write("a.fbx", file), ModelDetail::Geometry)
                            .geometry.value()
                            .points,
                        ElementsAre(there, there));
        }
    }
}

TEST(FbxTransforms, AMeshAtTwoNodesStandsAtBoth) {
    TestModel model{{.name = "Left", .kind = TestNode::Kind::Mesh, .shapes = {"blink"}},
                    {.name = "Right", .translation = {5, 0, 0}}};
    std::string text = asciiFbx(model);
    // The mesh is the second object, and the node "Right" is the sixth.
    text.insert(text.rfind("C: "), "C: \"OO\", 5000000002, 5000000006\n");
    const Model read = readModel(TempDir().write("a.fbx", text), ModelDetail::Picture);
    ASSERT_EQ(read.geometry.value().points.size(), 6);
    EXPECT_THAT(read.geometry.value().points[4], IsAt(6, 0, 0));
    EXPECT_EQ(read.geometry.value().shapesOfMesh.at(1).at(0).at(0).vertex, 3);
    EXPECT_EQ(read.surfaces.at(1).triangles.size(), 1);
}

// Mia.fbx is in centimetres. Her mesh has a point on each of the bones Hips, Head and Ear.
class ChangedInUnity : public testing::Test {
protected:
    static constexpr std::int64_t kHips = 400002;
    static constexpr std::int64_t kHead = 400004;
    static constexpr std::int64_t kEar = 400006;

    Model read(const std::string& objects, const std::string& importSettings = "") {
        project.files["Mia.fbx"] = binaryFbx(mia, 7400);
        project.files["Hat.fbx"] = binaryFbx({{"Cone", TestNode::Kind::Mesh}}, 7400);
        project.files["Mia.prefab"] = unityFile(objects);
        const Path prefab = project.writeTo(folder);
        folder.write("Assets/ミア/fbx/Mia.fbx.meta",
                     "guid: " + guidOf("Mia.fbx") +
                         "\nModelImporter:\n  fileIDToRecycleName: {400002: Hips, 400004: Head, "
                         "400006: Ear}\n  meshes: {" +
                         importSettings + "}\n");
        return project::AvatarFiles(prefab).model(ModelDetail::Picture);
    }

    static std::vector<Override> scaled(std::int64_t target, const std::string& by) {
        return {{target, "m_LocalScale.x", by},
                {target, "m_LocalScale.y", by},
                {target, "m_LocalScale.z", by}};
    }

    TestModel mia{{.name = "Hips", .translation = {0, 100, 0}},
                  {.name = "Head", .parent = 0, .translation = {0, 50, 0}},
                  {.name = "Ear", .parent = 1, .quarterTurnsAboutX = 1, .translation = {10, 10, 0}},
                  {.name = "Body",
                   .kind = TestNode::Kind::Mesh,
                   .shapes = {"blink"},
                   .points = {{0, 100, 5}, {0, 150, 5}, {10, 170, 0}},
                   .offsets = {{{2, {0, 1, 0}}}},
                   .boneOfPoint = {0, 1, 2}}};
    TempDir folder;
    MadeProject project{mia};
};

TEST_F(ChangedInUnity, TheWholeAvatarsPlaceChangesNothing) {
    std::vector<Override> changes = scaled(kModelRootTransform, "3");
    changes.push_back({kModelRootTransform, "m_LocalPosition.x", "7"});
    EXPECT_THAT(read(instanceOf("Mia.fbx", changes)).geometry.value().points,
                ElementsAre(IsAt(0, 100, 5), IsAt(0, 150, 5), IsAt(10, 170, 0)));
}

TEST_F(ChangedInUnity, ABoneTakesItsPointsAndShapesAlong) {
    std::vector<Override> changes = scaled(kEar, "2");
    changes.push_back({kEar, "m_LocalPosition.x", "-0.3"});
    const ModelGeometry moved = read(instanceOf("Mia.fbx", changes)).geometry.value();
    EXPECT_THAT(moved.points, ElementsAre(IsAt(0, 100, 5), IsAt(0, 150, 5), IsAt(30, 180, 0)));
    EXPECT_THAT(moved.shapesOfMesh.at(0).at(0).at(0).by, IsAt(0, 2, 0));

    const std::vector<Override> unturned{{kEar, "m_LocalRotation.x", "0"},
                                         {kEar, "m_LocalRotation.w", "1"}};
    EXPECT_THAT(read(instanceOf("Mia.fbx", unturned)).geometry.value().points[2],
                IsAt(10, 160, -10));
}

TEST_F(ChangedInUnity, TheHeadStaysAndTheBodyMovesAroundIt) {
    EXPECT_THAT(read(instanceOf("Mia.fbx", scaled(kHead, "2"))).geometry.value().points,
                ElementsAre(IsAt(0, 125, 2.5), IsAt(0, 150, 5), IsAt(10, 170, 0)));
}

TEST_F(ChangedInUnity, APropStandsWhereItWasPutAndFollowsItsBone) {
    const auto hat = [](std::int64_t id, std::int64_t parent, const char* isActive) {
        // A quarter turn about y, which in Unity takes +z to +x.
        return instanceOf("Hat.fbx",
                          {{kModelRootTransform, "m_LocalPosition.y", "0.2"},
                           {kModelRootTransform, "m_LocalRotation.y", "0.7071068"},
                           {kModelRootTransform, "m_LocalRotation.w", "0.7071068"},
                           {kModelRoot, "m_IsActive", isActive}},
                          id, parent);
    };
    const std::string objects = instanceOf("Mia.fbx") + madeStripped(4, 1, kHead, kInstanceId) +
                                madeStripped(4, 2, kHips, kInstanceId) + hat(2000, 1, "1") +
                                hat(3000, 2, "1") + hat(4000, 2, "0");
    const Model model = read(objects);
    ASSERT_EQ(model.meshes.size(), 3);
    EXPECT_EQ(model.meshes[2].path, "Hips/Head/Hat");
    const std::vector<Vec3>& points = model.geometry.value().points;
    EXPECT_THAT(points.at(model.surfaces[1].firstPoint), IsAt(0, 120, 0));
    EXPECT_THAT(points.at(model.surfaces[2].firstPoint + 1), IsAt(0, 170, 1));
    EXPECT_EQ(model.surfaces[2].triangles.size(), 1);
    EXPECT_EQ(model.nodes.at(model.surfaces[2].node).parent,
              model.surfaces[0].influences.at(1).bone);

    const Model larger = read(objects, "globalScale: 2");
    EXPECT_THAT(larger.geometry.value().points.at(larger.surfaces[2].firstPoint), IsAt(0, 160, 0));
}

TEST_F(ChangedInUnity, AnUnpackedAvatarFindsItsBonesByName) {
    const Model model =
        read(madeObject(10, "Mia") + madeObject(20, "Hips", 11, {0, 0.9F, 0}) +
             madeObject(30, "Head", 21, {0, 0.6F, 0}) +
             madeObject(40, "Renamed", 31, {-0.1F, 0.1F, 0}) + madeObject(50, "Body", 11) +
             madeRenderer(52, 50, referenceTo("Mia.fbx", 1),
                          "m_Bones: [{fileID: 41}, {fileID: 21}, {fileID: 31}]"));
    EXPECT_THAT(model.geometry.value().points,
                ElementsAre(IsAt(0, 90, 5), IsAt(0, 150, 5), IsAt(10, 170, 0)));
    EXPECT_EQ(model.nodes.at(model.surfaces[0].influences.at(2).bone).name, "Renamed");
}

TEST_F(ChangedInUnity, PreserveHierarchyKeepsALoneTopNodeInThePaths) {
    mia = {{"Top"}, {"Body", TestNode::Kind::Mesh, {"blink"}, 0}};
    const auto bare = [&] {
        return project::AvatarFiles(folder / "Assets/ミア/fbx/Mia.fbx").model(ModelDetail::Names);
    };
    EXPECT_EQ(read(instanceOf("Mia.fbx"), "preserveHierarchy: 0").meshes.at(0).path, "Body");
    EXPECT_EQ(bare().meshes.at(0).path, "Body");
    EXPECT_EQ(read(instanceOf("Mia.fbx"), "preserveHierarchy: 1").meshes.at(0).path, "Top/Body");
    EXPECT_EQ(bare().meshes.at(0).path, "Top/Body");
}

}  // namespace
}  // namespace facewire::test
