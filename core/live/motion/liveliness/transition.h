#pragma once

#include <cmath>
#include <optional>

#include "core/face/face.h"
#include "core/settings/settings.h"

namespace facewire {

// Passes a face through, and hides the jump when its source is replaced. It blends from what it
// last showed, so a switch in mid-blend is as smooth as any other.
class Transition {
public:
    // The next face comes from another source. A blend takes no more than `longest` seconds.
    void begin(double longest = HUGE_VAL) { requested_ = longest; }

    // The same source goes on after a dropout, so lids that close are a blink, and pass at once.
    void resume(double longest) {
        begin(longest);
        isResuming_ = true;
    }

    // The next face is shown as it is.
    void forget() { *this = {}; }

    const Face& apply(double now, const Face& source, const BlendSettings& settings);

    const Face& shown() const { return shown_; }

private:
    struct Channel {
        float from = 0;
        float offset = 0;
        float velocity = 0;
        float halfLife = 0;
    };

    void start(double longest, const Face& source, const BlendSettings& settings);
    float blended(std::size_t index, float source, float time) const;
    Face blend(double now, double seconds, const Face& source, const BlendSettings& settings);

    std::optional<double> time_;
    Face shown_;
    Face velocity_;
    std::optional<double> requested_;
    bool isResuming_ = false;

    bool blending_ = false;
    BlendSettings::Method method_ = BlendSettings::Method::Snap;
    double startedAt_ = 0;
    float duration_ = 0;
    float lidDuration_ = 0;
    std::array<Channel, kChannelCount> channels_;
};

}  // namespace facewire
