#include <gmock/gmock.h>

#include "core/avatar/write/script/script_data.h"
#include "core/avatar/write/script/shipped_points.h"
#include "core/base/resources.h"
#include "tests/support/made_face.h"
#include "tests/unity/mono_upload.h"

namespace facewire::test {
namespace {

using making::MadeMesh;
using making::MeshShape;
using testing::HasSubstr;
using testing::IsEmpty;

MeshShape leftHalfOf(const std::string& name, Offsets offsets, const std::vector<Vec3>& points) {
    std::erase_if(offsets, [&](const Offset& offset) { return points[offset.vertex].x <= 0; });
    return {name, offsets};
}

// A symmetric face. Its lips are shut: the lower one's points lie on the upper one's.
MadeMesh smirkingFace() {
    TestModel model = madeFace();
    MadeMesh mesh{"Body", model.front().points};
    Offsets open = shapeOf(model, "vrc.v_aa");
    MeshShape lip{"Facewire.upper lip 唇"};
    for (const Offset& offset : shapeOf(model, "mouth_smile")) {
        if (std::ranges::count(open, offset.vertex, &Offset::vertex) > 0) {
            const auto upper = static_cast<std::uint32_t>(mesh.points.size());
            mesh.points.push_back(mesh.points[offset.vertex]);
            lip.offsets.push_back({upper, {0, 0.002F, 0}});
        }
    }
    mesh.witnesses = {{"vrc.v_aa", open}, {"blink", shapeOf(model, "blink")}};
    mesh.shapes = {{"Facewire.vrc.v_aa", open, "vrc.v_aa"},
                   leftHalfOf("Facewire.smileLeft", shapeOf(model, "mouth_smile"), mesh.points),
                   {"Facewire.brows", shapeOf(model, "brow_up")},
                   lip};
    return mesh;
}

Placement turnedAndMirrored(float scale) {
    return Placement::moved(Vec3{0.3F, -0.2F, 0.1F} * scale) *
           Placement::turned({0.5F, 0.1F, -0.7F}, 0.5F) * Placement::scaled({-scale, scale, scale});
}

class BuildScript : public testing::Test {
protected:
    BuiltAvatar built(const std::vector<UnityMesh>& meshes, int times = 1) const {
        return upload.run(avatar::scriptDataOf({face}), meshes, times);
    }

    float astrayAfter(const Import& import) const {
        const BuiltAvatar avatar = built({imported(face, face.witnesses, import)});
        EXPECT_THAT(avatar.log, IsEmpty());
        return shareAstray(avatar.meshes.at(0), imported(face, face.shapes, import));
    }

    // It must say why, and let the upload go on with every mesh as it was.
    std::string complaintOf(const std::string& data, const std::vector<UnityMesh>& meshes) const {
        const BuiltAvatar avatar = upload.run(data, meshes);
        EXPECT_FALSE(avatar.isStopped);
        EXPECT_TRUE(avatar.meshes == meshes);
        EXPECT_EQ(avatar.log.size(), 1);
        return avatar.log.at(0);
    }

