#pragma once

#include <string>
#include <vector>

#include "core/base/files.h"

namespace facewire {

struct ModelMesh {
    // Unity's transform path from the avatar's root, as Unity would import the file.
    std::string path;
    // The blendshapes, as Unity names them.
    std::vector<std::string> shapes;

    bool operator==(const ModelMesh&) const = default;
};

// Every mesh of an FBX, GLB, glTF or VRM file, in the order of its hierarchy. The content decides
// the format, and only names are read. Failures are UserErrors.
std::vector<ModelMesh> readModelMeshes(const Path& model);

}  // namespace facewire
