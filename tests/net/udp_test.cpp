#include <gmock/gmock.h>

#include "net/trackers/phone_lock.h"
#include "net/udp/endpoint.h"
#include "tests/support/checks.h"

namespace facewire::test {
namespace {

Endpoint at(const char* host, quint16 port) {
    return {QHostAddress(QString(host)), port};
}

TEST(Endpoint, ReadsTheFormsThatPeopleType) {
    EXPECT_TRUE(resolveEndpoint(" 127.0.0.2 ", 9000, true) == at("127.0.0.2", 9000));
    EXPECT_TRUE(resolveEndpoint("LocalHost:7", 9000, true) == at("127.0.0.1", 7));
    EXPECT_TRUE(resolveEndpoint("[::1]:7", 9000, true) == at("::1", 7));
    EXPECT_TRUE(resolveEndpoint("::1", 9000, true) == at("::1", 9000));
    EXPECT_TRUE(resolveEndpoint("１２７．０．０．１：７", 9000, true) == at("127.0.0.1", 7));
}

TEST(Endpoint, NamesWhatIsWrong) {
    using testing::HasSubstr;
    const auto error = [](const char* text) {
        return errorOf([&] { resolveEndpoint(text, 9000, true); });
    };
    for (const char* text : {"", "9000", "192.168.1", "192.168.1.256", "my phone", "[::1"}) {
        EXPECT_THAT(error(text), HasSubstr("is not valid")) << text;
    }
    EXPECT_THAT(error("127.0.0.1:"), HasSubstr("no port"));
    EXPECT_THAT(error("127.0.0.1:0"), HasSubstr("no port"));
    EXPECT_THAT(error("192.0.2.1"), HasSubstr("--local-only"));
    EXPECT_THAT(error("phone.invalid"), HasSubstr("--local-only"));
    EXPECT_THAT(errorOf([] { resolveEndpoint("255.255.255.255", 1, false); }),
                HasSubstr("one device"));
}

TEST(PhoneLock, StaysWithThePhoneThroughAStall) {
    PhoneLock lock;
    EXPECT_TRUE(lock.accepts(0, at("127.0.0.2", 1)));
    EXPECT_FALSE(lock.accepts(1, at("127.0.0.3", 1)));
    EXPECT_TRUE(lock.accepts(1.1, at("127.0.0.2", 1)));
    EXPECT_TRUE(lock.accepts(3, at("127.0.0.3", 1)));
    EXPECT_FALSE(lock.accepts(3.1, at("127.0.0.2", 1)));
    lock.prefer(at("127.0.0.2", 1).host);
    EXPECT_TRUE(lock.accepts(3.2, at("127.0.0.2", 1)));
}

TEST(PhoneLock, TellsASecondSenderFromOneThatChangesItsPort) {
    PhoneLock lock;
    for (quint16 port = 1; port < 5; ++port) {
        EXPECT_TRUE(lock.accepts(0.01 * port, at("127.0.0.1", port)));
    }
    EXPECT_TRUE(lock.accepts(0.05, at("127.0.0.1", 4)));
    EXPECT_FALSE(lock.accepts(0.06, at("127.0.0.1", 9)));
    EXPECT_TRUE(lock.accepts(0.5, at("127.0.0.1", 9)));
}

}  // namespace
}  // namespace facewire::test
