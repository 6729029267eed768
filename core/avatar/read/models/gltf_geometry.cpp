#include "core/avatar/read/models/gltf_geometry.h"

#include "core/avatar/read/models/gltf_json.h"
#include "core/avatar/read/models/gltf_surface.h"

namespace facewire::gltf {
namespace {

void requireUncompressed(const Json& document) {
    for (const Json& name : elements(member(document, "extensionsRequired"))) {
        if (name == "KHR_draco_mesh_compression" || name == "EXT_meshopt_compression" ||
            name == "KHR_meshopt_compression") {
            throw UnreadableGeometry(Phrase::tr("has compressed meshes"));
        }
    }
}

Placement placementOf(const Json& node, const GeometryStore& store) {
    const auto number = [&](const char* key, std::size_t index, float usual) {
        const Json::array_t& list = elements(member(node, key));
        const bool isGiven = index < list.size() && list[index].is_number();
        return isGiven ? store.checked(list[index].get<double>()) : usual;
    };
    const auto vector = [&](const char* key, std::size_t first, float usual) {
        return Vec3{number(key, first, usual), number(key, first + 1, usual),
                    number(key, first + 2, usual)};
    };
    if (elements(member(node, "matrix")).size() == 16) {
        return {{vector("matrix", 0, 0), vector("matrix", 4, 0), vector("matrix", 8, 0)},
                vector("matrix", 12, 0)};
    }
    return Placement::moved(vector("translation", 0, 0)) *
           Placement::turned(vector("rotation", 0, 0), number("rotation", 3, 1)) *
           Placement::scaled(vector("scale", 0, 1));
}

class MeshReader {
public:
    MeshReader(Accessors& accessors, GeometryStore& store, const SceneTree& tree)
        : accessors_(accessors), store_(store), tree_(tree) {}

    void read(const Json& source, const Json& joints, SceneTree::Mesh& mesh) {
        // A VRM's primitives often share all their vertices.
        std::map<std::uint64_t, std::pair<std::size_t, std::size_t>> pieceAndSizeOf;
        for (const Json& primitive : elements(member(source, "primitives"))) {
            const auto points = natural(member(member(primitive, "attributes"), "POSITION"));
            if (!points) {
                continue;
            }
            if (!pieceAndSizeOf.contains(*points)) {
                const std::vector<float> coordinates = accessors_.vectors(*points);
                pieceAndSizeOf[*points] = {mesh.pieces.size(), coordinates.size() / 3};
                mesh.pieces.push_back(pieceOf(primitive, coordinates, joints));
            }
            if (store_.wantsSurfaces() && mesh.slots.size() < kMaxMaterialSlots) {
                const auto [piece, size] = pieceAndSizeOf[*points];
                addTriangles(primitive, size, mesh.slots.size(), accessors_, store_,
                             mesh.pieces[piece]);
                const auto material = natural(member(primitive, "material"));
                mesh.slots.emplace_back(material < tree_.materials.size() ? material
                                                                          : std::nullopt);
            }
        }
    }

private:
    SceneTree::Piece pieceOf(const Json& primitive, const std::vector<float>& coordinates,
                             const Json& joints) {
        SceneTree::Piece piece{store_.addPoints(coordinates)};
        for (const Json& target : elements(member(primitive, "targets"))) {
            const auto offsets = natural(member(target, "POSITION"));
            piece.shapes.push_back(
                offsets ? std::optional(store_.addShape(accessors_.vectors(*offsets)))
                        : std::nullopt);
        }
        if (store_.wantsSurfaces()) {
            piece.influences = influencesOf(primitive, joints, tree_.nodes.size(), accessors_);
        }
        return piece;
    }

    Accessors& accessors_;
    GeometryStore& store_;
    const SceneTree& tree_;
};

}  // namespace

void addGeometry(const Json& document, const Path& model, BinaryChunk chunk, GeometryStore& store,
                 SceneTree& tree) {
    requireUncompressed(document);
    Accessors accessors(document, model, chunk, store);
    if (store.wantsSurfaces()) {
        tree.materials = materialsOf(document, accessors, store);
    }
    std::map<std::size_t, std::optional<std::uint64_t>> skinOfMesh;
    const Json::array_t& nodes = elements(member(document, "nodes"));
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        SceneTree::Node& node = tree.nodes[index];
        const auto skin = natural(member(nodes[index], "skin"));
        node.placement = placementOf(nodes[index], store);
        node.meshIgnoresNodes = skin.has_value();
        if (node.mesh) {
            skinOfMesh.emplace(*node.mesh, skin);
        }
    }
    const Json::array_t& meshes = elements(member(document, "meshes"));
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        const Json& skin = element(member(document, "skins"), skinOfMesh[index]);
        MeshReader(accessors, store, tree)
            .read(meshes[index], member(skin, "joints"), tree.meshes[index]);
    }
}

}  // namespace facewire::gltf
