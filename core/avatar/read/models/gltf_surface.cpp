#include "core/avatar/read/models/gltf_surface.h"

#include <algorithm>

#include "core/avatar/read/models/gltf_json.h"
#include "core/base/text.h"

namespace facewire::gltf {
namespace {

constexpr std::size_t kMostMaterials = 4096;
constexpr std::uint64_t kTriangleList = 4;
constexpr std::size_t kJointsOfPoint = 4;

std::vector<float> attribute(const Json& primitive, const char* name, std::size_t width,
                             Accessors& accessors) {
    const auto index = natural(member(member(primitive, "attributes"), name));
    return index ? accessors.vectors(*index, width) : std::vector<float>();
}

std::vector<std::uint32_t> pointColoursOf(const Json& primitive, Accessors& accessors) {
    const auto index = natural(member(member(primitive, "attributes"), "COLOR_0"));
    if (!index) {
        return {};
    }
    const std::size_t width = accessors.hasFourNumbers(*index) ? 4 : 3;
    const std::vector<float> numbers = accessors.vectors(*index, width);
    std::vector<std::uint32_t> colours;
    for (std::size_t at = 0; at + width <= numbers.size(); at += width) {
        colours.push_back(packedColour({numbers[at], numbers[at + 1], numbers[at + 2]}));
    }
    return colours;
}

class MaterialReader {
public:
    MaterialReader(const Json& document, Accessors& accessors, const GeometryStore& store)
        : document_(document), accessors_(accessors), store_(store) {}

    Material read(const Json& source, std::size_t index) {
        const Json& surface = member(source, "pbrMetallicRoughness");
        const Json& factor = member(surface, "baseColorFactor");
        const Json& texture = member(surface, "baseColorTexture");
        const Json& transform = member(member(texture, "extensions"), "KHR_texture_transform");
        const Json& name = member(source, "name");
        const Json& mode = member(source, "alphaMode");

        // VRM 1.0 extends the material, and the earlier form has a list of its own.
        const Json& toon = member(member(source, "extensions"), "VRMC_materials_mtoon");
        const Json& earlier = element(
            member(member(member(document_, "extensions"), "VRM"), "materialProperties"), index);
        const bool isToon = toon.is_object() || member(earlier, "shader") == "VRM/MToon";
        const float queue = number(member(earlier, "renderQueue"),
                                   number(member(toon, "renderQueueOffsetNumber"), 0));

        return {.name = name.is_string() ? printable(name.get<std::string>()) : "",
                .colour = colourOf(factor, 1),
                .opacity = number(element(factor, 3), 1),
                .image = imageOf(texture),
                .scale = pairOf(member(transform, "scale"), 1),
                .shift = pairOf(member(transform, "offset"), 0),
                .cutoff = mode == "MASK" ? number(member(source, "alphaCutoff"), 0.5F) : 0,
                .showsBack = member(source, "doubleSided") == true,
                .blend = mode == "BLEND" ? Material::Blend::Mix : Material::Blend::Hide,
                .queue = queue,
                .pointColours =
                    isToon ? Material::PointColours::Unused : Material::PointColours::AsLight,
                .glow = {colourOf(member(source, "emissiveFactor"), 0),
                         imageOf(member(source, "emissiveTexture"))}};
    }

private:
    float number(const Json& value, float usual) const {
        return value.is_number() ? store_.checked(value.get<double>()) : usual;
    }

    Uv pairOf(const Json& list, float usual) const {
        return {number(element(list, 0), usual), number(element(list, 1), usual)};
    }

    Vec3 colourOf(const Json& light, float usual) const {
        return colourOfLight({number(element(light, 0), usual), number(element(light, 1), usual),
                              number(element(light, 2), usual)});
    }

    std::optional<ImageSource> imageOf(const Json& use) {
        const Json& texture = element(member(document_, "textures"), natural(member(use, "index")));
        const Json& image =
            element(member(document_, "images"), natural(member(texture, "source")));
        if (!image.is_object()) {
            return std::nullopt;
        }
        if (!images_.contains(&image)) {
            images_[&image] = accessors_.image(image);
        }
        return images_[&image];
    }

    const Json& document_;
    Accessors& accessors_;
    const GeometryStore& store_;
    std::map<const Json*, ImageSource> images_;
};

}  // namespace

std::vector<Material> materialsOf(const Json& document, Accessors& accessors,
                                  const GeometryStore& store) {
    MaterialReader reader(document, accessors, store);
    std::vector<Material> materials;
    for (const Json& source : elements(member(document, "materials"))) {
        if (materials.size() == kMostMaterials) {
            break;
        }
        materials.push_back(reader.read(source, materials.size()));
    }
    return materials;
}

void addTriangles(const Json& primitive, std::size_t pointCount, std::uint32_t slot,
                  Accessors& accessors, GeometryStore& store, SceneTree::Piece& piece) {
    if (natural(member(primitive, "mode")).value_or(kTriangleList) != kTriangleList) {
        return;
    }
    const auto list = natural(member(primitive, "indices"));
    const std::vector<float> indices = list ? accessors.vectors(*list, 1) : std::vector<float>();
    const std::vector<float> uvs = attribute(primitive, "TEXCOORD_0", 2, accessors);
    const std::vector<std::uint32_t> colours = pointColoursOf(primitive, accessors);
    const std::size_t count = (list ? indices.size() : pointCount) / 3;
    store.expectTriangles(count);
    for (std::size_t first = 0; first < 3 * count; first += 3) {
        Triangle& triangle = piece.triangles.emplace_back(Triangle{.slot = slot});
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::size_t point = list ? indexIn(indices[first + corner]) : first + corner;
            triangle.points[corner] = static_cast<std::uint32_t>(point);
            if (point < uvs.size() / 2) {
                triangle.uvs[corner] = {uvs[2 * point], uvs[2 * point + 1]};
            }
            if (point < colours.size()) {
                triangle.colours[corner] = colours[point];
            }
        }
    }
}

std::vector<Influence> influencesOf(const Json& primitive, const Json& joints,
                                    std::size_t nodeCount, Accessors& accessors) {
    const std::vector<float> chosen = attribute(primitive, "JOINTS_0", kJointsOfPoint, accessors);
    const std::vector<float> weights = attribute(primitive, "WEIGHTS_0", kJointsOfPoint, accessors);
    std::vector<Influence> influences;
    for (std::size_t index = 0; index < std::min(chosen.size(), weights.size()); ++index) {
        const auto bone = natural(element(joints, indexIn(chosen[index])));
        if (weights[index] > 0 && bone && *bone < nodeCount) {
            influences.push_back({static_cast<std::uint32_t>(index / kJointsOfPoint),
                                  static_cast<std::uint32_t>(*bone), weights[index]});
        }
    }
    return influences;
}

}  // namespace facewire::gltf
