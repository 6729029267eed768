#pragma once

namespace facewire {

// As Unity has it, in the order of VMC's arguments. Its axes turn as a Face's angles do.
struct Quaternion {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;

    bool operator==(const Quaternion&) const = default;
};

Quaternion operator*(const Quaternion& parent, const Quaternion& child);

// The turn that undoes it.
constexpr Quaternion inverse(const Quaternion& q) {
    return {-q.x, -q.y, -q.z, q.w};
}

struct Turn {
    float pitch = 0;
    float yaw = 0;
    float roll = 0;
};

Quaternion quaternionOf(const Turn& degrees);

// The quaternion may have any length but 0.
Turn turnOf(const Quaternion& q);

}  // namespace facewire
