#include "core/avatar/read/project/unity_material.h"

#include <algorithm>

#include "core/base/text.h"

namespace facewire::project {
namespace {

constexpr int kMostParents = 4;

// Unity's and lilToon's numbers.
constexpr float kCullsNothing = 0;
constexpr float kCullsFront = 1;
constexpr float kCullsBack = 2;
constexpr float kModeCutsOut = 1;
constexpr float kMaskReplaces = 1;
constexpr float kMaskMultiplies = 2;

// A material and those that it is a variant of, without the values that its shader does not use.
class Properties {
public:
    // Where there are several names, the first that it has counts.
    using Names = std::initializer_list<const char*>;

    Properties(Reference reference, Project& project) {
        while (reference && std::ssize(chain_) < kMostParents) {
            const UnityFile* file = project.file(reference.guid, AssetKind::Material);
            if (file == nullptr) {
                break;
            }
            reference = chain_.emplace_back(file->fields(reference.id))["m_Parent"].reference();
        }
        if (isFound()) {
            shader_ = project.shader(own()["m_Shader"].reference());
        }
    }

    bool isFound() const { return !chain_.empty(); }
    const Yaml& own() const { return chain_.front(); }

    // Null if it is not in the project. Every value is then taken to be in use.
    const ShaderFacts* shader() const { return shader_; }

    const Yaml& texture(Names names) const { return get("m_TexEnvs", names); }
    const Yaml& colour(Names names) const { return get("m_Colors", names); }
    float number(Names names, float usual = 0) const {
        return get("m_Floats", names).number(usual);
    }
    bool has(Names names) const { return !get("m_Floats", names).key.empty(); }

