#include "tests/support/liveliness_measures.h"

#include <algorithm>
#include <cmath>

#include "core/face/shape_bounds.h"
#include "tests/support/sample_takes.h"

namespace facewire::test {
namespace {

const std::vector<Take>& allTakes() {
    static const std::vector<Take> takes = [] {
        std::vector<Take> all;
        for (const char source : kSampleSources) {
            for (Take& take : sampleTakesOf(source)) {
                all.push_back(std::move(take));
            }
        }
        return all;
    }();
    return takes;
}

float at(const Take& take, std::size_t row, std::size_t channel) {
    return take[std::min(row, take.size() - 1)].frame.face.channel(channel);
}

float step(const Take& take, std::size_t row, std::size_t channel) {
    return at(take, row, channel) - at(take, row - 1, channel);
}

float kick(const Take& take, std::size_t row, std::size_t channel) {
    return step(take, row, channel) - step(take, row - 1, channel);
}

double jitter(const Take& take, std::size_t firstChannel, std::size_t endChannel) {
    double sum = 0;
    for (std::size_t row = 2; row < take.size(); ++row) {
        for (std::size_t channel = firstChannel; channel < endChannel; ++channel) {
            sum += std::pow(kick(take, row, channel), 2);
        }
    }
    return std::sqrt(sum / static_cast<double>(take.size()));
}

// The shift, in tenths of a frame, that fits best.
double delay(const Take& raw, const Take& smooth, std::size_t channel) {
    std::vector<double> errors;
    for (std::size_t tenths = 0; tenths < 50; ++tenths) {
        double& error = errors.emplace_back(0);
        for (std::size_t row = 5; row < raw.size(); ++row) {
            const std::size_t whole = row - tenths / 10;
            const float shifted = std::lerp(at(raw, whole, channel), at(raw, whole - 1, channel),
                                            static_cast<float>(tenths % 10) / 10);
            error += std::pow(shifted - at(smooth, row, channel), 2);
        }
    }
    return static_cast<double>(std::min_element(errors.begin(), errors.end()) - errors.begin()) /
           10;
}

struct Closure {
    std::size_t begin;
    std::size_t end;
};

float peak(const Take& take, Closure rows) {
    float highest = 0;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        highest = std::max(highest, at(take, row, shape::EyeBlinkLeft));
    }
    return highest;
}

// The runs of rows in which the left lid is past 0.6, and at some time past 0.7.
std::vector<Closure> blinksOf(const Take& take) {
    std::vector<Closure> blinks;
    for (std::size_t row = 0, begin = 0; row < take.size(); ++row) {
        if (at(take, row, shape::EyeBlinkLeft) <= 0.6) {
            if (peak(take, {begin, row}) > 0.7) {
                blinks.push_back({begin, row});
            }
            begin = row + 1;
        }
    }
    return blinks;
}

double rowsShut(const Take& take) {
    return static_cast<double>(std::count_if(take.begin(), take.end(), [](const TakeRow& row) {
        return row.frame.face.weights[shape::EyeBlinkLeft] > 0.6;
    }));
}

Take withGap(Take take, double from, double length, bool marked) {
    const auto isCut = [&](const TakeRow& row) {
        return row.time >= from && row.time < from + length;
    };
    for (TakeRow& row : take) {
        row.frame.tracked = row.frame.tracked && !isCut(row);
    }
    if (!marked) {
        std::erase_if(take, isCut);
    }
    return take;
}

void addGap(const Take& real, const Take& cut, double from, GapFigures& figures) {
    double squares = 0;
    double count = 0;
    float largestKick = 0;
    for (std::size_t row = 2; row < real.size(); ++row) {
        for (std::size_t channel = 0; channel < kChannelCount && real[row].time >= from;
             ++channel) {
            const double extra =
                std::abs(step(cut, row, channel)) - std::abs(step(real, row, channel));
            if (channel >= kShapeCount) {
                figures.worstExtraTurn = std::max(figures.worstExtraTurn, extra);
            } else if (!movesInABlink(channel)) {
                figures.worstExtraStep = std::max(figures.worstExtraStep, extra);
                largestKick = std::max(largestKick, std::abs(kick(cut, row, channel)) -
                                                        std::abs(kick(real, row, channel)));
                squares += std::pow(at(cut, row, channel) - at(real, row, channel), 2);
                ++count;
            }
        }
    }
    ++figures.gaps;
    figures.meanKick += (largestKick - figures.meanKick) / figures.gaps;
    figures.error += (std::sqrt(squares / count) - figures.error) / figures.gaps;
}

}  // namespace

