#include "tests/support/model_builder.h"

#include <numbers>
#include <variant>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include "core/base/text.h"

namespace facewire::test {
namespace {

struct ObjectName {
    std::string name;
    std::string fbxClass;
};
using Value = std::variant<std::int32_t, std::int64_t, double, std::string, ObjectName,
                           std::vector<std::int32_t>, std::vector<double>>;

struct Record {
    std::string type;
    std::vector<Value> values{};
    std::vector<Record> children{};
};

std::vector<Vec3> pointsOf(const TestNode& node) {
    return node.points.empty() ? std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}} : node.points;
}

std::vector<std::array<std::uint32_t, 3>> trianglesOf(const TestNode& node) {
    return node.triangles.empty() ? decltype(node.triangles){{0, 1, 2}} : node.triangles;
}

Offsets offsetsOf(const TestNode& node, std::size_t shape) {
    return node.offsets.empty() ? Offsets{{0, {0, 0, 1}}} : node.offsets.at(shape);
}

template <typename Number>
void append(std::vector<Number>& numbers, const Vec3& vector) {
    numbers.insert(numbers.end(), {vector.x, vector.y, vector.z});
}

template <typename Number>
std::string bytesOf(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

Record property(const std::string& name, const Vec3& value) {
    return {"P",
            {name, name, std::string(), std::string("A"), double{value.x}, double{value.y},
             double{value.z}}};
}

Record propertiesOf(const TestNode& node) {
    std::map<std::string, Vec3> vectors = node.fbxVectors;
    vectors.emplace("Lcl Translation", node.translation);
    vectors.emplace("Lcl Rotation", Vec3{90.F * static_cast<float>(node.quarterTurnsAboutX), 0, 0});
    Record list{"Properties70"};
    for (const auto& [name, value] : vectors) {
        list.children.push_back(property(name, value));
    }
    for (const auto& [name, value] : node.fbxNumbers) {
        list.children.push_back(
            {"P", {name, std::string("enum"), std::string(), std::string(), value}});
    }
    return list;
}

class FbxRecords {
public:
    FbxRecords(const TestModel& model, std::int32_t version) : version_(version) {
        std::vector<std::int64_t> ids;
        for (const TestNode& node : model) {
            const bool isMesh = node.kind == TestNode::Kind::Mesh;
            ids.push_back(add("Model", {node.name, "Model"}, isMesh ? "Mesh" : "Null",
                              node.parent == kTopLevel ? 0 : ids[node.parent],
                              {{"Version", {232}}, propertiesOf(node)}));
            if (isMesh) {
                addMesh(node, ids);
            } else if (node.kind == TestNode::Kind::WeightedBone) {
                connect(ids.back(), add("Deformer", {"", "SubDeformer"}, "Cluster", 0, {}));
            }
        }
    }

    std::vector<Record> sections() const {
        return {{"FBXHeaderExtension", {}, {{"FBXVersion", {version_}}}}, objects_, connections_};
    }

private:
    void addSkin(const TestNode& node, std::int64_t mesh, const std::vector<std::int64_t>& ids) {
        const std::int64_t skin =
            add("Deformer", {"", "Deformer"}, "Skin", mesh, {{"Version", {101}}});
        for (std::int32_t point = 0; point < std::ssize(node.boneOfPoint); ++point) {
            connect(ids.at(node.boneOfPoint[point]),
                    add("Deformer", {"", "SubDeformer"}, "Cluster", skin,
                        {{"Indexes", {std::vector{point}}}, {"Weights", {std::vector{1.}}}}));
        }
    }

    // Its own id is the last of `ids`.
    void addMesh(const TestNode& node, const std::vector<std::int64_t>& ids) {
        const std::int64_t nodeId = ids.back();
        std::vector<double> points;
        std::vector<double> uvs;
        for (const Vec3& point : pointsOf(node)) {
            append(points, point);
            uvs.insert(uvs.end(), {point.x, point.y});
        }
        std::vector<std::int32_t> corners;
        for (const auto& [a, b, c] : trianglesOf(node)) {
            corners.insert(corners.end(),
                           {static_cast<std::int32_t>(a), static_cast<std::int32_t>(b),
                            static_cast<std::int32_t>(~c)});
        }
        std::vector<Record> arrays{{"Vertices", {points}}, {"PolygonVertexIndex", {corners}}};
        if (const std::optional<Vec3>& colour = node.pointColour) {
            arrays.push_back(
                {"LayerElementColor",
                 {0},
                 {{"Colors", {std::vector<double>{colour->x, colour->y, colour->z, 1}}},
                  {"ColorIndex", {std::vector<std::int32_t>(corners.size())}}}});
        }
        if (!node.texture.empty()) {
            arrays.push_back({"LayerElementUV", {0}, {{"UV", {uvs}}}});
            const std::int64_t material =
                add("Material", {"Skin", "Material"}, "", nodeId, {{"Version", {102}}});
            const std::int64_t texture =
                add("Texture", {"Skin", "Texture"}, "", 0, {{"RelativeFilename", {node.texture}}});
            connections_.children.push_back(
                {"C", {std::string("OP"), texture, material, std::string("DiffuseColor")}});
        }
        const std::int64_t mesh = add("Geometry", {"data", "Geometry"}, "Mesh", nodeId, arrays);
        if (!node.boneOfPoint.empty()) {
            addSkin(node, mesh, ids);
        }
        if (node.shapes.empty()) {
            return;
        }
        const std::int64_t deformer =
            add("Deformer", {"keys", "Deformer"}, "BlendShape", mesh, {{"Version", {100}}});
        for (std::size_t index = 0; index < node.shapes.size(); ++index) {
            const std::string& shape = node.shapes[index];
            const std::int64_t channel = add("Deformer", {shape, "SubDeformer"},
                                             "BlendShapeChannel", deformer, {{"Version", {100}}});
            std::vector<std::int32_t> vertices;
            std::vector<double> offsets;
            for (const Offset& offset : offsetsOf(node, index)) {
                vertices.push_back(static_cast<std::int32_t>(offset.vertex));
                append(offsets, offset.by);
            }
            add("Geometry", {shape, "Geometry"}, "Shape", channel,
                {{"Indexes", {vertices}}, {"Vertices", {offsets}}, {"Normals", {offsets}}});
        }
    }

    std::int64_t add(const std::string& type, const ObjectName& name, const std::string& subtype,
                     std::int64_t parent, const std::vector<Record>& children) {
        const std::int64_t id = ++lastId_;
        objects_.children.push_back({type, {id, name, subtype}, children});
        connect(id, parent);
        return id;
    }

    void connect(std::int64_t child, std::int64_t parent) {
        connections_.children.push_back({"C", {std::string("OO"), child, parent}});
    }

    std::int32_t version_;
    std::int64_t lastId_ = 5'000'000'000;
    Record objects_{"Objects"};
    Record connections_{"Connections"};
};

std::string littleEndian(std::uint64_t value, std::size_t bytes) {
    std::string result;
    for (; result.size() < bytes; value >>= 8) {
        result += static_cast<char>(value & 0xff);
    }
    return result;
}

std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return packed.substr(0, size);
}

