#include "core/live/in/trackers/face_motion_session.h"
#include "core/live/in/trackers/stream_splitter.h"
#include "tests/harness/fake_face_motion.h"
#include "tests/harness/phone_apps.h"
#include "tests/net/linked_bridge.h"
#include "tests/support/property.h"

namespace facewire::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using Outcome = FaceMotionSession::Outcome;
using Transport = FakeFaceMotion::Transport;

TEST(FaceMotion, AFrameHasTheSameFaceAsTheText) {
    const FaceFrame frame = parseFaceMotion(v3::frame(1, 1, lopsidedFace())).value().frame;
    EXPECT_EQ(frame.face, readDatagram(iFacialMocapText(lopsidedFace())).frame.value().face);
    EXPECT_TRUE(frame.tracked);
    EXPECT_FALSE(parseFaceMotion(v3::frame(1, 1, {}, false)).value().frame.tracked);
}

TEST(FaceMotion, WhatBreaksARuleIsDropped) {
    const std::string whole = v3::frame(1, 1, lopsidedFace());
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_FALSE(parseFaceMotion(whole.substr(0, size))) << size;
    }
    for (const std::size_t offset : {0, 4, 5, 6, 16, 28, 32, 34, 36}) {
        std::string changed = whole;
        changed[offset] = 99;
        EXPECT_FALSE(parseFaceMotion(changed)) << offset;
    }
    Face unreal;
    unreal.angles[angle::LeftEyeYaw] = INFINITY;
    for (const std::string& bytes :
         {whole + "x", v3::frame(0, 1, {}), v3::frame(1, 1, unreal), v3::schema(1, 0, 4999),
          v3::message(v3::Error, 1), v3::message(v3::Error, 1, 0, std::string(513, 'x'))}) {
        EXPECT_FALSE(parseFaceMotion(bytes));
    }
}

class FaceMotionTalk : public testing::Test {
protected:
    static constexpr std::uint64_t kNonce = 0x8877665544332211;

    Outcome hear(const std::string& bytes) {
        const Outcome outcome = session.hear(now, parseFaceMotion(bytes).value(), {true, true});
        session.maintain(now);
        return outcome;
    }

    // The types of all that is sent until then.
    std::vector<int> sentWithin(int seconds) {
        for (int step = 0; step < 4 * seconds; ++step) {
            session.maintain(now += 0.25);
        }
        std::vector<int> types;
        for (const std::string& message : std::exchange(sent, {})) {
            types.push_back(message.at(4));
        }
        return types;
    }

    double now = 0;
    std::vector<std::string> sent;
    FaceMotionSession session{
        true, [this](std::string_view message, bool /*isHello*/) { sent.emplace_back(message); }};
};

TEST_F(FaceMotionTalk, SaysTheSameHelloFiveTimes) {
    session.call(now, kNonce);
    const std::string hello = v3::message(v3::Hello, kNonce, 0, "\x3c\0\xb0\4\6\0\0\0\1\0"s);
    session.maintain(now += 1);
    EXPECT_THAT(sent, ElementsAre(hello, hello));
    EXPECT_EQ(sentWithin(60).size(), 5);
}

TEST_F(FaceMotionTalk, TakesOnlyTheAnswerToItsHelloAndOnlyNewerFrames) {
    session.call(now, kNonce);
    EXPECT_EQ(hear(v3::schema(5, kNonce + 1)), Outcome::Ignored);
    EXPECT_EQ(hear(v3::frame(5, 1, {})), Outcome::Ignored);
    EXPECT_EQ(hear(v3::schema(5, kNonce)), Outcome::Started);
    EXPECT_EQ(sent.back(), v3::message(v3::SchemaAck, 5));
    EXPECT_EQ(hear(v3::frame(5, 0xFFFFFFFE, {})), Outcome::Frame);
    EXPECT_EQ(hear(v3::frame(5, 3, {})), Outcome::Frame);
    for (const std::string& late : {v3::frame(5, 3, {}), v3::frame(5, 0xFFFFFFFF, {}),
                                    v3::frame(6, 4, {}), v3::schema(6, 0)}) {
        EXPECT_EQ(hear(late), Outcome::Ignored);
    }
    session.stop();
    EXPECT_EQ(sent.back(), v3::message(v3::Stop, 5));
}

TEST_F(FaceMotionTalk, KeepsTheLeaseThenRecoversThenWaits) {
    hear(v3::schema(5, 0, 60000));
    sent.clear();
    for (std::uint32_t frame = 1; frame <= 7; ++frame) {
        now += 1;
        hear(v3::frame(5, frame, {}));
    }
    EXPECT_THAT(sent, ElementsAre(v3::message(v3::Ping, 5, 1), v3::message(v3::Ping, 5, 2)));
    sent.clear();
    using namespace v3;
    EXPECT_THAT(sentWithin(12), ElementsAre(Ping, SchemaAck, GetSchema, SchemaAck, GetSchema, Ping,
                                            SchemaAck, GetSchema, Ping, Ping));
    EXPECT_THAT(sentWithin(60), ElementsAre());
    EXPECT_EQ(hear(frame(5, 8, {})), Outcome::Frame);
}

TEST_F(FaceMotionTalk, AfterAnAdvertTheNewSessionCountsAndTheOldNeverAgain) {
    hear(v3::schema(5, 0));
    hear(v3::frame(5, 900, {}));
    EXPECT_EQ(hear(v3::message(v3::Error, 5, 0, "APP_INACTIVE")), Outcome::Refused);
    EXPECT_EQ(hear(v3::schema(6, 0)), Outcome::Started);
    EXPECT_EQ(hear(v3::frame(6, 1, {})), Outcome::Frame);
    sentWithin(20);
    EXPECT_EQ(hear(v3::schema(5, 0)), Outcome::Ignored);
    EXPECT_EQ(hear(v3::variableSchema(7)), Outcome::OtherMode);
    EXPECT_THAT(sent, ElementsAre());
}

