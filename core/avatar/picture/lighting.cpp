#include "core/avatar/picture/lighting.h"

#include <algorithm>
#include <numeric>

namespace facewire::picture {
namespace {

constexpr Vec3 kTowardsLight{0.25F, 0.45F, 0.857F};

// Triangles may be wound either way, so the side that is seen counts as the front.
float lightOn(const Vec3& normal) {
    const float size = length(normal);
    return size > 0 && std::isfinite(size)
               ? std::max(0.F, dot(normal, kTowardsLight) / (normal.z < 0 ? -size : size))
               : 0.5F;
}

// Skin that only slides keeps its slope, so stretching or squeezing it darkens it a little.
float creaseShade(float areaBefore, float areaAfter) {
    const auto [smaller, larger] = std::minmax(areaBefore, areaAfter);
    return larger > 0 ? 0.65F + 0.35F * smaller / larger : 1;
}

class Normals {
public:
    explicit Normals(const Puppet& puppet) : starts_(puppet.points.size() + 2) {
        const auto forEachCorner = [&](const auto& visit) {
            for (const Puppet::Part& part : puppet.parts) {
                for (const auto& triangle : part.triangles) {
                    for (std::size_t corner = 0; corner < 3; ++corner) {
                        visit(triangle[corner],
                              Edge{triangle[(corner + 1) % 3], triangle[(corner + 2) % 3]});
                    }
                }
            }
        };
        forEachCorner([&](std::uint32_t point, Edge) { ++starts_[point + 2]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        edges_.resize(starts_.back());
        forEachCorner([&](std::uint32_t point, Edge edge) { edges_[starts_[point + 1]++] = edge; });
    }

    Vec3 at(std::uint32_t point, const std::vector<Puppet::Point>& points) const {
        constexpr std::uint32_t kMostEdges = 32;
        const Vec3& own = points[point].place;
        Vec3 sum;
        for (std::uint32_t edge = starts_[point];
             edge < std::min(starts_[point + 1], starts_[point] + kMostEdges); ++edge) {
            sum += cross(points[edges_[edge].first].place - own,
                         points[edges_[edge].second].place - own);
        }
        return sum;
    }

private:
    using Edge = std::pair<std::uint32_t, std::uint32_t>;

    std::vector<std::uint32_t> starts_;
    std::vector<Edge> edges_;  // Those that face each point.
};

// The eyes and the inside of the mouth are dark.
std::vector<float> brightnessOf(const Portrait& portrait, const Puppet& puppet) {
    std::vector<float> brightness(puppet.points.size(), 1);
    for (std::size_t point = 0;
         portrait.known == Portrait::Known::Face && point < brightness.size(); ++point) {
        const Vec3 away = (puppet.points[point].place - portrait.mouth) * (1 / portrait.leftEye.x);
        const float behindLips = -away.z - 0.1F - 1.5F * (away.x * away.x + away.y * away.y);
        brightness[point] = away.z > -1.5F ? std::clamp(1 - 8 * behindLips, 0.F, 1.F) : 1;
    }
    for (const Puppet::Eye& eye : puppet.eyes) {
        for (const auto& [point, share] : eye.points) {
            brightness[point] *= 1 - 0.85F * std::min(share, 1.F);
        }
    }
    return brightness;
}

}  // namespace

void addLight(const Portrait& portrait, Puppet& puppet) {
    const std::vector<float> brightness = brightnessOf(portrait, puppet);
    const Normals normals(puppet);
    std::vector<float> areas(puppet.points.size());
    for (std::uint32_t point = 0; point < puppet.points.size(); ++point) {
        const Vec3 normal = normals.at(point, puppet.points);
        areas[point] = length(normal);
        puppet.points[point].light = brightness[point] * lightOn(normal);
    }
    std::vector<Puppet::Point> moved = puppet.points;
    for (auto& [name, shape] : puppet.shapes) {
        for (const Puppet::Change& change : shape.changes) {
            moved[change.point].place += change.by.place;
        }
        for (Puppet::Change& change : shape.changes) {
            const Vec3 normal = normals.at(change.point, moved);
            change.by.light = brightness[change.point] *
                                  creaseShade(areas[change.point], length(normal)) *
                                  lightOn(normal) -
                              moved[change.point].light;
        }
        for (const Puppet::Change& change : shape.changes) {
            moved[change.point] = puppet.points[change.point];
        }
    }
}

}  // namespace facewire::picture
