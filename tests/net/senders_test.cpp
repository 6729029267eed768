#include <gtest/gtest.h>

#include "net/sources/phone_lock.h"

namespace facewire::test {
namespace {

const Endpoint kPhone{QHostAddress("127.0.0.2"), 1};
const Endpoint kPhonesOtherPort{kPhone.host, 2};
const Endpoint kTablet{QHostAddress("127.0.0.3"), 1};

class SeveralSenders : public testing::Test {
protected:
    bool takes(const Endpoint& from, bool hasFace = true) {
        return lock.accepts(now, senders.identify(now, from, Source::IFacialMocap), hasFace);
    }

    // Both stream. Returns how many of each one's frames are taken.
    std::pair<int, int> race(double seconds, const std::function<bool()>& first,
                             const std::function<bool()>& second) {
        std::pair<int, int> taken;
        for (int frame = 0; frame < seconds * 60; ++frame) {
            taken.first += first() ? 1 : 0;
            taken.second += second() ? 1 : 0;
            now += 1. / 60;
        }
        return taken;
    }

    auto stream(const Endpoint& from, bool hasFace = true) {
        return [this, from, hasFace] { return takes(from, hasFace); };
    }
    static bool silence() { return false; }

    Senders senders;
    PhoneLock lock;
    double now = 0;
};

TEST_F(SeveralSenders, ThePhoneKeepsTheFaceThroughAStallOrAGlanceAway) {
    EXPECT_EQ(race(2, stream(kPhone), stream(kTablet)), std::pair(120, 0));
    EXPECT_EQ(race(1, silence, stream(kTablet)).second, 0);
    EXPECT_EQ(race(1, stream(kPhone), stream(kTablet)), std::pair(60, 0));
    EXPECT_EQ(race(1, stream(kPhone, false), stream(kTablet)), std::pair(60, 0));
    lock.prefer(kTablet.host);
    EXPECT_EQ(race(1, stream(kTablet), stream(kPhone)), std::pair(60, 0));
}

TEST_F(SeveralSenders, ThePhoneTakesTheFaceBackUnlessItHasLongBeenGone) {
    race(1, stream(kPhone), stream(kTablet));
    EXPECT_GT(race(2, silence, stream(kTablet)).second, 0);
    EXPECT_EQ(race(1, stream(kPhone), stream(kTablet)), std::pair(60, 0));
    EXPECT_GT(race(2, silence, stream(kTablet)).second, 0);
    EXPECT_EQ(race(1, stream(kPhonesOtherPort), stream(kTablet)), std::pair(60, 0)) << "restarted";
    race(70, silence, stream(kTablet));
    EXPECT_EQ(race(1, stream(kPhone), stream(kTablet)), std::pair(0, 60));
}

TEST_F(SeveralSenders, TheRememberedPhoneWinsThoughAnotherCameFirst) {
    lock.remember(kPhone.host);
    race(1, silence, stream(kTablet));
    lock.remember(kTablet.host);
    EXPECT_EQ(race(1, stream(kPhone), stream(kTablet)), std::pair(60, 0));
}

TEST_F(SeveralSenders, AFaceWinsOverNoFace) {
    race(5, stream(kTablet, false), silence);
    EXPECT_EQ(race(1, stream(kPhone), stream(kTablet, false)), std::pair(60, 0));
    EXPECT_EQ(race(5, stream(kPhone, false), stream(kTablet, false)), std::pair(300, 0));
}

TEST_F(SeveralSenders, OfTwoOnOneAddressTheFirstKeepsIt) {
    race(0.1, stream(kPhone), silence);
    EXPECT_EQ(race(5, stream(kPhonesOtherPort), stream(kPhone)), std::pair(0, 300));
    EXPECT_EQ(race(1, stream(kPhonesOtherPort), silence).first, 0) << "only a stall";
}

TEST_F(SeveralSenders, AnAppThatRestartsOrChangesItsPortForEachFrameGoesOn) {
    race(1, stream(kPhone), silence);
    now += 0.3;
    quint16 port = 10;
    EXPECT_EQ(race(
                  2,
                  [&] {
                      return takes({kPhone.host, ++port});
                  },
                  silence)
                  .first,
              120);
}

TEST_F(SeveralSenders, ACrowdOfOthersDoesNotDisplaceThePhone) {
    quint32 host = 0x7F000100;
    const auto crowd = [&] {
        bool isAnyTaken = false;
        for (int count = 0; count < 20; ++count) {
            isAnyTaken = takes({QHostAddress(++host), 1}) || isAnyTaken;
        }
        return isAnyTaken;
    };
    EXPECT_EQ(race(3, stream(kPhone), crowd), std::pair(180, 0));
}

TEST(Sender, AFrameThatOnlyRepeatsShowsNoFace) {
    Sender android;
    FaceFrame frame;
    frame.repeatsWhenLost = true;
    EXPECT_FALSE(android.showsAFace(0, frame));
    EXPECT_FALSE(android.showsAFace(0.1, frame));
    frame.face.weights[shape::JawOpen] = 0.1F;
    EXPECT_TRUE(android.showsAFace(0.2, frame));
}

}  // namespace
}  // namespace facewire::test
