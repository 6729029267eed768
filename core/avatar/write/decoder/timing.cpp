#include "core/avatar/write/decoder/timing.h"

#include <array>
#include <cmath>

#include <fmt/format.h>

namespace facewire::avatar {
namespace {

// Unity keeps time in a float, which has steps of 2 ms after five hours. Starting again every few
// minutes keeps them under 0.02 ms.
constexpr float kRestartSeconds = 200;
constexpr float kClockSeconds = 256;

// The frame rates at which a rate is exact. Between them it is interpolated.
constexpr std::array kFrameRates{240, 144, 90, 60, 45, 30, 20, 12, 5};
constexpr double kUsualFrameSeconds = 1.0 / 60;

std::string clockOf(const std::string& owner) {
    return internal(owner + "Clock");
}

AnimatorMotion ratesClip(std::string name, const std::vector<Rate>& rates, double frameSeconds) {
    Clip clip{std::move(name), {}};
    for (const Rate& rate : rates) {
        const double step = rate.seconds > 0 ? -std::expm1(-frameSeconds / rate.seconds) : 1;
        // Rounded, so that no maths library's last digit changes the package.
        clip.curves.push_back(
            parameterCurve(rate.parameter, static_cast<float>(std::round(step * 1e5) / 1e5)));
    }
    return play(std::move(clip));
}

AnimatorMotion rateTable(const std::string& owner, const std::string& frameTime,
                         const std::vector<Rate>& rates) {
    // A negative frame time is the clock's restart.
    std::vector<AnimatorMotion> rows{
        at(-1, ratesClip(owner + " Rates at Restart", rates, kUsualFrameSeconds)),
        at(0, ratesClip(owner + " Rates when Paused", rates, 0))};
    for (const int fps : kFrameRates) {
        const double seconds = 1.0 / fps;
        rows.push_back(
            at(static_cast<float>(seconds),
               ratesClip(fmt::format("{} Rates at {} fps", owner, fps), rates, seconds)));
    }
    return tree1D("Rates", frameTime, std::move(rows));
}

}  // namespace

Layer clockLayer(const std::string& owner) {
    Curve seconds = parameterCurve(clockOf(owner), 0);
    seconds.keys.push_back({kClockSeconds, kClockSeconds});
    State run{"Run", play({owner + " Clock", {seconds}})};
    run.transitions = {{"Run", {greater(clockOf(owner), kRestartSeconds)}}};
    run.driver = optimiserGuard();
    return {fmt::format("Facewire {} Clock", owner), {run}};
}

Layer timingLayer(const std::string& owner, const std::vector<Rate>& rates,
                  std::vector<AnimatorMotion> moreTerms) {
    // What a clip writes is read a frame later, so `lastClock` trails the clock by one frame.
    const std::string lastClock = internal(owner + "LastClock");
    const std::string frameTime = internal(owner + "FrameTime");
    std::vector<AnimatorMotion> terms = std::move(moreTerms);
    terms.push_back(weighed(clockOf(owner),
                            play({owner + " Add Clock",
                                  {parameterCurve(frameTime, 1), parameterCurve(lastClock, 1)}})));
    terms.push_back(weighed(
        lastClock, play({owner + " Subtract Last Clock", {parameterCurve(frameTime, -1)}})));
    terms.push_back(weighed(kOne, rateTable(owner, frameTime, rates)));
    return {fmt::format("Facewire {} Timing", owner),
            {{"Timing (WD On)", sumTree(owner + " Timing", std::move(terms))}}};
}

AnimatorMotion smoothingStep(const std::string& name, const Rate& rate, AnimatorMotion current,
                             AnimatorMotion target) {
    return tree1D(name, rate.parameter, {at(0, std::move(current)), at(1, std::move(target))});
}

}  // namespace facewire::avatar
