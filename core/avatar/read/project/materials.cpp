#include "core/avatar/read/project/materials.h"

#include <algorithm>

#include "core/avatar/read/project/unity_material.h"
#include "core/avatar/read/project/unpacked_package.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

std::string fileNameIn(const std::string& path) {
    const std::string name = printable(path, SIZE_MAX);
    return name.substr(name.find_last_of("/\\:") + 1);
}

// The model names it as it lay on its maker's PC. Only a relative path is followed, and only to an
// image, since the model is a stranger's file. In a package, it could only lead out of the package.
void findImage(ImageSource& image, const Path& model, Project& project) {
    std::string name = printable(image.name, SIZE_MAX);
    std::ranges::replace(name, '\\', '/');
    image.name = fileNameIn(name);
    if (image.isFound()) {
        return;
    }
    const bool isRelative = !name.starts_with('/') && name.find(':') == std::string::npos;
    const Path beside =
        model.parent_path() / pathFromUtf8(isRelative && !isUnpacked(model) ? name : image.name);
    std::error_code ignored;
    image.file =
        kindOf(beside) == AssetKind::Image && std::filesystem::is_regular_file(beside, ignored)
            ? beside
            : project.index().imageNamed(image.name).value_or(Path());
}

// One of the model's own materials.
void findImages(Material& material, const Path& model, Project& project) {
    if (material.glow.image) {
        findImage(*material.glow.image, model, project);
    }
    if (!material.image) {
        return;
    }
    findImage(*material.image, model, project);
    if (!material.image->isFound()) {
        project.note(Phrase::tr("The texture {0} was not found, so plain shading is shown.")
                         .with(inQuotes(material.image->name)));
    }
}

// Import settings from before Unity 2017 name no materials. Those lie in a folder beside the model,
// under the name of their texture or their own.
Reference materialBeside(const Path& model, const Material& own) {
    constexpr ObjectId kOnlyMaterial = 2'100'000;
    const std::string texture = own.image ? fileNameIn(own.image->name) : "";
    for (const std::string& name : {texture.substr(0, texture.rfind('.')), fileNameIn(own.name)}) {
        const Path file = model.parent_path() / "Materials" / pathFromUtf8(name + ".mat");
        if (isPresent(file)) {
            return {kOnlyMaterial, lowerCase(readMetaFile(file)["guid"].text)};
        }
    }
    return {};
}

}  // namespace

void dressMesh(Surface& surface, const std::vector<Reference>& chosen, const ModelAsset& asset,
               Project& project) {
    for (std::size_t slot = 0; slot < surface.materials.size(); ++slot) {
        Material& material = surface.materials[slot];
        const Reference wanted =
            slot < chosen.size() && chosen[slot] ? chosen[slot] : asset.materialFor(material.name);
        try {
            const Reference used = wanted ? wanted : materialBeside(asset.model().file, material);
            if (std::optional<Material> ofProject = readUnityMaterial(used, project)) {
                material = std::move(*ofProject);
                continue;
            }
        } catch (const UserError& error) {
            project.note(error.phrase());
        }
        findImages(material, asset.model().file, project);
        if (wanted && !material.image) {
            project.note(
                Phrase::tr("The material for {0} is not in the project, so plain shading is shown.")
                    .with(inQuotes(material.name)));
        }
    }
}

}  // namespace facewire::project
