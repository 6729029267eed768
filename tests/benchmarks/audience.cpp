// What other players see of real talk and real blinks, and what stalls of Wi-Fi do to them.
#include <fmt/format.h>

#include "core/face/shape_bounds.h"
#include "tests/audience/measures.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using Assignments = std::vector<std::string>;

const Assignments kUntreated{"output.sharpen=0", "blink.complete=false", "tracker.pace=false"};

struct Recording {
    Take take;
    std::vector<std::size_t> blinks;
};

std::vector<Recording> recordings() {
    Assignments raw = kUnfiltered;
    raw.insert(raw.end(), kUntreated.begin(), kUntreated.end());
    std::vector<Recording> all;
    for (const char source : kSampleSources) {
        for (const Take& take : sampleTakesOf(source)) {
            all.push_back({take, naturalBlinks(rendered(take, setupWith(raw)))});
        }
    }
    return all;
}

// It is watched from several phases of the sync.
SpeechFigures watchTalk(const Performance& talk, const Uploaded& upload, Seat seat) {
    constexpr int kPhases = 3;
    SpeechFigures mean;
    for (int phase = 0; phase < kPhases; ++phase) {
        seat.joinsAt = phase / seat.syncRate / kPhases;
        const SpeechFigures one = measureSpeech(talk.real, watch(talk, upload, seat));
        mean = {mean.jawKept + one.jawKept / kPhases, mean.delay + one.delay / kPhases,
                mean.error + one.error / kPhases, mean.roughness + one.roughness / kPhases};
    }
    return mean;
}

std::string cellsOf(const char* title, const Seat& seat) {
    return fmt::format("| {} | {} Hz{} | {} |", title, seat.syncRate,
                       seat.jitter > 0 ? ", jittering" : "", seat.frameRate);
}

void printTalkRows(const char* title, const Uploaded& upload, Assignments settings,
                   const std::vector<Seat>& seats) {
    settings.push_back(kNoAutoBlink);
    const Performance talk = perform(allSampleTalk(), upload, settings);
    for (const Seat& seat : seats) {
        const SpeechFigures speech = watchTalk(talk, upload, seat);
        fmt::print("{} {:.0f}% | {:.3f} s | {:.2f} | {:.2f} |\n", cellsOf(title, seat),
                   100 * speech.jawKept, speech.delay, speech.error, speech.roughness);
        std::fflush(stdout);
    }
}

void printBlinkRows(const char* title, const Uploaded& upload, const Assignments& settings,
                    const std::vector<Seat>& seats, const std::vector<Recording>& all) {
    std::vector<Performance> performances;
    ShownBlinks wearers;
    for (const Recording& recording : all) {
        const Performance& one =
            performances.emplace_back(perform(recording.take, upload, settings));
        wearers.add(recording.blinks, lidOf(upload.layout, one.wearer));
    }
    for (const Seat& seat : seats) {
        ShownBlinks seen;
        for (std::size_t index = 0; index < all.size(); ++index) {
            seen.add(all[index].blinks,
                     lidOf(upload.layout, watch(performances[index], upload, seat)));
        }
        fmt::print("{} {:.0f}% ({:.0f}%) | {:.2f} s ({:.2f} s) |\n", cellsOf(title, seat),
                   100 * seen.shareShut(), 100 * wearers.shareShut(), seen.meanSeconds(),
                   wearers.meanSeconds());
        std::fflush(stdout);
    }
}

const std::vector<Seat> kPlainSeats{{10}, {5}};
const std::vector<Seat> kAllSeats{{10},      {5},           {10, 30},      {10, 90},
                                  {10, 144}, {10, 60, 0.3}, {5, 144, 0.3}, {5, 30, 0.3}};

void printTalk() {
    fmt::print(
        "| Avatar | Sync | Frames a second | Jaw kept | Delay | Error | Roughness |\n"
        "|---|---|---|---|---|---|---|\n");
    printTalkRows("Baseline", earlierUpload(), kUntreated, kPlainSeats);
    printTalkRows("Exported by 0.1", earlierUpload(), {}, kPlainSeats);
    printTalkRows("Exported by 0.3", uploadOf({}), {}, kAllSeats);
}

void printBlinks(const std::vector<Recording>& all) {
    fmt::print(
        "\n| Avatar | Sync | Frames a second | Blinks shut (wearer) | Time past half (wearer) |\n"
        "|---|---|---|---|---|\n");
    printBlinkRows("Baseline", earlierUpload(), kUntreated, kPlainSeats, all);
    printBlinkRows("Exported by 0.1", earlierUpload(), {}, kPlainSeats, all);
    printBlinkRows("Exported by 0.3", uploadOf({}), {}, kAllSeats, all);
    AvatarSettings recipe;
    recipe.model = utf8(sample("avatars/himiko/FBX/hp220718FullMesh.fbx"));
    printBlinkRows("Himiko's recipe", uploadOf(recipe), {}, kAllSeats, all);
}

void printStalls(const std::vector<Recording>& all) {
    fmt::print(
        "\n| Stalls | Pacing | Largest step, beyond a clean link's | Blinks shut |\n"
        "|---|---|---|---|\n");
    for (const auto& [shortest, longest, isRegular] :
         {std::tuple(0., 0., true), {0.07, 0.07, true}, {0.2, 0.2, true}, {0.06, 0.2, false}}) {
        for (const bool paces : {false, true}) {
            const Setup setup = setupWith({fmt::format("tracker.pace={}", paces)});
            float extra = 0;
            ShownBlinks blinks;
            for (const Recording& recording : all) {
                const Take shown =
                    rendered(stalled(recording.take, shortest, longest, isRegular), setup);
                const Take clean = rendered(recording.take, setup);
                for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
                    if (!movesInABlink(shape)) {
                        extra = std::max(extra, largestExtraStep(shown, clean, shape));
                    }
                }
                blinks.add(recording.blinks, lidOf({}, weightsOf(shown)));
            }
            fmt::print("| {} | {} | {:.2f} | {} of {} |\n",
                       longest == 0 ? "None"
                       : isRegular  ? fmt::format("{} s, twice a second", longest)
                                    : fmt::format("{} to {} s, at random", shortest, longest),
                       paces ? "on" : "off", extra, blinks.shut, blinks.count);
        }
    }
}

}  // namespace
}  // namespace facewire::test

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on a failure.
int main() {
    using namespace facewire::test;
    if (!checkForSamples()) {
        return 0;
    }
    printTalk();
    const std::vector<Recording> all = recordings();
    printBlinks(all);
    printStalls(all);
}
