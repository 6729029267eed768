#include <QClipboard>
#include <QThread>
#include <QWindow>

#include "core/settings/storage/profiles.h"
#include "tests/harness/program.h"
#include "tests/ui/window_fixture.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Window, SaysConnectedOnlyOnceVrchatWasHeard) {
    open("Home");
    EXPECT_TRUE(shows("Tracking", Face()));
    ASSERT_TRUE(eventually([&] { return !vrchat.datagrams().empty(); }));
    EXPECT_THAT(shownText(), Not(HasSubstr("Connected")));
    vrchat.send(oscPort, "/avatar/parameters/Voice", 0.F);
    EXPECT_TRUE(shows("Connected"));
}

TEST_F(Window, APortInUseShowsWithItsFixUntilItIsFree) {
    QUdpSocket other;
    ASSERT_TRUE(other.bind(QHostAddress::LocalHost, port, QAbstractSocket::DontShareAddress));
    open("Home");
    EXPECT_TRUE(shows("port " + std::to_string(port) + " cannot be opened"));
    other.close();
    EXPECT_TRUE(shows("Receiving", Face()));
    EXPECT_THAT(shownText(), Not(HasSubstr("cannot be opened")));
}

TEST_F(Window, ChangesAreSavedByThemselvesAndAResetCanBeUndone) {
    open("My face");
    const auto saved = [&] { return Configuration(folder / "config").settings().blink.idleBpm; };
    click("advanced/blink.");
    click("preset/reading");
    EXPECT_TRUE(eventually([&] { return saved() == 4.5; }));
    click("reset-page");
    EXPECT_TRUE(eventually([&] { return saved() == 17; }));
    click("undo");
    EXPECT_TRUE(eventually([&] { return saved() == 4.5; }));
}

TEST_F(Window, AFailedSaveShowsAndLosesNothing) {
    open("My face");
    folder.write("config", "a file where the folder should be");
    click("advanced/blink.");
    click("preset/reading");
    EXPECT_TRUE(shows("Your settings could not be saved"));
    std::filesystem::remove(folder / "config");
    click("blink.speaking_bpm/reset");
    EXPECT_TRUE(eventually([&] { return visible("notice/fault") == nullptr; }));
    EXPECT_EQ(Configuration(folder / "config").settings().blink.idleBpm, 4.5);
}

TEST_F(Window, AHandEditShowsAndADamagedOneCanBeTakenBack) {
    open("My face");
    folder.write("config/settings.json", R"({"blink.idle_bpm": 31})");
    EXPECT_TRUE(shows("31.0 BPM"));
    folder.write("config/settings.json", "{\n\"blink.idle_bpm\": 5,}");
    EXPECT_TRUE(shows("line 2"));
    EXPECT_TRUE(shows("31.0 BPM"));
    click("restore-settings");
    EXPECT_TRUE(eventually([&] { return visible("notice/fault") == nullptr; }));
    EXPECT_EQ(Configuration(folder / "config").settings().blink.idleBpm, 31);
}

TEST_F(Window, AProfileExportsTheSamePackageAsTheCommandLine) {
    open("Avatars");
    service->editProfiles([](Configuration& configuration) {
        configuration.saveInProfile("mia", {});
        configuration.set({key::kProfile.is("mia")});
    });
    click("export");
    find("exported");
    service->saveNow();
    const Path byCommand = folder / "command.unitypackage";
    ASSERT_EQ(runCli(folder / "config", {"export", "-o", utf8(byCommand)}).exitCode, 0);
    EXPECT_TRUE(readFile(byCommand) ==
                readFile(platform.exportFolder / "Facewire mia.unitypackage"));
    ASSERT_EQ(
        runCli(folder / "config", {"export", "--name", "", "-o", utf8(folder / "plain")}).exitCode,
        0);
    EXPECT_FALSE(readFile(byCommand) == readFile(folder / "plain"));
}

TEST_F(Window, AMissingLayoutShowsAndTheFaceGoesOn) {
    open("Home", {{"output.layout", std::string("gone.json")}});
    EXPECT_TRUE(shows("There is no layout"));
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 1, faceWith({{shape::JawOpen, 1}})));
}

TEST_F(Window, ABlockedWindowDoesNotHoldUpTheBridge) {
    open("Home");
    click("demo");
    ASSERT_TRUE(shows("Demo"));
    // No event of the window's thread is handled in this loop.
    const std::size_t before = vrchat.datagrams().size();
    for (int turn = 0; turn < 2000 && vrchat.datagrams().size() < before + 60; ++turn) {
        QThread::msleep(10);
    }
    EXPECT_GE(vrchat.datagrams().size(), before + 60);
}

TEST_F(Window, OutOfSightItReadsNoFramesWhileVrchatGetsThem) {
    open("Home");
    const auto windowSeesJaw = [&] {
        return controller->history().latest().output.face.weights[shape::JawOpen] > 0.5F;
    };
    const Face talking = faceWith({{shape::JawOpen, 1}});
    ASSERT_TRUE(eventually([&] {
        phone.show({});
        return controller->history().latest().output.tracked && !windowSeesJaw();
    }));

    // The widget is not told, as when the system hides the window.
    window->windowHandle()->setVisible(false);
    ASSERT_TRUE(eventually([&] { return !window->windowHandle()->isExposed(); }));
    EXPECT_TRUE(eventually([&] {
        phone.show(talking);
        return vrchat.parameter("Facewire/Shape/jawOpen").value_or(0) > 0.99;
    }));
    EXPECT_FALSE(windowSeesJaw());

    window->windowHandle()->setVisible(true);
    EXPECT_TRUE(eventually([&] {
        phone.show(talking);
        return windowSeesJaw();
    }));
}

