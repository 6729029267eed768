#include "net/discovery/scout_thread.h"

namespace facewire {

ScoutThread::ScoutThread(const BridgeOptions& options, const AvatarScout::Report& report,
                         const AvatarScout::ReportValues& reportValues) {
    thread_.setObjectName("scout");
    mailbox_.moveToThread(&thread_);
    thread_.start(QThread::NormalPriority);
    mailbox_.post([this, options, report, reportValues] {
        scout_.emplace(
            options,
            [this, report](const std::shared_ptr<const ScoutReport>& found) {
                inbox_.post([report, found] { report(found); });
            },
            [this, reportValues](const ParameterValues& values) {
                inbox_.post([reportValues, values] { reportValues(values); });
            });
    });
}

ScoutThread::~ScoutThread() {
    mailbox_.call([this] { scout_.reset(); });
    thread_.quit();
    thread_.wait();
}

void ScoutThread::setPlan(const SearchPlan& plan) {
    mailbox_.post([this, plan] { scout_->setPlan(plan); });
}

void ScoutThread::hearAvatar(const std::string& id) {
    mailbox_.post([this, id] { scout_->hearAvatar(id); });
}

void ScoutThread::hearNativeFace(bool taken) {
    mailbox_.post([this, taken] { scout_->hearNativeFace(taken); });
}

void ScoutThread::readAgain() {
    mailbox_.post([this] { scout_->readAgain(); });
}

}  // namespace facewire
