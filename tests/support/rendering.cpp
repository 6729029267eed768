#include "tests/support/rendering.h"

#include "core/live/pipeline/render.h"
#include "core/settings/catalogue.h"
#include "tests/support/paths.h"

namespace facewire::test {

Setup setupWith(const std::vector<std::string>& assignments) {
    const TempDir empty;
    const Configuration configuration(empty.path(), parseAssignments(assignments));
    Warnings warnings;
    return SetupLoader().load(configuration, configuration.settings().avatar.layout, warnings);
}

Take rendered(const Take& take, const Setup& setup, std::optional<double> viewerSyncRate,
              std::uint64_t seed) {
    Take result;
    std::size_t next = 0;
    renderTake([&] { return next < take.size() ? std::optional(take[next++]) : std::nullopt; },
               setup, seed, viewerSyncRate, [&](const TakeRow& row) { result.push_back(row); });
    return result;
}

Take makeTake(double seconds, double rate, const std::function<FaceFrame(double time)>& frameAt) {
    Take take;
    for (int frame = 0; frame <= seconds * rate; ++frame) {
        take.push_back({frame / rate, frameAt(frame / rate), std::nullopt});
    }
    return take;
}

Take lostTake(double seconds, std::optional<bool> speaking) {
    return {{0, {{}, false}, speaking}, {seconds, {{}, false}, speaking}};
}

std::vector<double> blinkTimes(const Take& take) {
    std::vector<double> times;
    bool wasShut = false;
    for (const TakeRow& row : take) {
        const bool isShut = row.frame.face.weights[shape::EyeBlinkLeft] > 0.5;
        if (isShut && !wasShut) {
            times.push_back(row.time);
        }
        wasShut = isShut;
    }
    return times;
}

}  // namespace facewire::test
