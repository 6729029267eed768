#include <gmock/gmock.h>

#include "tests/audience/measures.h"
#include "tests/support/faces.h"
#include "tests/support/made_face.h"
#include "tests/support/made_talk.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"

namespace facewire::test {
namespace {

using namespace shape;
using testing::AllOf;
using testing::Ge;
using testing::Le;

// How long each run past a half lasts, in seconds.
std::vector<double> closures(const std::vector<float>& lid) {
    std::vector<double> lengths;
    for (std::size_t row = 0; row < lid.size(); ++row) {
        if (lid[row] > 0.5) {
            if (row == 0 || lid[row - 1] <= 0.5) {
                lengths.push_back(0);
            }
            lengths.back() += 1. / 60;
        }
    }
    return lengths;
}

// To within one sync and one frame, and longer than a played blink.
testing::Matcher<double> lastsAbout(double seconds, const Seat& seat) {
    const double slack = (1 + seat.jitter) / seat.syncRate + 1. / seat.frameRate;
    return AllOf(testing::DoubleNear(seconds, slack), Ge(0.15));
}

// As a phone reports one: shut in 0.05 s, to 0.7 only, and open again 0.13 s later.
float phoneBlink(double sinceStart) {
    const double share = std::min(sinceStart / 0.05, (0.2 - sinceStart) / 0.13);
    return 0.05F + 0.65F * static_cast<float>(std::clamp(share, 0., 1.));
}

Take lidsTake(double seconds, const std::function<std::pair<float, float>(double)>& lids) {
    return makeTake(seconds, 60, [&](double time) {
        const auto [left, right] = lids(time);
        return FaceFrame{faceWith({{EyeBlinkLeft, left}, {EyeBlinkRight, right}})};
    });
}

// With `fine`, and with a recipe.
class Audience : public testing::TestWithParam<bool> {
protected:
    static Uploaded uploaded(bool hasRecipe) {
        const TempDir dir;
        AvatarSettings settings;
        settings.model = hasRecipe ? utf8(dir.write("face.glb", glb(madeFace()))) : "";
        return uploadOf(settings);
    }

    std::vector<float> lidSeen(const Performance& performance, const Seat& seat) const {
        return lidOf(upload.layout, watch(performance, upload, seat));
    }

