#include <QTcpServer>
#include <QTcpSocket>
#include <atomic>

#include <gmock/gmock.h>

#include "net/bridge/bridge.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

// A source with a connection and a state: each line is a step by which the jaw opens further.
class JawOverTcp : public FrameSource {
public:
    JawOverTcp(SourceHost host, std::atomic<quint16>& port) : host_(std::move(host)) {
        server_.listen(QHostAddress::LocalHost);
        port = server_.serverPort();
        QObject::connect(&server_, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { read(*socket); });
        });
    }

    void configure(const Settings& /*settings*/) override {}
    void describe(BridgeStatus& status) const override { status.tracker.appName = "Jaw"; }

private:
    void read(QTcpSocket& socket) {
        while (socket.canReadLine()) {
            float& jaw = face_.weights[shape::JawOpen];
            jaw = std::min(1.F, jaw + socket.readLine().trimmed().toFloat());
            face_.angles[angle::HeadYaw] = 0.1F - face_.angles[angle::HeadYaw];  // Not frozen.
            host_.deliver(host_.clock(), {face_});
        }
        host_.flush();
    }

    SourceHost host_;
    Face face_;
    QTcpServer server_;
};

class JawSink : public FaceSink {
public:
    explicit JawSink(std::atomic<float>& jaw) : jaw_(jaw) {}

    void configure(const Setup& /*setup*/) override {}
    void send(const PipelineOutput& output) override { jaw_ = output.face.weights[shape::JawOpen]; }
    void signOff() override { jaw_ = -1; }

private:
    std::atomic<float>& jaw_;
};

TEST(Links, AnotherSourceAndAnotherSinkWorkBesideTheStockOnes) {
    const int port = freePort();
    FakePhone phone(port);
    FakeVrchat vrchat;
    std::atomic<quint16> tcpPort = 0;
    std::atomic<float> jaw = 0;
    Links links = allLinks();
    links.sources.emplace_back(
        [&](const SourceHost& host) { return std::make_unique<JawOverTcp>(host, tcpPort); });
    links.sinks.emplace_back([&](const SinkHost&) { return std::make_unique<JawSink>(jaw); });
    Bridge bridge(setupWith({"tracker.listen_port=" + std::to_string(port),
                             "output.address=" + vrchat.address(), "output.listen_port=0",
                             "idle.enabled=false"}),
                  {.localOnly = true}, links);

    QTcpSocket sender;
    sender.connectToHost(QHostAddress::LocalHost, tcpPort);
    EXPECT_TRUE(eventually([&] {
        sender.write("0.1\n");
        return jaw > 0.99 && vrchat.parameter("Facewire/Shape/jawOpen") > 0.99;
    }));
    const Face puffed = faceWith({{shape::CheekPuff, 1}});
    const auto showsPuff = [&] {
        phone.show(puffed);
        return vrchat.parameter("Facewire/Shape/cheekPuff") > 0.5;
    };
    EXPECT_FALSE(eventually([&] { return sender.write("0\n") > 0 && showsPuff(); }, 1));
    EXPECT_EQ(bridge.status().tracker.appName, "Jaw");
    EXPECT_TRUE(eventually(showsPuff)) << "once the first source is silent";
    EXPECT_EQ(bridge.status().tracker.appName, "iFacialMocap");
    bridge.setPaused(true);
    EXPECT_EQ(jaw, -1);
}

}  // namespace
}  // namespace facewire::test
