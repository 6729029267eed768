#include "core/avatar/read/project/materials.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr int kMostParents = 4;
constexpr ObjectId kStandardShader = 46;
constexpr std::string_view kToonLitShader = "affc81f3d164d734d8f13053effb1c5c";
constexpr ObjectId kFirstCutOutQueue = 2450;
constexpr float kCullsBack = 2;

// A material, and those that it is a variant of.
class Properties {
public:
    Properties(Reference reference, Project& project) {
        while (reference && std::ssize(chain_) < kMostParents) {
            const UnityFile* file = project.file(reference.guid, AssetKind::Material);
            if (file == nullptr) {
                break;
            }
            reference = chain_.emplace_back(file->fields(reference.id))["m_Parent"].reference();
        }
    }

    bool isFound() const { return !chain_.empty(); }
    const Yaml& own() const { return chain_.front(); }

    // The first of these names that it has.
    const Yaml& get(const char* list, std::initializer_list<const char*> names) const {
        static const Yaml kAbsent;
        for (const char* name : names) {
            for (const Yaml& material : chain_) {
                for (const Yaml& entry : material["m_SavedProperties"][list]) {
                    if (!entry[name].key.empty()) {
                        return entry[name];
                    }
                }
            }
        }
        return kAbsent;
    }

    // The shaders themselves are not read, and most of them cut out.
    bool isOpaque() const {
        const Reference shader = own()["m_Shader"].reference();
        if (shader.id == kStandardShader) {
            return !get("m_Floats", {"_Mode"}).flag();
        }
        return shader.guid == kToonLitShader ||
               (own()["stringTagMap"]["RenderType"].text == "Opaque" &&
                own()["m_CustomRenderQueue"].id() < kFirstCutOutQueue);
    }

private:
    std::vector<Yaml> chain_;
};

Material materialOf(const Properties& properties, Project& project) {
    const Yaml& colour = properties.get("m_Colors", {"_Color", "_BaseColor"});
    const Yaml& texture = properties.get("m_TexEnvs", {"_MainTex", "_BaseMap"});
    const Uv scale{texture["m_Scale"]["x"].number(1), texture["m_Scale"]["y"].number(1)};
    Material material{
        .name = properties.own()["m_Name"].text,
        .colour = {colour["r"].number(1), colour["g"].number(1), colour["b"].number(1)},
        .opacity = colour["a"].number(1),
        .scale = scale,
        // Unity counts from the bottom of an image.
        .shift = {texture["m_Offset"]["x"].number(),
                  1 - scale.v - texture["m_Offset"]["y"].number()},
        .cutoff = properties.isOpaque() ? 0 : 0.5F,
        .showsBack = properties.get("m_Floats", {"_Cull", "_CullMode"})
                         .number(properties.isOpaque() ? kCullsBack : 0) != kCullsBack};
    if (const Reference image = texture["m_Texture"].reference()) {
        if (const std::optional<Path> file = project.index().byGuid(image.guid, AssetKind::Image)) {
            material.image = {utf8(file->filename()), *file};
        } else {
            project.note(Phrase::tr("The texture of the material {0} is not in the project, so "
                                    "plain shading is shown.")
                             .with(inQuotes(material.name)));
        }
    }
    return material;
}

// The model names it as it lay on its maker's PC. Only a relative path is followed, and only to an
// image, since the model is a stranger's file.
void findImage(ImageSource& image, const Path& model, Project& project) {
    std::string name = printable(image.name, SIZE_MAX);
    std::ranges::replace(name, '\\', '/');
    image.name = name.substr(name.rfind('/') + 1);
    if (image.isFound()) {
        return;
    }
    const bool isRelative = !name.starts_with('/') && name.find(':') == std::string::npos;
    const Path beside = model.parent_path() / pathFromUtf8(isRelative ? name : image.name);
    std::error_code ignored;
    image.file =
        kindOf(beside) == AssetKind::Image && std::filesystem::is_regular_file(beside, ignored)
            ? beside
            : project.index().imageNamed(image.name).value_or(Path());
}

}  // namespace

void dressMesh(Surface& surface, const std::vector<Reference>& chosen, const ModelAsset& asset,
               Project& project) {
    for (std::size_t slot = 0; slot < surface.materials.size(); ++slot) {
        Material& material = surface.materials[slot];
        const Reference wanted =
            slot < chosen.size() && chosen[slot] ? chosen[slot] : asset.materialFor(material.name);
        try {
            if (const Properties properties(wanted, project); properties.isFound()) {
                material = materialOf(properties, project);
                continue;
            }
        } catch (const UserError& error) {
            project.note(error.phrase());
        }
        if (material.image) {
            findImage(*material.image, asset.model().file, project);
        }
        if (material.image && !material.image->isFound()) {
            project.note(Phrase::tr("The texture {0} was not found, so plain shading is shown.")
                             .with(inQuotes(material.image->name)));
            material.image.reset();
        } else if (wanted && !material.image) {
            project.note(
                Phrase::tr("The material for {0} is not in the project, so plain shading is shown.")
                    .with(inQuotes(material.name)));
        }
    }
}

}  // namespace facewire::project
