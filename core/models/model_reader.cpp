#include "core/models/model_reader.h"

#include <algorithm>

#include "core/base/user_error.h"
#include "core/models/model_formats.h"

namespace facewire {
namespace {

constexpr std::uint64_t kOpeningBytes = 4096;

// Drops blanks, byte order marks and the zeros of UTF-16.
std::string visibleAscii(std::string text) {
    std::erase_if(text, [](unsigned char c) { return c <= ' ' || c > '~'; });
    return text;
}

SceneTree readScene(const Path& model, GeometryStore* store) {
    ModelFile file(model);
    const std::string opening = file.read(std::min(file.size(), kOpeningBytes));
    if (opening.starts_with(kBinaryFbxMagic)) {
        return readBinaryFbx(file, store);
    }
    if (opening.starts_with(kGlbMagic)) {
        return readGlb(file, store);
    }
    const std::string text = visibleAscii(opening);
    if (text.starts_with('{')) {
        return readGltf(model, store);
    }
    if (text.starts_with(";FBX") || text.find("FBXHeaderExtension:") != std::string::npos) {
        return readAsciiFbx(model, store);
    }
    throw UserError(
        describe(model) + (opening.empty() ? " is empty." : " is not an FBX, VRM or GLB model."),
        "Choose the avatar's .fbx, .vrm or .glb file. If the avatar came as a Unity package, "
        "that file is in your project's Assets folder.");
}

}  // namespace

Model readModel(const Path& file, ModelDetail detail) {
    std::string whyNoGeometry;
    if (detail == ModelDetail::Geometry) {
        try {
            GeometryStore store(file);
            return flattened(readScene(file, &store), file, &store);
        } catch (const UnreadableGeometry& reason) {
            whyNoGeometry = reason.what();
        }
    }
    Model model = flattened(readScene(file, nullptr), file, nullptr);
    model.whyNoGeometry = whyNoGeometry;
    return model;
}

std::vector<ModelMesh> readModelMeshes(const Path& file) {
    return readModel(file, ModelDetail::Names).meshes;
}

}  // namespace facewire
