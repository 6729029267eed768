#include <gtest/gtest.h>

#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/routes/decoder_route.h"
#include "net/osc/osc_reader.h"
#include "net/osc/osc_writer.h"
#include "tests/harness/osc_bytes.h"

namespace facewire::test {
namespace {

class OscOut : public testing::Test {
protected:
    // The number of messages in each datagram.
    std::vector<std::size_t> write(std::size_t maxBytes = kMaxLocalDatagram) {
        std::vector<std::size_t> counts;
        writer.write(route.messages(output, state), maxBytes, [&](std::string_view datagram) {
            EXPECT_LE(datagram.size(), maxBytes);
            counts.push_back(decodeOsc(datagram).size());
        });
        return counts;
    }

    using Counts = std::vector<std::size_t>;
    DecoderRoute route{fineLayout()};
    OscWriter writer;
    PipelineOutput output;
    RouteState state;
};

TEST_F(OscOut, SendsWhatChangedAndTheIntsTogether) {
    write();
    EXPECT_EQ(write(), Counts{});
    output.face.weights[shape::JawOpen] = 0.0001F;
    EXPECT_EQ(write(), Counts{});
    output.face.weights[shape::JawOpen] = 0.5;
    EXPECT_EQ(write(), Counts{1});
    output.packed[7] = 9;
    EXPECT_EQ(write(), Counts{12 + 2}) << "with the two Bools of the blink";
}

TEST_F(OscOut, EverythingFitsEitherLimitWithTheIntsInOneDatagram) {
    for (const std::size_t limit : {kMaxLocalDatagram, kMaxRemoteDatagram}) {
        writer.forget();
        const Counts counts = write(limit);
        EXPECT_GE(counts.at(0), 12 + 2);
        std::size_t total = 0;
        for (const std::size_t count : counts) {
            total += count;
        }
        EXPECT_EQ(total, 12 + 2 + 3 + 2 + 52 + 4);
    }
}

TEST_F(OscOut, LeavesTheEyesToVrchatWhileSwitchedOffInTheMenu) {
    write();
    state.switchedOn = false;
    output.face.angles[angle::LeftEyeYaw] = 10;
    EXPECT_EQ(write(), Counts{});
    state.switchedOn = true;
    EXPECT_EQ(write(), Counts{2});
}

TEST(OscIn, ReadsEachTypeAloneAndInBundles) {
    const std::string bundle = encodeOscBundle(
        {encodeOsc("/a", 0.5F), encodeOscBundle({encodeOsc("/b", true)}), encodeOsc("/c", -3),
         encodeOsc("/d", std::string("text")), encodeOsc("/e", NAN)});
    std::string heard;
    EXPECT_TRUE(readOsc(bundle, [&](const ReceivedMessage& message) {
        heard.append(message.address)
            .append(message.text)
            .append(message.number ? std::to_string(*message.number) : "");
    }));
    EXPECT_EQ(heard, "/a0.500000/b1.000000/c-3.000000/dtext/e");
}

TEST(OscIn, RefusesCutAndEndlesslyNestedPackets) {
    const auto accepted = [](const std::string& datagram) {
        int count = 0;
        readOsc(datagram, [&](const ReceivedMessage& message) { count += message.number ? 1 : 0; });
        return count;
    };
    std::string packet = encodeOscBundle({encodeOsc("/avatar/parameters/Voice", 0.5F)});
    ASSERT_EQ(accepted(packet), 1);
    for (std::size_t size = 0; size < packet.size(); ++size) {
        EXPECT_EQ(accepted(packet.substr(0, size)), 0);
        EXPECT_EQ(accepted(packet.substr(std::min<std::size_t>(20, size),
                                         size - std::min<std::size_t>(20, size))),
                  0);
    }
    for (int depth = 0; depth < 2000; ++depth) {
        packet = encodeOscBundle({packet});
    }
    EXPECT_EQ(accepted(packet), 0);
    EXPECT_EQ(accepted(std::string("/a\0\0,bi\0\xff\xff\xff\xf0\0\0\0\1", 16)), 0);
}

}  // namespace
}  // namespace facewire::test
