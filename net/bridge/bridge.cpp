#include "net/bridge/bridge.h"

#include <QThread>

#include "net/bridge/bridge_loop.h"

namespace facewire {

struct Bridge::Parts {
    explicit Parts(bool localOnly) : addresses(localOnly) {}

    AddressBook addresses;
    QThread thread;
    QObject mailbox;
    std::optional<BridgeLoop> loop;  // Touched only on the thread.

    template <typename Action>
    void call(Action action) {
        QMetaObject::invokeMethod(&mailbox, std::move(action), Qt::BlockingQueuedConnection);
    }
};

Bridge::Bridge(const Setup& setup, const BridgeOptions& options)
    : parts_(std::make_unique<Parts>(options.localOnly)) {
    const Addresses addresses = parts_->addresses.resolve(setup.settings);
    parts_->thread.setObjectName("bridge");
    parts_->mailbox.moveToThread(&parts_->thread);
    parts_->thread.start(QThread::HighestPriority);
    parts_->call([&] { parts_->loop.emplace(setup, addresses, options); });
}

Bridge::~Bridge() {
    parts_->call([&] { parts_->loop.reset(); });
    parts_->thread.quit();
    parts_->thread.wait();
}

void Bridge::configure(const Setup& setup) {
    const Addresses addresses = parts_->addresses.resolve(setup.settings);
    parts_->call([&] { parts_->loop->configure(setup, addresses); });
}

void Bridge::play(RowSource source) {
    parts_->call([&] { parts_->loop->play(std::move(source)); });
}

void Bridge::setPaused(bool paused) {
    parts_->call([&] { parts_->loop->setPaused(paused); });
}

void Bridge::setPretendLost(bool lost) {
    parts_->call([&] { parts_->loop->pipeline().setPretendLost(lost); });
}

void Bridge::setTestPattern(bool running) {
    parts_->call([&] { parts_->loop->pipeline().setTestPattern(parts_->loop->now(), running); });
}

void Bridge::playMotion(const std::string& bareName) {
    parts_->call([&] { parts_->loop->pipeline().playMotion(parts_->loop->now(), bareName); });
}

BridgeStatus Bridge::status() const {
    BridgeStatus status;
    parts_->call([&] { status = parts_->loop->status(); });
    for (BridgeProblem& problem : parts_->addresses.problems(status)) {
        status.problems.push_back(std::move(problem));
    }
    return status;
}

std::vector<TraceFrame> Bridge::readTrace(std::uint64_t& cursor) const {
    std::vector<TraceFrame> frames;
    parts_->call([&] { frames = parts_->loop->trace().read(cursor); });
    return frames;
}

}  // namespace facewire