    bool hasKeyword(const std::string& keyword) const {
        return std::ranges::count(own()["m_ValidKeywords"].children, keyword, &Yaml::text) > 0 ||
               (" " + own()["m_ShaderKeywords"].text + " ").find(" " + keyword + " ") !=
                   std::string::npos;
    }

private:
    const Yaml& get(const char* list, Names names) const {
        static const Yaml kAbsent;
        for (const char* name : names) {
            if (shader_ != nullptr && !shader_->properties.contains(name)) {
                continue;
            }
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

    std::vector<Yaml> chain_;
    const ShaderFacts* shader_ = nullptr;
};

Vec3 channelsOf(const Yaml& colour, float usual) {
    return {colour["r"].number(usual), colour["g"].number(usual), colour["b"].number(usual)};
}

bool namesAnImage(const Yaml& texture) {
    return static_cast<bool>(texture["m_Texture"].reference());
}

std::optional<ImageSource> imageIn(const Yaml& texture, Project& project) {
    const std::optional<Path> file =
        project.index().byGuid(texture["m_Texture"].reference().guid, AssetKind::Image);
    return file ? std::optional(ImageSource{utf8(file->filename()), *file}) : std::nullopt;
}

void readBlending(const Properties& properties, Material& material) {
    static const ShaderFacts kUnknown;
    const ShaderFacts& shader = properties.shader() != nullptr ? *properties.shader() : kUnknown;
    const std::string& ownType = properties.own()["stringTagMap"]["RenderType"].text;
    const std::string& type = ownType.empty() ? shader.renderType : ownType;
    const float ownQueue = properties.own()["m_CustomRenderQueue"].number(-1);
    material.queue = ownQueue < 0 ? shader.queue : ownQueue;
    material.cutoff = 0;

    const auto factor = [&](Properties::Names names) {
        return static_cast<int>(std::clamp(properties.number(names), 0.F, 100.F));
    };
    material.blend = blendOfFactors(factor({"_SrcBlend", "_M_SrcBlend", "_SourceBlend"}),
                                    factor({"_DstBlend", "_M_DstBlend", "_DestinationBlend"}));
    if (material.blend == Material::Blend::Hide) {
        const bool isTransparent = type == "Transparent" || shader.queue >= kTransparentQueue;
        material.blend = shader.blend == Material::Blend::Hide && isTransparent
                             ? Material::Blend::Mix
                             : shader.blend;
    }
    if (properties.number({"_AlphaForceOpaque", "_ForceOpaque"}) != 0) {
        material.opacity = 1;
        material.mask = {.replacesAlpha = true};
    }

    // Most shaders for avatars cut out, so one that is unknown does unless the material denies it.
    const bool cutsOut =
        type == "TransparentCutout" || properties.number({"_Mode"}) == kModeCutsOut ||
        shader.queue >= kCutOutQueue || (properties.shader() == nullptr && type != "Opaque");
    if (material.blend == Material::Blend::Hide && cutsOut) {
        material.cutoff = properties.number({"_Cutoff", "_Clip"}, 0.5F);
    }
}

void readSides(const Properties& properties, Material& material) {
    const bool showsBack =
        properties.shader() == nullptr
            ? material.cutoff > 0
            : properties.shader()->showsBack || properties.number({"_UseDoubleSided"}) != 0;
    const float cull = properties.number({"_Cull", "_CullMode", "_M_CullMode", "_Culling"},
                                         showsBack ? kCullsNothing : kCullsBack);
    material.showsBack = cull != kCullsBack;
    // A shell that shows only its inside is an outline, and its outside would hide the face.
    if (cull == kCullsFront) {
        material.opacity = 0;
        material.cutoff = 1;
    }
}

Material::Mask maskOf(const Properties& properties, Project& project) {
    Material::Mask mask;
    if (properties.has({"_AlphaMaskMode"})) {  // lilToon
        const float mode = properties.number({"_AlphaMaskMode"});
        if (mode != kMaskReplaces && mode != kMaskMultiplies) {
            return {};
        }
        return {imageIn(properties.texture({"_AlphaMask"}), project),
                properties.number({"_AlphaMaskScale"}, 1), properties.number({"_AlphaMaskValue"}),
                mode == kMaskReplaces};
    }
    if (properties.has({"_IsBaseMapAlphaAsClippingMask"})) {  // UTS
        if (properties.number({"_IsBaseMapAlphaAsClippingMask"}) != 0) {
            return {};
        }
        mask.replacesAlpha = true;
    }
    mask.image = imageIn(properties.texture({"_ClippingMask", "_AlphaMask"}), project);
    if (mask.image && properties.number({"_Inverse_Clipping", "_AlphaMaskInvert"}) != 0) {
        mask.scale = -1;
        mask.shift = 1;
    }
    return mask;
}

// A glow that a further mask confines is left out, since it would cover everything.
Material::Glow glowOf(const Properties& properties, Project& project) {
    const bool isLikeStandard = properties.has({"_GlossMapScale"});
    const bool usuallyGlows = !isLikeStandard || properties.hasKeyword("_EMISSION");
    const Yaml& texture = properties.texture({"_EmissionMap", "_Emissive_Tex"});
    const Material::Glow glow{
        channelsOf(properties.colour({"_EmissionColor", "_Emissive_Color"}), 0) *
            properties.number({"_EmissionStrength"}, 1),
        imageIn(texture, project)};
    const bool glows =
        properties.number({"_UseEmission", "_EnableEmission"}, usuallyGlows ? 1 : 0) != 0 &&
        !namesAnImage(properties.texture({"_EmissionMask", "_EmissionBlendMask"})) &&
        (glow.image || !namesAnImage(texture));
    return glows ? glow : Material::Glow();
}

Material::PointColours pointColoursOf(const Properties& properties) {
    using enum Material::PointColours;
    const bool always = properties.shader() != nullptr && properties.shader()->takesPointColours;
    const float share =
        properties.number({"_MainVertexColoring", "_VertexColor", "_VertexColorBlendDiffuse",
                           "_VColBlendMode", "_UseVertexColor", "_VertexColorAlbedo"},
                          always ? 1 : 0) *
        properties.number({"_MainVertexColoringEnabled"}, 1);
    if (share < 0.5F) {
        return Unused;
    }
    return properties.number({"_MainVertexColoringLinearSpace"}) != 0 ? AsShown : AsLight;
}

}  // namespace

std::optional<Material> readUnityMaterial(const Reference& reference, Project& project) {
    const Properties properties(reference, project);
    if (!properties.isFound()) {
        return std::nullopt;
    }
    // UTS has a _Color that it does not use, and lilToon a _BaseColor.
    const bool isUts = properties.has({"_BaseColor_Step"}) && !properties.has({"_lilToonVersion"});
    const Yaml& colour = isUts ? properties.colour({"_BaseColor", "_Color"})
                               : properties.colour({"_Color", "_BaseColor"});
    const Yaml& texture = properties.texture({"_MainTex", "_BaseMap"});
    const Uv scale{texture["m_Scale"]["x"].number(1), texture["m_Scale"]["y"].number(1)};
    Material material{.name = properties.own()["m_Name"].text,
                      .colour = channelsOf(colour, 1),
                      .opacity = colour["a"].number(1),
                      .image = imageIn(texture, project),
                      .scale = scale,
                      // Unity counts from the bottom of an image.
                      .shift = {texture["m_Offset"]["x"].number(),
                                1 - scale.v - texture["m_Offset"]["y"].number()},
                      .pointColours = pointColoursOf(properties),
                      .mask = maskOf(properties, project),
                      .glow = glowOf(properties, project)};
    readBlending(properties, material);
    readSides(properties, material);
    if (!material.image && namesAnImage(texture)) {
        material.image = {material.name};
        project.note(Phrase::tr("The texture of the material {0} is not in the project, so "
                                "plain shading is shown.")
                         .with(inQuotes(material.name)));
    }
    return material;
}

}  // namespace facewire::project
