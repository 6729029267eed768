#include "core/avatar/write/script/shipped_points.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace facewire::avatar {
namespace {

// The strongest compression has 1,023 steps from the least coordinate to the greatest. That span is
// at most twice the mesh's reach, and a point is moved by at most 0.87 steps.
constexpr float kRadiusPerReach = 1.F / 550;

constexpr float kLeastAnchorMove = 0.1F;  // Of a witness's longest offset.
constexpr float kLengthSteps = 1000;
// The script must try all that are alike, which takes long if they are many.
constexpr std::size_t kMostAlikeAnchors = 12;

using Points = std::vector<ShippedPoint>;

Points inOwnSpace(const making::MadeMesh& mesh) {
    const Placement back = mesh.placement.inverse();
    Points points;
    for (const Vec3& place : mesh.points) {
        points.push_back({static_cast<std::uint32_t>(points.size()), back.point(place),
                          std::vector<Vec3>(mesh.witnesses.size())});
    }
    for (std::size_t witness = 0; witness < mesh.witnesses.size(); ++witness) {
        for (const Offset& offset : mesh.witnesses[witness].offsets) {
            points.at(offset.vertex).witnessed[witness] = back.direction(offset.by);
        }
    }
    return points;
}

std::vector<float> longestOffsets(const Points& points) {
    std::vector<float> longest(points.front().witnessed.size());
    for (const ShippedPoint& point : points) {
        for (std::size_t witness = 0; witness < longest.size(); ++witness) {
            longest[witness] = std::max(longest[witness], length(point.witnessed[witness]));
        }
    }
    return longest;
}

// From the origin, or across the mesh if that is further.
float reachOf(const Points& points) {
    float reach = 0;
    for (float Vec3::*axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const auto along = [axis](const ShippedPoint& point) { return point.place.*axis; };
        const float least = along(*std::ranges::min_element(points, {}, along));
        const float most = along(*std::ranges::max_element(points, {}, along));
        reach = std::max({reach, most, -least, most - least});
    }
    return reach;
}

std::vector<bool> movedPoints(const making::MadeMesh& mesh) {
    std::vector<bool> isMoved(mesh.points.size());
    for (const making::MeshShape& shape : mesh.shapes) {
        if (shape.copyOf.empty()) {
            for (const Offset& offset : shape.offsets) {
                isMoved.at(offset.vertex) = true;
            }
        }
    }
    return isMoved;
}

// A file repeats a point at each seam of its textures.
Points withoutRepeats(Points points, const std::vector<bool>& isMoved) {
    std::stable_partition(points.begin(), points.end(),
                          [&](const ShippedPoint& point) { return isMoved[point.index]; });
    std::set<std::vector<float>> seen;
    Points different;
    for (ShippedPoint& point : points) {
        std::vector<float> numbers{point.place.x, point.place.y, point.place.z};
        for (const Vec3& offset : point.witnessed) {
            numbers.insert(numbers.end(), {offset.x, offset.y, offset.z});
        }
        if (seen.insert(std::move(numbers)).second) {
            different.push_back(std::move(point));
        }
    }
    return different;
}

// The script knows an anchor by the lengths of its offsets, so few points should share them.
Points distinctivePoints(const Points& points, const std::vector<float>& longest) {
    std::map<std::vector<long>, Points> alike;
    for (const ShippedPoint& point : points) {
        std::vector<long> lengths;
        bool moves = false;
        for (std::size_t witness = 0; witness < longest.size(); ++witness) {
            const float share = length(point.witnessed[witness]) / longest[witness];
            lengths.push_back(std::lround(share * kLengthSteps));
            moves = moves || share >= kLeastAnchorMove;
        }
        if (moves) {
            alike[lengths].push_back(point);
        }
    }
    Points rare;
    Points all;
    for (const auto& [lengths, group] : alike) {
        all.insert(all.end(), group.begin(), group.end());
        if (group.size() <= kMostAlikeAnchors) {
            rare.insert(rare.end(), group.begin(), group.end());
        }
    }
    return rare.size() > kMostAlikeAnchors ? rare : all;
}

// The corners of a large triangle.
std::array<std::uint32_t, 3> anchorsAmong(const Points& points) {
    const auto furthestFrom = [&](const Vec3& place) {
        return *std::ranges::max_element(
            points, {}, [&](const ShippedPoint& point) { return length(point.place - place); });
    };
    const ShippedPoint first = furthestFrom(points.front().place);
    const ShippedPoint second = furthestFrom(first.place);
    const Vec3 side = second.place - first.place;
    const auto third = std::ranges::max_element(points, {}, [&](const ShippedPoint& point) {
        return length(cross(side * (1 / length(side)), point.place - first.place));
    });
    return {first.index, second.index, third->index};
}

// `places` are sorted by x.
bool isNearAny(const Vec3& place, const std::vector<Vec3>& places, float distance) {
    const auto first = std::ranges::lower_bound(places, place.x - distance, {}, &Vec3::x);
    const auto last = std::ranges::upper_bound(places, place.x + distance, {}, &Vec3::x);
    return std::any_of(first, last, [&](const Vec3& other) {
        return dot(other - place, other - place) <= distance * distance;
    });
}

}  // namespace

ShippedPoints shippedPointsOf(const making::MadeMesh& mesh) {
    const std::vector<bool> isMoved = movedPoints(mesh);
    if (std::ranges::count(isMoved, true) == 0) {
        return {};
    }
    const Points all = withoutRepeats(inOwnSpace(mesh), isMoved);
    ShippedPoints shipped{{}, {}, longestOffsets(all), kRadiusPerReach * reachOf(all)};
    const Points distinctive = distinctivePoints(all, shipped.longest);
    const std::array<std::uint32_t, 3> anchors =
        anchorsAmong(distinctive.empty() ? all : distinctive);

    std::vector<Vec3> movedPlaces;
    for (const ShippedPoint& point : all) {
        if (isMoved[point.index]) {
            movedPlaces.push_back(point.place);
        }
    }
    std::ranges::sort(movedPlaces, {}, &Vec3::x);
    for (const ShippedPoint& point : all) {
        for (std::size_t corner = 0; corner < anchors.size(); ++corner) {
            if (anchors[corner] == point.index) {
                shipped.anchors[corner] = shipped.points.size();
            }
        }
        // Compression may bring a point that must stay within the radius of one that moves.
        if (std::ranges::count(anchors, point.index) > 0 ||
            isNearAny(point.place, movedPlaces, 2 * shipped.radius)) {
            shipped.points.push_back(point);
        }
    }
    return shipped;
}

}  // namespace facewire::avatar
