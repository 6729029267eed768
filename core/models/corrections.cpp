#include "core/models/corrections.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

Json parseCorrections(const std::string& text) {
    Json meshes = text.empty() ? Json::object() : parseJson(text, "The setting avatar.matches");
    const auto isNames = [](const Json& names) {
        return names.is_object() && std::all_of(names.begin(), names.end(),
                                                [](const Json& name) { return name.is_string(); });
    };
    if (!meshes.is_object() || !std::all_of(meshes.begin(), meshes.end(), isNames)) {
        throw UserError("The setting avatar.matches is not a list of meshes with their names.",
                        "Reset it, and correct the matches on the window's Avatar page.");
    }
    return meshes;
}

}  // namespace

MeshBinding correctedMatch(const ModelMesh& mesh, const std::string& corrections) {
    MeshBinding binding = matchShapes(mesh);
    const Json names = parseCorrections(corrections).value(mesh.path, Json::object());
    for (const auto& [key, value] : names.items()) {
        const std::optional<std::size_t> shape = findShape(key);
        const std::string name = value.get<std::string>();
        const auto& offered = mesh.shapes;
        if (shape && (name.empty() || std::count(offered.begin(), offered.end(), name) > 0)) {
            binding.names.at(*shape) = name;
            binding.otherParts.at(*shape).clear();
        }
    }
    return binding;
}

std::string withCorrection(const std::string& corrections, const ModelMesh& mesh, std::size_t shape,
                           const std::string& name) {
    Json meshes = parseCorrections(corrections);
    const std::string key(kShapeNames.at(shape));
    Json& names = meshes[mesh.path];
    names[key] = name;
    if (name == matchShapes(mesh).names.at(shape)) {
        names.erase(key);
    }
    if (names.empty()) {
        meshes.erase(mesh.path);
    }
    return meshes.empty() ? "" : meshes.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::vector<MeshBinding> correctedFaceMeshes(const Path& model, const std::string& corrections) {
    if (corrections.empty()) {
        return findFaceMeshes(model);
    }
    std::vector<MeshBinding> found;
    for (const ModelMesh& mesh : readModelMeshes(model)) {
        MeshBinding binding = correctedMatch(mesh, corrections);
        if (binding.names != MeshBinding().names) {
            found.push_back(std::move(binding));
        }
    }
    if (found.empty()) {
        findFaceMeshes(model);  // Its error says what the model has instead.
    }
    return found;
}

}  // namespace facewire