TEST(StreamSplitter, GivesTheSameMessagesWhereverTheStreamIsCut) {
    const std::vector<std::string> messages{"a_b&1|", v3::frame(1, 1, lopsidedFace()), "c__"};
    const std::string stream =
        messages[0] + "___iFacialMocap" + messages[1] + messages[2] + "___FACEMOTION3D";
    checkProperty([&](const std::vector<std::uint8_t>& sizes) {
        StreamSplitter splitter;
        std::vector<std::string> taken;
        const auto take = [&](std::string_view message) { taken.emplace_back(message); };
        std::string_view rest = stream;
        for (const std::uint8_t size : sizes) {
            const std::string_view piece = rest.substr(0, size % 50);
            RC_ASSERT(splitter.feed(piece, take));
            rest.remove_prefix(piece.size());
        }
        RC_ASSERT(splitter.feed(rest, take));
        RC_ASSERT(taken == messages);
    });
}

TEST(StreamSplitter, GivesUpAtItsLimit) {
    const auto take = [](std::string_view /*message*/) { FAIL(); };
    EXPECT_FALSE(StreamSplitter().feed(std::string(70'000, '_'), take));
    EXPECT_FALSE(StreamSplitter().feed("FMV3" + std::string(36, '\xff'), take));
}

class FaceMotionPhone : public LinkedBridge, public testing::WithParamInterface<Transport> {
protected:
    FaceMotionPhone() {
        meanwhile = [this] { app.show(face); };
    }

    std::string transport() const {
        return GetParam() == Transport::Tcp ? "tracker.transport=tcp" : "tracker.transport=udp";
    }
    void call() { start({transport(), "tracker.format=v3", "tracker.phone=" + app.address()}); }

    FakeFaceMotion app{GetParam()};
    Face face = faceWith({{shape::JawLeft, 0.5}});
};

TEST_P(FaceMotionPhone, IsCalledKeptCalledAgainAndStopped) {
    call();
    ASSERT_TRUE(shows(shape::JawLeft, 0.5));
    EXPECT_EQ(status().tracker.appName, "Face Motion v3");
    EXPECT_TRUE(until([&] { return app.heard[v3::Ping] > 0; }));
    EXPECT_EQ(app.heard[v3::SchemaAck] > 0, GetParam() == Transport::Udp);

    app.forget();
    face.weights[shape::JawLeft] = 0.8;
    EXPECT_TRUE(shows(shape::JawLeft, 0.8));
    EXPECT_EQ(status().tracker.damaged, 0);
    bridge.reset();
    EXPECT_TRUE(until([&] { return app.heard[v3::Stop] == 1; }));
}

TEST_P(FaceMotionPhone, MayBeStartedByHand) {
    start({transport()});
    status();
    app.startByHand(port);
    EXPECT_TRUE(shows(shape::JawLeft, 0.5));
}

TEST_P(FaceMotionPhone, ItsRefusalIsShownUntilItRelents) {
    app.refusal = "NOT_ALLOWED\n<b>";
    call();
    EXPECT_TRUE(tells(Link::Phone, "refuses to stream (NOT_ALLOWED?<b>)"));
    app.refusal.reset();
    EXPECT_TRUE(shows(shape::JawLeft, 0.5));
    EXPECT_EQ(status().tracker.obstacle, Obstacle::None);
}

INSTANTIATE_TEST_SUITE_P(, FaceMotionPhone, testing::Values(Transport::Udp, Transport::Tcp),
                         [](const auto& one) { return one.index == 0 ? "Udp" : "Tcp"; });

using PhoneStreams = LinkedBridge;

TEST_F(PhoneStreams, FaceMotionIsTriedWhenNoTextComesAndThenLeftInPeace) {
    FakeFaceMotion app(Transport::Udp);
    meanwhile = [&] { app.show(faceWith({{shape::JawLeft, 0.5}})); };
    start({"tracker.source=ifacialmocap", "tracker.phone=" + app.address()});
    ASSERT_TRUE(shows(shape::JawLeft, 0.5));
    const int requestsForText = app.otherDatagrams;
    EXPECT_GT(requestsForText, 0);
    EXPECT_TRUE(holdsFor(2, [&] { return app.otherDatagrams == requestsForText; }));
}

TEST_F(PhoneStreams, TextComesOverTcpAndAnEndlessMessageCostsOnlyItsConnection) {
    start({"tracker.source=facemotion3d", "tracker.transport=tcp",
           "tracker.phone=127.0.0.1:" + std::to_string(phone.port())});
    ASSERT_TRUE(until([&] { return !phone.received().empty(); }));
    EXPECT_EQ(phone.received().front(), "FACEMOTION3D_OtherStreaming|protocol=tcp");
    QTcpSocket junk;
    junk.connectToHost(QHostAddress::LocalHost, port);
    junk.write(QByteArray(100'000, 'x'));
    EXPECT_TRUE(until([&] { return junk.state() == QAbstractSocket::UnconnectedState; }));
    EXPECT_EQ(status().tracker.damaged, 1);

    QTcpSocket stream;
    stream.connectToHost(QHostAddress::LocalHost, port);
    Face face = faceWith({{shape::JawLeft, 0.5}});
    meanwhile = [&] {
        face.angles[angle::HeadRoll] += 0.01F;
        stream.write(QByteArray::fromStdString(facemotion3dText(face) + "___FACEMOTION3D"));
    };
    EXPECT_TRUE(shows(shape::JawLeft, 0.5));
}

}  // namespace
}  // namespace facewire::test
