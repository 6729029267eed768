#include "net/bridge/bridge.h"

#include <QThread>

#include "net/bridge/bridge_loop.h"
#include "net/threads/mailbox.h"

namespace facewire {

struct Bridge::Parts {
    Parts() {
        thread.setObjectName("bridge");
        mailbox.moveToThread(&thread);
        thread.start(QThread::HighestPriority);
    }
    ~Parts() {
        mailbox.call([this] { loop.reset(); });
        thread.quit();
        thread.wait();
    }

    QThread thread;
    Mailbox mailbox;
    std::optional<BridgeLoop> loop;  // Touched only on the thread.
};

Bridge::Bridge(const Setup& setup, const BridgeOptions& options, const Links& links)
    : parts_(std::make_unique<Parts>()) {
    parts_->mailbox.call([&] { parts_->loop.emplace(setup, options, links); });
}

Bridge::~Bridge() = default;

void Bridge::configure(const Setup& setup) {
    parts_->mailbox.call([&] { parts_->loop->configure(setup); });
}

void Bridge::play(RowSource source) {
    parts_->mailbox.call([&] { parts_->loop->play(std::move(source)); });
}

void Bridge::setPaused(bool paused) {
    parts_->mailbox.call([&] { parts_->loop->setPaused(paused); });
}

void Bridge::setPretendLost(bool lost) {
    parts_->mailbox.call([&] { parts_->loop->pipeline().setPretendLost(lost); });
}

void Bridge::keepEyesOpen(bool isWanted) {
    parts_->mailbox.call(
        [&] { parts_->loop->pipeline().openEyes().keep(parts_->loop->now(), isWanted); });
}

void Bridge::setTestPattern(bool running, const std::optional<Weights>& onlyPose) {
    parts_->mailbox.call(
        [&] { parts_->loop->pipeline().setTestPattern(parts_->loop->now(), running, onlyPose); });
}

bool Bridge::playMotion(const std::string& bareName) {
    bool isKnown = false;
    parts_->mailbox.call(
        [&] { isKnown = parts_->loop->pipeline().playMotion(parts_->loop->now(), bareName); });
    return isKnown;
}

bool Bridge::holdExpression(const std::string& name) {
    bool isKnown = false;
    parts_->mailbox.call([&] {
        BridgeLoop& loop = *parts_->loop;
        isKnown = loop.pipeline().expressions().hold(loop.now(), name, Holder::User);
    });
    return isKnown;
}

void Bridge::releaseExpression(const std::string& name) {
    parts_->mailbox.call([&] { parts_->loop->pipeline().expressions().release(name); });
}

bool Bridge::setParameter(const ParameterChange& change) {
    bool isKnown = false;
    parts_->mailbox.call([&] { isKnown = parts_->loop->setParameter(change); });
    return isKnown;
}

BridgeStatus Bridge::status() const {
    BridgeStatus status;
    parts_->mailbox.call([&] { status = parts_->loop->status(); });
    return status;
}

std::vector<TraceFrame> Bridge::readTrace(std::uint64_t& cursor) const {
    std::vector<TraceFrame> frames;
    parts_->mailbox.call([&] { frames = parts_->loop->trace().read(cursor); });
    return frames;
}

RecentInput Bridge::readInput(std::uint64_t& cursor) const {
    RecentInput recent;
    parts_->mailbox.call([&] { recent = parts_->loop->readInput(cursor); });
    return recent;
}

}  // namespace facewire
