#include "core/live/health/status/trace_history.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace facewire {
namespace {

constexpr double kMinute = 60;
constexpr double kLeastMeasured = 10;
constexpr double kLongestGap = 1;
constexpr double kFreshInput = 0.3;
constexpr float kLeastWink = 0.3F;
constexpr std::size_t kMaxFrames = 2000;

}  // namespace

void TraceHistory::add(const TraceFrame& frame) {
    const double now = frame.output.time;
    const bool afterGap = frames_.empty() || now - latest_.output.time > kLongestGap;
    const bool blinked = frame.output.blink.count > latest_.output.blink.count;
    latest_ = frame;
    if (afterGap) {
        frames_.clear();
        restartMeasuring();
    } else if (blinked) {
        blinkTimes_.push_back(now);
    }
    frames_.push_back(frame);
    while (now - frames_.front().output.time > kSeconds || frames_.size() > kMaxFrames) {
        frames_.pop_front();
    }
    while (!blinkTimes_.empty() && now - blinkTimes_.front() > kMinute) {
        blinkTimes_.pop_front();
    }
}

std::optional<FaceFrame> TraceHistory::latestInput() const {
    for (auto frame = frames_.rbegin();
         frame != frames_.rend() && latest_.output.time - frame->output.time < kFreshInput;
         ++frame) {
        if (frame->input) {
            return frame->input->tracked ? frame->input : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<IdleSettings::Side> TraceHistory::winkingSide() const {
    const Weights& weights = latest_.calibrated.weights;
    const float lead = weights[shape::EyeBlinkLeft] - weights[shape::EyeBlinkRight];
    if (!latest_.output.tracked || std::abs(lead) < kLeastWink) {
        return std::nullopt;
    }
    return lead > 0 ? IdleSettings::Side::Left : IdleSettings::Side::Right;
}

std::optional<double> TraceHistory::measuredBpm() const {
    const double watched = std::min(kMinute, latest_.output.time - measuringSince_);
    if (watched < kLeastMeasured) {
        return std::nullopt;
    }
    return static_cast<double>(blinkTimes_.size()) * kMinute / watched;
}

void TraceHistory::restartMeasuring() {
    blinkTimes_.clear();
    measuringSince_ = latest_.output.time;
}

double blinkIntervalDensity(double interval, double bpm, double cv) {
    if (interval <= 0) {
        return 0;
    }
    // Clockwork has no density, so it is drawn as a narrow peak.
    const double variance = std::log(1 + std::max(cv * cv, 1e-3));
    const double distance = std::log(interval * bpm / kMinute) + variance / 2;
    return std::exp(-distance * distance / (2 * variance)) /
           (interval * std::sqrt(2 * std::numbers::pi * variance));
}

}  // namespace facewire
