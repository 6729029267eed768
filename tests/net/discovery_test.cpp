#include <gmock/gmock.h>

#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/vrchat/avatar_json.h"
#include "core/live/out/vrchat/mdns_packet.h"
#include "net/bridge/bridge.h"
#include "net/discovery/query_server.h"
#include "tests/harness/fake_oscquery.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/waiting.h"
#include "tests/support/findings.h"
#include "tests/support/paths.h"
#include "tests/support/property.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::StartsWith;
using From = SearchStatus::AvatarFrom;

TEST(Mdns, FollowsNamePointersButNotInCircles) {
    const std::string header = "\0\0\x84\0\0\0\0\1\0\0\0\1"s;
    const std::string pointer = "\4_osc\4_udp\5local\0\0\x0c\0\1\0\0\0\x78\0\4\1X\xc0\x0c"s;
    const std::string service = "\0\x21\x80\1\0\0\0\0\0\x08\0\0\0\0\x23\x28\xc0\x0c"s;
    const MdnsPacket packet = parseMdns(header + pointer + "\xc0\x27" + service).value();
    ASSERT_EQ(packet.services.size(), 1);
    EXPECT_EQ(packet.services[0].name, "X._osc._udp.local");
    EXPECT_EQ(packet.services[0].port, 9000);
    EXPECT_TRUE(packet.services[0].isLeaving);
    EXPECT_FALSE(parseMdns(header + pointer + "\xc0\x2b" + service));
}

TEST(Mdns, NoChangedByteGivesAWildService) {
    checkProperty([](const std::vector<std::pair<std::uint8_t, char>>& changes) {
        std::string bytes = mdnsAnnouncement({"A", kQueryServiceType, 1, 80}, false);
        for (std::size_t i = 0; i < changes.size() && i < 4; ++i) {
            bytes[changes[i].first % bytes.size()] = changes[i].second;
        }
        for (const MdnsPacket::Service& service :
             parseMdns(bytes).value_or(MdnsPacket()).services) {
            RC_ASSERT(service.port > 0 && service.port < 65536);
        }
    });
}

TEST(QueryServer, AnswersOnlyGetsOfItsOwnTreeWithinALimit) {
    needQt();
    const QueryServer server(QHostAddress::LocalHost, 4321);
    const auto get = [&](const std::string& path) {
        return httpExchange(server.port(), "GET " + path + " HTTP/1.1\r\nHost: x\r\n\r\n");
    };
    EXPECT_THAT(get("/?HOST_INFO"), HasSubstr(R"("OSC_IP":"127.0.0.1","OSC_PORT":4321)"));
    EXPECT_THAT(get("/"), HasSubstr(R"("FULL_PATH":"/avatar/change")"));
    EXPECT_THAT(get("/../etc"), StartsWith("HTTP/1.1 404"));
    EXPECT_THAT(httpExchange(server.port(), "POST / HTTP/1.1\r\n\r\n"), StartsWith("HTTP/1.1 405"));
    EXPECT_THAT(httpExchange(server.port(), std::string(8192, 'x')), StartsWith("HTTP/1.1 431"));
}

class FindingVrchat : public testing::Test {
protected:
    void start(std::vector<std::string> more = {}) {
        BridgeOptions options;
        options.localOnly = true;
        options.vrchatHome = home.path();
        more.insert(more.begin(), {"tracker.listen_port=" + std::to_string(freePort()),
                                   "output.address=" + vrchat.address(),
                                   "output.listen_port=" + std::to_string(oscPort)});
        bridge.emplace(setupWith(more), options);
    }

    void launch(const AvatarInfo& avatar, int takesOscOn) {
        query.emplace(takesOscOn, avatar);
        home.write(kVrchatFolder + "output_log_" + std::to_string(++launches) + ".txt",
                   query->logLine());
    }

    bool takes(RouteKind kind, From from) {
        return eventually([&] {
            const BridgeStatus status = bridge->status();
            return status.route.kind == kind && status.vrchat.search.avatarFrom == from;
        });
    }

    TempDir home;
    int oscPort = freePort();
    int launches = 0;
    FakeVrchat vrchat;
    std::optional<FakeOscQuery> query;
    std::optional<Bridge> bridge;
};

TEST_F(FindingVrchat, SurvivesARestartOnAnotherPort) {
    start();
    launch(vrcftAvatar(), vrchat.port());
    ASSERT_TRUE(takes(RouteKind::Vrcft, From::OscQuery));
    query.reset();
    ASSERT_TRUE(eventually([&] { return bridge->status().vrchat.search.oscPort == 0; }));
    EXPECT_EQ(bridge->status().route.kind, RouteKind::Vrcft);
    launch(nativeAvatar(), vrchat.port());
    EXPECT_TRUE(takes(RouteKind::Native, From::OscQuery));
}

TEST_F(FindingVrchat, TheAddressThatTheUserGaveWins) {
    FakeVrchat other;
    launch(vrcftAvatar(), other.port());
    start();
    EXPECT_TRUE(eventually([&] { return vrchat.parameter("Mine/v2/JawOpen").has_value(); }));
    EXPECT_TRUE(other.datagrams().empty());
}