struct BinaryValue {
    bool deflates;

    std::string operator()(double number) const { return "D" + bytesOf(std::vector{number}); }
    std::string operator()(std::int32_t number) const { return "I" + littleEndian(number, 4); }
    std::string operator()(std::int64_t number) const { return "L" + littleEndian(number, 8); }
    std::string operator()(const std::string& text) const {
        return "S" + littleEndian(text.size(), 4) + text;
    }
    std::string operator()(const ObjectName& object) const {
        return (*this)(object.name + '\0' + '\1' + object.fbxClass);
    }
    template <typename Number>
    std::string operator()(const std::vector<Number>& numbers) const {
        const std::string bytes = deflates ? deflated(bytesOf(numbers)) : bytesOf(numbers);
        return (std::is_integral_v<Number> ? "i" : "d") + littleEndian(numbers.size(), 4) +
               littleEndian(deflates ? 1 : 0, 4) + littleEndian(bytes.size(), 4) + bytes;
    }
};

void appendBinary(std::string& file, const std::vector<Record>& records, std::size_t width) {
    for (const Record& record : records) {
        std::string values;
        for (const Value& value : record.values) {
            values += std::visit(BinaryValue{width == 8}, value);
        }
        const std::size_t start = file.size();
        file += littleEndian(0, width) + littleEndian(record.values.size(), width) +
                littleEndian(values.size(), width) + littleEndian(record.type.size(), 1);
        file += record.type + values;
        if (!record.children.empty()) {
            appendBinary(file, record.children, width);
        }
        file.replace(start, width, littleEndian(file.size(), width));
    }
    file.append(3 * width + 1, '\0');
}

