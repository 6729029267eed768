#include "core/live/in/trackers/ifacialmocap.h"

#include <gtest/gtest.h>

#include "tests/support/paths.h"
#include "tests/support/property.h"
#include "tests/support/samples.h"

namespace facewire {
namespace {

const std::string kTail = "=head#10,-20,5,0,0,-0.4|rightEye#1,2,0|leftEye#3,4,0|";

Face faceOf(const std::string& datagram) {
    return parseIFacialMocap(datagram).value().face;
}

std::string sample(const char* name) {
    return test::readFile(test::sample(std::string("datagrams/") + name));
}

TEST(IFacialMocap, TurnsMirroredSidesToThePerformersOwn) {
    const Face face = faceOf("eyeBlink_L-80|jawLeft-30|mouthRight-20|jawOpen-55|" + kTail);
    Weights expected{};
    expected[shape::EyeBlinkRight] = 0.8F;
    expected[shape::JawRight] = 0.3F;
    expected[shape::MouthLeft] = 0.2F;
    expected[shape::JawOpen] = 0.55F;
    EXPECT_EQ(face.weights, expected);
    EXPECT_EQ(face.angles, (Angles{10, -20, 5, 1, 2, 3, 4}));
}

TEST(IFacialMocap, ReadsBothVersionsAndAnyOrderAlike) {
    const Face v1 = faceOf("jawOpen-40|mouthSmile_L-10|" + kTail);
    EXPECT_EQ(faceOf("mouthSmile_L&10|jawOpen&40|" + kTail), v1);
    EXPECT_EQ(faceOf("mouthSmileLeft&10|FM_SAD&9|喜び&x|jawOpen-40|hapihapi-0|" + kTail), v1);
    EXPECT_EQ(faceOf("jawOpen-40|mouthSmile_L-10|=head#1e1,-2.0E+1,5,0,0,0|leftEye#3,4,0|"
                     "rightEye#1,2,0"),
              v1);
}

TEST(IFacialMocap, ClampsValuesOutsideThePercentRange) {
    const Face face = faceOf("jawOpen&140|cheekPuff&-20|tongueOut--5|mouthClose-1.25e1|" + kTail);
    EXPECT_EQ(face.weights[shape::JawOpen], 1);
    EXPECT_EQ(face.weights[shape::CheekPuff], 0);
    EXPECT_EQ(face.weights[shape::TongueOut], 0);
    EXPECT_EQ(face.weights[shape::MouthClose], 0.125F);
}

TEST(IFacialMocap, DerivesGazeWhenTheEyeBlocksAreMissing) {
    const Face face = faceOf("eyeLookOut_L-100|eyeLookDown_R-50|=head#0,0,0,0,0,0|");
    EXPECT_FLOAT_EQ(face.angles[angle::RightEyeYaw], 35.7F);
    EXPECT_FLOAT_EQ(face.angles[angle::LeftEyePitch], 15);
}

TEST(IFacialMocap, JoinsShapesThatASenderSplitsBySide) {
    EXPECT_FLOAT_EQ(
        faceOf("jawOpen-0|cheekPuff_L-20|cheekPuff_R-60|" + kTail).weights[shape::CheekPuff], 0.4F);
    EXPECT_FLOAT_EQ(faceOf("cheekPuff-10|cheekPuff_L-20|" + kTail).weights[shape::CheekPuff], 0.1F);
}

TEST(IFacialMocap, ReportsALostFace) {
    EXPECT_FALSE(parseIFacialMocap("trackingStatus-0|jawOpen-9|" + kTail).value().tracked);
    EXPECT_TRUE(parseIFacialMocap("trackingStatus-1|jawOpen-9|" + kTail).value().tracked);
    EXPECT_TRUE(parseIFacialMocap("jawOpen-9|" + kTail).value().tracked);
}

TEST(IFacialMocap, RefusesDamagedFrames) {
    for (const std::string& damaged :
         {std::string(), kTail, std::string("jawOpen-40|mouthSm"), std::string("jawOpen-40|"),
          "jawOpen40|cheekPuff-1|" + kTail, "jawOpen-4x|" + kTail, "jawOpen-nan|" + kTail,
          "jawOpen-|" + kTail, std::string("jawOpen-40|=head#1,2"),
          std::string("jawOpen-40|=head#1,inf,3,0,0,0|"), std::string("jawOpen-40|=head#1e30,2,3|"),
          std::string("jawOpen-40|=head#1,2,3,4,5,6|rightEye#1,"),
          std::string("iFacialMocap_sahuasouryya9218sauhuiayeta91555dy3719")}) {
        EXPECT_FALSE(parseIFacialMocap(damaged)) << damaged;
    }
}

TEST(IFacialMocap, NoCutGivesAWrongShapeOrTurnOfTheHead) {
    const std::string whole = "jawOpen-40|cheekPuff-75|=head#10,-20,35.5,0,0,-0.4|leftEye#3,4,0|";
    const Face expected = faceOf(whole);
    for (std::size_t size = 0; size < whole.size(); ++size) {
        const Face face =
            parseIFacialMocap(whole.substr(0, size)).value_or(FaceFrame{expected}).face;
        EXPECT_EQ(face.weights, expected.weights) << size;
        EXPECT_EQ(face.angles[angle::HeadRoll], 35.5) << size;
    }
}

TEST(IFacialMocap, IgnoresWhatFollowsAWholeFrame) {
    EXPECT_EQ(faceOf("jawOpen-40|" + kTail + "jawOpen-99|ye#7,|-0.6||3|"),
              faceOf("jawOpen-40|" + kTail));
}

TEST(IFacialMocap, NoChangedByteGivesAValueOutOfRange) {
    test::checkProperty([](const std::vector<std::pair<std::uint8_t, char>>& changes) {
        std::string datagram = "trackingStatus-1|jawOpen-40|eyeBlink_L-100|" + kTail;
        for (std::size_t i = 0; i < changes.size() && i < 3; ++i) {
            datagram[changes[i].first % datagram.size()] = changes[i].second;
        }
        const Face face = parseIFacialMocap(datagram).value_or(FaceFrame{}).face;
        Face clamped = face;
        clampToRange(clamped);
        RC_ASSERT(face == clamped);
    });
}

TEST(IFacialMocap, ReadsTheRealCaptures) {
    const Face oldest = faceOf(sample("ifacialmocap_v1_oldest.txt"));
    EXPECT_FLOAT_EQ(oldest.weights[shape::NoseSneerRight], 0.21F);
    EXPECT_FLOAT_EQ(oldest.angles[angle::HeadPitch], -21.488958F);
    EXPECT_FLOAT_EQ(faceOf(sample("ifacialmocap_v1_junk_tail.txt")).weights[shape::MouthPucker],
                    0.24F);
    const Face reordered = faceOf(sample("ifacialmocap_v1_other_order.txt"));
    EXPECT_FLOAT_EQ(reordered.weights[shape::EyeLookInRight], 0.25F);
    EXPECT_FLOAT_EQ(reordered.angles[angle::RightEyeYaw], -9.080697F);
    EXPECT_FALSE(parseIFacialMocap(sample("facemotion3d_damaged.txt")));
}

}  // namespace
}  // namespace facewire
