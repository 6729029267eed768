#include "core/models/gltf_geometry.h"

#include <set>

#include "core/models/gltf_accessors.h"
#include "core/models/gltf_json.h"

namespace facewire::gltf {
namespace {

void requireUncompressed(const Json& document) {
    for (const Json& name : elements(member(document, "extensionsRequired"))) {
        if (name == "KHR_draco_mesh_compression" || name == "EXT_meshopt_compression" ||
            name == "KHR_meshopt_compression") {
            throw UnreadableGeometry("has compressed meshes");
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

std::vector<SceneTree::Piece> piecesOf(const Json& mesh, Accessors& accessors,
                                       GeometryStore& store) {
    std::vector<SceneTree::Piece> pieces;
    std::set<std::uint64_t> seen;  // A VRM's primitives often share all their vertices.
    for (const Json& primitive : elements(member(mesh, "primitives"))) {
        const auto points = natural(member(member(primitive, "attributes"), "POSITION"));
        if (!points || !seen.insert(*points).second) {
            continue;
        }
        SceneTree::Piece piece{store.addPoints(accessors.vectors(*points))};
        for (const Json& target : elements(member(primitive, "targets"))) {
            const auto offsets = natural(member(target, "POSITION"));
            piece.shapes.push_back(offsets
                                       ? std::optional(store.addShape(accessors.vectors(*offsets)))
                                       : std::nullopt);
        }
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

}  // namespace

void addGeometry(const Json& document, const Path& model, BinaryChunk chunk, GeometryStore& store,
                 SceneTree& tree) {
    requireUncompressed(document);
    Accessors accessors(document, model, chunk, store);
    const Json::array_t& meshes = elements(member(document, "meshes"));
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        tree.meshes[index].pieces = piecesOf(meshes[index], accessors, store);
    }
    const Json::array_t& nodes = elements(member(document, "nodes"));
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        tree.nodes[index].placement = placementOf(nodes[index], store);
        tree.nodes[index].meshIgnoresNodes = natural(member(nodes[index], "skin")).has_value();
    }
}

}  // namespace facewire::gltf
