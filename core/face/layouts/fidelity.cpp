#include "core/face/layouts/fidelity.h"

#include <cmath>

#include "core/face/layouts/encoder.h"

namespace facewire {

double rmsError(std::span<const Weights> faces,
                const std::function<Weights(const Weights&)>& code) {
    double sum = 0;
    for (const Weights& face : faces) {
        const Weights coded = code(face);
        for (std::size_t index = 0; index < kShapeCount; ++index) {
            const double difference = coded[index] - face[index];
            sum += difference * difference;
        }
    }
    const auto count = static_cast<double>(faces.size() * kShapeCount);
    return faces.empty() ? 0 : 100 * std::sqrt(sum / count);
}

double rmsError(std::span<const Weights> faces, const Layout& layout) {
    const Encoder encoder(layout);
    return rmsError(faces,
                    [&](const Weights& face) { return decode(layout, encoder.nearest(face)); });
}

}  // namespace facewire
