#include "ui/window/tray.h"

#include <QApplication>

#include "ui/settings/action_text.h"
#include "ui/status/status_text.h"

namespace facewire::ui {
namespace {

using Kind = ShowAction::Kind;

// Whether its entry has a tick. Nothing for one that never has.
std::optional<bool> isOn(const Controller& controller, const ShowAction& action) {
    const BridgeStatus& status = controller.status();
    switch (action.kind) {
        case Kind::TogglePause:
            return status.paused;
        case Kind::PretendLost:
            return status.pretendsLost;
        case Kind::EyesOpen:
            return status.keepsEyesOpen;
        case Kind::Toggle:
            return std::ranges::count(status.held, action.subject) > 0;
        case Kind::Scene:
            return action.subject == controller.settings().idle.scene;
        default:
            return std::nullopt;
    }
}

}  // namespace

Tray::Tray(Controller& controller, const Action& openWindow, const Action& quit)
    : controller_(controller), openWindow_(openWindow), quit_(quit) {
    icon_.setContextMenu(&menu_);
    connect(&icon_, &QSystemTrayIcon::activated, this,
            [openWindow](QSystemTrayIcon::ActivationReason reason) {
                if (reason != QSystemTrayIcon::Context) {
                    openWindow();
                }
            });
    // Only as it opens, so that no entry goes from under the pointer.
    fillMenu();
    connect(&menu_, &QMenu::aboutToShow, this, &Tray::fillMenu);
    controller.onStatus(this, [this] {
        const bool paused = controller_.status().paused;
        const QString tip = facewireLink(controller_).inOneLine();
        if (tip != icon_.toolTip()) {
            icon_.setToolTip(tip);
            icon_.setIcon(
                QApplication::windowIcon().pixmap(64, paused ? QIcon::Disabled : QIcon::Normal));
        }
    });
    icon_.show();
}

void Tray::fillMenu() {
    menu_.clear();
    qDeleteAll(menu_.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu_.addAction(Ui::tr("Open Facewire"), openWindow_);
    addEntry(menu_, {Kind::TogglePause}, actionTitle({Kind::Pause}));
    for (const Kind kind : {Kind::Recentre, Kind::Calibrate, Kind::PretendLost, Kind::EyesOpen}) {
        addEntry(menu_, {kind}, actionTitle({kind}));
    }
    for (const Kind kind : {Kind::Play, Kind::Toggle, Kind::Scene}) {
        QMenu* list = menu_.addMenu(actionTitle({kind == Kind::Toggle ? Kind::Hold : kind}));
        for (const ShowAction& action : actionsOfKind(controller_, kind)) {
            addEntry(*list, action, actionTitle(controller_, action).section(": ", 1));
        }
    }
    menu_.addSeparator();
    menu_.addAction(Ui::tr("Quit"), quit_);
}

void Tray::addEntry(QMenu& menu, const ShowAction& action, QString title) {
    const auto tellOfRefusal = [guard = QPointer(&icon_)](const ActionOutcome& outcome) {
        if (guard && outcome.isRefused) {
            guard->showMessage(Ui::tr("That was not done"), qt(outcome.words.translated()));
        }
    };
    QAction* entry = menu.addAction(title.replace('&', "&&"), this, [=, this] {
        controller_.service().act(formatAction(action), tellOfRefusal);
    });
    entry->setObjectName(qt(formatAction(action)));
    const std::optional<bool> ticked = isOn(controller_, action);
    entry->setCheckable(ticked.has_value());
    entry->setChecked(ticked.value_or(false));
}

}  // namespace facewire::ui