std::string quoted(std::string_view text, std::string_view escapedQuote) {
    std::string result = "\"";
    for (const char& c : text) {
        result += c == '"' ? escapedQuote : std::string_view(&c, 1);
    }
    return result + "\"";
}

struct AsciiValue {
    std::string operator()(std::int32_t number) const { return std::to_string(number); }
    std::string operator()(double number) const { return fmt::to_string(number); }
    std::string operator()(std::int64_t number) const { return std::to_string(number); }
    std::string operator()(const std::string& text) const { return test::quoted(text, "&quot;"); }
    std::string operator()(const ObjectName& object) const {
        return (*this)(object.fbxClass + "::" + object.name);
    }
    template <typename Number>
    std::string operator()(const std::vector<Number>& numbers) const {
        return fmt::format("*{} {{\na: {}\n}}", numbers.size(), fmt::join(numbers, ","));
    }
};

void appendAscii(std::string& file, const std::vector<Record>& records) {
    for (const Record& record : records) {
        std::vector<std::string> values;
        values.reserve(record.values.size());
        for (const Value& value : record.values) {
            values.push_back(std::visit(AsciiValue(), value));
        }
        file += record.type + ": " + joined(values);
        if (!record.children.empty()) {
            file += " {\n\t; A comment may hold \" and {\n";
            appendAscii(file, record.children);
            file += "}";
        }
        file += "\n";
    }
}

// Each method returns the index of what it adds.
struct GltfData {
    std::size_t addView(const std::string& bytes) {
        views.push_back(fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})",
                                    buffer.size(), bytes.size()));
        buffer += bytes;
        return views.size() - 1;
    }

    std::size_t addAccessor(std::size_t count, const std::string& source, const char* type = "VEC3",
                            int component = 5126) {
        accessors.push_back(fmt::format(R"({{"componentType":{},"count":{},"type":"{}"{}}})",
                                        component, count, type, source));
        return accessors.size() - 1;
    }

    std::size_t addPoints(const std::vector<Vec3>& points) {
        return addAccessor(points.size(),
                           fmt::format(R"(,"bufferView":{})", addView(bytesOf(points))));
    }

    // The fields of a primitive that follow its POSITION.
    std::string addSurface(const TestNode& node) {
        const auto viewOf = [this](const auto& numbers) {
            return fmt::format(R"(,"bufferView":{})", addView(bytesOf(numbers)));
        };
        std::string fields = "}";
        if (!node.texture.empty()) {
            std::vector<float> uvs;
            for (const Vec3& point : pointsOf(node)) {
                uvs.insert(uvs.end(), {point.x, 1 - point.y});
            }
            fields = fmt::format(R"(,"TEXCOORD_0":{}}},"material":0)",
                                 addAccessor(uvs.size() / 2, viewOf(uvs), "VEC2"));
            texture = node.texture;
        }
        if (node.pointColour) {
            const std::vector<Vec3> colours(pointsOf(node).size(), *node.pointColour);
            fields = fmt::format(R"(,"COLOR_0":{})", addPoints(colours)) + fields;
        }
        const auto triangles = trianglesOf(node);
        return fields +
               fmt::format(R"(,"indices":{})",
                           addAccessor(3 * triangles.size(), viewOf(triangles), "SCALAR", 5125));
    }

    std::string materials() const {
        return texture.empty()
                   ? ""
                   : fmt::format(
                         R"(,"materials":[{{"alphaMode":"MASK","pbrMetallicRoughness":{{"baseColorTexture":{{"index":0}}}}}}],"textures":[{{"source":0}}],"images":[{{"uri":"{}"}}])",
                         texture);
    }

    std::size_t addShape(const Offsets& offsets, std::size_t count) {
        std::vector<std::uint32_t> vertices;
        std::vector<float> values;
        for (const Offset& offset : offsets) {
            vertices.push_back(offset.vertex);
            append(values, offset.by);
        }
        if (offsets.empty()) {
            return addAccessor(count, "");
        }
        const std::size_t indices = addView(bytesOf(vertices));
        return addAccessor(
            count,
            fmt::format(
                R"(,"sparse":{{"count":{},"indices":{{"bufferView":{},"componentType":5125}},)"
                R"("values":{{"bufferView":{}}}}})",
                offsets.size(), indices, addView(bytesOf(values))));
    }

    std::string texture;
    std::string buffer;
    std::vector<std::string> views;
    std::vector<std::string> accessors;
};

