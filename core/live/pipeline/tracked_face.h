#pragma once

#include "core/live/pipeline/live_face.h"

namespace facewire {

// The one place where two trackers make one face. The second gives the mouth and the first the
// rest, and each gives whatever the other lacks or has lost.
class TrackedFace {
public:
    // The channels that each gives. None is in both.
    struct Shares {
        Channels ofFirst;
        Channels ofSecond;

        Channels both() const { return ofFirst | ofSecond; }
        bool operator==(const Shares&) const = default;
    };

    explicit TrackedFace(const Settings& settings) : first_(settings), second_(settings) {}

    void configure(const Settings& settings);

    LiveFace& first() { return first_; }
    const LiveFace& first() const { return first_; }
    LiveFace& second() { return second_; }
    const LiveFace& second() const { return second_; }

    Shares sharesAt(double now) const;

    // The one that gives a channel, or else the first.
    const LiveFace& giverOf(std::size_t channel, const Shares& shares) const {
        return shares.ofSecond[channel] ? second_ : first_;
    }

    // What neither gives is 0.
    Face at(double now, const Shares& shares) const;
    Face calibrated(double now) const;
    CalibrationEffect calibrationEffect(const Shares& shares) const;

    // The first tracker's frame with the second's last, as they came: for calibrating and
    // recording.
    FaceFrame together(double now, const FaceFrame& ofFirst) const;

private:
    Shares share(const Channels& first, const Channels& second) const;

    LiveFace first_;
    LiveFace second_;
};

// The channels of the parts of the face of which none is `tracked`. The idle face shows there.
Channels idleChannels(const Channels& tracked);

}  // namespace facewire
