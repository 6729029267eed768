#include "core/avatar/picture/portrait.h"

#include <algorithm>

#include "core/avatar/read/models/bones.h"
#include "core/avatar/rigging/expression_names.h"

namespace facewire::picture {
namespace {

// A picture is 2 high. A head that is framed by itself takes this much of that,
constexpr float kSizeOfHead = 1.5F;
// and one that the face's shapes would show smaller than this is framed so.
constexpr float kLeastSizeOfHead = 1.1F;
constexpr float kSizeOfWholeModel = 1.9F;

constexpr std::size_t kLeastPointsOfHead = 20;
constexpr float kStrayShareOfHead = 0.01F;  // At each end, such as an antenna.

constexpr Placement kFromZUp{{{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}}};

struct Box {
    Vec3 low;
    Vec3 high;

    Vec3 size() const { return high - low; }
    Vec3 middle() const { return (low + high) * 0.5F; }
};

// There is at least one point.
Box boxAround(std::vector<Vec3> points, float strayShare = 0) {
    const auto strays = static_cast<std::ptrdiff_t>(strayShare * static_cast<float>(points.size()));
    Box box;
    for (float Vec3::*axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const auto ranked = [&](std::ptrdiff_t rank) {
            std::ranges::nth_element(points, points.begin() + rank, {}, axis);
            return points[rank].*axis;
        };
        box.low.*axis = ranked(strays);
        box.high.*axis = ranked(std::ssize(points) - 1 - strays);
    }
    return box;
}

Placement scaledBy(float factor) {
    return Placement::scaled({factor, factor, factor});
}

struct Head {
    Vec3 pivot;
    std::vector<Vec3> points;
};

// Clothes and props may bring head bones of their own, so it is the one that moves most of the
// face.
std::optional<Head> headOf(const Model& model, const ModelStudy& study,
                           const ModelGeometry& geometry) {
    constexpr float kWorthOfFace = 1000;
    std::vector<float> worth(geometry.points.size());
    for (std::size_t mesh = 0; mesh < model.surfaces.size(); ++mesh) {
        const bool isFace = std::ranges::count(study.faceMeshes, model.meshes[mesh].path) > 0;
        const bool isShown =
            !model.surfaces[mesh].triangles.empty() && isInPortrait(model, study, mesh);
        std::fill_n(worth.begin() + model.surfaces[mesh].firstPoint,
                    isShown ? model.surfaces[mesh].pointCount : 0, isFace ? kWorthOfFace : 1);
    }
    std::vector<std::size_t> headAbove(model.nodes.size());  // 0 for none.
    for (std::size_t node = 1; node < model.nodes.size(); ++node) {
        headAbove[node] = headAbove[model.nodes[node].parent];
        if (headAbove[node] == 0 && rigging::isHeadBone(model.nodes[node].name) &&
            isBone(model, node)) {
            headAbove[node] = node;
        }
    }
    const std::vector<Influence> influences = influencesOf(model);
    std::vector<float> moved(model.nodes.size());
    for (const Influence& influence : influences) {
        moved[headAbove[influence.bone]] += influence.weight * worth[influence.point];
    }
    moved[0] = 0;
    const std::size_t bone = std::ranges::max_element(moved) - moved.begin();
    Head head{model.nodes[bone].place, {}};
    for (const Influence& influence : influences) {
        if (headAbove[influence.bone] == bone && influence.weight > 0.5F &&
            worth[influence.point] > 0) {
            head.points.push_back(geometry.points[influence.point]);
        }
    }
    return bone != 0 && head.points.size() >= kLeastPointsOfHead ? std::optional(head)
                                                                 : std::nullopt;
}

// Without the hair that hangs far below it.
Box boxOfHead(const Head& head, const Placement& upright) {
    std::vector<Vec3> points;
    points.reserve(head.points.size());
    for (const Vec3& point : head.points) {
        points.push_back(upright.point(point));
    }
    Box box = boxAround(std::move(points), kStrayShareOfHead);
    const float neck = upright.point(head.pivot).y;
    if (neck < box.high.y) {
        box.low.y = std::max(box.low.y, neck - (box.high.y - neck));
    }
    return box;
}

float sizeOf(const Box& head) {
    return std::max({head.size().x, head.size().y, 1e-6F});
}

Portrait portraitOfHead(const Head& head, const Placement& upright) {
    const Box box = boxOfHead(head, upright);
    const float scale = kSizeOfHead / sizeOf(box);
    const Vec3 half = box.size() * (scale / 2);
    return {scaledBy(scale) * Placement::moved(box.middle() * -1) * upright,
            {0, -0.6F * half.y, half.z},
            {0.4F * half.x, 0, 0.8F * half.z},
            Portrait::Known::Head};
}

Portrait portraitOfFace(const FacePlace& face) {
    const float eyeHeight = std::max(face.eyeHeight, face.unit / 2);
    const Placement framing = scaledBy(1 / std::max(3.45F * face.unit, 1.9F * eyeHeight)) *
                              Placement::moved({0, -eyeHeight, 0});
    return {framing * face.toFace, framing.origin,
            framing.point({face.unit, eyeHeight, face.eyeDepth}), Portrait::Known::Face};
}

// On two legs or four, a body stands on the ground, which is at 0. It faces as Unity wants it to.
Placement standing(const Box& body) {
    const bool standsOnZ =
        std::abs(body.low.z) * body.size().y < std::abs(body.low.y) * body.size().z;
    return standsOnZ ? kFromZUp : Placement();
}

// It is long for a panel, and about 0 for a closed body.
Vec3 meanFacing(const Model& model, const ModelGeometry& geometry) {
    Vec3 sum;
    float area = 1e-20F;
    for (const Surface& surface : model.surfaces) {
        const Vec3* points = geometry.points.data() + surface.firstPoint;
        for (const Triangle& triangle : surface.triangles) {
            const auto [a, b, c] = triangle.points;
            const Vec3 normal = cross(points[b] - points[a], points[c] - points[a]);
            sum += normal;
            area += length(normal);
        }
    }
    return sum * (1 / area);
}

Portrait portraitOfWhole(const Model& model, const ModelGeometry& geometry) {
    const Box box = boxAround(geometry.points);
    // A model is thinnest from front to back.
    const Vec3 extent = box.size();
    Placement upright = extent.y < extent.z ? kFromZUp : Placement();
    if (upright.direction(meanFacing(model, geometry)).z < -0.5F) {
        upright = Placement::scaled({1, -1, -1}) * upright;
    }
    const float size = std::max({extent.y, extent.z, 1.15F * extent.x, 1e-6F});
    return {scaledBy(kSizeOfWholeModel / size) * upright * Placement::moved(box.middle() * -1)};
}

}  // namespace

Portrait portraitOf(const Model& model, const ModelStudy& study) {
    if (!model.geometry || model.geometry->points.empty()) {
        return {};
    }
    const ModelGeometry& geometry = *model.geometry;
    const std::optional<Head> head = headOf(model, study, geometry);
    if (study.place) {
        const Portrait portrait = portraitOfFace(*study.place);
        const bool isTooSmall =
            head && sizeOf(boxOfHead(*head, portrait.fromModel)) < kLeastSizeOfHead;
        return isTooSmall ? portraitOfHead(*head, portrait.fromModel) : portrait;
    }
    return head ? portraitOfHead(*head, standing(boxAround(geometry.points)))
                : portraitOfWhole(model, geometry);
}

bool isInPortrait(const Model& model, const ModelStudy& study, std::size_t mesh) {
    return std::ranges::count(study.followerMeshes, model.meshes[mesh].path) == 0;
}

}  // namespace facewire::picture
