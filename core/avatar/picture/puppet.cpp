#include "core/avatar/picture/puppet.h"

#include <algorithm>

#include "core/avatar/picture/dressing.h"
#include "core/avatar/picture/lighting.h"
#include "core/avatar/picture/skeleton.h"

namespace facewire::picture {
namespace {

// What a turn of the head or a wide window can bring into the picture, across and upwards.
constexpr Vec3 kReach{2.4F, 1.7F, 0};
constexpr float kFarthest = 1000;

Vec3 bounded(const Vec3& vector) {
    const auto one = [](float value) {
        return std::isnan(value) ? 0 : std::clamp(value, -kFarthest, kFarthest);
    };
    return {one(vector.x), one(vector.y), one(vector.z)};
}

// The triangles of one of a mesh's materials that may come into the picture.
struct Patch {
    const Material* material;
    std::uint32_t firstPoint;
    std::vector<const Triangle*> triangles{};
};

std::uint32_t colourOfPoint(std::uint32_t colour, Material::PointColours kind) {
    const auto share = [&](std::uint32_t shift) {
        return static_cast<float>((colour >> shift) & 255U) / 255;
    };
    return kind == Material::PointColours::AsLight
               ? packedColour(colourOfLight({share(16), share(8), share(0)}))
               : colour;
}

bool hasPointColours(const Patch& patch) {
    return patch.material->pointColours != Material::PointColours::Unused &&
           std::ranges::any_of(patch.triangles, [](const Triangle* triangle) {
               return triangle->colours != Triangle().colours;
           });
}

class Maker {
public:
    Maker(const Model& model, const ModelStudy& study)
        : model_(model),
          geometry_(model.geometry.value()),
          portrait_(portraitOf(model, study)),
          numbers_(geometry_.points.size(), kNotShown) {
        std::vector<Patch> patches;
        for (std::size_t mesh = 0; mesh < model.surfaces.size(); ++mesh) {
            if (isInPortrait(model, study, mesh)) {
                addPatches(model.surfaces[mesh], patches);
            }
        }
        std::ranges::stable_sort(patches, {}, [](const Patch& one) { return one.material->queue; });
        for (const Patch& patch : patches) {
            addPart(patch);
        }
        addSkeleton(model, portrait_, numbers_, puppet_);
        for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
            addShapes(mesh, study.gestures.resting);
        }
        addLight(portrait_, puppet_);
        puppet_.focus = {0, (portrait_.mouth.y + 2 * portrait_.leftEye.y) / 3,
                         (portrait_.leftEye.z + puppet_.headPivot.z) / 2};
    }

    Puppet finish(const ImageReader& readImage, std::vector<Phrase>& notes,
                  const Progress& progress) {
        dressParts(materials_, portrait_, readImage, puppet_, notes, progress);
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
            if (low > kReach.*axis || high < -(kReach.*axis)) {
                return false;
            }
        }
        return true;
    }

    void addPatches(const Surface& surface, std::vector<Patch>& patches) const {
        std::vector<Patch> ofSlot;
        ofSlot.reserve(surface.materials.size());
        for (const Material& material : surface.materials) {
            ofSlot.push_back({&material, surface.firstPoint});
        }
        for (const Triangle& triangle : surface.triangles) {
            if (isInReach(triangle, surface.firstPoint)) {
                ofSlot[triangle.slot].triangles.push_back(&triangle);
            }
        }
        for (Patch& patch : ofSlot) {
            const Material& material = *patch.material;
            const bool isCutAway = material.cutoff > 0 && material.opacity < material.cutoff;
            if (!patch.triangles.empty() && !isCutAway) {
                patches.push_back(std::move(patch));
            }
        }
    }

    void addPart(const Patch& patch) {
        const Material& material = *patch.material;
        materials_.push_back(&material);
        Puppet::Part& part = puppet_.parts.emplace_back();
        part.showsBack = material.showsBack;
        const bool isColoured = hasPointColours(patch);
        for (const Triangle* triangle : patch.triangles) {
            addTriangle(*triangle, patch.firstPoint, material, part);
            if (isColoured) {
                std::ranges::transform(
                    triangle->colours, part.colours.emplace_back().begin(),
                    [&](std::uint32_t one) { return colourOfPoint(one, material.pointColours); });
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
                        {point, {by + Vec3{0, 0, portrait_.showsHead() ? 0 : 0.03F}}});
                    puppet_.points[point].place += by * shape.rest;
                }
            }
            if (!shape.changes.empty()) {
                shape.changes.shrink_to_fit();
                puppet_.shapes.emplace(name, std::move(shape));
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
