#include "core/avatar/making/field.h"

namespace facewire::making {

Field scaledBy(Field field, float factor) {
    for (Vec3& offset : field) {
        offset = offset * factor;
    }
    return field;
}

Field sumOf(Field field, const Field& added, float weight) {
    field.resize(std::max(field.size(), added.size()));
    for (std::size_t point = 0; point < added.size(); ++point) {
        field[point] += added[point] * weight;
    }
    return field;
}

float longestIn(const Field& field) {
    float longest = 0;
    for (const Vec3& offset : field) {
        longest = std::max(longest, dot(offset, offset));
    }
    return std::sqrt(longest);
}

}  // namespace facewire::making
