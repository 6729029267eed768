#pragma once

#include <optional>
#include <string_view>

#include "core/face/face.h"
#include "core/face/layouts/native_keys.h"

// Unified Expressions, the names that VRChat's native face and VRCFaceTracking share.
namespace facewire {

// A face beside its mirror image, so that one formula serves both sides. Each has VRCFaceTracking's
// default corrections: lips close no further than the jaw opens, and a raised lip is not sucked in.
struct BothSides {
    explicit BothSides(const Face& face);
    Face left;
    Face right;
};

// The formula of a value that is one of ARKit's shapes.
template <std::size_t Shape>
float just(const Face& face) {
    return face.weights[Shape];
}

// One named value, computed from ARKit's shapes and the angles.
struct UnifiedExpression {
    enum class Side { Left, Right, Mean, Larger };
    enum class Group { Face, Gaze, Lids };
    using Formula = float (*)(const Face&);

    Formula ofLeft;
    Side side;
    Group group = Group::Face;
    Formula minus = nullptr;
    Side minusSide = Side::Mean;

    // In -1..1.
    float of(const BothSides& face) const;
};

// By a key such as "MouthCornerPullLeft", or a mix such as "SmileFrown" or "Head/Yaw". Nothing if
// the name is unknown, or if a phone cannot see it.
std::optional<UnifiedExpression> findExpression(std::string_view name);

}  // namespace facewire
