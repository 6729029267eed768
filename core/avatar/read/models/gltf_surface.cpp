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

Material withoutImage(const Json& source, const GeometryStore& store) {
    const auto number = [&](const Json& value, float usual) {
        return value.is_number() ? store.checked(value.get<double>()) : usual;
    };
    const Json& surface = member(source, "pbrMetallicRoughness");
    const Json& factor = member(surface, "baseColorFactor");
    // The factor is linear light, and pictures are not.
    const auto channel = [&](std::size_t index) {
        return std::pow(std::max(0.F, number(element(factor, index), 1)), 1 / 2.2F);
    };
    const Json& transform =
        member(member(member(surface, "baseColorTexture"), "extensions"), "KHR_texture_transform");
    const auto pair = [&](const char* key, float usual) {
        return Uv{number(element(member(transform, key), 0), usual),
                  number(element(member(transform, key), 1), usual)};
    };
    const Json& name = member(source, "name");
    const Json& mode = member(source, "alphaMode");
    return {.name = name.is_string() ? printable(name.get<std::string>()) : "",
            .colour = {channel(0), channel(1), channel(2)},
            .opacity = number(element(factor, 3), 1),
            .scale = pair("scale", 1),
            .shift = pair("offset", 0),
            .cutoff =
                mode == "MASK" || mode == "BLEND" ? number(member(source, "alphaCutoff"), 0.5F) : 0,
            .showsBack = member(source, "doubleSided") == true};
}

}  // namespace

std::vector<Material> materialsOf(const Json& document, Accessors& accessors,
                                  const GeometryStore& store) {
    std::map<const Json*, ImageSource> images;
    std::vector<Material> materials;
    for (const Json& source : elements(member(document, "materials"))) {
        if (materials.size() == kMostMaterials) {
            break;
        }
        Material& material = materials.emplace_back(withoutImage(source, store));
        const Json& use = member(member(source, "pbrMetallicRoughness"), "baseColorTexture");
        const Json& texture = element(member(document, "textures"), natural(member(use, "index")));
        const Json& image = element(member(document, "images"), natural(member(texture, "source")));
        if (image.is_object()) {
            if (!images.contains(&image)) {
                images[&image] = accessors.image(image);
            }
            material.image = images[&image];
        }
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
