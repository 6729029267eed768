#include "tests/support/made_assets.h"

#include <QByteArray>
#include <QtEndian>
#include <numeric>

#include <fmt/format.h>
#include <zlib.h>

namespace facewire::test {
namespace {

constexpr std::size_t kTarBlock = 512;

template <typename Number>
void appendBytes(QByteArray& bytes, std::initializer_list<Number> numbers) {
    bytes.append(reinterpret_cast<const char*>(numbers.begin()),
                 std::ssize(numbers) * qsizetype{sizeof(Number)});
}

std::string shapesText(const TestNode& mesh) {
    std::string vertices;
    std::string frames;
    std::string channels;
    std::size_t first = 0;
    for (std::size_t shape = 0; shape < mesh.shapes.size(); ++shape) {
        for (const auto& [vertex, by] : mesh.offsets[shape]) {
            // Unity wraps a long line.
            vertices += fmt::format(
                "    - vertex: {{x: {}, y: {},{}z: {}}}\n      normal: {{x: 0, y: 0, z: 0}}\n"
                "      tangent: {{x: 0, y: 0, z: 0}}\n      index: {}\n",
                -by.x, by.y, vertex % 3 == 0 ? "\n        " : " ", by.z, vertex);
        }
        frames += fmt::format("    - firstVertex: {}\n      vertexCount: {}\n", first,
                              mesh.offsets[shape].size());
        channels += fmt::format("    - name: {}\n      frameIndex: {}\n      frameCount: 1\n",
                                mesh.shapes[shape], shape);
        first += mesh.offsets[shape].size();
    }
    return "  m_Shapes:\n    vertices:\n" + vertices + "    shapes:\n" + frames +
           "    channels:\n" + channels;
}

// Three streams: the positions, the colours with the texture's coordinates, and the bones.
std::string verticesText(const TestNode& mesh) {
    std::array<QByteArray, 3> streams;
    for (const Vec3& point : mesh.points) {
        appendBytes(streams[0], {-point.x, point.y, point.z});
        appendBytes(streams[1], {streams[1].isEmpty() ? 0xff0000ffU : 0xffffffffU});
        appendBytes(streams[1], {point.x, point.y});
        appendBytes(streams[2], {0U});
    }
    QByteArray bytes;
    for (const QByteArray& stream : streams) {
        bytes += QByteArray(-bytes.size() & 15, '\0') + stream;
    }
    const std::map<int, std::array<int, 4>> used{
        {0, {0, 0, 0, 3}}, {3, {1, 0, 2, 4}}, {4, {1, 4, 0, 2}}, {13, {2, 0, 10, 1}}};
    std::string channels;
    for (int index = 0; index < 14; ++index) {
        const auto [stream, offset, format, width] =
            used.contains(index) ? used.at(index) : std::array<int, 4>();
        channels += fmt::format(
            "    - stream: {}\n      offset: {}\n      format: {}\n      dimension: {}\n", stream,
            offset, format, width);
    }
    return fmt::format(
        "  m_VertexData:\n    m_VertexCount: {}\n    m_Channels:\n{}    _typelessdata: {}\n",
        mesh.points.size(), channels, bytes.toHex().toStdString());
}

std::string vrmExpression(const TestNode& face, const std::string& name, int preset,
                          const std::string& shape, int weight) {
    return unityFile(fmt::format(
        "--- !u!114 &11400000\nMonoBehaviour:\n  BlendShapeName: {}\n  Preset: {}\n  Values:\n"
        "  - RelativePath: Face\n    Index: {}\n    Weight: {}\n",
        name, preset, std::ranges::find(face.shapes, shape) - face.shapes.begin(), weight));
}

}  // namespace

std::string madeObject(std::int64_t id, const std::string& name, std::int64_t parent,
                       const Vec3& position, bool isActive) {
    return fmt::format(R"(--- !u!1 &{0}
GameObject:
  m_Component:
  - component: {{fileID: {1}}}
  m_Name: {2}
  m_TagString: Untagged
  m_IsActive: {3:d}
--- !u!4 &{1}
Transform:
  m_GameObject: {{fileID: {0}}}
  m_LocalRotation: {{x: 0, y: 0, z: 0, w: 1}}
  m_LocalPosition: {{x: {4}, y: {5}, z: {6}}}
  m_LocalScale: {{x: 1, y: 1, z: 1}}
  m_Father: {{fileID: {7}}}
)",
                       id, id + 1, name, isActive, position.x, position.y, position.z, parent);
}

std::string madeStripped(int classId, std::int64_t id, std::int64_t source, std::int64_t instance) {
    return fmt::format(
        "--- !u!{} &{} stripped\nObject:\n  m_CorrespondingSourceObject: {{fileID: {}}}\n"
        "  m_PrefabInstance: {{fileID: {}}}\n",
        classId, id, source, instance);
}

