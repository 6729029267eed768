#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include "core/live/motion/liveliness/auto_blink.h"
#include "core/live/motion/liveliness/blink_hold.h"
#include "core/live/motion/liveliness/speech.h"

namespace facewire {
namespace {

constexpr double kFrame = 1. / 60;

// A Blinker on a simulated clock.
struct Clocked {
    explicit Clocked(const BlinkSettings& settings = {}, std::uint64_t seed = 7)
        : blinker(settings, seed) {
        blinker.advance(0, false, false);
    }

    void run(double seconds, bool speaking = false, bool suppressed = false,
             double frame = kFrame) {
        for (long left = std::lround(seconds / frame); left > 0; --left) {
            blinker.advance(now += frame, speaking, suppressed);
            if (blinker.count() > starts.size()) {
                starts.push_back(blinker.lastStart());
            }
        }
    }

    std::vector<double> intervals() const {
        std::vector<double> result(starts.size());
        std::adjacent_difference(starts.begin(), starts.end(), result.begin());
        return result;
    }

    Blinker blinker;
    double now = 0;
    std::vector<double> starts;
};

double mean(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.) / static_cast<double>(values.size());
}

double variationOf(const std::vector<double>& values) {
    const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.);
    return std::sqrt(squares / static_cast<double>(values.size()) / std::pow(mean(values), 2) - 1);
}

// Exactly one blink every three seconds, speaking or not.
BlinkSettings clockwork() {
    BlinkSettings settings;
    settings.idleBpm = settings.speakingBpm = 20;
    settings.intervalCv = settings.variation = 0;
    return settings;
}

TEST(Blink, RateAndSpreadHoldOverHours) {
    for (const bool speaking : {false, true}) {
        Clocked clock;
        clock.run(6 * 3600, speaking);
        const double target = speaking ? 24 : 17;
        EXPECT_NEAR(60 / mean(clock.intervals()), target, 0.03 * target);
        EXPECT_NEAR(variationOf(clock.intervals()), 0.55, 0.03);
    }
}

TEST(Blink, TheFrameRateDoesNotChangeTheBlinks) {
    Clocked fast;
    Clocked slow;
    fast.run(600);
    slow.run(600, false, false, 1. / 30);
    ASSERT_EQ(fast.starts.size(), slow.starts.size());
    EXPECT_NEAR(fast.starts.back(), slow.starts.back(), 1e-6);
}

TEST(Blink, ADrawIsClampedToTheBoundsAndNotDrawnAgain) {
    BlinkSettings settings;
    settings.intervalCv = 1.5;
    Clocked clock(settings);
    clock.run(7200);
    const std::vector<double> intervals = clock.intervals();
    const auto share = [&](double value) {
        const auto isAt = [&](double interval) { return std::abs(interval - value) < 1e-6; };
        return static_cast<double>(std::count_if(intervals.begin(), intervals.end(), isAt)) /
               static_cast<double>(intervals.size());
    };
    EXPECT_NEAR(*std::min_element(intervals.begin(), intervals.end()), 0.7, 1e-6);
    EXPECT_NEAR(*std::max_element(intervals.begin(), intervals.end()), 15, 1e-6);
    EXPECT_NEAR(share(0.7), 0.172, 0.03);  // The log-normal's tails.
    EXPECT_NEAR(share(15), 0.030, 0.015);
}

TEST(Blink, ASlowRateRaisesTheUpperBound) {
    BlinkSettings settings;
    settings.idleBpm = 4.5;
    Clocked clock(settings);
    clock.run(12 * 3600, false, false, 0.05);
    EXPECT_NEAR(60 / mean(clock.intervals()), 4.5, 0.2);
}

TEST(Blink, SpeechWeightMovesLinearlyAndTurnsRoundWhereItIs) {
    Clocked clock;
    clock.run(0.1, true);
    EXPECT_NEAR(clock.blinker.speechWeight(), 0.1 / 0.15, 1e-9);
    EXPECT_NEAR(clock.blinker.rate(), 17 + 7 * 0.1 / 0.15, 1e-9);
    clock.run(0.1, false);
    EXPECT_NEAR(clock.blinker.speechWeight(), 0.1 / 0.15 - 0.1 / 0.35, 1e-9);
    clock.run(0.1, true);
    EXPECT_EQ(clock.blinker.speechWeight(), 1);
}

TEST(Blink, AChangedRateShowsAtOnce) {
    BlinkSettings settings = clockwork();
    settings.idleBpm = 2;
    Clocked clock(settings);
    clock.run(3);
    settings.idleBpm = 60;
    clock.blinker.configure(settings);
    EXPECT_NEAR(clock.blinker.nextAt(), 3.9, 1e-6);
}

