// How avatars with vowels talk for another player, against the lips of real talkers.
#include <fmt/format.h>

#include "tests/audience/mouth.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

constexpr double kSecondsToLearn = 2;

struct Variation {
    const char* title;
    float size = 1;
    float restingJaw = 0;
    bool isAtHalfTheRate = false;
    bool isCalibrated = false;
};

constexpr std::array<Variation, 5> kVariations{{
    {"As recorded"},
    {"Calibrated", 1, 0, false, true},
    {"Half the size", 0.5F},
    {"1.4 times the size", 1.4F},
    {"Jaw resting at 0.15 more, 30 frames a second", 1, 0.15F, true},
}};

// A frame with the jaw nearly shut stands for a resting face.
Take restingFramesOf(Take take) {
    std::ranges::sort(take, {},
                      [](const TakeRow& row) { return row.frame.face.weights[shape::JawOpen]; });
    return Take(60, take[take.size() / 10]);
}

void printAvatar(const char* title, const Path& file) {
    AvatarSettings settings;
    settings.model = utf8(file);
    const Uploaded upload = uploadOf(settings);
    const Model model = modelAsUploaded(file);
    for (const char talker : kSampleTalkers) {
        for (const Variation& variation : kVariations) {
            const Take take =
                asAnotherTalker(sampleTalkOf(talker), variation.size, variation.restingJaw);
            const Performance talk =
                perform(variation.isAtHalfTheRate ? atHalfTheRate(take) : take, upload,
                        variation.isCalibrated ? calibrationFrom(restingFramesOf(take), take)
                                               : std::vector<std::string>());
            const TalkFigures seen =
                measureTalk(talk.real, openingSeen(talk, upload, model), kSecondsToLearn);
            fmt::print("| {} | {} | {} | {:.0f}% | {:.0f}% | {:.2f} |\n", title, talker,
                       variation.title, 100 * seen.syllable, 100 * std::max(0., seen.shut),
                       seen.correlation);
            std::fflush(stdout);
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
    fmt::print(
        "| Avatar | Talker | Take | Typical syllable | Lips together | Correlation |\n"
        "|---|---|---|---|---|---|\n");
    printAvatar("Himiko", sample("avatars/himiko/FBX/hp220718FullMesh.fbx"));
    printAvatar("Shapell", sample("avatars/shapell/shapell.fbx"));
    printAvatar("Godette", sample("avatars/godette.vrm"));
}
