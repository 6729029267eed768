#include <algorithm>

#include <gmock/gmock.h>

#include "core/avatar/read/models/model_reader.h"
#include "core/avatar/read/models/shape_names.h"
#include "tests/support/checks.h"
#include "tests/support/damage.h"
#include "tests/support/model_builder.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using Meshes = std::vector<ModelMesh>;
using Names = std::vector<std::string>;
constexpr auto kMesh = TestNode::Kind::Mesh;

Meshes meshesOf(const Path& file) {
    return readModel(file, ModelDetail::Names).meshes;
}

Meshes read(const std::string& bytes) {
    return meshesOf(TempDir().write("アバター.model", bytes));
}

std::string refusal(const std::string& bytes) {
    return errorOf([&] { read(bytes); });
}

Names everyForm(const TestModel& model) {
    return {binaryFbx(model, 7400), binaryFbx(model, 7500), asciiFbx(model),
            glb(model, TargetNames::OnMesh), glb(model, TargetNames::OnPrimitives)};
}

TestModel avatar() {
    return {{"Armature"},
            {"Head", TestNode::Kind::WeightedBone, {}, 0},
            {"歯 \"上\": {a};", kMesh, {"blendShape1.jawOpen"}, 1},
            {"Body", kMesh, {"まばたき", "eyeBlink_L", "vrc.v_aa"}},
            {"Hat", kMesh}};
}

TEST(ModelReader, ReadsTheSameMeshesFromEveryFormat) {
    const Meshes expected{{"Armature/Head/歯 \"上\": {a};", {"blendShape1.jawOpen"}},
                          {"Body", {"まばたき", "eyeBlink_L", "vrc.v_aa"}},
                          {"Hat", {}}};
    for (const std::string& file : everyForm(avatar())) {
        EXPECT_EQ(read(file), expected) << file.substr(0, 4);
    }
}

TEST(ModelReader, ReadsAsciiFbxAsNotepadSavesIt) {
    std::string saved = "\xef\xbb\xbf";
    for (const char c : asciiFbx(avatar())) {
        saved += c == '\n' ? "\r\n" : std::string(1, c);
    }
    EXPECT_EQ(read(saved), read(asciiFbx(avatar())));
}

TEST(ModelReader, ALoneTopNodeOfAnFbxIsTheRootUnlessItIsAWeightedBone) {
    EXPECT_EQ(read(asciiFbx({{"Avatar"}, {"Body", kMesh, {}, 0}})), (Meshes{{"Body", {}}}));
    EXPECT_EQ(read(asciiFbx({{"Body", kMesh}})), (Meshes{{"", {}}}));
    EXPECT_EQ(read(asciiFbx({{"Hips", TestNode::Kind::WeightedBone}, {"Body", kMesh, {}, 0}})),
              (Meshes{{"Hips/Body", {}}}));
    EXPECT_EQ(read(glb({{"Avatar"}, {"Body", kMesh, {}, 0}})), (Meshes{{"Avatar/Body", {}}}));
}

TEST(ModelReader, RenamesAsTheImportersDo) {
    EXPECT_EQ(read(asciiFbx({{"Body", kMesh}, {"Body", kMesh}})),
              (Meshes{{"Body", {}}, {"Body 1", {}}}));
    EXPECT_EQ(
        read(glb({{"Head"}, {"Head", kMesh}, {"Head", kMesh, {}, 0}, {"a/b", kMesh}, {"", kMesh}})),
        (Meshes{{"Head/Head-Head", {}}, {"Head1", {}}, {"a_b", {}}, {"4", {}}}));
    EXPECT_EQ(read(glb({{"Face", kMesh, {"a", "b"}}}, TargetNames::Absent)),
              (Meshes{{"Face", {"0", "1"}}}));
}

TEST(ModelReader, RefusesAnInterruptedDownload) {
    for (const std::string& file : everyForm(avatar())) {
        for (std::size_t length = 40; length + 30 < file.size(); length += 53) {
            EXPECT_THAT(refusal(file.substr(0, length)), HasSubstr("is damaged")) << length;
        }
    }
}

TEST(ModelReader, AnyFlippedBytesGiveMeshesOrAUserError) {
    EXPECT_GT(refusalsOfDamaged(everyForm(avatar()), 150, meshesOf), 200);
}

TEST(ModelReader, NamesWhatIsWrongWithOtherFiles) {
    EXPECT_THAT(refusal(""), HasSubstr("is empty"));
    EXPECT_THAT(refusal("BLENDER-v300"), HasSubstr("is not an FBX, VRM or GLB"));
    EXPECT_THAT(refusal(R"({"version": 1})"), HasSubstr("no glTF model"));
    EXPECT_THAT(refusal(binaryFbx(avatar(), 6100)), HasSubstr("FBX format 6.1"));
    EXPECT_THAT(errorOf([] { meshesOf(TempDir() / "gone.fbx"); }), HasSubstr("Cannot read"));
}

