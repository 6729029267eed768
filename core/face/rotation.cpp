#include "core/face/rotation.h"

#include <algorithm>
#include <cmath>

#include "core/face/face.h"

namespace facewire {

Quaternion operator*(const Quaternion& parent, const Quaternion& child) {
    const auto& [x, y, z, w] = parent;
    return {w * child.x + x * child.w + y * child.z - z * child.y,
            w * child.y - x * child.z + y * child.w + z * child.x,
            w * child.z + x * child.y - y * child.x + z * child.w,
            w * child.w - x * child.x - y * child.y - z * child.z};
}

Quaternion quaternionOf(const Turn& degrees) {
    const double x = degrees.pitch / kDegreesPerRadian<double> / 2;
    const double y = degrees.yaw / kDegreesPerRadian<double> / 2;
    const double z = degrees.roll / kDegreesPerRadian<double> / 2;
    return Quaternion{0, std::sin(y), 0, std::cos(y)} * Quaternion{std::sin(x), 0, 0, std::cos(x)} *
           Quaternion{0, 0, std::sin(z), std::cos(z)};
}

Turn turnOf(const Quaternion& q) {
    const auto& [x, y, z, w] = q;
    const double square = x * x + y * y + z * z + w * w;
    const auto degrees = [](double radians) {
        return static_cast<float>(radians * kDegreesPerRadian<double>);
    };
    return {degrees(std::asin(std::clamp(2 * (w * x - y * z) / square, -1., 1.))),
            degrees(std::atan2(2 * (w * y + x * z), square - 2 * (x * x + y * y))),
            degrees(std::atan2(2 * (w * z + x * y), square - 2 * (x * x + z * z)))};
}

}  // namespace facewire
