#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/live/in/takes/take_reader.h"
#include "core/live/in/takes/take_writer.h"
#include "tests/support/checks.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;

Take takeOf(const std::string& content) {
    const TempDir dir;
    return readTake(dir.write("take.csv", content));
}

std::string textOf(const Take& take) {
    std::string text = takeHeader();
    for (const TakeRow& row : take) {
        text += formatTakeRow(row);
    }
    return text;
}

std::string utf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const std::string pair{static_cast<char>(unit >> 8U), static_cast<char>(unit)};
        bytes += bigEndian ? pair : std::string(pair.rbegin(), pair.rend());
    }
    return bytes;
}

// A Live Link row in which only the value at `position` is set.
std::string liveLinkRow(const std::string& timecode, int position = 0,
                        const std::string& value = "0") {
    std::string row = timecode + ",61";
    for (int index = 0; index < 61; ++index) {
        row += "," + (index == position ? value : "0");
    }
    return row + "\n";
}

std::string liveLinkHeader() {
    std::string header = "Timecode,BlendShapeCount,eyeBlinkRight";
    for (int index = 1; index < 61; ++index) {
        header += index == 51 ? ",TongueOut" : ",Other";
    }
    return header + "\n";
}

const std::string kClean = "time,jawOpen,headYaw,tracked\n0,0.25,-10,1\n0.5,1,2.5,0\n";

TEST(Take, ReadsColumnsByNameWithDefaultsForTheRest) {
    const Take take = takeOf("speaking,eyeLookDownLeft,note,time,eyeBlink_R\n1,0.5,hi,2.5,1.08\n");
    ASSERT_EQ(take.size(), 1);
    EXPECT_EQ(take[0].time, 2.5);
    EXPECT_TRUE(take[0].frame.tracked);
    EXPECT_EQ(take[0].speaking, true);
    EXPECT_EQ(take[0].frame.face, faceWith({{shape::EyeLookDownLeft, 0.5},
                                            {shape::EyeBlinkRight, 1},
                                            {kShapeCount + angle::LeftEyePitch, 15}}));
    EXPECT_EQ(takeOf(kClean)[0].speaking, std::nullopt);
}

TEST(Take, ReadsTheSameHoweverItWasSaved) {
    const std::string expected = textOf(takeOf(kClean));
    const std::u16string wide =
        u"\uFEFF録画 "
        u"\U0001F600\r\ntime\tjawOpen\theadYaw\ttracked\r\n0\t0.25\t-10\t1\r\n0.5\t1\t2.5\t0\r\n";
    for (const std::string& saved :
         {"\xef\xbb\xbf" + kClean, utf16(wide, false), utf16(wide, true), expected,
          std::string("time,jawOpen,headYaw,tracked\r0,0.25,-10,1\r0.5,1,2.5,0"),
          std::string("sep=;\r\nMy "
                      "take;;;\r\n\r\nTime;JawOpen;HEADYAW;Tracked\r\n0;0,25;-10;TRUE\r\n;;;\r\n0,"
                      "5;1;2,5;FALSE\r\n"),
          std::string("\"time\", \"jaw_open\", \"head yaw\", \"tracked\",,\n\"0\", \"2.5E-1\", "
                      "\"-10\", \"1\",,\n# note\n.5, +1, \"2,5\", 0,,\n")}) {
        EXPECT_EQ(textOf(takeOf(saved)), expected) << saved;
    }
}

