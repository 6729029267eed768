#pragma once

#include <deque>
#include <optional>

#include "core/live/health/status/bridge_status.h"
#include "core/settings/settings.h"

namespace facewire {

// The bridge's last seconds, for plots, and the blinks of its last minute.
class TraceHistory {
public:
    static constexpr double kSeconds = 8;

    void add(const TraceFrame& frame);

    const std::deque<TraceFrame>& frames() const { return frames_; }

    // The neutral face before the first frame.
    const TraceFrame& latest() const { return latest_; }

    // What the phone last said, if that was a moment ago and it saw a face.
    std::optional<FaceFrame> latestInput() const;

    // The side whose eye alone the performer holds shut just now.
    std::optional<IdleSettings::Side> winkingSide() const;

    const std::deque<double>& blinkTimes() const { return blinkTimes_; }

    // Nothing until enough time has been watched.
    std::optional<double> measuredBpm() const;

    // For when the aim has changed, and earlier blinks say nothing about it.
    void restartMeasuring();

private:
    std::deque<TraceFrame> frames_;
    TraceFrame latest_;
    std::deque<double> blinkTimes_;
    double measuringSince_ = 0;
};

// The log-normal law of the time between blinks, before its bounds.
double blinkIntervalDensity(double interval, double bpm, double cv);

}  // namespace facewire
