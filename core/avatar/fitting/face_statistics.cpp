#include "core/avatar/fitting/face_statistics.h"

#include <algorithm>

namespace facewire {

Weights quantile(std::span<const Weights> faces, double fraction) {
    const auto rank = static_cast<std::size_t>(fraction * static_cast<double>(faces.size() - 1));
    std::vector<float> values(faces.size());
    Weights result{};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        std::ranges::transform(faces, values.begin(),
                               [index](const Weights& face) { return face[index]; });
        std::nth_element(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(rank),
                         values.end());
        result[index] = values[rank];
    }
    return result;
}

Faces withRestAndRangeRemoved(std::span<const Weights> faces) {
    constexpr float kMaxGain = 2.5F;
    const Weights rest = quantile(faces, 0.2);
    const Weights peak = quantile(faces, 0.99);
    Faces result(faces.begin(), faces.end());
    for (Weights& face : result) {
        for (std::size_t index = 0; index < kShapeCount; ++index) {
            const float range = std::max(peak[index] - rest[index], 1 / kMaxGain);
            face[index] = std::clamp((face[index] - rest[index]) / range, 0.F, 1.F);
        }
    }
    return result;
}

}  // namespace facewire
