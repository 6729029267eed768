#pragma once

#include <array>
#include <cmath>
#include <optional>

#include "core/face/face.h"

namespace facewire {

// Wi-Fi holds frames back and then delivers them all at once. This plays them out evenly. It never
// adds delay in advance: a stall leaves a backlog, which covers the next stall, and whatever part
// of it has not been needed for a while is played off a little faster.
class FramePacer {
public:
    static constexpr double kLongestDelay = 0.3;

    // False if the frame is to be used now, as each is on a clean link. Otherwise it is kept.
    bool keeps(double now, const FaceFrame& frame);

    // A frame from the backlog, if one is due. It may lie between two that were kept.
    std::optional<FaceFrame> take(double now);

    // When take() will next give one. Nothing without a backlog.
    std::optional<double> nextDue() const;

    void clear();

    // The most that frames were delayed in the last second or two.
    double delay(double now) const { return mostBacklog_.greatest(now) * period_; }

private:
    // The greatest of the values in this span of time and the one before.
    class Recent {
    public:
        explicit Recent(double seconds) : seconds_(seconds) {}
        void add(double now, double value);
        double greatest(double now) const;

    private:
        double seconds_;
        double since_ = -HUGE_VAL;
        std::array<double, 2> greatest_{};
    };

    static constexpr std::size_t kCapacity = 64;

    void learnPeriod(double wait);
    void dropOldest();
    double backlog() const { return static_cast<double>(count_) - position_; }
    const FaceFrame& frameAt(std::size_t index) const {
        return frames_[(first_ + index) % kCapacity];
    }

    double arrivedAt_ = -HUGE_VAL;
    double period_ = 1. / 60;
    double lateness_ = 0;
    double framesLearnt_ = 20;
    double bunchSeconds_ = 0;  // What the frames that have just come together would take to play.
    bool isPassingOldFrames_ = false;

    // The frame last played, and then `count_` that wait.
    std::array<FaceFrame, kCapacity> frames_;
    std::size_t first_ = 0;
    std::size_t count_ = 0;
    double position_ = 0;  // From the first towards the second, 0..1.
    double playedAt_ = -HUGE_VAL;
    Recent longestWait_{1};
    Recent mostBacklog_{1};
    Recent leastBacklogNegated_{3};
};

}  // namespace facewire
