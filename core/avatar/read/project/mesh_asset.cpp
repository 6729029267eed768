#include "core/avatar/read/project/mesh_asset.h"

#include <QtEndian>
#include <algorithm>

#include <fmt/format.h>

#include "core/avatar/read/models/model_formats.h"
#include "core/avatar/read/project/mesh_text.h"
#include "core/avatar/read/project/unity_ids.h"
#include "core/avatar/read/project/vertex_channels.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

// All of a mesh's vertices are one line.
constexpr std::size_t kLongestMeshLine = std::size_t{128} << 20U;
constexpr std::size_t kBonesOfVertex = 4;

using Channel = VertexChannels::Kind;

class MeshBuilder {
public:
    MeshBuilder(const MeshText& text, const Yaml& fields, const Path& file, GeometryStore& store)
        : text_(text),
          fields_(fields),
          file_(file),
          store_(store),
          vertices_(fields, text.vertexBytes, file) {}

    void addTo(SceneTree& tree) {
        SceneTree::Piece& piece = tree.meshes.front().pieces.emplace_back();
        piece.points = addPoints();
        for (const Yaml& channel : fields_["m_Shapes"]["channels"]) {
            piece.shapes.emplace_back(addShape(channel));
        }
        addBones(tree);
        if (store_.wantsSurfaces()) {
            piece.influences = influences(tree.nodes.size());
            for (const Yaml& part : fields_["m_SubMeshes"]) {
                addTriangles(part, tree);
            }
        }
    }

private:
    // A run of `count` things from `first`, in a list of `size`.
    std::pair<std::size_t, std::size_t> runIn(std::size_t size, ObjectId first,
                                              ObjectId count) const {
        if (first < 0 || count < 0 || std::cmp_greater(first, size) ||
            std::cmp_greater(count, size - first)) {
            refuseDamagedMesh(file_);
        }
        return {first, count};
    }

    float number(Channel channel, std::size_t vertex, std::size_t part) const {
        return store_.checked(vertices_.number(channel, vertex, part));
    }

    GeometryStore::Id addPoints() {
        store_.expectNumbers(3 * vertices_.vertexCount());
        std::vector<float> coordinates(3 * vertices_.vertexCount());
        for (std::size_t index = 0; index < coordinates.size(); ++index) {
            coordinates[index] = number(Channel::Position, index / 3, index % 3);
        }
        return store_.addPoints(coordinates);
    }

    // A channel's earlier frames are in-betweens.
    GeometryStore::Id addShape(const Yaml& channel) {
        const std::vector<Yaml>& frames = fields_["m_Shapes"]["shapes"].children;
        const auto [firstFrame, frameCount] =
            runIn(frames.size(), channel["frameIndex"].id(), channel["frameCount"].id());
        if (frameCount == 0) {
            return store_.addShape({});
        }
        const Yaml& frame = frames[firstFrame + frameCount - 1];
        const auto [first, count] =
            runIn(text_.movedVertices.size(), frame["firstVertex"].id(), frame["vertexCount"].id());
        store_.expectNumbers(3 * count);
        return store_.addShape(std::span(text_.offsets).subspan(3 * first, 3 * count),
                               std::span(text_.movedVertices).subspan(first, count));
    }

    // A bind pose leads from the mesh's space to its bone's.
    void addBones(SceneTree& tree) const {
        const Placement& mirror = tree.root.meshPlacement;
        for (const Yaml& matrix : fields_["m_BindPose"]) {
            const auto column = [&](int index) {
                const auto at = [&](int row) {
                    return matrix[fmt::format("e{}{}", row, index)].number();
                };
                return Vec3{at(0), at(1), at(2)};
            };
            const Placement bindPose{{column(0), column(1), column(2)}, column(3)};
            tree.root.children.push_back(tree.nodes.size());
            tree.nodes.push_back({.name = "", .placement = mirror * bindPose.inverse() * mirror});
        }
    }

    std::vector<Influence> influences(std::size_t boneCount) const {
        std::vector<Influence> all;
        const auto add = [&](std::size_t vertex, float bone, float weight) {
            if (weight > 0 && indexIn(bone) < boneCount) {
                all.push_back({static_cast<std::uint32_t>(vertex), indexIn(bone), weight});
            }
        };
        const std::size_t oldCount = std::min(text_.oldBones.size(), text_.oldWeights.size());
        for (std::size_t index = 0; index < oldCount; ++index) {
            add(index / kBonesOfVertex, text_.oldBones[index], text_.oldWeights[index]);
        }
        // Where each vertex has one bone, no weights are stored.
        const bool hasWeights = vertices_.width(Channel::Weights) > 0;
        for (std::size_t vertex = 0; vertex < vertices_.vertexCount(); ++vertex) {
            for (std::size_t part = 0; part < vertices_.width(Channel::Bones); ++part) {
                add(vertex, number(Channel::Bones, vertex, part),
                    hasWeights ? number(Channel::Weights, vertex, part) : 1);
            }
        }
        return all;
    }