TEST(Blink, TheLidEasesShutHoldsAndEasesOpen) {
    const BlinkSettings settings;
    for (const auto& [time, lid] : std::vector<std::pair<double, double>>{{0, 0},
                                                                          {0.025, 0.15625},
                                                                          {0.05, 0.5},
                                                                          {0.1, 1},
                                                                          {0.12, 1},
                                                                          {0.17, 0.84375},
                                                                          {0.22, 0.5},
                                                                          {0.32, 0}}) {
        EXPECT_NEAR(lidCurve(settings, time), lid, 1e-6) << time;
    }
}

TEST(Blink, OneFactorScalesAllThreePhases) {
    Clocked clock;
    std::vector<double> lengths;
    double shutAt = 0;
    while (lengths.size() < 200) {
        const bool wasBlinking = clock.blinker.isBlinking();
        const float before = clock.blinker.lid();
        clock.run(0.001, false, false, 0.001);
        const double into = clock.now - clock.blinker.lastStart();
        shutAt = before < 0.5 && clock.blinker.lid() >= 0.5 ? into : shutAt;
        if (wasBlinking && !clock.blinker.isBlinking()) {
            lengths.push_back(into);
            EXPECT_NEAR(shutAt, into * 0.05 / 0.32, 0.0015);
        }
    }
    EXPECT_NEAR(*std::min_element(lengths.begin(), lengths.end()), 0.32 * 0.88, 0.003);
    EXPECT_NEAR(*std::max_element(lengths.begin(), lengths.end()), 0.32 * 1.12, 0.003);
}

TEST(Blink, ASecondBlinkFollowsTheOpeningAndHasNoThird) {
    BlinkSettings settings = clockwork();
    settings.doubleChance = 1;
    Clocked clock(settings);
    clock.run(300);
    const std::vector<double> intervals = clock.intervals();
    for (std::size_t index = 0; index + 1 < intervals.size(); index += 2) {
        EXPECT_NEAR(intervals[index], 3, 1e-6);
        EXPECT_NEAR(intervals[index + 1], 0.32 + 0.375, 0.125);
    }
    EXPECT_GT(intervals.size(), 150);
}

TEST(Blink, SuppressionStartsNoBlinkButLetsOneFinish) {
    Clocked clock(clockwork());
    clock.run(3.05);
    clock.run(0.05, false, true);
    EXPECT_NEAR(clock.blinker.lid(), 1, 1e-3);
    clock.run(60, false, true);
    EXPECT_EQ(clock.starts.size(), 1);
    EXPECT_EQ(clock.blinker.lid(), 0);
}

TEST(Blink, TheEndOfSuppressionIsNotMarkedByABlink) {
    int atOnce = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Clocked clock({}, seed);
        clock.run(seed % 2 == 0 ? 5 : 40, false, true);
        clock.run(0.1);
        atOnce += static_cast<int>(clock.starts.size());
        clock.run(11);
        EXPECT_FALSE(clock.starts.empty());
    }
    EXPECT_LT(atOnce, 10);
}

// The first blink is due at 3 s.
double firstBlinkAfter(const std::vector<std::pair<double, bool>>& speech,
                       const BlinkSettings& settings = clockwork()) {
    Clocked clock(settings);
    for (const auto& [seconds, speaking] : speech) {
        clock.run(seconds, speaking);
    }
    clock.run(4);
    return clock.starts.at(0);
}

TEST(PhraseEnd, PullsForwardABlinkThatIsDueSoon) {
    EXPECT_NEAR(firstBlinkAfter({{2.4, true}}), 2.6 + kFrame, 1e-6);
}

TEST(PhraseEnd, IsTriedOnceAndLeavesALaterBlinkAlone) {
    EXPECT_NEAR(firstBlinkAfter({{2.2, true}}), 3, 1e-6);
}

TEST(PhraseEnd, IsCancelledBySpeechThatResumes) {
    EXPECT_NEAR(firstBlinkAfter({{2.4, true}, {0.15, false}, {1, true}}), 3, 1e-6);
}

TEST(PhraseEnd, SilenceFromTheStartIsNone) {
    BlinkSettings settings = clockwork();
    settings.phraseSilence = 2;
    settings.phraseWindow = 2;
    EXPECT_NEAR(firstBlinkAfter({}, settings), 3, 1e-6);
}

TEST(PhraseEnd, KeepsItsDistanceFromTheLastBlink) {
    BlinkSettings settings = clockwork();
    settings.idleBpm = settings.speakingBpm = 60;
    EXPECT_NEAR(firstBlinkAfter({{0.4, true}}, settings), 1, 1e-6);
    EXPECT_NEAR(firstBlinkAfter({{0.6, true}}, settings), 0.8 + kFrame, 1e-6);
}