TEST_F(FindingVrchat, AnotherAppAtTheLoggedPortIsNotVrchat) {
    launch(vrcftAvatar(), vrchat.port());
    query->name = "SomethingElse";
    start();
    ASSERT_TRUE(eventually([&] { return query->requests >= 2; }));
    EXPECT_EQ(bridge->status().vrchat.search.foundBy, SearchStatus::Way::NotFound);
}

TEST_F(FindingVrchat, TheLiveListBeatsAStaleFile) {
    AvatarInfo stale = plainAvatar();
    stale.id = vrcftAvatar().id;
    home.write(avatarConfigPath(stale), avatarConfigJson(stale));
    start();
    vrchat.send(oscPort, "/avatar/change", stale.id);
    ASSERT_TRUE(takes(RouteKind::Eyes, From::ConfigFile));
    launch(vrcftAvatar(), vrchat.port());
    EXPECT_TRUE(takes(RouteKind::Vrcft, From::OscQuery));
}

TEST_F(FindingVrchat, WithoutOscQueryItsMessagesAndFilesDo) {
    start({"output.discover=false"});
    home.write(avatarConfigPath(vrcftAvatar()), "");
    vrchat.send(oscPort, "/avatar/change", vrcftAvatar().id);
    ASSERT_TRUE(takes(RouteKind::Decoder, From::BrokenConfigFile));
    EXPECT_THAT(pressingWords(bridge->status(), Link::Vrchat), testing::HasSubstr("Reset Config"));
    home.write(avatarConfigPath(vrcftAvatar()), avatarConfigJson(vrcftAvatar()));
    EXPECT_TRUE(takes(RouteKind::Vrcft, From::ConfigFile));

    vrchat.send(oscPort, "/avatar/change", "avtr_without_a_file"s);
    vrchat.send(oscPort, "/avatar/avatarfullfacetracking", true);
    EXPECT_TRUE(takes(RouteKind::Native, From::Nowhere));
    vrchat.send(oscPort, "/avatar/change", "avtr_unknown"s);
    EXPECT_TRUE(takes(RouteKind::Decoder, From::Nowhere));
}

TEST_F(FindingVrchat, AHugeReplyOrARedirectIsNotTaken) {
    const FakeOscQuery elsewhere(vrchat.port(), nativeAvatar());
    home.write(avatarConfigPath(vrcftAvatar()), avatarConfigJson(vrcftAvatar()));
    for (const std::string& reply : {"HTTP/1.1 200 OK\r\n\r\n" + avatarTreeJson(nativeAvatar()) +
                                         std::string(2 * kMaxVrchatJsonBytes, ' '),
                                     "HTTP/1.1 302 Found\r\nLocation: http://127.0.0.1:" +
                                         std::to_string(elsewhere.port()) + "/avatar\r\n\r\n"}) {
        launch(vrcftAvatar(), vrchat.port());
        query->rawAvatarReply = reply;
        start();
        EXPECT_TRUE(takes(RouteKind::Vrcft, From::ConfigFile));
    }
    EXPECT_EQ(elsewhere.requests, 0);
}

TEST_F(FindingVrchat, VoiceReachesUsWhileAnotherAppHoldsTheUsualPort) {
    const FakeVrchat otherApp;
    start({"output.listen_port=" + std::to_string(otherApp.port())});
    ASSERT_TRUE(eventually([&] { return bridge->status().vrchat.search.ownQueryPort != 0; }));
    const std::string info = httpExchange(bridge->status().vrchat.search.ownQueryPort,
                                          "GET /?HOST_INFO HTTP/1.1\r\n\r\n");
    const int ownPort = std::stoi(info.substr(info.find("OSC_PORT") + 10));
    std::uint64_t cursor = 0;
    EXPECT_TRUE(eventually([&] {
        vrchat.send(ownPort, "/avatar/parameters/Voice", 0.5F);
        const std::vector<TraceFrame> frames = bridge->readTrace(cursor);
        return !frames.empty() && frames.back().output.speaking;
    }));
}

TEST_F(FindingVrchat, AStatusThatTheWearerMaySwitchOffIsNotRepeatedForEver) {
    launch(vrcftAvatar(), vrchat.port());
    start();
    ASSERT_TRUE(eventually([&] { return vrchat.parameter("EyeTrackingActive") == 1; }));
    EXPECT_TRUE(eventually([&] {
        const bool isRefreshWithoutIt =
            vrchat.parameter("Mine/v2/JawX2") && !vrchat.parameter("EyeTrackingActive");
        vrchat.forget();
        return isRefreshWithoutIt;
    }));
    vrchat.send(oscPort, "/avatar/change", vrcftAvatar().id);
    EXPECT_TRUE(eventually([&] { return vrchat.parameter("EyeTrackingActive") == 1; }));
}

}  // namespace
}  // namespace facewire::test