    void addTriangles(const Yaml& part, SceneTree& tree) {
        SceneTree::Mesh& mesh = tree.meshes.front();
        if (mesh.slots.size() == kMaxMaterialSlots || vertices_.vertexCount() == 0) {
            return;
        }
        const auto slot = static_cast<std::uint32_t>(mesh.slots.size());
        mesh.slots.emplace_back(0);
        const ObjectId width = fields_["m_IndexFormat"].flag() ? 4 : 2;
        const bool isOfTriangles = !part["topology"].flag();
        const auto [first, count] =
            runIn(text_.indexBytes.size() / width, part["firstByte"].id() / width,
                  isOfTriangles ? part["indexCount"].id() : 0);
        const auto base = static_cast<std::uint32_t>(part["baseVertex"].id());
        store_.expectTriangles(count / 3);
        std::vector<Triangle>& triangles = mesh.pieces.front().triangles;
        if (count < 3) {
            triangles.push_back({.slot = slot});  // It draws nothing, but keeps the slots in step.
        }
        for (std::size_t start = first; start + 3 <= first + count; start += 3) {
            Triangle& triangle = triangles.emplace_back(Triangle{.slot = slot});
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const char* index = &text_.indexBytes[(start + corner) * width];
                setCorner(triangle, corner,
                          base + (width == 4 ? qFromLittleEndian<quint32>(index)
                                             : qFromLittleEndian<quint16>(index)));
            }
        }
    }

    void setCorner(Triangle& triangle, std::size_t corner, std::uint32_t vertex) const {
        triangle.points[corner] = vertex;
        triangle.uvs[corner] = {number(Channel::Uv, vertex, 0), 1 - number(Channel::Uv, vertex, 1)};
        if (vertices_.width(Channel::Colour) > 0) {
            triangle.colours[corner] = packedColour({number(Channel::Colour, vertex, 0),
                                                     number(Channel::Colour, vertex, 1),
                                                     number(Channel::Colour, vertex, 2)});
        }
    }

    const MeshText& text_;
    const Yaml& fields_;
    const Path& file_;
    GeometryStore& store_;
    VertexChannels vertices_;
};

SceneTree treeOf(const MeshText& text, const Path& file, GeometryStore* store) {
    const Yaml fields = text.otherFields();
    // It follows all that is read, so a file that was cut short lacks it.
    if (fields["m_LocalAABB"].children.empty()) {
        refuseDamagedMesh(file);
    }
    SceneTree tree;
    tree.root = {
        .name = fields["m_Name"].text, .mesh = 0, .meshPlacement = Placement::scaled({-1, 1, 1})};
    tree.materials.push_back({tree.root.name});
    SceneTree::Mesh& mesh = tree.meshes.emplace_back();
    for (const Yaml& channel : fields["m_Shapes"]["channels"]) {
        if (channel["name"].text.size() > kMaxModelNameBytes) {
            refuseOversizedModel(file, kMaxModelNameBytes, Phrase::tr("bytes in a name"));
        }
        mesh.shapes.push_back(channel["name"].text);
    }
    if (store != nullptr) {
        if (fields["m_MeshCompression"].flag() && text.vertexBytes.empty()) {
            throw UnreadableGeometry(Phrase::tr("has compressed meshes"));
        }
        MeshBuilder(text, fields, file, *store).addTo(tree);
    }
    return tree;
}

// Leaves the file after the object's header.
void findMesh(TextFile& lines, ObjectId id, const Path& file) {
    std::string line;
    while (lines.readLine(line) && trimmed(line).empty()) {
    }
    requireUnityText(line, file);
    const std::string header = fmt::format("--- !u!{} &{}", unity::kMesh, id);
    while (lines.readLine(line)) {
        if (trimmed(line) == header) {
            return;
        }
    }
    refuseDamagedMesh(file);
}

}  // namespace

Model readMeshAsset(const Path& file, ObjectId id, ModelDetail detail) {
    if (stampOf(file).size > kMaxMeshAssetBytes && isPresent(file)) {
        refuseOversizedModel(file, kMaxMeshAssetBytes >> 20U, Phrase::tr("MB of text"));
    }
    const auto read = [&](GeometryStore* store) {
        TextFile lines(file, kLongestMeshLine);
        findMesh(lines, id, file);
        MeshText text(file, store);
        for (std::string line; lines.readLine(line) && !line.starts_with("--- ");) {
            text.take(line);
        }
        return treeOf(text, file, store);
    };
    return modelOfTree(read, file, detail);
}

Model readInnerMesh(const UnityFile& file, ObjectId id, ModelDetail detail) {
    if (file.classOf(id) != unity::kMesh) {
        refuseDamagedMesh(file.path());
    }
    const auto read = [&](GeometryStore* store) {
        MeshText text(file.path(), store);
        for (std::string_view rest = file.entries().at(id).text; !rest.empty();) {
            text.take(takeUntil(rest, '\n'));
        }
        return treeOf(text, file.path(), store);
    };
    return modelOfTree(read, file.path(), detail);
}

}  // namespace facewire::project