    const Uploaded upload = uploaded(GetParam());
    const std::vector<Seat> seats{{10, 60}, {5, 60}, {10, 30, 0.3}, {5, 144, 0.2}};
};

TEST_P(Audience, SeesEachBlinkShutOnceAtItsNaturalLength) {
    // The last two follow each other closely.
    const std::vector<double> starts{1, 2.03, 3.07, 4.12, 5.16, 5.5};
    const Performance blinks = perform(lidsTake(7,
                                                [&](double time) {
                                                    float lid = 0;
                                                    for (const double start : starts) {
                                                        lid =
                                                            std::max(lid, phoneBlink(time - start));
                                                    }
                                                    return std::pair(lid, lid);
                                                }),
                                       upload);
    for (const Seat& seat : seats) {
        const std::vector<float> lid = lidSeen(blinks, seat);
        const std::vector<double> lengths = closures(lid);
        EXPECT_THAT(lengths, AllOf(testing::SizeIs(starts.size()), testing::Each(Le(0.14))))
            << seat.syncRate << " Hz, " << seat.frameRate;
        ShownBlinks shown;
        shown.add({62, 124, 186, 249}, lid);
        EXPECT_EQ(shown.shut, 4);
        EXPECT_LE(std::ranges::max(lid), 1.01);
    }
}

TEST_P(Audience, SeesASquintGiveWayJustAsTheBlinkPlays) {
    Take take = lidsTake(
        3, [](double time) { return std::pair(phoneBlink(time - 1.5), phoneBlink(time - 1.5)); });
    for (TakeRow& row : take) {
        row.frame.face.weights[EyeSquintLeft] = row.frame.face.weights[EyeSquintRight] = 0.7F;
    }
    const Performance squinting = perform(take, upload);
    for (const Seat& seat : seats) {
        const Track seen = watch(squinting, upload, seat);
        const auto narrowing = [&](std::size_t frame) {
            const Weights face = asArkitFace(upload.layout, seen[frame]);
            return face[EyeBlinkLeft] + face[EyeSquintLeft];
        };
        constexpr std::size_t kBeforeTheBlink = 80;
        for (std::size_t frame = kBeforeTheBlink; frame < seen.size(); ++frame) {
            ASSERT_LT(narrowing(frame), 1.1) << frame << " at " << seat.syncRate << " Hz";
            ASSERT_GT(narrowing(frame), narrowing(kBeforeTheBlink) - 0.15)
                << frame << " at " << seat.syncRate << " Hz";
        }
    }
}

TEST_P(Audience, SeesTheAutoBlinkTheSameWay) {
    const Performance away =
        perform(lostTake(12), upload, {"blink.idle_bpm=40", "idle.enabled=false"});
    const std::size_t count = closures(lidOf(upload.layout, away.wearer)).size();
    ASSERT_GT(count, 4);
    EXPECT_THAT(closures(lidSeen(away, {5})),
                AllOf(testing::SizeIs(AllOf(Ge(count - 1), Le(count))), testing::Each(Le(0.14))));
}

TEST_P(Audience, SeesShutEyesAndAWinkHeldWithoutAFlicker) {
    for (const double seconds : {0.3, 0.5, 2.}) {
        for (const bool winks : {false, true}) {
            const Performance held = perform(
                lidsTake(4,
                         [&](double time) {
                             const float lid =
                                 phoneBlink(time < 1 + seconds ? std::min(time - 1, 0.05)
                                                               : time - 1 - seconds + 0.05);
                             return winks ? std::pair(1.35F * lid, 0.1F) : std::pair(lid, lid);
                         }),
                upload);
            // Shut eyes are sent only once they have outlasted a blink, and then held for a sync.
            const double own = closures(lidOf(upload.layout, held.wearer)).at(0);
            const double shown = winks ? own : std::max(own - 0.24, BlinkSettings().syncHold);
            for (const Seat& seat : seats) {
                const Track seen = watch(held, upload, seat);
                const std::vector<float> lid = lidOf(upload.layout, seen);
                EXPECT_THAT(closures(lid), testing::ElementsAre(lastsAbout(shown, seat)))
                    << seconds << " s, wink " << winks << ", " << seat.syncRate << " Hz";
                EXPECT_GT(std::ranges::max(lid), 0.85);
                for (const Weights& values : seen) {
                    ASSERT_TRUE(!winks || asArkitFace(upload.layout, values)[EyeBlinkRight] < 0.3);
                }
            }
        }
    }
}

TEST_P(Audience, ThatJoinsLateSeesNoOldBlinkButEyesThatAreShut) {
    const Performance show = perform(lidsTake(5,
                                              [](double time) {
                                                  const float lid =
                                                      time > 3 ? 0.95F : phoneBlink(time - 1);
                                                  return std::pair(lid, lid);
                                              }),
                                     upload);
    const std::vector<float> afterTheBlink = lidSeen(show, {10, 60, 0, 2});
    EXPECT_LT(std::ranges::max(std::span(afterTheBlink).first(180)), 0.2);
    EXPECT_GT(lidSeen(show, {10, 60, 0, 4}).back(), 0.9);
}

TEST_P(Audience, SeesAHeldPoseSettleWhereItWouldWithoutSharpening) {
    const Take take = makeTake(3, 60, [](double time) {
        return FaceFrame{time < 1 ? Face() : faceWith({{JawOpen, 0.5}, {BrowInnerUp, 0.4}})};
    });
    const Performance held = perform(take, upload);
    const Track seen = watch(held, upload, {});
    EXPECT_EQ(seen[55], Weights{});
    EXPECT_EQ(held.sent[130], held.sent.back());
    EXPECT_LT(
        largestDifference(seen.back(),
                          watch(perform(take, upload, {"output.sharpen=0"}), upload, {}).back()),
        0.005);
    EXPECT_EQ(held.wearer, perform(take, upload, {"output.sharpen=0"}).wearer);
}

INSTANTIATE_TEST_SUITE_P(Decoders, Audience, testing::Bool(),
                         [](const auto& one) { return one.param ? "Recipe" : "Fine"; });

TEST(ArkitAvatar, ShowsRealTalkAtFullSizeAndSoon) {
    const Take take = allSampleTalk();
    const Uploaded upload = uploadOf({});
    const Performance talk = perform(take, upload, {kNoAutoBlink});
    const SpeechFigures quick = measureSpeech(talk.real, watch(talk, upload, {10}));
    EXPECT_THAT(quick.jawKept, AllOf(Ge(0.9), Le(1.05)));
    EXPECT_LE(quick.error, 1.8);
    EXPECT_LE(quick.delay, 0.135);
    EXPECT_LE(quick.roughness, 0.6);
    // A slow sync catches or misses whole syllables, so two of its phases count.
    const SpeechFigures slow = measureSpeech(talk.real, watch(talk, upload, {5}));
    const SpeechFigures later = measureSpeech(talk.real, watch(talk, upload, {5, 60, 0, 0.1}));
    EXPECT_GE((slow.jawKept + later.jawKept) / 2, 0.55);
    EXPECT_LE(slow.delay, 0.2);
}

TEST(ArkitAvatar, ShowsMadeTalkAtFullSize) {
    const Uploaded upload = uploadOf({});
    const Performance talk = perform(
        makeTake(9, 60, [](double time) { return FaceFrame{MadeTalker().talking(time)}; }), upload);
    EXPECT_THAT(measureSpeech(talk.real, watch(talk, upload, {})).jawKept, AllOf(Ge(0.9), Le(1.1)));
}

TEST(EarlierUpload, KeepsTheHold) {
    const Uploaded upload = earlierUpload();
    const Performance blinks = perform(lidsTake(6,
                                                [](double time) {
                                                    const float lid =
                                                        phoneBlink(std::fmod(time, 1.03) - 0.5);
                                                    return std::pair(lid, lid);
                                                }),
                                       upload);
    EXPECT_EQ(closures(lidOf(upload.layout, watch(blinks, upload, {5}))).size(), 6);
}

TEST(EarlierUpload, GetsMostOfRealTalk) {
    const Uploaded upload = earlierUpload();
    const auto jawKept = [&](const char* sharpen) {
        const Performance talk = perform(sampleTalkOf('c'), upload, {sharpen});
        return measureSpeech(talk.real, watch(talk, upload, {})).jawKept;
    };
    EXPECT_GT(jawKept("output.sharpen=1"), 1.5 * jawKept("output.sharpen=0"));
}

TEST(RestingFace, ChangesItsPosesNoMoreOftenForBeingSharpened) {
    const Uploaded upload = earlierUpload();
    const auto changes = [&](const char* sharpen) {
        std::vector<std::vector<float>> sent =
            perform(sampleTake("a_neutral"), upload, {sharpen}).sent;
        for (std::vector<float>& values : sent) {
            values.resize(kIntCount);
        }
        return std::unique(sent.begin(), sent.end()) - sent.begin();
    };
    EXPECT_LE(changes("output.sharpen=1"), changes("output.sharpen=0") + 2);
}

}  // namespace
}  // namespace facewire::test
