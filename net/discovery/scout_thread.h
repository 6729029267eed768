#pragma once

#include <QThread>

#include "net/discovery/avatar_scout.h"
#include "net/threads/mailbox.h"

namespace facewire {

// An AvatarScout on a thread of its own. No call waits for it, and its reports arrive on the thread
// that made this.
class ScoutThread {
public:
    ScoutThread(const BridgeOptions& options, const AvatarScout::Report& report,
                const AvatarScout::ReportValues& reportValues);
    ~ScoutThread();
    ScoutThread(const ScoutThread&) = delete;
    ScoutThread& operator=(const ScoutThread&) = delete;

    void setPlan(const SearchPlan& plan);
    void hearAvatar(const std::string& id);
    void hearNativeFace(bool taken);
    void readAgain();

private:
    Mailbox inbox_;
    QThread thread_;
    Mailbox mailbox_;
    std::optional<AvatarScout> scout_;  // Touched only on the thread.
};

}  // namespace facewire
