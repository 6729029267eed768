#include "core/avatar/read/models/corrections.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

Json parseCorrections(const std::string& text) {
    Json meshes = text.empty() ? Json::object() : parseJson(text, "avatar.matches");
    const auto isNames = [](const Json& names) {
        return names.is_object() && std::all_of(names.begin(), names.end(),
                                                [](const Json& name) { return name.is_string(); });
    };
    if (!meshes.is_object() || !std::all_of(meshes.begin(), meshes.end(), isNames)) {
        throw UserError(
            Phrase::tr("The setting avatar.matches is not a list of meshes with their names."),
            Phrase::tr("Reset it, and correct the matches on the window's Avatars page."));
    }
    return meshes;
}

}  // namespace

ShapeSet applyCorrections(const std::string& corrections, const std::vector<ModelMesh>& meshes,
                          std::vector<MeshBinding>& bindings) {
    const Json all = parseCorrections(corrections);
    ShapeSet decided;
    for (std::size_t mesh = 0; mesh < meshes.size(); ++mesh) {
        const Json names = all.value(meshes[mesh].path, Json::object());
        for (const auto& [key, value] : names.items()) {
            const std::optional<std::size_t> shape = findShape(key);
            const std::string name = value.get<std::string>();
            if (shape && (name.empty() || std::ranges::count(meshes[mesh].shapes, name) > 0)) {
                bindings[mesh].shapes.at(*shape).assign(name.empty() ? 0 : 1, {name});
                decided.set(*shape);
            }
        }
    }
    return decided;
}

std::string withCorrection(const std::string& corrections, const MeshBinding& automatic,
                           std::size_t shape, const std::string& name) {
    Json meshes = parseCorrections(corrections);
    const std::string key(kShapeNames.at(shape));
    Json& names = meshes[automatic.path];
    names[key] = name;
    if (name == automatic.nameOf(shape)) {
        names.erase(key);
    }
    if (names.empty()) {
        meshes.erase(automatic.path);
    }
    return meshes.empty() ? "" : meshes.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace facewire
