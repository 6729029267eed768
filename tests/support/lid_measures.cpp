#include "tests/support/lid_measures.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/live/in/takes/take_reader.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

constexpr float kFullyShut = 0.95F;
constexpr double kAroundABlink = 0.15;

float meanLid(const TakeRow& row) {
    const Weights& face = row.frame.face.weights;
    return (face[shape::EyeBlinkLeft] + face[shape::EyeBlinkRight]) / 2;
}

float moreOpenLid(const TakeRow& row) {
    const Weights& face = row.frame.face.weights;
    return std::min(face[shape::EyeBlinkLeft], face[shape::EyeBlinkRight]);
}

bool showsShutEyes(const TakeRow& row) {
    return row.frame.tracked && moreOpenLid(row) > kFullyShut;
}

std::span<const TakeRow> rowsBetween(const Take& take, double from, double to) {
    return {std::ranges::lower_bound(take, from, {}, &TakeRow::time),
            std::ranges::upper_bound(take, to, {}, &TakeRow::time)};
}

// Both lids fall and come back within 0.4 s.
bool isPeakOfABlink(const Take& take, const TakeRow& row) {
    const auto before = rowsBetween(take, row.time - kAroundABlink, row.time - 1e-6);
    const auto after = rowsBetween(take, row.time, row.time + 0.25);
    const auto around = rowsBetween(take, row.time - kAroundABlink, row.time + kAroundABlink);
    const auto isUnlikeABlink = [](const TakeRow& one) {
        return !one.frame.tracked || 2 * (meanLid(one) - moreOpenLid(one)) > 0.35;
    };
    if (before.empty() || std::ranges::any_of(around, isUnlikeABlink)) {
        return false;
    }
    const float peak = meanLid(row);
    const float rest = meanLid(*std::ranges::min_element(before, {}, meanLid));
    return peak >= 0.45 && peak - rest >= 0.24 &&
           &*std::ranges::max_element(around, {}, meanLid) == &row &&
           meanLid(*std::ranges::min_element(after, {}, meanLid)) < (peak + rest) / 2;
}

float dipIn(std::span<const TakeRow> rows) {
    float dip = 0;
    for (const TakeRow& row : rows) {
        dip = std::max(dip, row.frame.face.weights[shape::EyeLookDownLeft] -
                                rows.front().frame.face.weights[shape::EyeLookDownLeft]);
    }
    return dip;
}

}  // namespace

std::vector<double> labelledBlinks(const Take& take) {
    std::vector<double> times;
    for (const TakeRow& row : take) {
        if (isPeakOfABlink(take, row)) {
            times.push_back(row.time);
        }
    }
    return times;
}

Take asOtherTracker(const Take& take, double rate, float size) {
    const double start = take.front().time;
    Take other = makeTake(take.back().time - start, rate, [&](double time) {
        const auto late = std::min(std::ranges::upper_bound(take, start + time, {}, &TakeRow::time),
                                   take.end() - 1);
        const TakeRow& early = *(late - 1);
        const double share = (start + time - early.time) / std::max(1e-6, late->time - early.time);
        FaceFrame frame = early.frame;
        for (std::size_t index = 0; index < kChannelCount && late->frame.tracked; ++index) {
            float& value = frame.face.channel(index);
            value = std::lerp(value, late->frame.face.channel(index), static_cast<float>(share)) *
                    (isLid(index) ? size : 1);
        }
        return frame;
    });
    for (TakeRow& row : other) {
        row.time += start;
    }
    return other;
}

void LidFigures::add(const Take& recording, const Take& shown) {
    const std::vector<double> labelled = labelledBlinks(recording);
    for (const double time : labelled) {
        const auto rows = rowsBetween(shown, time - kAroundABlink, time + kAroundABlink);
        ++blinks;
        dipSum += dipIn(rows);
        if (const auto first = std::ranges::find_if(rows, showsShutEyes); first != rows.end()) {
            ++shut;
            delaySum += first->time - time;
        }
    }
    for (std::size_t row = 1; row < shown.size(); ++row) {
        const double time = shown[row].time;
        const auto isNear = [time](double blink) { return std::abs(blink - time) < 0.2; };
        const auto isReallyShut = [](const TakeRow& one) { return moreOpenLid(one) > 0.7; };
        if (showsShutEyes(shown[row]) && !showsShutEyes(shown[row - 1]) &&
            std::ranges::none_of(labelled, isNear) &&
            std::ranges::none_of(rowsBetween(recording, time - 0.1, time + 0.3), isReallyShut)) {
            ++falseBlinks;
        }
    }
}

std::vector<std::pair<std::string, Take>> phoneRecordings() {
    std::vector<std::pair<std::string, Take>> all;
    for (const char* folder : {"takes/", "talk/"}) {
        for (const std::string& name : listedSamples(folder)) {
            all.emplace_back(name.substr(name.find('/') + 1, 1), readTake(sample(name)));
        }
    }
    // The two captures have no times of their own.
    const std::vector<std::vector<Weights>> people = samplePeople();
    for (std::size_t person = kSampleSources.size(); person < people.size(); ++person) {
        Take take;
        for (const Weights& face : people[person]) {
            take.push_back({static_cast<double>(take.size()) / 60, {{face}}, std::nullopt});
        }
        all.emplace_back(std::string(1, static_cast<char>('a' + person)), std::move(take));
    }
    return all;
}

}  // namespace facewire::test
