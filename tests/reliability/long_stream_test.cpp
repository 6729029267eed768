#include <gtest/gtest.h>

#include "core/avatar/fitting/recipe_fit.h"
#include "core/live/in/trackers/ifacialmocap.h"
#include "core/live/in/trackers/protocols.h"
#include "core/live/out/routes/decoder_route.h"
#include "core/live/out/routes/route_choice.h"
#include "core/live/pipeline/pipeline.h"
#include "core/live/pipeline/row_source.h"
#include "net/osc/osc_writer.h"
#include "net/sources/phone_lock.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/osc_bytes.h"
#include "tests/harness/phone_apps.h"
#include "tests/reliability/allocations.h"
#include "tests/support/avatars.h"
#include "tests/support/faces.h"
#include "tests/support/made_face.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

constexpr double kFrame = 1. / 60;

// The way of a frame without sockets, on a simulated clock, behind a bad network.
class LongStream : public testing::Test {
protected:
    LongStream() {
        const RowSource demo = demoFace(3);
        while (datagrams.size() < 24 * 60) {
            const FaceFrame frame = demo().value().frame;
            datagrams.push_back(iFacialMocapText(frame.face, frame.tracked));
        }
    }

    void deliver(std::string_view datagram) {
        const std::uint64_t before = allocationCount();
        std::optional<FaceFrame> frame = parseIFacialMocap(datagram);
        Sender& sender = senders.identify(now, phone, Source::IFacialMocap);
        if (frame) {
            sender.still.dropStill(now, *frame);
        }
        if (frame && lock.accepts(now, sender, sender.showsAFace(now, *frame))) {
            pipeline.receive(now, *frame);
        }
        allocations += allocationCount() - before;
    }

    void send(bool vrchatRestarted = false) {
        if (vrchatRestarted) {
            writer.forget();
        }
        std::size_t messages = 0;
        const OscWriter::Sink sink = [&](std::string_view datagram) {
            messages += vrchatRestarted ? decodeOsc(datagram).size() : 0;
        };
        const std::uint64_t before = allocationCount();
        const PipelineOutput& output = pipeline.advance(now);
        writer.write(route.messages(output, {}), kMaxRemoteDatagram, sink);
        allocations += vrchatRestarted ? 0 : allocationCount() - before;
        incompleteResends += vrchatRestarted && messages != 75 ? 1 : 0;

        Face clamped = output.face;
        clampToRange(clamped);
        outOfRange += clamped != output.face ? 1 : 0;
        framesStill = output.face == shown ? framesStill + 1 : 0;
        longestStill = std::max(longestStill, framesStill);
        framesSinceBlink = output.blink.count == blinks ? framesSinceBlink + 1 : 0;
        longestStare = std::max(longestStare, framesSinceBlink);
        blinks = output.blink.count;
        shown = output.face;
    }

    const std::string& nextDatagram() {
        now += kFrame;
        return datagrams[++frames % datagrams.size()];
    }

    void streamLossily(int count) {
        for (; count > 0; --count) {
            const std::string& datagram = nextDatagram();
            const double luck = random.uniform();
            if (luck > 0.05) {
                deliver(luck < 0.07 ? std::string_view(datagram).substr(0, random.below(800))
                                    : datagram);
            }
            if (luck > 0.95) {  // Again, or an older one out of order.
                deliver(datagrams[(frames - random.below(4)) % datagrams.size()]);
            }
            send();
        }
    }

    void holdBack(int count, bool deliversLate) {
        for (int held = 0; held < count; ++held) {
            nextDatagram();
            send();
        }
        for (int left = count; left > 0 && deliversLate; --left) {
            deliver(datagrams[(frames - left) % datagrams.size()]);
        }
    }

    void freeze(int count) {
        for (const std::string& last = nextDatagram(); count > 0; --count, nextDatagram()) {
            deliver(last);
            send();
        }
    }