TEST(PhraseEnd, DoesNothingWhileSuppressed) {
    Clocked clock(clockwork());
    clock.run(2.4, true);
    clock.run(0.3, false, true);
    clock.run(1);
    EXPECT_NEAR(clock.starts.at(0), 3, 1e-6);
}

TEST(PhraseEnd, NeverAddsABlink) {
    Clocked clock(clockwork());
    clock.run(2.4, true);
    clock.run(4);
    ASSERT_EQ(clock.starts.size(), 2);
    EXPECT_NEAR(clock.intervals()[1], 3, 1e-6);
}

TEST(PhraseEnd, MovesNeitherABlinkInProgressNorTheSecondOfTwo) {
    BlinkSettings settings = clockwork();
    settings.doubleChance = 1;
    settings.doubleGapMin = 0.5;
    settings.phraseMinGap = 0;
    settings.phraseWindow = 2;
    for (const double speechEnds : {2.9, 3.4}) {
        Clocked clock(settings);
        clock.run(speechEnds, true);
        clock.run(1.5);
        EXPECT_NEAR(clock.starts.at(1), 3.82, 1e-6);
    }
}

TEST(AutoBlink, IsTimedFromTheLastRealBlinkAndNeverStacks) {
    for (const double realAt : {2., 2.9, 3.02}) {
        AutoBlink blink(clockwork(), 1);
        double lastSynthetic = 0;
        BlinkState state;
        for (int frame = 0; frame < 60 * (realAt + 3.6); ++frame) {
            const double now = frame * kFrame;
            const float real = 0.9F * lidCurve({}, now - realAt);
            Weights face{};
            face[shape::EyeBlinkLeft] = face[shape::EyeBlinkRight] = real;
            state = blink.apply(now, false, true, face);
            EXPECT_EQ(face[shape::EyeBlinkLeft], std::max(real, state.lid));
            lastSynthetic = state.lid == 1 ? now : lastSynthetic;
        }
        EXPECT_NEAR(lastSynthetic, realAt + 3.11, 0.04);
        EXPECT_EQ(state.count, 2);
    }
}

TEST(BlinkHold, KeepsThePeakForASyncAndAWinkAWink) {
    BlinkHold hold;
    const auto synced = [&](double now, float left, float right) {
        Weights face{};
        face[shape::EyeBlinkLeft] = left;
        face[shape::EyeBlinkRight] = right;
        face = hold.apply(now, {}, face);
        return std::pair(face[shape::EyeBlinkLeft], face[shape::EyeBlinkRight]);
    };
    EXPECT_EQ(synced(0, 0.5F, 0), std::pair(0.5F, 0.F));
    EXPECT_EQ(synced(0.02, 0.9F, 0), std::pair(0.9F, 0.F));
    EXPECT_EQ(synced(0.22, 0, 0), std::pair(0.9F, 0.F));
    EXPECT_EQ(synced(0.25, 0, 0), std::pair(0.F, 0.F));
    EXPECT_NEAR(synced(1, 0.62F, 0.58F).second, 0.75, 0.01);
    EXPECT_EQ(synced(2, 0.62F, 0.58F), std::pair(0.62F, 0.58F))
        << "lids that stay low are not held";
}

TEST(Speech, FollowsFreshLipSyncUnlessMuted) {
    SpeechDetector speech;
    speech.hearVoice(1, 0.4);
    EXPECT_TRUE(speech.isSpeaking(1.5, {}));
    EXPECT_FALSE(speech.isSpeaking(2.1, {})) << "stale";
    speech.hearViseme(3, 10);
    EXPECT_TRUE(speech.isSpeaking(3, {}));
    speech.setMuted(true);
    EXPECT_FALSE(speech.isSpeaking(3, {}));
    speech.setScripted(true);
    EXPECT_TRUE(speech.isSpeaking(99, {}));
}

TEST(Speech, FallsBackOnAMovingJaw) {
    SpeechDetector speech;
    double now = 0;
    const auto moveJaw = [&](double amplitude, double frequency) {
        for (int frame = 0; frame < 120; ++frame) {
            now += kFrame;
            speech.seeJaw(
                now, static_cast<float>(0.5 + amplitude * std::sin(6.2832 * frequency * now)), {});
        }
        return speech.isSpeaking(now, {});
    };
    EXPECT_FALSE(moveJaw(0.015, 20)) << "an open, trembling jaw";
    EXPECT_FALSE(moveJaw(0.1, 0.05)) << "drift";
    EXPECT_TRUE(moveJaw(0.1, 4));
    speech.hearVoice(now, 0);
    EXPECT_FALSE(speech.isSpeaking(now, {})) << "VRChat hears silence";
    EXPECT_FALSE(moveJaw(0, 0));
}

}  // namespace
}  // namespace facewire
