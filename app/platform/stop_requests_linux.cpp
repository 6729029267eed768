#include <array>
#include <atomic>
#include <csignal>
#include <thread>

#include <semaphore.h>

#include "app/platform/stop_requests.h"

namespace facewire {
namespace {

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};

// Posting to a semaphore is one of the few things that a signal handler may do.
sem_t wakeUp;

void onSignal(int number) {
    if (number == SIGINT) {
        std::signal(SIGINT, SIG_DFL);
    }
    sem_post(&wakeUp);
}

}  // namespace

class StopRequests::Listener {
public:
    explicit Listener(std::function<void()> onStop) : onStop_(std::move(onStop)) {
        sem_init(&wakeUp, 0, 0);
        thread_ = std::thread([this] { listen(); });
        for (std::size_t index = 0; index < kSignals.size(); ++index) {
            earlier_[index] = std::signal(kSignals[index], onSignal);
            // Under nohup, a closed terminal is no reason to stop.
            if (kSignals[index] == SIGHUP && earlier_[index] == SIG_IGN) {
                std::signal(SIGHUP, SIG_IGN);
            }
        }
    }

    ~Listener() {
        for (std::size_t index = 0; index < kSignals.size(); ++index) {
            std::signal(kSignals[index], earlier_[index]);
        }
        finished_ = true;
        sem_post(&wakeUp);
        thread_.join();
    }

private:
    void listen() {
        while (!finished_) {
            if (sem_wait(&wakeUp) == 0 && !finished_) {
                onStop_();
            }
        }
    }

    std::function<void()> onStop_;
    std::array<void (*)(int), kSignals.size()> earlier_{};
    std::atomic<bool> finished_ = false;
    std::thread thread_;
};

StopRequests::StopRequests(std::function<void()> onStop)
    : listener_(std::make_unique<Listener>(std::move(onStop))) {}

StopRequests::~StopRequests() = default;

}  // namespace facewire