    void haveMishap() {
        const auto upTo = [&](std::size_t most) {
            return 1 + static_cast<int>(random.below(most));
        };
        switch (random.below(7)) {
            case 0:
                return holdBack(upTo(30), true);
            case 1:
                return freeze(upTo(240));
            case 2:  // The phone's app restarts.
                ++phone.port;
                return holdBack(upTo(1200), false);
            case 3:  // The PC sleeps.
                now += random.uniform(0, 20'000);
                return;
            case 4:
                return send(true);
            case 5:
                pipeline.hear(now, {.voice = {now, random.uniform()}});
                pipeline.playMotion(now, "emote/nod");
                return;
            default:
                for (int bunch = upTo(60); bunch > 0; --bunch) {
                    holdBack(upTo(6), true);
                }
        }
    }

    bool followsThePhone() {
        Face face = faceWith({{shape::TongueOut, 0.5}});
        for (int frame = 0; frame < 60; ++frame) {
            face.angles[angle::HeadYaw] = static_cast<float>(frame);
            nextDatagram();
            deliver(iFacialMocapText(face));
            send();
        }
        return std::abs(shown.weights[shape::TongueOut] - 0.5) < 0.01;
    }

    const facewire::Setup setup = setupWith();
    Pipeline pipeline{setup, 1};
    DecoderRoute route{*setup.layout};
    OscWriter writer;
    Senders senders;
    PhoneLock lock;
    Endpoint phone{QHostAddress::LocalHost, 1};
    std::vector<std::string> datagrams;
    Random random{12};
    double now = 0;
    std::size_t frames = 100;
    Face shown;

    std::uint64_t allocations = 0;
    std::uint64_t blinks = 0;
    int outOfRange = 0;
    int incompleteResends = 0;
    int framesStill = 0;
    int longestStill = 0;
    int framesSinceBlink = 0;
    int longestStare = 0;
};

TEST_F(LongStream, TwelveHoursOfMishapsLeaveTheFaceSoundAndAllocateNothing) {
    ASSERT_GT(allocationCount(), 0);
    streamLossily(10);
    allocations = 0;
    for (int mishap = 0; frames < 12 * 3600 * 60; ++mishap) {
        streamLossily(static_cast<int>(random.below(1200)));
        haveMishap();
        ASSERT_TRUE(mishap % 20 != 0 || followsThePhone()) << "after " << frames << " frames";
    }
    EXPECT_EQ(outOfRange, 0);
    EXPECT_EQ(incompleteResends, 0);
    EXPECT_EQ(allocations, 0);
    EXPECT_LT(longestStill, 30);
    EXPECT_LT(longestStare, 30 * 60);
}

TEST(HotPath, NoRecipeAllocates) {
    auto setup = setupWith();
    setup.layout = std::make_shared<Layout>(
        fitRecipeLayout(recipeFor(asRead(madeFace())), DecoderForm::PoseLookup));
    Pipeline pipeline(setup, 1);
    DecoderRoute route(*setup.layout);
    const std::uint64_t before = allocationCount();
    for (int frame = 0; frame < 100; ++frame) {
        pipeline.receive(frame / 60.,
                         {faceWith({{shape::JawOpen, static_cast<float>(frame) / 100}})});
        route.messages(pipeline.advance(frame / 60.), {});
    }
    EXPECT_EQ(allocationCount(), before);
}

TEST(HotPath, NoTriggerOrHybridLipSyncAllocates) {
    Pipeline pipeline(
        setupWith({"trigger.tongue.expression=emote/surprise", "output.lip_sync=hybrid",
                   "shape.tongueOut.curve=0:0 0.5:1 1:1", "smoothing.mouth=2", "face.symmetry=1"}),
        1);
    pipeline.openEyes().keep(0, true);
    const std::uint64_t before = allocationCount();
    int framesTriggered = 0;
    for (int frame = 0; frame < 400; ++frame) {
        pipeline.hear(frame / 60., {.voice = {frame / 60., frame % 100 < 30 ? 1. : 0.}});
        pipeline.receive(frame / 60., {faceWith({{shape::TongueOut, frame % 200 < 90 ? 1 : 0}})});
        framesTriggered += pipeline.advance(frame / 60.).triggered[1] ? 1 : 0;
    }
    EXPECT_EQ(allocationCount(), before);
    EXPECT_GT(framesTriggered, 100);
}

TEST(HotPath, NoRouteOrParserOfOursAllocates) {
    const auto setup = setupWith();
    const Face face = faceWith({{shape::JawOpen, 0.5F}});
    const std::array datagrams{facemotion3dText(face), liveLinkPacket(face)};
    const OscWriter::Sink sink = [](std::string_view /*datagram*/) {};
    for (const AvatarInfo& avatar :
         {decoderAvatar(*setup.layout), nativeAvatar(), vrcftAvatar(), plainAvatar()}) {
        const auto route =
            makeRoute(chooseRoute(RouteKind::Auto, avatar, setup.layout, nullptr), avatar);
        OscWriter writer;
        std::uint64_t before = 0;
        for (int round = 0; round < 2; ++round) {  // The first sizes the buffers.
            before = allocationCount();
            for (const std::string& datagram : datagrams) {
                PipelineOutput output;
                output.face = readDatagram(datagram).frame.value().face;
                writer.forget();
                writer.write(route->messages(output, {}), kMaxRemoteDatagram, sink);
            }
        }
        EXPECT_EQ(allocationCount(), before) << avatar.id;
    }
}

}  // namespace
}  // namespace facewire::test
