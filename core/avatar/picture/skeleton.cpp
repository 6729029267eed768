#include "core/avatar/picture/skeleton.h"

#include <algorithm>

#include "core/avatar/read/models/bones.h"

namespace facewire::picture {
namespace {

// The farthest that an iris goes, in the distance of an eye from the middle, at a gaze of 30°.
constexpr float kIrisTravel = 0.22F;

std::vector<Influence> shownInfluences(const Model& model,
                                       const std::vector<std::uint32_t>& numbers) {
    std::vector<Influence> shown = influencesOf(model);
    for (Influence& influence : shown) {
        influence.point = numbers[influence.point];
    }
    std::erase_if(shown, [](const Influence& one) { return one.point == kNotShown; });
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
    std::size_t head = !isBone(model, heaviest) ? 0 : heaviest;
    for (std::size_t bone = heaviest; bone != 0; bone = model.nodes[bone].parent) {
        if (isBoneNamedForHead(model, bone)) {
            head = bone;
        }
    }
    return head;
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
    const std::vector<bool> inEye = branchesWhere(
        model, [&](std::size_t bone) { return inHead[bone] && isBoneNamedForEye(model, bone); });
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

}  // namespace

void addSkeleton(const Model& model, const Portrait& portrait,
                 const std::vector<std::uint32_t>& numbers, Puppet& puppet) {
    puppet.headShares.assign(puppet.points.size(), 0);
    if (!portrait.showsHead()) {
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
