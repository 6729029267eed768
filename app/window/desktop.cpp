#include "app/window/desktop.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QStandardPaths>

#include "app/common/log.h"
#include "app/platform/autostart.h"
#include "app/platform/firewall.h"

namespace facewire {
namespace {

Path standardFolder(QStandardPaths::StandardLocation location) {
    return pathFromUtf8(QStandardPaths::writableLocation(location).toStdString());
}

Path pickFile(ui::Platform::FileUse use, const QString& title, const Path& start,
              const QString& filter) {
    QWidget* parent = QApplication::activeWindow();
    const QString file = use == ui::Platform::FileUse::Open
                             ? QFileDialog::getOpenFileName(parent, title, qtPath(start), filter)
                             : QFileDialog::getSaveFileName(parent, title, qtPath(start), filter);
    return pathFromUtf8(file.toStdString());
}

}  // namespace

ui::Platform desktopPlatform(const ConfigFolder& folder) {
    ui::Platform platform;
    platform.allowThroughFirewall = allowThroughFirewall;
    platform.startsAtLogin = startsAtLogin;
    platform.setStartAtLogin = [](bool on) { setStartAtLogin(on); };
    platform.pickFile = pickFile;
    platform.open = [](const Path& path) {
        std::error_code ignored;
        QDesktopServices::openUrl(
            QUrl::fromLocalFile(qtPath(std::filesystem::absolute(path, ignored))));
    };
    platform.logWarning = logWarning;
    platform.logFile = logFile(folder.logs());
    platform.home = standardFolder(QStandardPaths::HomeLocation);
    platform.exportFolder = standardFolder(QStandardPaths::DocumentsLocation) / "Facewire";
    return platform;
}

}  // namespace facewire