TEST(ModelReader, RefusesBrokenReferences) {
    const auto withNodes = [](const std::string& nodes) {
        return refusal(glbOfJson(R"({"asset":{"version":"2.0"},"nodes":[)" + nodes + "]}"));
    };
    EXPECT_THAT(withNodes(R"({"mesh":0})"), HasSubstr("does not have"));
    EXPECT_THAT(withNodes(R"({"children":[-1]})"), HasSubstr("does not have"));
    EXPECT_THAT(withNodes(R"({"children":[1]},{"children":[1]})"), HasSubstr("two parents"));
}

TEST(ModelReader, EnforcesItsLimits) {
    TestModel chain;
    for (int index = 0; index < 300; ++index) {
        chain.push_back({"Bone" + std::to_string(index), TestNode::Kind::Empty, {}, index - 1});
    }
    for (const std::string& file : everyForm(chain)) {
        EXPECT_THAT(refusal(file), HasSubstr("limit of 256 levels"));
    }
    for (const std::string& file : everyForm({{std::string(5000, 'a')}})) {
        EXPECT_THAT(refusal(file), HasSubstr("limit of 4096 bytes in a name"));
    }
}

TEST(ShapeNames, SpellsEachStyle) {
    const std::vector<Names> expected{
        {"arkit", "eyeBlinkLeft", "mouthLowerDownRight", "jawLeft", "mouthRollLower"},
        {"capitalised", "EyeBlinkLeft", "MouthLowerDownRight", "JawLeft", "MouthRollLower"},
        {"underscore", "eyeBlink_L", "mouthLowerDown_R", "jawLeft", "mouthRollLower"},
        {"capitalised-underscore", "EyeBlink_L", "MouthLowerDown_R", "JawLeft", "MouthRollLower"},
        {"snake", "Eye_Blink_L", "Mouth_Lower_Down_R", "Jaw_Left", "Mouth_Roll_Lower"},
        {"dot", "eyeBlink.L", "mouthLowerDown.R", "jawLeft", "mouthRollLower"},
        {"unified", "EyeClosedLeft", "MouthLowerDownRight", "JawLeft", "LipSuckLower"}};
    std::vector<Names> actual;
    for (const std::string& style : namingStyleNames()) {
        const MeshBinding mesh = bindingInStyle("Body", parseNamingStyle(style).value());
        actual.push_back({style, mesh.nameOf(shape::EyeBlinkLeft),
                          mesh.nameOf(shape::MouthLowerDownRight), mesh.nameOf(shape::JawLeft),
                          mesh.nameOf(shape::MouthRollLower)});
    }
    EXPECT_EQ(actual, expected);
    EXPECT_FALSE(parseNamingStyle("camel"));
}

TEST(ShapeNames, MatchesEveryStyleBehindEveryPrefix) {
    for (const std::string& style : namingStyleNames()) {
        for (const char* prefix : {"", "blendShape1.", "BS_node.", "BS_", "顔.BS_", "ARKit_"}) {
            MeshBinding expected = bindingInStyle("Face", parseNamingStyle(style).value());
            ModelMesh mesh{"Face", {}};
            for (std::vector<BoundShape>& parts : expected.shapes) {
                mesh.shapes.insert(mesh.shapes.begin(), parts[0].name.insert(0, prefix));
            }
            EXPECT_EQ(matchShapes(mesh), expected) << prefix << " " << style;
        }
    }
}

TEST(ShapeNames, PrefersTheExactNameAndTheFullerSet) {
    EXPECT_EQ(matchShapes(ModelMesh{"", {"Jaw_Open", "jawOpen", "JawOpen"}}).nameOf(shape::JawOpen),
              "jawOpen");
    EXPECT_EQ(matchShapes(ModelMesh{"", {"MouthClosed", "mouthClose"}}).nameOf(shape::MouthClose),
              "mouthClose");
    EXPECT_EQ(matchShapes(ModelMesh{"", {"Tongue_Out", "BS_tongueOut", "BS_jawOpen"}})
                  .nameOf(shape::TongueOut),
              "BS_tongueOut");
}

TEST(ShapeNames, LeavesAnAvatarsOwnExpressionsAlone) {
    const ModelMesh mesh{"Body",
                         {"vrc.blink_left", "Mouth_L", "Cat_tongue_out", "Fcl_EYE_Close_L", "あ",
                          "eyeBlinkLeft_fix", "CheekPuffLeft", "", "."}};
    EXPECT_EQ(matchShapes(mesh), (MeshBinding{"Body", {}}));
}

TEST(ShapeNames, JoinsTheSplitShapesOfUnifiedExpressions) {
    const MeshBinding binding =
        matchShapes(ModelMesh{"Body",
                              {"CheekPuffRight", "CheekPuffLeft", "MouthCornerPull_L", "LipFunnel",
                               "LipFunnelUpper", "LipFunnelLower"}});
    EXPECT_EQ(binding.shapes[shape::CheekPuff],
              (std::vector<BoundShape>{{"CheekPuffLeft"}, {"CheekPuffRight"}}));
    EXPECT_EQ(binding.nameOf(shape::MouthSmileLeft), "MouthCornerPull_L");
    EXPECT_EQ(binding.shapes[shape::MouthFunnel], (std::vector<BoundShape>{{"LipFunnel"}}));
}

}  // namespace
}  // namespace facewire::test