std::string madeRenderer(std::int64_t id, std::int64_t gameObject, const std::string& mesh,
                         const std::string& otherFields) {
    return fmt::format(
        "--- !u!137 &{}\nSkinnedMeshRenderer:\n  m_GameObject: {{fileID: {}}}\n  m_Mesh: {}\n  "
        "{}\n",
        id, gameObject, mesh, otherFields);
}

std::string madeDescriptor(std::int64_t id, std::int64_t gameObject, std::int64_t script) {
    return fmt::format(
        "--- !u!114 &{}\nMonoBehaviour:\n  m_GameObject: {{fileID: {}}}\n  m_Script: {{fileID: "
        "{}, guid: 67cc4cb7839cd3741b63733d5adf0442}}\n",
        id, gameObject, script);
}

std::string madeMesh(const TestNode& mesh, std::int64_t id) {
    QByteArray indices;
    for (const auto& [a, b, c] : mesh.triangles) {
        appendBytes(indices, {a, c, b});
    }
    return fmt::format(R"(--- !u!43 &{}
Mesh:
  m_Name: {}
  serializedVersion: 10
  m_SubMeshes:
  - firstByte: 0
    indexCount: {}
    topology: 0
{}  m_BindPose:
  - {{e00: 1, e11: 1, e13: -1.5, e22: 1}}
  m_MeshCompression: 0
  m_IndexFormat: 1
  m_IndexBuffer: {}
{}  m_LocalAABB:
    m_Center: {{x: 0, y: 0, z: 0}}
)",
                       id, mesh.name, 3 * mesh.triangles.size(), shapesText(mesh),
                       indices.toHex().toStdString(), verticesText(mesh));
}

MadeProject madeVrmPrefab(const TestNode& face) {
    MadeProject project(TestModel{});
    project.files = {
        {"Face.asset", unityFile(madeMesh(face))},
        {"Joy.asset", vrmExpression(face, "Joy", 8, "face_joy", 100)},
        {"Smug.asset", vrmExpression(face, "Smug", 0, "mouth_smile", 50)},
        {"Clips.asset",
         unityFile(fmt::format("--- !u!114 &11400000\nMonoBehaviour:\n  Clips: [{}, {}]\n",
                               referenceTo("Joy.asset", 11400000),
                               referenceTo("Smug.asset", 11400000)))},
        {"Mia.prefab",
         unityFile(
             madeObject(10, "Mia") + madeObject(20, "Head", 11, {0, 1.5F, 0}) +
             madeObject(30, "Face", 11) +
             madeRenderer(32, 30, referenceTo("Face.asset", kMeshId), "m_Bones: [{fileID: 21}]") +
             "--- !u!114 &12\nMonoBehaviour:\n  m_GameObject: {fileID: 10}\n  m_Script: "
             "{fileID: 11500000, guid: 5b678c1df50cfb547990db24a32856da}\n  BlendShapeAvatar: " +
             referenceTo("Clips.asset", 11400000) + "\n")}};
    return project;
}

std::string madeVrm(const TestModel& model) {
    constexpr std::size_t kStartOfJson = 20;
    const std::string file = glb(model);
    const std::size_t size = qFromLittleEndian<quint32>(&file[kStartOfJson - 8]);
    return glbOfJson(R"({"extensions":{"VRMC_vrm":{}},)" + file.substr(kStartOfJson + 1, size - 1),
                     file.substr(kStartOfJson + size + 8));
}

PackageEntries entriesOf(const MadeProject& project) {
    PackageEntries entries;
    for (const auto& [name, content] : project.files) {
        const std::string guid = guidOf(name);
        entries.emplace_back(guid + "/asset", content);
        entries.emplace_back(guid + "/asset.meta", "fileFormatVersion: 2\nguid: " + guid + "\n");
        entries.emplace_back(guid + "/pathname", "Assets/ミア/" + name + "\n00");
    }
    return entries;
}

std::string tarOf(const PackageEntries& entries) {
    std::string tar;
    for (const auto& [name, content] : entries) {
        std::string header(kTarBlock, '\0');
        const auto put = [&](std::size_t at, const std::string& text) {
            header.replace(at, text.size(), text);
        };
        put(0, name);
        put(100, "0000644");
        put(124, fmt::format("{:011o}", content.size()));
        put(148, "        0");
        put(257, std::string("ustar") + '\0' + "00");
        const int sum = std::accumulate(header.begin(), header.end(), 0,
                                        [](int all, unsigned char byte) { return all + byte; });
        put(148, fmt::format("{:06o}", sum) + '\0');
        tar.append(header).append(content).append(-content.size() % kTarBlock, '\0');
    }
    return tar.append(2 * kTarBlock, '\0');
}

std::string madePackage(const PackageEntries& entries) {
    constexpr int kGzipWindow = 15 + 16;
    std::string tar = tarOf(entries);
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, kGzipWindow, 8, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, tar.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(tar.data());
    stream.avail_in = static_cast<uInt>(tar.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

}  // namespace facewire::test
