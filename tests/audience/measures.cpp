#include "tests/audience/measures.h"

#include <algorithm>
#include <complex>
#include <numbers>

#include "core/base/random.h"
#include "core/live/pipeline/render.h"

namespace facewire::test {
namespace {

constexpr std::size_t kLeadIn = 30;  // Rows. No delay that is tried is longer.
constexpr double kDelayStep = 0.25;
constexpr int kDelaySteps = 80;
constexpr double kTurn = 2 * std::numbers::pi;

std::vector<float> sumOf(const Track& track, const std::function<bool(std::size_t)>& counts) {
    std::vector<float> sums(track.size());
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        for (std::size_t row = 0; row < track.size() && counts(index); ++row) {
            sums[row] += track[row][index];
        }
    }
    return sums;
}

std::vector<float> jawOf(const Track& track) {
    return sumOf(track, [](std::size_t index) { return index == shape::JawOpen; });
}

std::complex<double> componentAt(const std::vector<float>& signal, double hertz) {
    std::complex<double> sum;
    for (std::size_t row = kLeadIn; row < signal.size(); ++row) {
        // Differences take out the slow movement, which would leak into the band.
        sum += std::polar(1., -kTurn * hertz * static_cast<double>(row) / kRenderRate) *
               static_cast<double>(signal[row] - signal[row - 1]);
    }
    return sum / hertz;
}

// Only what follows the real jaw counts, so that a sync's steps do not pass for speech.
double keptInBand(const std::vector<float>& real, const std::vector<float>& shown) {
    const double spacing = kRenderRate / static_cast<double>(real.size() - kLeadIn);
    std::array<double, kDelaySteps> shared{};
    double power = 0;
    for (auto bin = static_cast<int>(std::ceil(2 / spacing)); bin * spacing <= 5; ++bin) {
        const double hertz = bin * spacing;
        const std::complex<double> wanted = componentAt(real, hertz);
        const std::complex<double> cross = componentAt(shown, hertz) * std::conj(wanted);
        power += std::norm(wanted);
        for (int step = 0; step < kDelaySteps; ++step) {
            shared[step] +=
                (cross * std::polar(1., kTurn * hertz * step * kDelayStep / kRenderRate)).real();
        }
    }
    return std::ranges::max(shared) / power;
}

double rmsOver(std::size_t rows,
               const std::function<double(std::size_t row, std::size_t index)>& value) {
    double sum = 0;
    double count = 0;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        for (std::size_t row = kLeadIn; row < rows && !isLid(index); ++row) {
            const double one = value(row, index);
            sum += one * one;
            ++count;
        }
    }
    return std::sqrt(sum / count);
}

double roughnessOf(const Track& track) {
    return rmsOver(track.size(), [&](std::size_t row, std::size_t index) {
        return track[row][index] - 2 * track[row - 1][index] + track[row - 2][index];
    });
}

}  // namespace

SpeechFigures measureSpeech(const Track& real, const Track& shown) {
    SpeechFigures figures{keptInBand(jawOf(real), jawOf(shown)), 0, HUGE_VAL,
                          roughnessOf(shown) / roughnessOf(real)};
    for (int step = 0; step < kDelaySteps; ++step) {
        const double rows = step * kDelayStep;
        const auto whole = static_cast<std::size_t>(rows);
        const auto part = static_cast<float>(rows - std::floor(rows));
        const double error =
            100 * rmsOver(real.size(), [&](std::size_t row, std::size_t index) {
                return shown[row][index] -
                       std::lerp(real[row - whole][index], real[row - whole - 1][index], part);
            });
        if (error < figures.error) {
            figures.error = error;
            figures.delay = rows / kRenderRate;
        }
    }
    return figures;
}

std::vector<std::size_t> naturalBlinks(const Take& rows) {
    constexpr std::size_t kClosingRows = 9;
    constexpr std::size_t kOpeningRows = 15;
    std::vector<float> lids;
    for (const TakeRow& row : rows) {
        const Weights& face = row.frame.face.weights;
        lids.push_back(std::min(face[shape::EyeBlinkLeft], face[shape::EyeBlinkRight]));
    }
    std::vector<std::size_t> blinks;
    for (std::size_t row = kLeadIn; row + 2 * kOpeningRows < lids.size(); ++row) {
        const std::span<const float> closing(&lids[row - kClosingRows], kClosingRows);
        const std::span<const float> opening(&lids[row], kOpeningRows + 1);
        const float peak = lids[row];
        const float rest = std::ranges::min(closing);
        const Weights& face = rows[row].frame.face.weights;
        if (peak >= 0.5 && peak - rest >= 0.25 && peak > std::ranges::max(closing) &&
            peak >= std::ranges::max(opening.first(kClosingRows)) &&
            std::ranges::min(opening) < (peak + rest) / 2 &&
            std::abs(face[shape::EyeBlinkLeft] - face[shape::EyeBlinkRight]) < 0.15) {
            blinks.push_back(row);
        }
    }
    return blinks;
}

std::vector<float> lidOf(const Layout& layout, const Track& track) {
    return sumOf(track, [&](std::size_t index) {
        if (!layout.recipe) {
            return index == shape::EyeBlinkLeft;
        }
        const std::vector<Move>& moves = layout.recipe->moves;
        return index < moves.size() && moves[index].shares[part::LeftLid] &&
               moves[index].does <= Feature::Wink;
    });
}

void ShownBlinks::add(const std::vector<std::size_t>& blinks, const std::vector<float>& lid) {
    constexpr std::size_t kRowsBefore = 6;
    constexpr std::size_t kRowsAfter = 30;
    for (const std::size_t row : blinks) {
        const std::span<const float> rows(&lid[row - kRowsBefore], kRowsBefore + kRowsAfter);
        ++count;
        shut += std::ranges::max(rows) > 0.85 ? 1 : 0;
        seconds +=
            static_cast<double>(std::ranges::count_if(rows, [](float one) { return one > 0.5; })) /
            kRenderRate;
    }
}

Take stalled(Take take, double shortest, double longest, bool isRegular) {
    Random random(1);
    double start = take.front().time + 1;
    double end = start + longest;
    for (TakeRow& row : take) {
        while (row.time >= end) {
            start = isRegular ? start + 0.5 : end + random.uniform(0.05, 0.9);
            end = start + (isRegular ? longest : random.uniform(shortest, longest));
        }
        if (row.time >= start) {
            row.time = end;
        }
    }
    return take;
}

float largestExtraStep(const Take& shown, const Take& clean, std::size_t shape) {
    constexpr std::size_t kRowsLate = 20;
    const auto step = [shape](const Take& take, std::size_t row) {
        return std::abs(take[row].frame.face.weights[shape] -
                        take[row - 1].frame.face.weights[shape]);
    };
    float largest = 0;
    for (std::size_t row = kLeadIn; row + 1 < std::min(shown.size(), clean.size()); ++row) {
        float usual = 0;
        for (std::size_t other = row - kRowsLate; other <= row + 1; ++other) {
            usual = std::max(usual, step(clean, other));
        }
        largest = std::max(largest, step(shown, row) - usual);
    }
    return largest;
}

}  // namespace facewire::test
