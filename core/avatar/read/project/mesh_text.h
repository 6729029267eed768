#pragma once

#include "core/avatar/read/models/geometry_store.h"
#include "core/avatar/read/project/unity_yaml.h"

namespace facewire::project {

[[noreturn]] void refuseDamagedMesh(const Path& file);

// Takes a Mesh object a line at a time. Its long lists are read by hand, since as YAML they would
// take many times their size in memory, and the rest is left to the parser.
class MeshText {
public:
    // Without a store, the long lists are passed over.
    MeshText(Path file, const GeometryStore* store) : file_(std::move(file)), store_(store) {}

    void take(std::string_view line);

    Yaml otherFields() const;

    std::string indexBytes;
    std::string vertexBytes;
    // Of all blendshapes, one after the other: x, y and z of each offset, and its vertex.
    std::vector<float> offsets;
    std::vector<float> movedVertices;
    // Before Unity 2018.2, four of each for every vertex.
    std::vector<float> oldWeights;
    std::vector<float> oldBones;

private:
    void takeOffsetLine(std::string_view key, std::string_view line);
    void takeBulk(std::string_view key, std::string_view value);
    float numberIn(std::string_view text) const;

    Path file_;
    const GeometryStore* store_;
    bool inOffsets_ = false;
    std::string offset_;  // Unity may wrap it over several lines.
    std::string others_;
};

}  // namespace facewire::project
