#include <QUdpSocket>

#include <gmock/gmock.h>

#include "net/udp/adapters.h"
#include "net/udp/udp_port.h"
#include "net/udp/udp_socket.h"
#include "tests/harness/waiting.h"
#include "tests/support/checks.h"

namespace facewire::test {
namespace {

Endpoint at(const char* host, quint16 port) {
    return {QHostAddress(QString(host)), port};
}

TEST(Endpoint, ReadsTheFormsThatPeopleType) {
    EXPECT_TRUE(parseEndpoint(" 127.0.0.2 ", 9000, true) == at("127.0.0.2", 9000));
    EXPECT_TRUE(parseEndpoint("LocalHost:7", 9000, true) == at("127.0.0.1", 7));
    EXPECT_TRUE(parseEndpoint("[::1]:7", 9000, true) == at("::1", 7));
    EXPECT_TRUE(parseEndpoint("::1", 9000, true) == at("::1", 9000));
    EXPECT_TRUE(parseEndpoint("１２７．０．０．１：７", 9000, true) == at("127.0.0.1", 7));
}

TEST(Endpoint, NamesWhatIsWrong) {
    using testing::HasSubstr;
    const auto error = [](const char* text) {
        return errorOf([&] { parseEndpoint(text, 9000, true); });
    };
    for (const char* text : {"", "9000", "192.168.1", "192.168.1.256", "my phone", "[::1"}) {
        EXPECT_THAT(error(text), HasSubstr("is not valid")) << text;
    }
    EXPECT_THAT(error("127.0.0.1:"), HasSubstr("no port"));
    EXPECT_THAT(error("127.0.0.1:0"), HasSubstr("no port"));
    EXPECT_THAT(error("192.0.2.1"), HasSubstr("--local-only"));
    EXPECT_THAT(error("phone.invalid"), HasSubstr("--local-only"));
    EXPECT_THAT(errorOf([] { parseEndpoint("255.255.255.255", 1, false); }),
                HasSubstr("one device"));
}

TEST(Adapters, TheHomeNetworkComesBeforeWhatOnlyLooksLikeEthernet) {
    using Kind = Adapter::Kind;
    std::vector<std::string> names;
    for (const Adapter& adapter : rankAdapters({{"NordLynx", "10.5.0.2", Kind::Wired},
                                                {"Ethernet 3", "26.10.2.3", Kind::Wired},
                                                {"vEthernet (WSL)", "172.20.0.1", Kind::Wired},
                                                {"イーサネット 2", "192.168.56.1", Kind::Wired},
                                                {"Ethernet 4", "169.254.3.3", Kind::Wired},
                                                {"Ethernet 5", "10.8.0.6", Kind::Wired},
                                                {"Wi-Fi", "192.168.1.23", Kind::Wireless}})) {
        names.push_back(adapter.name);
    }
    EXPECT_THAT(names, testing::ElementsAre("Wi-Fi", "Ethernet 5", "イーサネット 2",
                                            "vEthernet (WSL)", "NordLynx", "Ethernet 3"));
}

// The next datagram, once it has arrived.
std::string nextAt(UdpSocket& socket) {
    std::array<char, 64> buffer{};
    std::optional<std::string_view> datagram;
    eventually([&] { return (datagram = socket.receive(buffer)).has_value(); });
    return std::string(datagram.value_or("nothing"));
}

TEST(UdpSocket, OneSocketHearsAndAnswersIpv4AndIpv6) {
    UdpSocket both({QHostAddress::Any, 0});
    ASSERT_EQ(both.error(), 0);
    for (const char* host : {"127.0.0.1", "::1"}) {
        UdpSocket phone(at(host, 0));
        if (phone.error() != 0 && host == std::string("::1")) {
            GTEST_SKIP() << "This machine has no IPv6.";
        }
        phone.aimAt(at(host, both.port()));
        ASSERT_TRUE(phone.send("frame") && phone.send(""));
        EXPECT_EQ(nextAt(both), "frame");
        EXPECT_EQ(nextAt(both), "");
        EXPECT_EQ(formatEndpoint(both.lastSender()), formatEndpoint(at(host, phone.port())));
        both.aimAt(both.lastSender());
        ASSERT_TRUE(both.send("request"));
        EXPECT_EQ(nextAt(phone), "request");
    }
}

TEST(UdpSocket, APortIsNotSharedAndIsFreeAgainAfterwards) {
    const Endpoint place = at("127.0.0.1", static_cast<quint16>(freePort()));
    std::optional<UdpSocket> first(place);
    EXPECT_TRUE(UdpSocket(place).wasTaken());
    first.reset();
    EXPECT_EQ(UdpSocket(place).error(), 0);
}

TEST(UdpSocket, NeverBlocksAndOutlivesAClosedPort) {
    UdpSocket sender(at("127.0.0.1", 0));
    const Endpoint vrchat = at("127.0.0.1", static_cast<quint16>(freePort()));
    sender.aimAt(vrchat);
    EXPECT_TRUE(sender.send("too early"));
    std::array<char, 64> buffer{};
    EXPECT_EQ(sender.receive(buffer), std::nullopt);
    UdpSocket started(vrchat);
    EXPECT_TRUE(sender.send("in time"));
    EXPECT_EQ(nextAt(started), "in time");
}

TEST(UdpPort, NeverTakesThePortOfAProgramThatListensOnAllAddresses) {
    needQt();
    for (const QHostAddress::SpecialAddress all : {QHostAddress::AnyIPv4, QHostAddress::Any}) {
        // With no option that would keep us out, as most programs do it.
        QUdpSocket otherApp;
        ASSERT_TRUE(otherApp.bind(all));
        EXPECT_THAT(errorOf([&] { const UdpPort ours(otherApp.localPort(), true, {}, {}); }),
                    testing::HasSubstr("in use by another program"));
    }
}

}  // namespace
}  // namespace facewire::test
