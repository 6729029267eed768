#include "core/avatar/read/project/vrm_prefab.h"

#include <algorithm>

#include "core/base/user_error.h"

namespace facewire::project {
namespace {

// In the order of UniVRM's BlendShapePreset.
constexpr std::array<std::string_view, 18> kVrmPresets{
    "",      "neutral", "a",   "i",      "u",        "e",        "o",         "blink",   "joy",
    "angry", "sorrow",  "fun", "lookup", "lookdown", "lookleft", "lookright", "blink_l", "blink_r"};

Yaml fieldsOfAsset(const Yaml& field, Project& project) {
    const Reference reference = field.reference();
    const UnityFile* file = project.file(reference.guid, AssetKind::Data);
    return file == nullptr ? Yaml() : file->fields(reference.id);
}

// A binding counts the shapes of the renderer, of which a hidden mesh has kept only some.
std::optional<ModelClip::Part> partOf(const Yaml& binding, const PrefabAvatar& avatar,
                                      const std::vector<ModelMesh>& meshes) {
    const std::string& path = binding["RelativePath"].text;
    const auto renderer = std::ranges::find(avatar.renderers, path, &Renderer::path);
    const auto mesh = std::ranges::find(meshes, path, &ModelMesh::path);
    const auto index = static_cast<std::size_t>(binding["Index"].id());
    const float weight = std::min(binding["Weight"].number() / 100, 1.F);
    if (renderer == avatar.renderers.end() || mesh == meshes.end() ||
        index >= renderer->shapes().size() || weight <= 0) {
        return std::nullopt;
    }
    const auto shape = std::ranges::find(mesh->shapes, renderer->shapes()[index]);
    if (shape == mesh->shapes.end()) {
        return std::nullopt;
    }
    return ModelClip::Part{static_cast<std::size_t>(mesh - meshes.begin()),
                           static_cast<std::size_t>(shape - mesh->shapes.begin()), weight};
}

ModelClip vrmClipOf(const Yaml& fields, const PrefabAvatar& avatar,
                    const std::vector<ModelMesh>& meshes) {
    const auto preset = static_cast<std::size_t>(fields["Preset"].id());
    ModelClip clip{preset > 0 && preset < kVrmPresets.size()
                       ? "preset." + std::string(kVrmPresets.at(preset))
                       : fields["BlendShapeName"].text,
                   {}};
    const std::vector<Yaml>& bindings = fields["Values"].children;
    for (std::size_t index = 0; index < std::min(bindings.size(), kMostPartsOfVrmClip); ++index) {
        if (const auto part = partOf(bindings[index], avatar, meshes)) {
            clip.parts.push_back(*part);
        }
    }
    return clip;
}

}  // namespace

bool isUnconvertedVrm(const PrefabAvatar& avatar) {
    return avatar.descriptor == 0 && (avatar.hasAddOn(unity::kVrmExpressionsScript) ||
                                      avatar.renderers.front().asset->model().isVrm);
}

std::vector<ModelClip> readVrmClips(const PrefabAvatar& avatar,
                                    const std::vector<ModelMesh>& meshes, Project& project) {
    std::vector<ModelClip> clips;
    try {
        const Yaml list =
            fieldsOfAsset(avatar.addOn(unity::kVrmExpressionsScript)["BlendShapeAvatar"], project);
        std::set<std::string> seen;
        for (const Yaml& entry : list["Clips"]) {
            if (seen.size() == kMostVrmClips || !seen.insert(entry.reference().guid).second) {
                continue;
            }
            if (ModelClip clip = vrmClipOf(fieldsOfAsset(entry, project), avatar, meshes);
                !clip.parts.empty()) {
                clips.push_back(std::move(clip));
            }
        }
    } catch (const UserError& error) {
        project.note(error.phrase());
    }
    return clips;
}

}  // namespace facewire::project
