#include "core/avatar/picture/puppet.h"

#include <algorithm>

#include "core/avatar/picture/lighting.h"
#include "core/avatar/picture/skeleton.h"
#include "core/base/user_error.h"

namespace facewire::picture {
namespace {

// What a turn of the head can bring into the picture.
constexpr float kReach = 1.6F;
constexpr float kFarthest = 1000;

// Textures are made smaller the more of them the picture needs, which bounds their memory.
constexpr std::size_t kMostTextures = 48;

constexpr Vec3 kSkin{0.98F, 0.86F, 0.79F};
constexpr std::array<Vec3, 4> kPlainColours{
    {{0.62F, 0.6F, 0.78F}, {0.72F, 0.76F, 0.84F}, {0.5F, 0.55F, 0.68F}, {0.8F, 0.72F, 0.8F}}};

Vec3 bounded(const Vec3& vector) {
    const auto one = [](float value) {
        return std::isnan(value) ? 0 : std::clamp(value, -kFarthest, kFarthest);
    };
    return {one(vector.x), one(vector.y), one(vector.z)};
}

bool isGrey(const Vec3& colour) {
    return std::max({colour.x, colour.y, colour.z}) - std::min({colour.x, colour.y, colour.z}) <
               0.02F &&
           colour.x > 0.5F;
}

// Only they need the texture to tell what they hide.
void putCutOutsLast(Puppet::Part& part) {
    std::size_t solid = 0;
    for (std::size_t index = 0; index < part.triangles.size(); ++index) {
        if (part.texture->leastAlphaIn(part.uvs[index]) >= part.leastAlpha) {
            std::swap(part.triangles[index], part.triangles[solid]);
            std::swap(part.uvs[index], part.uvs[solid++]);
        }
    }
    part.firstCutOut = solid;
}

class Maker {
public:
    Maker(const Model& model, const ModelStudy& study)
        : model_(model),
          geometry_(model.geometry.value()),
          portrait_(portraitOf(model, study)),
          numbers_(geometry_.points.size(), kNotShown) {
        for (const Surface& surface : model.surfaces) {
            addParts(surface);
        }
        addSkeleton(model, portrait_, numbers_, puppet_);
        for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
            addShapes(mesh, study.gestures.resting);
        }
        addLight(portrait_, puppet_);
    }

    Puppet finish(const ImageReader& readImage, std::vector<Phrase>& notes,
                  const Progress& progress) {
        std::vector<ImageSource> images;
        for (const Material* material : materials_) {
            if (material->image && material->image->isFound() && images.size() < kMostTextures &&
                std::ranges::count(images, *material->image) == 0) {
                images.push_back(*material->image);
            }
        }
        const int side = images.size() <= 2 ? 2048 : images.size() <= 10 ? 1024 : 512;
        for (std::size_t index = 0; index < images.size(); ++index) {
            report(progress, static_cast<double>(index) / static_cast<double>(images.size()));
            try {
                useTexture(images[index],
                           std::make_shared<const Texture>(readImage(images[index], side)));
            } catch (const UserError& error) {
                notes.push_back(error.phrase());
            }
        }
        colourPlainParts();
        return std::move(puppet_);
    }

private:
    Vec3 placeOf(std::uint32_t point) const {
        return bounded(portrait_.fromModel.point(geometry_.points[point]));
    }

    bool isInReach(const Triangle& triangle, std::uint32_t firstPoint) const {
        const std::array corners{placeOf(firstPoint + triangle.points[0]),
                                 placeOf(firstPoint + triangle.points[1]),
                                 placeOf(firstPoint + triangle.points[2])};
        for (float Vec3::*axis : {&Vec3::x, &Vec3::y}) {
            const auto [low, high] =
                std::minmax({corners[0].*axis, corners[1].*axis, corners[2].*axis});
            if (low > kReach || high < -kReach) {
                return false;
            }
        }
        return true;
    }

    void addParts(const Surface& surface) {
        std::vector<std::vector<const Triangle*>> ofSlot(surface.materials.size());
        for (const Triangle& triangle : surface.triangles) {
            if (isInReach(triangle, surface.firstPoint)) {
                ofSlot[triangle.slot].push_back(&triangle);
            }
        }
        for (std::size_t slot = 0; slot < ofSlot.size(); ++slot) {
            const Material& material = surface.materials[slot];
            if (ofSlot[slot].empty() || material.opacity < material.cutoff) {
                continue;
            }
            materials_.push_back(&material);
            Puppet::Part& part = puppet_.parts.emplace_back();
            const Vec3& colour = material.colour;
            part.colour = {std::clamp(colour.x, 0.F, 1.F), std::clamp(colour.y, 0.F, 1.F),
                           std::clamp(colour.z, 0.F, 1.F)};
            part.leastAlpha =
                material.cutoff > 0
                    ? static_cast<std::uint32_t>(255 * material.cutoff / material.opacity)
                    : 0;
            part.showsBack = material.showsBack;
            for (const Triangle* triangle : ofSlot[slot]) {
                addTriangle(*triangle, surface.firstPoint, material, part);
            }
        }
    }

