#include <QByteArray>
#include <QSemaphore>
#include <csignal>

#include <gmock/gmock.h>

#include "app/platform/autostart.h"
#include "app/platform/firewall_rules.h"
#include "app/platform/programs.h"
#include "app/platform/stop_requests.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

constexpr long kPrivate = 2;
constexpr long kPublic = 4;

TEST(Firewall, EveryConnectedNetworkNeedsARule) {
    EXPECT_EQ(judgeRules({}, kPublic), FirewallState::NoRule);
    EXPECT_EQ(judgeRules({{true, kPrivate}}, kPublic), FirewallState::NoRule);
    EXPECT_EQ(judgeRules({{true, kPrivate}}, kPrivate | kPublic), FirewallState::NoRule);
    EXPECT_EQ(judgeRules({{true, kPrivate}, {true, kPublic}}, kPrivate | kPublic),
              FirewallState::Allowed);
}

TEST(Firewall, ABlockWinsOnlyWhereItApplies) {
    const std::vector<InboundRule> rules{{true, kPrivate | kPublic}, {false, kPublic}};
    EXPECT_EQ(judgeRules(rules, kPublic), FirewallState::Blocked);
    EXPECT_EQ(judgeRules(rules, kPrivate), FirewallState::Allowed);
    EXPECT_EQ(judgeRules(rules, 0), FirewallState::Allowed);
}

TEST(Firewall, TheSystemKnowsNoBlockForAProgramThatItNeverSaw) {
    EXPECT_NE(firewallState(), FirewallState::Blocked);
}

TEST(Firewall, OldRulesGoBeforeOneForTheLocalSubnetIsAdded) {
    EXPECT_EQ(allowRuleArguments("netsh", {R"(C:\ゆき & co\f.exe)"}),
              R"(/d /v:off /s /c ""netsh" advfirewall firewall delete rule name=all dir=in )"
              R"(program="C:\ゆき & co\f.exe" & "netsh" advfirewall firewall add rule )"
              R"(name=Facewire dir=in action=allow program="C:\ゆき & co\f.exe" )"
              R"(remoteip=localsubnet profile=any")");
}

// Puts the start-up entry in a folder of the test's. Windows' tests run in a throwaway prefix.
class StartAtLogin : public testing::Test {
protected:
    void SetUp() override { qputenv("XDG_CONFIG_HOME", utf8(config.path()).c_str()); }
    void TearDown() override { qputenv("XDG_CONFIG_HOME", earlier); }

    const QByteArray earlier = qgetenv("XDG_CONFIG_HOME");
    const TempDir config;
};

TEST_F(StartAtLogin, TurnsOnAndOff) {
    if (startsAtLogin()) {
        GTEST_SKIP() << "this user's own entry is in the way";
    }
    setStartAtLogin(true);
    EXPECT_TRUE(startsAtLogin());
    setStartAtLogin(false);
    EXPECT_FALSE(startsAtLogin());
    EXPECT_NO_THROW(setStartAtLogin(false));
}

#ifndef _WIN32
TEST_F(StartAtLogin, IsADesktopEntryThatTheDesktopCanSwitchOff) {
    setStartAtLogin(true, "--demo");
    const std::string entry = readFile(config / "autostart/facewire.desktop");
    EXPECT_THAT(entry, testing::HasSubstr("Exec=\"" + utf8(windowProgram()) + "\" --demo\n"));
    config.write("autostart/facewire.desktop", entry + "Hidden=true\n");
    EXPECT_FALSE(startsAtLogin());
}

TEST(StopRequests, ComeFromEachSignalThatEndsASession) {
    for (const int number : {SIGINT, SIGTERM}) {
        QSemaphore stopped;
        const StopRequests requests([&] { stopped.release(); });
        EXPECT_EQ(stopped.available(), 0);
        std::raise(number);
        EXPECT_TRUE(stopped.tryAcquire(1, 30'000)) << number;
    }
}
#endif

}  // namespace
}  // namespace facewire::test
