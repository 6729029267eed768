#pragma once

#include <QMenu>
#include <QSystemTrayIcon>

#include "ui/model/controller.h"

namespace facewire::ui {

// The icon beside the clock. It is grey while Facewire is paused.
class Tray : public QObject {
public:
    Tray(Controller& controller, const Action& openWindow, const Action& quit);

    const QMenu& menu() const { return menu_; }

private:
    void fillMenu();
    void addEntry(QMenu& menu, const ShowAction& action, QString title);

    Controller& controller_;
    Action openWindow_;
    Action quit_;
    QMenu menu_;
    QSystemTrayIcon icon_;
};

}  // namespace facewire::ui
