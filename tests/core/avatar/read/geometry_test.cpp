#include <QByteArray>
#include <QtEndian>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/read/models/scene_tree.h"
#include "tests/support/checks.h"
#include "tests/support/damage.h"
#include "tests/support/model_builder.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Model readGeometry(const std::string& bytes) {
    return readModel(TempDir().write("model", bytes), ModelDetail::Geometry);
}

std::vector<std::string> everyFormOf(const TestModel& model) {
    return {binaryFbx(model, 7400), binaryFbx(model, 7500), asciiFbx(model), glb(model)};
}

TestModel turnedHead() {
    return {{.name = "Hat", .kind = TestNode::Kind::Mesh, .points = {{9, 9, 9}}},
            {.name = "Neck", .quarterTurnsAboutX = 1, .translation = {0, 10, 0}},
            {.name = "Head",
             .kind = TestNode::Kind::Mesh,
             .shapes = {"open", "empty"},
             .parent = 1,
             .points = {{0, 0, 0}, {1, 2, 3}, {4, 5, 6}},
             .offsets = {{{0, {0, 0, 1e-6F}}, {2, {0, -1, 0}}}, {}}}};
}

MATCHER_P(IsNear, expected, "") {
    return length(arg - expected) < 1e-4;
}

TEST(Geometry, IsSparseAndInTheModelsSpaceInEveryFormat) {
    for (const std::string& file : everyFormOf(turnedHead())) {
        const ModelGeometry geometry = readGeometry(file).geometry.value();
        EXPECT_THAT(geometry.points, ElementsAre(IsNear(Vec3{9, 9, 9}), IsNear(Vec3{0, 10, 0}),
                                                 IsNear(Vec3{1, 7, 2}), IsNear(Vec3{4, 4, 5})));
        EXPECT_THAT(geometry.shapesOfMesh.at(1),
                    ElementsAre(ElementsAre(testing::FieldsAre(3, IsNear(Vec3{0, 0, -1}))),
                                testing::IsEmpty()));
    }
}

TEST(Geometry, IsReadFromABigEndianFbx) {
    const auto bytesOf = [](auto number) {
        const auto swapped = qToBigEndian(number);
        return std::string(reinterpret_cast<const char*>(&swapped), sizeof swapped);
    };
    const auto word = [&](std::size_t number) { return bytesOf(static_cast<quint32>(number)); };
    const auto text = [&](const std::string& value) { return "S" + word(value.size()) + value; };
    const auto id = [&](qint64 number) { return "L" + bytesOf(number); };
    std::string file = std::string("Kaydara FBX Binary  \0\x1a\1", 23) + word(7400);
    const auto begin = [&](const std::string& type, std::size_t count, const std::string& values) {
        const std::size_t start = file.size();
        file += word(0) + word(count) + word(values.size());
        file += static_cast<char>(type.size()) + type + values;
        return start;
    };
    const auto end = [&](std::size_t start) { file.replace(start, 4, word(file.size())); };

    const std::size_t objects = begin("Objects", 0, "");
    end(begin("Model", 3, id(1) + text("Body") + text("Mesh")));
    const std::size_t mesh = begin("Geometry", 3, id(2) + text("") + text("Mesh"));
    end(begin("Vertices", 1,
              "d" + word(3) + word(0) + word(24) + bytesOf(1.5) + bytesOf(-2.) + bytesOf(3.)));
    end(mesh);
    end(objects);
    const std::size_t connections = begin("Connections", 0, "");
    end(begin("C", 3, text("OO") + id(1) + id(0)));
    end(begin("C", 3, text("OO") + id(2) + id(1)));
    end(connections);

    EXPECT_THAT(readGeometry(file).geometry.value().points, ElementsAre(IsNear(Vec3{1.5, -2, 3})));
}

TEST(Geometry, ThatIsDamagedIsRefused) {
    TestModel model = turnedHead();
    model[2].offsets[1] = {{3, {1, 1, 1}}};
    for (const std::string& file : everyFormOf(model)) {
        EXPECT_THAT(errorOf([&] { readGeometry(file); }), HasSubstr("is damaged"));
    }
    model = turnedHead();
    model[2].points[1].y = NAN;
    for (const std::string& file : everyFormOf(model)) {
        EXPECT_THAT(errorOf([&] { readGeometry(file); }), HasSubstr("impossible number"));
    }
}

TEST(Geometry, WithAnyFlippedBytesIsStudiedOrRefused) {
    const auto study = [](const Path& file) { studyModel(file); };
    EXPECT_GT(refusalsOfDamaged(everyFormOf(turnedHead()), 200, study), 200);
}