    void addTriangle(const Triangle& triangle, std::uint32_t firstPoint, const Material& material,
                     Puppet::Part& part) {
        auto& points = part.triangles.emplace_back();
        auto& uvs = part.uvs.emplace_back();
        for (std::size_t corner = 0; corner < 3; ++corner) {
            std::uint32_t& number = numbers_[firstPoint + triangle.points[corner]];
            if (number == kNotShown) {
                number = static_cast<std::uint32_t>(puppet_.points.size());
                puppet_.points.push_back({placeOf(firstPoint + triangle.points[corner])});
            }
            points[corner] = number;
            const Uv& uv = triangle.uvs[corner];
            const Vec3 placed = bounded({uv.u * material.scale.u + material.shift.u,
                                         uv.v * material.scale.v + material.shift.v, 0});
            uvs[corner] = {placed.x, placed.y};
        }
    }

    void addShapes(std::size_t mesh, const ShapeValues& resting) {
        for (std::size_t index = 0; index < model_.meshes[mesh].shapes.size(); ++index) {
            const ShapeName name(model_.meshes[mesh].path, model_.meshes[mesh].shapes[index]);
            Puppet::Shape shape{resting.contains(name) ? resting.at(name) : 0, {}};
            for (const Offset& offset : geometry_.shapesOfMesh[mesh][index]) {
                if (const std::uint32_t point = numbers_[offset.vertex]; point != kNotShown) {
                    const Vec3 by = bounded(portrait_.fromModel.direction(offset.by));
                    // On a flat panel, what moves must not vanish in the plane.
                    shape.changes.push_back(
                        {point, {by + Vec3{0, 0, portrait_.hasFace ? 0 : 0.03F}}});
                    puppet_.points[point].place += by * shape.rest;
                }
            }
            if (!shape.changes.empty()) {
                shape.changes.shrink_to_fit();
                puppet_.shapes.emplace(name, std::move(shape));
            }
        }
    }

    void useTexture(const ImageSource& image, const std::shared_ptr<const Texture>& texture) {
        for (std::size_t index = 0; index < materials_.size(); ++index) {
            if (materials_[index]->image == image) {
                puppet_.parts[index].texture = texture;
                putCutOutsLast(puppet_.parts[index]);
            }
        }
    }

    // A model leaves a material grey when its texture was to colour it.
    void colourPlainParts() {
        const auto pointsAtMouth = [&](const Puppet::Part& part) {
            return std::ranges::count_if(part.triangles, [&](const auto& triangle) {
                return length(puppet_.points[triangle[0]].place - portrait_.mouth) <
                       portrait_.leftEye.x;
            });
        };
        const auto face = std::ranges::max_element(puppet_.parts, {}, pointsAtMouth);
        std::map<std::string, Vec3> byName;
        if (portrait_.hasFace && face != puppet_.parts.end()) {
            byName[materials_[face - puppet_.parts.begin()]->name] = kSkin;
        }
        for (std::size_t index = 0; index < materials_.size(); ++index) {
            Puppet::Part& part = puppet_.parts[index];
            if (!part.texture) {
                part.uvs = {};
            }
            if (!part.texture && isGrey(part.colour)) {
                part.colour =
                    byName
                        .emplace(materials_[index]->name,
                                 kPlainColours[(byName.size() + 3) % kPlainColours.size()])
                        .first->second;
            }
        }
    }

    const Model& model_;
    const ModelGeometry& geometry_;
    Portrait portrait_;
    std::vector<std::uint32_t> numbers_;
    std::vector<const Material*> materials_;  // Of each part.
    Puppet puppet_;
};

}  // namespace

Puppet makePuppet(const Model& model, const ModelStudy& study, const ImageReader& readImage,
                  std::vector<Phrase>& notes, const Progress& progress) {
    if (!model.geometry || model.geometry->points.empty()) {
        return {};
    }
    return Maker(model, study).finish(readImage, notes, progress);
}

}  // namespace facewire::picture
