#include "core/avatar/picture/skeleton.h"

#include <algorithm>

#include "core/base/text.h"

namespace facewire::picture {
namespace {

// The farthest that an iris goes, in the distance of an eye from the middle, at a gaze of 30°.
constexpr float kIrisTravel = 0.22F;

bool hasWord(const std::string& name, std::initializer_list<const char*> words) {
    const std::string lower = lowerCase(name);
    return std::ranges::any_of(
        words, [&](const char* word) { return lower.find(word) != std::string::npos; });
}

// A point with no bone follows its mesh's own node.
std::vector<Influence> shownInfluences(const Model& model,
                                       const std::vector<std::uint32_t>& numbers) {
    std::vector<Influence> shown;
    for (const Surface& surface : model.surfaces) {
        std::vector<float> totals(surface.pointCount);
        for (const Influence& influence : surface.influences) {
            totals[influence.point] += influence.weight;
        }
        for (const Influence& influence : surface.influences) {
            shown.push_back({numbers[surface.firstPoint + influence.point], influence.bone,
                             influence.weight / totals[influence.point]});
        }
        for (std::uint32_t point = 0; point < surface.pointCount; ++point) {
            if (totals[point] == 0) {
                shown.push_back({numbers[surface.firstPoint + point],
                                 static_cast<std::uint32_t>(surface.node), 1});
            }
        }
        std::erase_if(shown, [](const Influence& one) { return one.point == kNotShown; });
    }
    return shown;
}

// The bone that moves the cheeks, or the one above it that is named for the head. 0 if there is
// none.
std::size_t headBone(const Model& model, const Portrait& portrait,
                     const std::vector<Influence>& influences, const Puppet& puppet) {
    const Vec3 nose{0, (portrait.mouth.y + portrait.leftEye.y) / 2, portrait.leftEye.z};
    std::vector<float> weights(model.nodes.size());
    for (const Influence& influence : influences) {
        const bool isNear =
            length(puppet.points[influence.point].place - nose) < 1.5F * portrait.leftEye.x;
        weights[influence.bone] += isNear ? influence.weight : 0;
    }
    const std::size_t heaviest = std::ranges::max_element(weights) - weights.begin();
    std::size_t head =
        std::ranges::count(model.surfaces, heaviest, &Surface::node) > 0 ? 0 : heaviest;
    for (std::size_t bone = heaviest; bone != 0; bone = model.nodes[bone].parent) {
        if (hasWord(model.nodes[bone].name, {"head", "頭"}) &&
            std::ranges::count(model.surfaces, bone, &Surface::node) == 0) {
            head = bone;
        }
    }
    return head;
}

// `isTop` holds for some bones. The result holds for them and for all below them.
template <typename Test>
std::vector<bool> branchesWhere(const Model& model, Test isTop) {
    std::vector<bool> inside(model.nodes.size());
    for (std::size_t bone = 1; bone < model.nodes.size(); ++bone) {
        inside[bone] = inside[model.nodes[bone].parent] || isTop(bone);
    }
    return inside;
}

void turnAllAboveTheChin(const Portrait& portrait, Puppet& puppet) {
    const float size = portrait.leftEye.y - portrait.mouth.y;
    puppet.headPivot = portrait.mouth - Vec3{0, 0, size};
    for (std::size_t index = 0; index < puppet.points.size(); ++index) {
        const float belowMouth = (portrait.mouth.y - puppet.points[index].place.y) / size;
        puppet.headShares[index] = std::clamp((1.4F - belowMouth) / 0.6F, 0.F, 1.F);
    }
}

void addEyes(const Model& model, const Portrait& portrait, const std::vector<Influence>& influences,
             const std::vector<bool>& inHead, Puppet& puppet) {
    const std::vector<bool> inEye = branchesWhere(model, [&](std::size_t bone) {
        const std::string& name = model.nodes[bone].name;
        return inHead[bone] && hasWord(name, {"eye", "目"}) &&
               !hasWord(name, {"lid", "brow", "lash", "patch", "wear"}) &&
               std::ranges::count(model.surfaces, bone, &Surface::node) == 0;
    });
    std::array<std::map<std::uint32_t, float>, 2> weightOfBone;
    std::array<std::map<std::uint32_t, float>, 2> shareOfPoint;
    for (const Influence& influence : influences) {
        if (inEye[influence.bone]) {
            const std::size_t side = puppet.points[influence.point].place.x > 0 ? 0 : 1;
            weightOfBone[side][influence.bone] += influence.weight;
            shareOfPoint[side][influence.point] += influence.weight;
        }
    }
    for (std::size_t side = 0; side < 2 && !weightOfBone[side].empty(); ++side) {
        const auto main = std::ranges::max_element(weightOfBone[side], {},
                                                   [](const auto& entry) { return entry.second; });
        Puppet::Eye& eye = puppet.eyes[side];
        eye.pivot = portrait.fromModel.point(model.nodes[main->first].place);
        eye.points.assign(shareOfPoint[side].begin(), shareOfPoint[side].end());
        const float travel = std::abs(portrait.leftEye.z - eye.pivot.z) / 2;
        eye.turnShare =
            kIrisTravel * portrait.leftEye.x / std::max(travel, kIrisTravel * portrait.leftEye.x);
    }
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

}  // namespace

Portrait portraitOf(const Model& model, const ModelStudy& study) {
    const auto scaledBy = [](float factor) { return Placement::scaled({factor, factor, factor}); };
    if (const std::optional<FacePlace>& face = study.place) {
        const float eyeHeight = std::max(face->eyeHeight, face->unit / 2);
        const Placement framing = scaledBy(1 / std::max(3.45F * face->unit, 1.9F * eyeHeight)) *
                                  Placement::moved({0, -eyeHeight, 0});
        return {framing * face->toFace, framing.origin,
                framing.point({face->unit, eyeHeight, face->eyeDepth}), true};
    }
    if (!model.geometry) {
        return {};
    }
    Vec3 low{HUGE_VALF, HUGE_VALF, HUGE_VALF};
    Vec3 high = low * -1;
    for (const Vec3& point : model.geometry->points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    }
    // A model is thinnest from front to back.
    const Vec3 extent = high - low;
    const bool hasZUp = extent.y < extent.z;
    Placement upright = hasZUp ? Placement{{{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}}} : Placement();
    if (upright.direction(meanFacing(model, *model.geometry)).z < -0.5F) {
        upright = Placement::scaled({1, -1, -1}) * upright;
    }
    const float size = std::max({extent.y, extent.z, 1.15F * extent.x, 1e-6F});
    return {scaledBy(1.9F / size) * upright * Placement::moved((low + high) * -0.5F)};
}

void addSkeleton(const Model& model, const Portrait& portrait,
                 const std::vector<std::uint32_t>& numbers, Puppet& puppet) {
    puppet.headShares.assign(puppet.points.size(), 0);
    if (!portrait.hasFace) {
        return;
    }
    const std::vector<Influence> influences = shownInfluences(model, numbers);
    const std::size_t head = headBone(model, portrait, influences, puppet);
    const Vec3 pivot = portrait.fromModel.point(model.nodes[head].place);
    if (head == 0 || !(length(pivot - portrait.mouth) < 1.2F)) {
        return turnAllAboveTheChin(portrait, puppet);
    }
    puppet.headPivot = pivot;
    const std::vector<bool> inHead =
        branchesWhere(model, [&](std::size_t bone) { return bone == head; });
    for (const Influence& influence : influences) {
        puppet.headShares[influence.point] += inHead[influence.bone] ? influence.weight : 0;
    }
    addEyes(model, portrait, influences, inHead, puppet);
}

}  // namespace facewire::picture
