#include "core/live/motion/lips/talk_scale.h"

#include <functional>

#include <gtest/gtest.h>

#include "tests/support/made_talk.h"

namespace facewire::test {
namespace {

// The gaps are the usual talker's.
constexpr float kLooksShut = 0.05F;

class LearntTalk : public testing::Test {
protected:
    // The widest gap in the last three seconds of that time.
    float play(double seconds, const std::function<Face(double)>& faceAt) {
        float widest = 0;
        for (const double end = now + seconds; now < end; now += 1. / 30) {
            last = scale.follow(now, faceAt(now).weights);
            if (end - now < 3) {
                widest = std::max(widest, last);
            }
        }
        return widest;
    }
    float talk(double seconds) {
        return play(seconds, [this](double time) { return talker.talking(time); });
    }
    float hold(double seconds, float partedBy, float smile = 0) {
        play(seconds, [&](double time) { return smiling(talker.parted(time, partedBy), smile); });
        return last;
    }
    static Face smiling(Face face, float smile) {
        face.weights[shape::MouthSmileLeft] = face.weights[shape::MouthSmileRight] = smile;
        return face;
    }

    // A syllable's worth of gap, which the rest and the size both change.
    float probe() const { return TalkScale(scale).follow(now, talker.parted(0, 0.15F).weights); }

    MadeTalker talker{0.08F, 0.15F};
    TalkScale scale;
    double now = 0;
    float last = 0;
};

TEST_F(LearntTalk, ShutsLipsThatRestOpenWithoutAWord) {
    talker.shutGap = 0.22F;
    EXPECT_LT(hold(1.5, 0), kLooksShut);
}

TEST_F(LearntTalk, HasTheUsualSizeWithinTwoPhrases) {
    talk(6);
    EXPECT_NEAR(probe(), kUsualShutGap + kUsualSyllable, 0.04);
}

TEST_F(LearntTalk, DoesNotDriftInASmileOrAYawn) {
    talk(12);
    const float learnt = probe();
    for (const auto& [seconds, partedBy, smile] :
         {std::tuple(300., 0.15F, 0.6F), {10., 0.7F, 0.F}, {20., 0.15F, 0.F}}) {
        hold(2, 0);
        const float atFirst = hold(0.2, partedBy, smile);
        EXPECT_NEAR(hold(seconds, partedBy, smile), atFirst, 0.02) << seconds;
        EXPECT_NEAR(probe(), learnt, 0.02) << seconds;
    }
}

TEST_F(LearntTalk, KeepsItsSizeThroughTalkWithASmile) {
    talk(12);
    const float learnt = probe();
    const MadeTalker grinning{talker.shutGap + 0.15F, talker.syllable};
    play(60, [&](double time) { return smiling(grinning.talking(time), 0.6F); });
    hold(0.2, 0);
    EXPECT_NEAR(probe(), learnt, 0.02);
}

TEST_F(LearntTalk, DoesNotDriftInAnHourOfSilenceWithATwitchNowAndThen) {
    talk(12);
    const float learnt = probe();
    play(3600, [&](double time) {
        return talker.parted(time, std::fmod(time + 10, 20) < 0.2 ? 0.06F : 0);
    });
    EXPECT_LT(last, kLooksShut);
    EXPECT_NEAR(probe(), learnt, 0.02);
}

TEST_F(LearntTalk, LearnsNothingFromChewingOrAStrayFrame) {
    talk(12);
    const float learnt = probe();
    play(30, [&](double time) {
        const auto bite = static_cast<float>(std::pow(std::sin(5 * time), 2));
        Face face = talker.parted(time, 0.06F * bite);
        face.weights[shape::JawOpen] += 0.3F * bite;
        face.weights[shape::MouthClose] += 0.3F * bite;
        return face;
    });
    hold(3, 0);
    scale.follow(now, {});
    hold(0.1, 0);
    EXPECT_NEAR(probe(), learnt, 0.02);
}

TEST_F(LearntTalk, FollowsAnotherRestAndSizeWithinSeconds) {
    const float usual = talk(12);
    talker = {0.25F, 0.3F};
    talk(6);
    EXPECT_LT(hold(0.2, 0), kLooksShut);
    EXPECT_NEAR(talk(6), usual, 0.06);
}

}  // namespace
}  // namespace facewire::test
