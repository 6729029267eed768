#include "core/avatar/picture/dressing.h"

#include <algorithm>
#include <utility>

#include "core/base/user_error.h"

namespace facewire::picture {
namespace {

using Blend = Material::Blend;

// The textures that show most of the face are the largest. This bounds the memory of them all.
constexpr std::size_t kMostTextures = 48;

// Far more than any avatar has. It bounds the comparisons.
constexpr std::size_t kMostRankedTextures = 512;

int sideOfTexture(std::size_t rank) {
    constexpr std::size_t kMiddlingTextures = 7;
    return rank == 0 ? 2048 : rank <= kMiddlingTextures ? 1024 : 512;
}

// A texel this opaque hides what is behind it, also in a material that blends.
constexpr float kNearlyOpaque = 0.98F;

constexpr Vec3 kSkin{0.98F, 0.86F, 0.79F};
constexpr std::array<Vec3, 4> kPlainColours{
    {{0.62F, 0.6F, 0.78F}, {0.72F, 0.76F, 0.84F}, {0.5F, 0.55F, 0.68F}, {0.8F, 0.72F, 0.8F}}};

bool isGrey(const Vec3& colour) {
    return std::max({colour.x, colour.y, colour.z}) - std::min({colour.x, colour.y, colour.z}) <
               0.02F &&
           colour.x > 0.5F;
}

// From 0 to 1, whatever the file said.
float shareOf(float number) {
    return number > 0 ? std::min(number, 1.F) : 0;
}

Vec3 lighterOf(const Vec3& one, const Vec3& other) {
    return {shareOf(std::max(one.x, other.x)), shareOf(std::max(one.y, other.y)),
            shareOf(std::max(one.z, other.z))};
}

bool isThere(const std::optional<ImageSource>& image) {
    return image && image->isFound();
}

// The images of a material, which are merged so that a pixel needs only one texel.
struct Layers {
    std::optional<ImageSource> image;
    Material::Mask mask{};
    Material::Glow glow{};
    Vec3 colour{1, 1, 1};  // It is merged too if there is a glow, which it must not tint.