SmoothingFigures measureSmoothing(const std::vector<std::string>& settings) {
    const Setup setup = setupWith(settings);
    const Setup unfiltered = setupWith(kUnfiltered);
    const Take neutral = sampleTake("a_neutral");
    const Take calm = rendered(neutral, setup);
    const Take speech = allSampleTalk();
    SmoothingFigures figures{
        jitter(calm, 0, kShapeCount) / jitter(neutral, 0, kShapeCount),
        jitter(calm, kShapeCount, kFirstGazeChannel) /
            jitter(neutral, kShapeCount, kFirstGazeChannel),
        delay(rendered(speech, unfiltered), rendered(speech, setup), shape::JawOpen), 1};
    for (const Take& take : allTakes()) {
        const Take raw = rendered(take, unfiltered);
        const Take smooth = rendered(take, setup);
        for (const Closure blink : blinksOf(raw)) {
            const double kept = peak(smooth, {blink.begin, blink.end + 3}) / peak(raw, blink);
            figures.blinkDepthKept = std::min(figures.blinkDepthKept, kept);
        }
    }
    return figures;
}

GapFigures measureGaps(const std::vector<double>& lengths,
                       const std::vector<std::string>& settings) {
    constexpr double kLeadIn = 1.5;
    constexpr double kLeadOut = 0.5;
    const Setup setup = setupWith(settings);
    GapFigures figures;
    for (const Take& take : allTakes()) {
        double from = kLeadIn;
        for (std::size_t turn = 0; from + lengths.back() + kLeadOut < take.back().time; ++turn) {
            const double length = lengths[turn / 2 % lengths.size()];
            Take part;
            std::copy_if(
                take.begin(), take.end(), std::back_inserter(part), [&](const TakeRow& row) {
                    return row.time >= from - kLeadIn && row.time <= from + length + kLeadOut;
                });
            addGap(rendered(part, setup),
                   rendered(withGap(part, from, length, turn % 2 == 0), setup), from, figures);
            from += 0.83;
        }
    }
    return figures;
}

BlinkFigures measureSyncedBlinks(double syncRate, const std::vector<std::string>& settings) {
    const Setup setup = setupWith(settings);
    const Setup unfiltered = setupWith(kUnfiltered);
    const auto rowsBetweenSyncs = static_cast<std::size_t>(60 / syncRate);
    BlinkFigures figures;
    for (const Take& whole : allTakes()) {
        for (std::size_t phase = 0; phase < rowsBetweenSyncs; phase += 2) {
            const Take take(whole.begin() + static_cast<std::ptrdiff_t>(phase), whole.end());
            const Take real = rendered(take, unfiltered);
            const Take seen = rendered(take, setup, syncRate);
            for (const Closure blink : blinksOf(real)) {
                ++figures.blinks;
                figures.seen +=
                    peak(seen, {blink.begin, blink.end + rowsBetweenSyncs + 6}) > 0.6 ? 1 : 0;
            }
            figures.extraSeconds += (rowsShut(seen) - rowsShut(real)) / 60;
        }
    }
    figures.seen /= figures.blinks;
    figures.extraSeconds /= figures.blinks;
    return figures;
}

}  // namespace facewire::test