TEST(Take, ABrokenOneNamesTheLineAndTheFix) {
    const auto error = [](const std::string& content) { return errorOf([&] { takeOf(content); }); };
    EXPECT_THAT(error(""), HasSubstr("is empty"));
    EXPECT_THAT(error("jawOpen\n1\n"), HasSubstr("no header with a time column"));
    EXPECT_THAT(error("time,jawOpen\n"), HasSubstr("has no frames"));
    EXPECT_THAT(error("time,price\n0,1\n"), HasSubstr("no column is named after a shape"));
    EXPECT_THAT(error("time,jawOpen,JawOpen\n0,1,0\n"), HasSubstr("twice"));
    EXPECT_THAT(error(kClean + "1,wide,0,1\n"), HasSubstr("line 4: jawOpen is \"wide\""));
    EXPECT_THAT(error(kClean + "1,nan,0,1\n"), HasSubstr("not a number"));
    EXPECT_THAT(error(kClean + "#DIV/0!,0,0,1\n"), HasSubstr("not a number"));
    EXPECT_THAT(error(kClean + "1,80,0,1\n"), HasSubstr("percent"));
    EXPECT_THAT(error(kClean + "1,0,5,0,1\n"), HasSubstr("5 values"));
    EXPECT_THAT(error(kClean + "1,0."), HasSubstr("2 values"));
    EXPECT_THAT(error(kClean + "0.1,0,0,1\n"), HasSubstr("time goes back"));
    EXPECT_THAT(error(kClean + "1e9,0,0,1\n"), HasSubstr("48 hours"));
    EXPECT_THAT(error(std::string(100'000, 'x')), HasSubstr("limit of 64 kB"));
    EXPECT_THAT(error(liveLinkHeader() + "noon,0\n"), HasSubstr("timecode"));
    EXPECT_THAT(error(liveLinkHeader() + "1:2:3:4,61,0.5\n"), HasSubstr("1 values"));
    EXPECT_THAT(errorOf([] { readTake("no such take.csv"); }), HasSubstr("Cannot read"));
}

TEST(Take, TimeInMillisecondsIsReadIfNamedAndElseRefused) {
    const std::string rows = ",jawOpen\n1000,0.1\n1017,0.2\n1033,0.3\n1050,0.4\n1067,0.5\n";
    EXPECT_THAT(errorOf([&] { takeOf("time" + rows); }), HasSubstr("milliseconds"));
    for (const char* heading : {"time (ms)", "Time_ms"}) {
        const Take take = takeOf(heading + rows);
        EXPECT_NEAR(take.back().time - take.front().time, 0.067, 1e-9);
    }
    EXPECT_EQ(takeOf("time,jawOpen\n0,0\n5,1\n10,0\n").back().time, 10) << "a few slow keys";
}

TEST(Take, ReadsAudio2FacesColumns) {
    const Take take = takeOf(
        ",timeCode,blendShapes.MouthSmileLeft,blendShapes.TongueTipUp\n0,0,0,0\n1,0.04,0.25,1\n");
    ASSERT_EQ(take.size(), 2);
    EXPECT_EQ(take[1].time, 0.04);
    EXPECT_EQ(take[1].frame.face, faceWith({{shape::MouthSmileLeft, 0.25}}));
}

TEST(Take, LiveLinkIsReadByPositionWithItsLosses) {
    const Take take = takeOf(liveLinkHeader() + liveLinkRow("23:59:59:58.500", 0, "1.08") +
                             "23:59:59:59.500,0\n" + liveLinkRow("00:00:00:00.500", 21, "5E-1") +
                             liveLinkRow("00:00:00:01.500", 52, "0.5"));
    ASSERT_EQ(take.size(), 4);
    EXPECT_EQ(take[0].frame.face, faceWith({{shape::EyeBlinkLeft, 1}}));
    EXPECT_FALSE(take[1].frame.tracked);
    EXPECT_EQ(take[2].frame.face, faceWith({{shape::MouthLeft, 0.5}}));
    EXPECT_NEAR(take[3].frame.face.angles[angle::HeadYaw], -25, 0.01);
    EXPECT_NEAR(take[3].time, 3. / 60, 1e-6);
}

TEST(Take, LiveLinkTimecodesOfAnyRateGiveEvenTimes) {
    for (const int rate : {24, 25, 30, 60}) {
        std::string text = liveLinkHeader();
        for (int frame = 10; frame < 3 * rate; ++frame) {
            text += liveLinkRow(fmt::format("10:00:{:02}:{:02}.000", frame / rate, frame % rate));
        }
        const Take take = takeOf(text);
        for (std::size_t row = 1; row < take.size(); ++row) {
            ASSERT_NEAR(take[row].time - take[row - 1].time, 1. / rate, 1e-6) << rate;
        }
    }
}

TEST(Take, LiveLinkTimecodesMayCountToThirty) {
    const Take take = takeOf(liveLinkHeader() + liveLinkRow("100:00:00:28") +
                             liveLinkRow("100:00:00:29") + liveLinkRow("100:00:01:00"));
    EXPECT_NEAR(take[1].time, 1. / 30, 1e-6);
    EXPECT_NEAR(take[2].time, 2. / 30, 1e-6);
}

TEST(Take, ADamagedDatagramLineIsSkippedAndCounted) {
    const TempDir dir;
    TakeReader reader(dir.write(
        "frames.txt", "jawOpen-10|=head#0,0,0,0,0,0|\njawOp\n\njawOpen&30|=head#0,0,0,0,0,0|\n"));
    EXPECT_EQ(reader.next().value().time, 0);
    const TakeRow row = reader.next().value();
    EXPECT_EQ(row.time, 2. / 60);
    EXPECT_EQ(row.frame.face.weights[shape::JawOpen], 0.3F);
    EXPECT_FALSE(reader.next());
    EXPECT_THAT(reader.warnings(), testing::ElementsAre(HasSubstr("1 damaged of 3")));
}

TEST(Take, RealTakesHaveTheirLengthsAndGazeFollowsTheirShapes) {
    std::vector<std::pair<Take, double>> takes{
        {sampleTake("b_range_1"), 134},
        {sampleTake("c_expressive"), 27},
        {readTake(sample("datagrams/ifacialmocap_v1_stream.txt")), 3.4}};
    for (const auto& [take, seconds] : takes) {
        EXPECT_NEAR(take.back().time, seconds, 1);
        double error = 0;
        for (const TakeRow& row : take) {
            Face derived = row.frame.face;
            deriveGazeFromShapes(derived);
            for (std::size_t channel = kFirstGazeChannel; channel < kChannelCount; ++channel) {
                error += std::abs(derived.channel(channel) - row.frame.face.channel(channel)) / 4;
            }
        }
        EXPECT_LT(error / static_cast<double>(take.size()), 1) << seconds;
    }
}

}  // namespace
}  // namespace facewire::test