    bool operator==(const Layers&) const = default;
};

// Nothing for a material that needs no texture, or lacks its main one.
std::optional<Layers> layersOf(const Material& material) {
    Layers layers{material.image};
    if (material.blend != Blend::Hide || material.cutoff > 0) {
        layers.mask = material.mask;
    }
    if (isThere(material.glow.image) && material.glow.colour != Vec3()) {
        layers.glow = material.glow;
        layers.colour = material.colour;
    }
    const bool hasTexture =
        layers.image ? layers.image->isFound() : layers.mask.image || layers.glow.image;
    return hasTexture ? std::optional(layers) : std::nullopt;
}

// Calls `merge` with each pixel of the image, and the layer's texel there.
template <typename Merge>
void mergeLayer(Image& image, const Image& layer, const Merge& merge) {
    std::uint32_t* pixel = image.pixels.data();
    for (int y = 0; y < image.height; ++y) {
        const std::uint32_t* row = &layer.pixels[y * layer.height / image.height * layer.width];
        for (int x = 0; x < image.width; ++x, ++pixel) {
            *pixel = merge(*pixel, row[x * layer.width / image.width]);
        }
    }
}

void mergeMask(Image& image, const Image& layer, const Material::Mask& mask) {
    std::array<std::uint32_t, 256> opacities{};
    for (std::size_t red = 0; red < opacities.size(); ++red) {
        opacities[red] = static_cast<std::uint32_t>(
            256 * shareOf(static_cast<float>(red) / 255 * mask.scale + mask.shift));
    }
    mergeLayer(image, layer, [&](std::uint32_t pixel, std::uint32_t texel) {
        const std::uint32_t alpha = mask.replacesAlpha ? 255 : pixel >> 24U;
        return (pixel & ~kOpaque) | (alpha * opacities[(texel >> 16U) & 255U] >> 8U) << 24U;
    });
}

// The lighter of the two shows. Their sum would be white wherever a shader dims its glow.
void mergeGlow(Image& image, const Image& layer, const Layers& layers) {
    const std::uint32_t colour = packedColour(layers.colour) | kOpaque;
    const std::uint32_t glow = packedColour(layers.glow.colour);
    mergeLayer(image, layer, [&](std::uint32_t pixel, std::uint32_t texel) {
        return byChannel(
            multiplied(pixel, colour), multiplied(texel, glow),
            [](std::uint32_t lit, std::uint32_t glowing) { return std::max(lit, glowing); });
    });
}

Image mergedImage(const Layers& layers, int side, const ImageReader& readImage,
                  std::vector<Phrase>& notes) {
    const Image white{1, 1, {kWhite}};
    Image image = layers.image ? readImage(*layers.image, side) : white;
    // The main image is worth showing without the others.
    const auto withLayer = [&](const ImageSource& source, const auto& merge) {
        try {
            const Image layer = readImage(source, side);
            if (layer.pixels.size() > image.pixels.size()) {
                const Image smaller = std::exchange(image, layer);
                mergeLayer(image, smaller,
                           [](std::uint32_t, std::uint32_t texel) { return texel; });
            }
            merge(layer);
        } catch (const UserError& error) {
            notes.push_back(error.phrase());
        }
    };
    if (layers.mask.image) {
        withLayer(*layers.mask.image,
                  [&](const Image& layer) { mergeMask(image, layer, layers.mask); });
    } else if (layers.mask != Material::Mask()) {
        mergeMask(image, white, layers.mask);
    }
    if (layers.glow.image) {
        withLayer(*layers.glow.image, [&](const Image& layer) { mergeGlow(image, layer, layers); });
    }
    return image;
}

// Only they need the texture to tell what they hide.
void putCutOutsLast(Puppet::Part& part) {
    std::size_t solid = 0;
    for (std::size_t index = 0; index < part.triangles.size(); ++index) {
        const std::uint32_t least =
            part.texture ? part.texture->leastAlphaIn(part.uvs[index]) : 255;
        if (least >= part.leastAlpha) {
            std::swap(part.triangles[index], part.triangles[solid]);
            std::swap(part.uvs[index], part.uvs[solid]);
            if (!part.colours.empty()) {
                std::swap(part.colours[index], part.colours[solid]);
            }
            ++solid;
        }
    }
    part.firstCutOut = solid;
}

class Dresser {
public:
    Dresser(const std::vector<const Material*>& materials, const Portrait& portrait, Puppet& puppet)
        : materials_(materials), portrait_(portrait), puppet_(puppet) {
        std::vector<std::ptrdiff_t> atMouth;
        atMouth.reserve(puppet.parts.size());
        for (const Puppet::Part& part : puppet.parts) {
            atMouth.push_back(std::ranges::count_if(part.triangles, [&](const auto& triangle) {
                return length(puppet.points[triangle[0]].place - portrait.mouth) <
                       portrait.leftEye.x;
            }));
        }
        face_ = std::ranges::max_element(atMouth) - atMouth.begin();
    }

    void addTextures(const ImageReader& readImage, std::vector<Phrase>& notes,
                     const Progress& progress) {
        const std::vector<Wanted> wanted = wantedTextures();
        for (std::size_t rank = 0; rank < wanted.size(); ++rank) {
            report(progress, static_cast<double>(rank) / static_cast<double>(wanted.size()));
            try {
                const auto texture = std::make_shared<const Texture>(
                    mergedImage(wanted[rank].layers, sideOfTexture(rank), readImage, notes));
                for (const std::size_t part : wanted[rank].parts) {
                    puppet_.parts[part].texture = texture;
                    puppet_.parts[part].colour = wanted[rank].layers.glow.image
                                                     ? Vec3{1, 1, 1}
                                                     : lighterOf(materials_[part]->colour, {});
                }
            } catch (const UserError& error) {
                notes.push_back(error.phrase());
            }
        }
    }

