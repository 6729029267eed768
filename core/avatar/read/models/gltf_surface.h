#pragma once

#include "core/avatar/read/models/gltf_accessors.h"

namespace facewire::gltf {

std::vector<Material> materialsOf(const Json& document, Accessors& accessors,
                                  const GeometryStore& store);

// Adds a primitive's triangles to the piece that has its points.
void addTriangles(const Json& primitive, std::size_t pointCount, std::uint32_t slot,
                  Accessors& accessors, GeometryStore& store, SceneTree::Piece& piece);

// `joints` is the list of the mesh's skin, and `nodeCount` the document's.
std::vector<Influence> influencesOf(const Json& primitive, const Json& joints,
                                    std::size_t nodeCount, Accessors& accessors);

}  // namespace facewire::gltf
