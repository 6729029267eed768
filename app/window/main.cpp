#include <QApplication>
#include <QMessageBox>
#include <clocale>

#include <fmt/format.h>

#include "app/common/hotkey_binder.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "app/common/status_log.h"
#include "app/platform/console.h"
#include "app/platform/precise_timing.h"
#include "app/platform/stop_requests.h"
#include "app/window/desktop.h"
#include "app/window/single_instance.h"
#include "core/base/user_error.h"
#include "core/base/version.h"
#include "net/service/command_server.h"
#include "ui/face/face_window.h"
#include "ui/model/language.h"
#include "ui/window/main_window.h"
#include "ui/window/tray.h"

namespace facewire {
namespace {

struct Arguments {
    BridgeArguments bridge;
    bool minimised = false;
};

// Unlike quit(), no window can refuse this, and it also ends an open dialog. Any thread may call
// it.
void leave() {
    QMetaObject::invokeMethod(
        qApp, [] { QApplication::exit(0); }, Qt::QueuedConnection);
}

void runWindow(const Arguments& arguments) {
    const std::optional<double> seconds = arguments.bridge.seconds();
    const BridgeOptions options = arguments.bridge.bridgeOptions();
    RowSource playback = arguments.bridge.playback();
    SingleInstance instance(arguments.bridge.common().configFolder());
    if (!instance.claim()) {
        logInfo("Facewire is already running with this configuration, so its window was raised.");
        return;
    }
    Configuration configuration = arguments.bridge.configuration();
    startLogFile(configuration.folder().logs());
    logInfo(fmt::format("Facewire {} opens its window.", version()));

    const StopRequests stopRequests(leave);
    const PreciseTiming timing;
    Service service(std::move(configuration), options, arguments.bridge.systemProbes());
    QObject::connect(&service, &Service::warned, &service, logWarnings);
    const StatusLog statusLog(service);
    const CommandServer commands(service);
    HotkeyBinder hotkeys(service);
    service.bridge().play(std::move(playback));
    if (seconds) {
        QTimer::singleShot(static_cast<int>(std::min(*seconds * 1000, 2e9)), Qt::PreciseTimer,
                           leave);
    }

    ui::applyTheme();
    ui::Platform platform = desktopPlatform(service.configuration().folder());
    platform.suspendHotkeys = [&](bool suspended) { hotkeys.setSuspended(suspended); };
    ui::Controller controller(service, std::move(platform));
    ui::MainWindow window(controller);
    window.onQuit = leave;
    ui::FaceWindow faceWindow(controller);
    const ui::Tray tray(
        controller, [&] { window.present(); }, leave);
    instance.onLaterLaunch([&] { window.present(); });

    if (!arguments.minimised && !service.settings().window.startMinimised) {
        window.show();
    } else if (!QSystemTrayIcon::isSystemTrayAvailable()) {
        window.showMinimized();
    }
    QApplication::exec();
    // The avatar is released now, in case ending must wait for work in the background.
    service.bridge().setPaused(true);
    window.hide();
}

void requireDisplay() {
#ifdef Q_OS_LINUX
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            return;
        }
    }
    throw UserError(Phrase::tr("There is no display to open the window on."),
                    Phrase::tr("Start it from a desktop, or use \"facewire-cli run\"."));
#endif
}

void runApplication(const Arguments& arguments, char** argv) {
    requireDisplay();
    qputenv("QT_XCB_GL_INTEGRATION", "none");  // Loading OpenGL would double the memory.
    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    std::setlocale(LC_NUMERIC, "C");
    qputenv("QT_NO_GLIB", "1");  // From here on, so for the bridge's thread, which it would slow.
    QApplication::setQuitOnLastWindowClosed(false);
    try {
        runWindow(arguments);
    } catch (const UserError& error) {
        // There a window's standard error goes nowhere.
        if (QApplication::platformName() == "windows") {
            ui::useLanguage(WindowSettings::Language::System);
            const QString words = qt(error.phrase().translated());
            QMessageBox::critical(nullptr, "Facewire", "<p>" + words.toHtmlEscaped());
        }
        throw;
    }
}

}  // namespace
}  // namespace facewire

int main(int argc, char** argv) {
    using namespace facewire;
    Arguments arguments;
    const Options options =
        arguments.bridge.options() +
        Options{{"--minimized", "", "Starts in the tray.", &arguments.minimised}};
    return runCommandLine("facewire", {{"", "", options, [&] { runApplication(arguments, argv); }}},
                          utf8Arguments(argc, argv));
}