    const MonoUpload upload{std::string(builtInFile("unity/FacewireBuild.cs"))};
    MadeMesh face = smirkingFace();
};

TEST_F(BuildScript, AddsTheShapesAfterTheMeshsOwnToASavedCopy) {
    const UnityMesh own = imported(face, face.witnesses, {});
    for (const int times : {1, 2}) {
        const BuiltAvatar avatar = built({own}, times);
        const UnityMesh& mesh = avatar.meshes.at(0);
        EXPECT_FALSE(avatar.isStopped);
        EXPECT_THAT(avatar.log, IsEmpty());
        EXPECT_THAT(avatar.assets.at("Body"), HasSubstr("Assets/FacewireBuild/Generated/"));
        EXPECT_TRUE(mesh.vertices == own.vertices);
        ASSERT_EQ(mesh.shapes.size(), own.shapes.size() + face.shapes.size());
        EXPECT_TRUE(std::equal(own.shapes.begin(), own.shapes.end(), mesh.shapes.begin()));
        EXPECT_EQ(shareAstray(mesh, imported(face, face.shapes, {})), 0);
    }
}

TEST_F(BuildScript, FindsItsPointsWhateverTheAxesAndTheScale) {
    for (const float scale : {0.0001F, 0.01F, 100.F}) {
        EXPECT_EQ(astrayAfter({turnedAndMirrored(scale)}), 0) << scale;
    }
}

TEST_F(BuildScript, FindsThemWithMeshCompression) {
    for (const int bits : {20, 16}) {
        EXPECT_EQ(astrayAfter({turnedAndMirrored(1), bits}), 0) << bits;
    }
    EXPECT_LT(astrayAfter({turnedAndMirrored(1), 10}), 0.03)
        << "The strongest compression moves some points halfway to their neighbours.";
}

TEST_F(BuildScript, KeepsTheSidesOfAMeshWhoseNodeIsMirroredAndStretched) {
    face.placement = Placement::scaled({-1, 1.3F, 1});
    EXPECT_EQ(astrayAfter({}), 0);
}

TEST_F(BuildScript, TellsByAWinkThatTheMeshWasNotMirrored) {
    face.witnesses.push_back(leftHalfOf("wink", face.witnesses[1].offsets, face.points));
    face.shapes.push_back({"Facewire.more", face.witnesses[1].offsets});
    EXPECT_EQ(astrayAfter({Placement()}), 0);
    EXPECT_EQ(astrayAfter({}), 0);
}

TEST_F(BuildScript, FindsThePointsOfTeethThatMoveInOnePiece) {
    face = {"Teeth", {}, {{"vrc.v_aa"}}, {{"Facewire.jawToLeft"}}};
    for (int column = -20; column <= 20; ++column) {
        const float x = 0.001F * static_cast<float>(column);
        for (int row = 0; row < 8; ++row) {
            const auto point = static_cast<std::uint32_t>(face.points.size());
            const Vec3 place{x, 1.4F - 0.001F * static_cast<float>(row), 0.08F - 50 * x * x};
            face.points.push_back(place);
            face.witnesses[0].offsets.push_back({point, {0, -0.01F, -0.002F}});
            face.shapes[0].offsets.push_back({point, {0.05F * place.z, 0, -0.05F * x}});
        }
    }
    EXPECT_EQ(astrayAfter({}), 0);
    EXPECT_EQ(astrayAfter({turnedAndMirrored(100), 16}), 0);
}

TEST_F(BuildScript, FollowsAMeshThatAConverterHasMoved) {
    face.path = "Face";
    face.otherPaths = {"Body"};
    UnityMesh own = imported(face, face.witnesses, {});
    own.path = "Body";
    EXPECT_EQ(shareAstray(built({own}).meshes.at(0), imported(face, face.shapes, {})), 0);
}

TEST_F(BuildScript, ChangesNothingIfAnyMeshIsInDoubt) {
    MadeMesh teeth = face;
    teeth.path = "Head/Teeth";
    const std::string data = avatar::scriptDataOf({face, teeth});
    const UnityMesh body = imported(face, face.witnesses, {});
    EXPECT_THAT(complaintOf(data, {body}), HasSubstr("has no mesh \"Head/Teeth\""));
    EXPECT_THAT(complaintOf(data, {body, imported(teeth, {teeth.witnesses[0]}, {})}),
                HasSubstr("has no blendshape \"blink\""));

    const MeshShape remodelled = leftHalfOf("", teeth.shapes[2].offsets, teeth.points);
    for (const Offset& offset : remodelled.offsets) {
        teeth.points[offset.vertex].z += 0.01F;
    }
    EXPECT_THAT(complaintOf(data, {body, imported(teeth, teeth.witnesses, {})}),
                HasSubstr("has changed since the export"));
}

TEST_F(BuildScript, ChangesNothingForDataThatItCannotFollow) {
    const std::string data = avatar::scriptDataOf({face});
    const std::string afterVersion = data.substr(data.find('\n'));
    const std::vector<UnityMesh> own{imported(face, face.witnesses, {})};
    EXPECT_THAT(complaintOf("facewire 99" + afterVersion, own), HasSubstr("an older Facewire"));
    EXPECT_THAT(complaintOf(data.substr(0, data.find("shape ")), own), HasSubstr("cut short"));
    EXPECT_THAT(complaintOf("facewire 1\nmesh Body\nradius x\nend\n", own),
                HasSubstr("export the avatar from Facewire again"));
}

TEST_F(BuildScript, ReadsWindowsLineEndsAndSkipsWhatANewerPackageAdds) {
    std::string data;
    for (const char letter : avatar::scriptDataOf({face})) {
        data += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    data.insert(data.find("mesh "), "sparkle 1 2 3\r\n");
    const BuiltAvatar avatar = upload.run(data, {imported(face, face.witnesses, {})});
    EXPECT_EQ(shareAstray(avatar.meshes.at(0), imported(face, face.shapes, {})), 0);
}

TEST(ScriptData, HoldsNoMoreOfTheModelThanTheMadeOffsetsNeed) {
    MadeMesh face = smirkingFace();
    face.shapes.resize(2);
    std::size_t farFromTheSmirk = 0;
    for (const avatar::ShippedPoint& point : avatar::shippedPointsOf(face).points) {
        const auto isNear = [&](const Offset& offset) {
            return length(face.points[offset.vertex] - point.place) < 0.007;
        };
        farFromTheSmirk += std::ranges::none_of(face.shapes[1].offsets, isNear) ? 1 : 0;
    }
    EXPECT_LE(farFromTheSmirk, 3) << "the anchors";

    face.shapes.resize(1);
    EXPECT_EQ(avatar::scriptDataOf({face}),
              "facewire 1\nmesh Body\ncopy Facewire.vrc.v_aa vrc.v_aa\nend\n");
    EXPECT_EQ(avatar::scriptDataOf({}), "");
}

}  // namespace
}  // namespace facewire::test
