#include "ui/window/tray.h"

#include <QApplication>

#include "ui/status/status_text.h"

namespace facewire::ui {

Tray::Tray(Controller& controller, const Action& openWindow, const Action& quit) {
    QAction* open = menu_.addAction("", openWindow);
    QAction* pause =
        menu_.addAction("", [&controller] { controller.setPaused(!controller.status().paused); });
    pause->setCheckable(true);
    menu_.addSeparator();
    QAction* leave = menu_.addAction("", quit);
    icon_.setContextMenu(&menu_);
    connect(&icon_, &QSystemTrayIcon::activated, this,
            [openWindow](QSystemTrayIcon::ActivationReason reason) {
                if (reason != QSystemTrayIcon::Context) {
                    openWindow();
                }
            });

    controller.onSettings(this, [=] {
        open->setText(Ui::tr("Open Facewire"));
        pause->setText(Ui::tr("Pause"));
        leave->setText(Ui::tr("Quit"));
    });
    controller.onStatus(this, [this, pause, &controller] {
        const bool paused = controller.status().paused;
        const QString tip = "Facewire: " + describeFace(controller).heading;
        pause->setChecked(paused);
        if (tip != icon_.toolTip()) {
            icon_.setToolTip(tip);
            icon_.setIcon(
                QApplication::windowIcon().pixmap(64, paused ? QIcon::Disabled : QIcon::Normal));
        }
    });
    icon_.show();
}

}  // namespace facewire::ui
