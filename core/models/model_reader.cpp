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

SceneTree readScene(const Path& model) {
    ModelFile file(model);
    const std::string opening = file.read(std::min(file.size(), kOpeningBytes));
    if (opening.starts_with(kBinaryFbxMagic)) {
        return readBinaryFbx(file);
    }
    if (opening.starts_with(kGlbMagic)) {
        return readGlb(file);
    }
    const std::string text = visibleAscii(opening);
    if (text.starts_with('{')) {
        return readGltf(model);
    }
    if (text.starts_with(";FBX") || text.find("FBXHeaderExtension:") != std::string::npos) {
        return readAsciiFbx(model);
    }
    throw UserError(
        describe(model) + (opening.empty() ? " is empty." : " is not an FBX, VRM or GLB model."),
        "Choose the avatar's .fbx, .vrm or .glb file. If the avatar came as a Unity package, "
        "that file is in your project's Assets folder.");
}

}  // namespace

std::vector<ModelMesh> readModelMeshes(const Path& model) {
    return listMeshes(readScene(model), model);
}

}  // namespace facewire