    // A model leaves a material grey when its texture was to colour it.
    void colourPlainParts() {
        std::map<std::string, Vec3> byName;
        if (portrait_.showsHead() && face_ < materials_.size()) {
            byName[materials_[face_]->name] = kSkin;
        }
        for (std::size_t index = 0; index < materials_.size(); ++index) {
            Puppet::Part& part = puppet_.parts[index];
            const Material& material = *materials_[index];
            if (part.texture) {
                continue;
            }
            const bool glowsEvenly = !material.image && !material.glow.image;
            part.colour = lighterOf(material.colour, glowsEvenly ? material.glow.colour : Vec3());
            if (isGrey(part.colour) && part.colours.empty() && material.blend <= Blend::Mix) {
                const Vec3& next = kPlainColours[(byName.size() + 3) % kPlainColours.size()];
                part.colour = byName.emplace(material.name, next).first->second;
            }
        }
    }

    void setTransparency() {
        for (std::size_t index = 0; index < materials_.size(); ++index) {
            Puppet::Part& part = puppet_.parts[index];
            const Material& material = *materials_[index];
            float opacity = shareOf(material.opacity);
            if (material.image && !part.texture) {
                opacity *= opacityWithoutTexture(index);
            }
            part.blend = material.blend;
            part.opacity = static_cast<std::uint32_t>(256 * opacity);
            const float least = material.blend == Blend::Hide ? material.cutoff : kNearlyOpaque;
            if (material.blend > Blend::Mix || least > opacity) {
                part.leastAlpha = Puppet::Part::kHidesNothing;
            } else if (least > 0) {
                part.leastAlpha = static_cast<std::uint32_t>(std::ceil(255 * least / opacity));
            }
            putCutOutsLast(part);
            if (!part.texture) {
                part.uvs = {};
            }
        }
    }

private:
    struct Wanted {
        Layers layers;
        std::vector<std::size_t> parts{};
        std::size_t weight = 0;
    };

    // Nothing then tells where a part is clear. A small one is likely a blush or a lens, and is
    // faint, while a large one is hair or clothes.
    float opacityWithoutTexture(std::size_t part) const {
        constexpr std::size_t kMostTrianglesOfDecal = 500;
        constexpr float kFaint = 0.25F;
        const Blend blend = materials_[part]->blend;
        if (blend == Blend::Mix) {
            const bool isDecal = puppet_.parts[part].triangles.size() <= kMostTrianglesOfDecal;
            return isDecal && part != face_ ? kFaint : 1;
        }
        return blend == Blend::Hide ? 1 : 0;
    }

    // The face's is the first, and then come those with the most triangles in the picture.
    std::vector<Wanted> wantedTextures() const {
        std::vector<Wanted> wanted;
        for (std::size_t part = 0; part < materials_.size(); ++part) {
            const std::optional<Layers> layers = layersOf(*materials_[part]);
            if (!layers) {
                continue;
            }
            auto same = std::ranges::find(wanted, *layers, &Wanted::layers);
            if (same == wanted.end() && wanted.size() < kMostRankedTextures) {
                same = wanted.insert(same, {*layers});
            }
            if (same != wanted.end()) {
                same->parts.push_back(part);
                same->weight += part == face_ ? SIZE_MAX / 2 : puppet_.parts[part].triangles.size();
            }
        }
        std::ranges::stable_sort(wanted, std::greater(), &Wanted::weight);
        wanted.resize(std::min(wanted.size(), kMostTextures));
        return wanted;
    }

    const std::vector<const Material*>& materials_;
    const Portrait& portrait_;
    Puppet& puppet_;
    std::size_t face_ = 0;  // The part with the most triangles at the mouth.
};

}  // namespace

void dressParts(const std::vector<const Material*>& materials, const Portrait& portrait,
                const ImageReader& readImage, Puppet& puppet, std::vector<Phrase>& notes,
                const Progress& progress) {
    Dresser dresser(materials, portrait, puppet);
    dresser.addTextures(readImage, notes, progress);
    dresser.colourPlainParts();
    dresser.setTransparency();
}

}  // namespace facewire::picture