// Two vertices of signed bytes, four bytes apart, which serve as the points and as the one shape.
std::string gltfWith(const std::string& uri, const std::string& more = "", std::size_t count = 2) {
    return fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"name": "Face", "mesh": 0, "skin": 0, "scale": [5, 5, 5]}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "targets": [{{"POSITION": 0}}]}},
                                    {{"attributes": {{"POSITION": 0}}, "targets": [{{"POSITION": 0}}]}}]}}],
        "accessors": [{{"bufferView": 0, "componentType": 5120, "normalized": true, "count": {}, "type": "VEC3"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 8, "byteStride": 4}}], "buffers": [{{"uri": "{}"}}] {} }})",
        count, uri, more);
}

TEST(Geometry, OfAGltfIsInADataUriOrAFileBesideIt) {
    const std::string bytes("\0\0\0x\x7f\0\x81x", 8);
    const TempDir folder;
    folder.write("a/my data.bin", bytes);
    for (const std::string& uri : {std::string("my%20data.bin"),
                                   "data:application/octet-stream;base64," +
                                       QByteArray::fromStdString(bytes).toBase64().toStdString()}) {
        const ModelGeometry geometry =
            readModel(folder.write("a/model.gltf", gltfWith(uri)), ModelDetail::Geometry)
                .geometry.value();
        EXPECT_THAT(geometry.points, ElementsAre(Vec3{}, Vec3{1, 0, -1}));
        EXPECT_EQ(geometry.shapesOfMesh.at(0).at(0), (Offsets{{1, {1, 0, -1}}}));
    }
    for (const std::string& uri : {std::string("gone.bin"), std::string("../a/my%20data.bin")}) {
        EXPECT_THAT(readModel(folder.write("b/model.gltf", gltfWith(uri)), ModelDetail::Geometry)
                        .whyNoGeometry.english(),
                    HasSubstr("not in its folder"));
    }
}

TEST(Geometry, ThatIsCompressedOrPastTheLimitLeavesTheNames) {
    const Model compressed =
        readGeometry(gltfWith("", R"(, "extensionsRequired": ["KHR_draco_mesh_compression"])"));
    EXPECT_EQ(compressed.whyNoGeometry.english(), "has compressed meshes");
    EXPECT_EQ(compressed.meshes, (std::vector<ModelMesh>{{"Face", {"0"}}}));
    EXPECT_THAT(readGeometry(gltfWith("", "", kMaxModelVertices + 1)).whyNoGeometry.english(),
                HasSubstr("limit of 4000000 vertices"));
}

TEST(Geometry, PastTheMemoryLimitIsThinnedAlikeInEveryShape) {
    GeometryStore store("model", false);
    const std::vector<float> dense(3 * kMaxKeptOffsets / 4, 1);
    for (int shape = 0; shape < 5; ++shape) {
        store.addShape(dense);
    }
    const Offsets first = store.takeShape(0, false);
    EXPECT_NEAR(first.size(), kMaxKeptOffsets / 8.0, 5000);
    EXPECT_TRUE(store.takeShape(4, false) == first);
}

TEST(VrmClips, AreReadFromBothVersions) {
    const std::vector<ModelClip> expected{{"preset.blink", {{0, 0, 0.5}}},
                                          {"JawOpen", {{0, 0, 1}}}};
    EXPECT_EQ(
        readGeometry(
            gltfWith("", R"(, "extensions": {"VRM": {"blendShapeMaster": {"blendShapeGroups": [
        {"name": "Mine", "presetName": "blink", "binds": [{"mesh": 0, "index": 0, "weight": 50}, {"mesh": 0, "index": 7, "weight": 50}]},
        {"name": "JawOpen", "presetName": "unknown", "binds": [{"mesh": 0, "index": 0, "weight": 100}]}]}}})"))
            .clips,
        expected);
    EXPECT_EQ(readGeometry(gltfWith("", R"(, "extensions": {"VRMC_vrm": {"expressions": {
        "preset": {"blink": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 0.5}, {"node": 4, "index": 0, "weight": 1}]}},
        "custom": {"JawOpen": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]}}}}})"))
                  .clips,
              expected);
}

TEST(Geometry, APointWithEndlessBonesKeepsItsFourHeaviest) {
    GeometryStore store("model", true);
    SceneTree::Piece piece{store.addPoints(std::array{0.F, 0.F, 0.F})};
    for (int weight = 1; weight <= 1000; ++weight) {
        piece.influences.push_back({0, 0, static_cast<float>(weight)});
    }
    SceneTree tree;
    tree.root.children = {0};
    tree.nodes.push_back({.name = "Body", .mesh = 0});
    tree.meshes.push_back({.pieces = {piece}});
    const auto weighs = [](float weight) { return testing::Field(&Influence::weight, weight); };
    EXPECT_THAT(flattened(tree, "model", &store).surfaces.at(0).influences,
                ElementsAre(weighs(1000), weighs(999), weighs(998), weighs(997)));
}

}  // namespace
}  // namespace facewire::test
