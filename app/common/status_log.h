#pragma once

#include <map>
#include <string>
#include <vector>

#include "net/service/service.h"

namespace facewire {

// The bridge's state in one line.
std::string formatStatus(const BridgeStatus& status, const Settings& settings);

// Logs what changed from one status of a service to the next. It counts rather than
// repeats, so that nothing on the network can flood the log.
class StatusLog : public QObject {
public:
    explicit StatusLog(const Service& service);

private:
    // Lets a kind of line through at growing intervals.
    class Throttle {
    public:
        bool allows(double now);

    private:
        double nextAt_ = 0;
        double interval_ = 2;
    };

    // A line that is logged when it has changed.
    struct Topic {
        std::string logged;
        Throttle throttle;

        void update(double now, const std::string& text, void (*log)(std::string_view));
    };

    void logStatus();
    void logFindings();
    void logAction(const ActionOutcome& outcome);

    const Service& service_;
    std::string profile_;
    Topic input_;
    Topic damage_;
    Topic intruders_;
    Topic vrchat_;
    Topic avatar_;
    std::map<Symptom, Topic> findings_;
    double actionsCountedFrom_ = 0;
    std::map<std::string, int> actionLines_;  // How often each has come since then.
};

}  // namespace facewire