TEST_F(Window, ThePrivacySwitchHidesEveryAddress) {
    open("Home", {{"tracker.phone", "127.0.0.1:" + std::to_string(phone.port())}});
    EXPECT_TRUE(shows("192.168.1.23"));
    EXPECT_TRUE(shows("Receiving", Face()));
    click("page/Settings");
    click("advanced/output.");
    click("window.hide_addresses");
    click("page/Home");
    click("doctor");
    click("passed");
    click("still-stuck");
    click("copy-diagnostics");
    ASSERT_TRUE(shows("streams from", Face()));
    std::string everything = QApplication::clipboard()->text().toStdString();
    EXPECT_THAT(everything, HasSubstr("Adapter: Wi-Fi"));
    for (const QString& page : kPageNames) {
        click("page/" + page);
        everything += shownText();
    }
    EXPECT_THAT(everything, Not(testing::ContainsRegex("192\\.168|127\\.0")));
}

TEST_F(Window, ABackupIsMadeAndOnceDroppedIsRestoredOnlyAfterAYes) {
    open("Settings");
    controller->set(key::kBlinkIdleBpm, 9);
    picked = folder / "mine.facewire-backup";
    click("back-up");
    ASSERT_TRUE(shows("Backed up"));
    controller->set(key::kBlinkIdleBpm, 30);

    click("page/Home");
    drop(picked);
    EXPECT_TRUE(shows("Restore mine.facewire-backup?"));
    EXPECT_EQ(controller->settings().blink.idleBpm, 30);
    click("confirm-restore");
    EXPECT_TRUE(shows("What it replaced is kept in"));
    EXPECT_EQ(controller->settings().blink.idleBpm, 9);

    picked = folder.write("notes.facewire-backup", "milk and eggs");
    click("restore-backup");
    click("confirm-restore");
    EXPECT_TRUE(shows("Nothing was restored"));
}

TEST_F(Window, TheKeyboardReachesAFoldsControlsRightAfterIt) {
    open("My face");
    window->activateWindow();
    ASSERT_TRUE(eventually([&] { return window->isActiveWindow(); }));
    find("advanced/smoothing.").setFocus();
    press("advanced/smoothing.", Qt::Key_Return);
    press("advanced/smoothing.", Qt::Key_Tab);
    EXPECT_EQ(QApplication::focusWidget()->objectName().toStdString(), "smoothing.responsiveness");
}

TEST_F(Window, TheLanguageChangesAtOnce) {
    open("Settings");
    choose("window.language", "日本語");
    EXPECT_TRUE(shows("自分の見え方"));
    click("start-at-login");
    EXPECT_TRUE(atLogin);
    choose("window.language", "English");
    EXPECT_TRUE(shows("You see"));
}

TEST_F(Window, ErrorsAndWarningsAreInItsLanguage) {
    open("Show", {key::kWindowLanguage.is("ja")});
    click("motions");
    type("motion-name", "a:b");
    click("record-motion");
    EXPECT_TRUE(shows("モーションの名前として使えません"));
    folder.write("config/settings.json", R"({"blink.idle_bpm": 900})");
    EXPECT_TRUE(shows("指定できるのは 1 から 80 BPM です。"));
    EXPECT_THAT(shownText(), Not(HasSubstr("cannot be")));
}

class WindowProgram : public Window {
protected:
    Arguments arguments(const Arguments& more = {}) {
        Arguments all{
            "--local-only",       "--config",     utf8(folder / "config"), "--listen-port",
            std::to_string(port), "--osc",        vrchat.address(),        "--set",
            "actions.port=0",     "--osc-listen", std::to_string(oscPort)};
        all.insert(all.end(), more.begin(), more.end());
        return all;
    }
};

TEST_F(WindowProgram, BridgesYieldsASecondLaunchAndLeavesTheAvatarNeutral) {
    Program first("facewire", arguments());
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 1, faceWith({{shape::JawOpen, 1}})))
        << first.errorsSoFar();
    const Program::Result second = Program("facewire", arguments()).wait();
    EXPECT_EQ(second.exitCode, 0);
    EXPECT_THAT(second.err, HasSubstr("already running"));
    EXPECT_EQ(vrchat.parameter("Facewire/Active"), 1);
    EXPECT_THAT(runCli(folder / "config", {"settings"}).out,
                HasSubstr("tracker.listen_port=" + std::to_string(port)))
        << "commands reach the window";
    EXPECT_EQ(first.stop().exitCode, 0);
    EXPECT_EQ(vrchat.parameter("Facewire/Active"), 0);
    EXPECT_EQ(vrchat.face(fineLayout()), Weights());
}

TEST_F(WindowProgram, StartsAfterACrashAndEndsAfterItsSeconds) {
    {
        const Program killed("facewire", arguments());
        ASSERT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Active") == 1; }));
    }
    EXPECT_EQ(Program("facewire", arguments({"--demo", "--seconds", "1"})).wait().exitCode, 0);
    EXPECT_EQ(vrchat.parameter("Facewire/Active"), 0);
}

}  // namespace
}  // namespace facewire::test