std::string gltfMesh(const TestNode& node, TargetNames place, GltfData& data) {
    const std::vector<Vec3> points = pointsOf(node);
    std::vector<std::string> names;
    std::vector<std::string> targets;
    for (std::size_t index = 0; index < node.shapes.size(); ++index) {
        names.push_back(test::quoted(node.shapes[index], "\\\""));
        targets.push_back(fmt::format(R"({{"POSITION":{}}})",
                                      data.addShape(offsetsOf(node, index), points.size())));
    }
    const std::string extras = R"(,"extras":{"targetNames":[)" + joined(names) + "]}";
    const std::size_t position = data.addPoints(points);
    return fmt::format(
        R"({{"primitives":[{{"attributes":{{"POSITION":{}{},"targets":[{}]{}}}]{}}})", position,
        data.addSurface(node), joined(targets), place == TargetNames::OnPrimitives ? extras : "",
        place == TargetNames::OnMesh ? extras : "");
}

std::string gltfPlacement(const TestNode& node) {
    const double half = node.quarterTurnsAboutX * std::numbers::pi / 4;
    return fmt::format(R"(,"rotation":[{},0,0,{}],"translation":[{},{},{}])", std::sin(half),
                       std::cos(half), node.translation.x, node.translation.y, node.translation.z);
}

std::string childrenOf(const TestModel& model, int parent) {
    std::vector<std::size_t> children;
    for (std::size_t index = 0; index < model.size(); ++index) {
        if (model[index].parent == parent) {
            children.push_back(index);
        }
    }
    return fmt::format("[{}]", fmt::join(children, ","));
}

}  // namespace

std::string binaryFbx(const TestModel& model, std::uint32_t version) {
    std::string file = std::string("Kaydara FBX Binary  \0\x1a\0", 23) + littleEndian(version, 4);
    appendBinary(file, FbxRecords(model, static_cast<std::int32_t>(version)).sections(),
                 version >= 7500 ? 8 : 4);
    return file;
}

std::string asciiFbx(const TestModel& model) {
    std::string file = "; FBX 7.4.0 project file\n";
    appendAscii(file, FbxRecords(model, 7400).sections());
    return file;
}

std::string glb(const TestModel& model, TargetNames place) {
    std::vector<std::string> nodes;
    std::vector<std::string> meshes;
    GltfData data;
    for (const TestNode& node : model) {
        std::string mesh;
        if (node.kind == TestNode::Kind::Mesh) {
            mesh = fmt::format(R"(,"mesh":{})", meshes.size());
            meshes.push_back(gltfMesh(node, place, data));
        }
        nodes.push_back(fmt::format(
            R"({{"name":{},"children":{}{}}})", test::quoted(node.name, "\\\""),
            childrenOf(model, static_cast<int>(nodes.size())), mesh + gltfPlacement(node)));
    }
    return glbOfJson(
        fmt::format(
            R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":{}}}],"nodes":[{}],)"
            R"("meshes":[{}],"buffers":[{{"byteLength":{}}}],"bufferViews":[{}],"accessors":[{}]{}}})",
            childrenOf(model, kTopLevel), joined(nodes), joined(meshes), data.buffer.size(),
            joined(data.views), joined(data.accessors), data.materials()),
        data.buffer);
}

std::string glbOfJson(std::string json, const std::string& buffer) {
    json.append((4 - json.size() % 4) % 4, ' ');
    const std::string chunks = littleEndian(json.size(), 4) + "JSON" + json +
                               littleEndian(buffer.size(), 4) + "BIN" + '\0' + buffer;
    return "glTF" + littleEndian(2, 4) + littleEndian(12 + chunks.size(), 4) + chunks;
}

}  // namespace facewire::test
