#pragma once

#include <set>

#include "app/platform/global_keys.h"
#include "core/settings/actions/hotkeys.h"
#include "net/service/service.h"

namespace facewire {

// Keeps the setting's hotkeys taken from the system, runs their actions, and tells the service of
// those that cannot be had.
class HotkeyBinder : public QObject {
public:
    explicit HotkeyBinder(Service& service);

    void setSuspended(bool suspended);

private:
    void followSettings();
    void takeWaiting();
    void press(std::size_t place);
    void watchHeld();
    void letGo(const Hotkey& hotkey);

    Service& service_;
    bool isSuspended_ = false;
    std::vector<Hotkey> hotkeys_;
    std::optional<GlobalKeys> keys_;
    std::set<std::size_t> waiting_;  // Another program has them.
    std::set<std::size_t> down_;
    QTimer retryTimer_;
    QTimer heldTimer_;
};

}  // namespace facewire
