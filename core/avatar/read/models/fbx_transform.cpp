#include "core/avatar/read/models/fbx_transform.h"

#include <algorithm>
#include <numbers>

namespace facewire {
namespace {

// By the value of RotationOrder. The first axis is turned about first.
constexpr std::array<std::string_view, 6> kAxisOrders{"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};

Placement turnedByDegrees(const Vec3& angles, std::string_view order = kAxisOrders.front()) {
    Placement whole;
    for (const char name : order) {
        const Vec3 axis = Placement().axes.at(name - 'x');
        const float half = dot(angles, axis) * std::numbers::pi_v<float> / 360;
        whole = Placement::turned(axis * std::sin(half), std::cos(half)) * whole;
    }
    return whole;
}

Vec3 valueOf(const FbxProperties& node, std::string_view name, float usual = 0) {
    const auto found = node.find(name);
    return found == node.end() ? Vec3{usual, usual, usual} : found->second;
}

// A node keeps its order and its pre- and post-rotation even while they are switched off.
Placement rotationOf(const FbxProperties& node) {
    const Vec3 angles = valueOf(node, "Lcl Rotation");
    if (valueOf(node, "RotationActive").x == 0 ||
        valueOf(node, "RotationSpaceForLimitOnly").x != 0) {
        return turnedByDegrees(angles);
    }
    const float order = valueOf(node, "RotationOrder").x;
    const bool isEuler = order >= 0 && order < kAxisOrders.size();
    return turnedByDegrees(valueOf(node, "PreRotation")) *
           turnedByDegrees(angles, kAxisOrders.at(isEuler ? static_cast<std::size_t>(order) : 0)) *
           turnedByDegrees(valueOf(node, "PostRotation") * -1, "zyx");
}

}  // namespace

bool placesFbxNode(std::string_view property) {
    constexpr std::array<std::string_view, 15> kPlacing{
        "Lcl Translation",      "Lcl Rotation",      "Lcl Scaling",     "PreRotation",
        "PostRotation",         "RotationOrder",     "RotationActive",  "RotationSpaceForLimitOnly",
        "RotationOffset",       "RotationPivot",     "ScalingOffset",   "ScalingPivot",
        "GeometricTranslation", "GeometricRotation", "GeometricScaling"};
    return std::ranges::count(kPlacing, property) > 0;
}

FbxTransform fbxTransformOf(const FbxProperties& node) {
    const Vec3 pivot = valueOf(node, "RotationPivot");
    const Vec3 scalingPivot = valueOf(node, "ScalingPivot");
    const Placement fromPivot = Placement::moved(pivot * -1);
    const Placement scaling = Placement::moved(valueOf(node, "ScalingOffset") + scalingPivot) *
                              Placement::scaled(valueOf(node, "Lcl Scaling", 1)) *
                              Placement::moved(scalingPivot * -1);
    const Vec3 origin = valueOf(node, "Lcl Translation") + valueOf(node, "RotationOffset") + pivot;
    return {
        Placement::moved(origin) * rotationOf(node) * fromPivot * scaling * Placement::moved(pivot),
        fromPivot,
        fromPivot * Placement::moved(valueOf(node, "GeometricTranslation")) *
            turnedByDegrees(valueOf(node, "GeometricRotation")) *
            Placement::scaled(valueOf(node, "GeometricScaling", 1))};
}

}  // namespace facewire
