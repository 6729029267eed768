#include "net/discovery/scout_thread.h"

namespace facewire {
namespace {

template <typename Action>
void post(QObject& to, Action action) {
    QMetaObject::invokeMethod(&to, std::move(action), Qt::QueuedConnection);
}

}  // namespace

ScoutThread::ScoutThread(const BridgeOptions& options, const AvatarScout::Report& report) {
    thread_.setObjectName("scout");
    mailbox_.moveToThread(&thread_);
    thread_.start(QThread::NormalPriority);
    post(mailbox_, [this, options, report] {
        scout_.emplace(options, [this, report](const std::shared_ptr<const Sighting>& sighting) {
            post(inbox_, [report, sighting] { report(sighting); });
        });
    });
}

ScoutThread::~ScoutThread() {
    post(mailbox_, [this] {
        scout_.reset();
        thread_.quit();
    });
    thread_.wait();
}

void ScoutThread::setPlan(const SearchPlan& plan) {
    post(mailbox_, [this, plan] { scout_->setPlan(plan); });
}

void ScoutThread::hearAvatar(const std::string& id) {
    post(mailbox_, [this, id] { scout_->hearAvatar(id); });
}

void ScoutThread::hearNativeFace(bool taken) {
    post(mailbox_, [this, taken] { scout_->hearNativeFace(taken); });
}

}  // namespace facewire
