#include "net/bridge/bridge.h"

#include <QThread>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "net/bridge/bridge_loop.h"

namespace facewire {
namespace {

// One address setting, looked up again only when it changes.
class AddressSetting {
public:
    explicit AddressSetting(BridgeProblem::Kind kind) : kind_(kind) {}

    std::optional<Endpoint> resolve(const std::string& text, quint16 defaultPort, bool localOnly) {
        if (text != text_) {
            text_ = text;
            endpoint_.reset();
            problem_.reset();
            try {
                if (!text.empty() || kind_ == BridgeProblem::Kind::OscAddress) {
                    endpoint_ = resolveEndpoint(text, defaultPort, localOnly);
                }
            } catch (const UserError& error) {
                problem_ = {kind_, printable(text), error.cause(), error.fix()};
            }
        }
        return endpoint_;
    }

    const std::optional<BridgeProblem>& problem() const { return problem_; }

private:
    BridgeProblem::Kind kind_;
    std::optional<std::string> text_;
    std::optional<Endpoint> endpoint_;
    std::optional<BridgeProblem> problem_;
};

}  // namespace

struct Bridge::Parts {
    BridgeOptions options;
    AddressSetting phone{BridgeProblem::Kind::PhoneAddress};
    AddressSetting vrchat{BridgeProblem::Kind::OscAddress};
    QThread thread;
    QObject mailbox;
    std::optional<BridgeLoop> loop;  // Touched only on the thread.

    Addresses resolve(const Settings& settings) {
        return {
            phone.resolve(settings.tracker.phone, TrackerLink::kIFacialMocapPort,
                          options.localOnly),
            vrchat.resolve(settings.output.address, VrchatLink::kDefaultPort, options.localOnly)};
    }

    template <typename Action>
    void call(Action action) {
        QMetaObject::invokeMethod(&mailbox, std::move(action), Qt::BlockingQueuedConnection);
    }
};

Bridge::Bridge(const Setup& setup, const BridgeOptions& options)
    : parts_(std::make_unique<Parts>()) {
    parts_->options = options;
    const Addresses addresses = parts_->resolve(setup.settings);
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
    const Addresses addresses = parts_->resolve(setup.settings);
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
    for (const AddressSetting* address : {&parts_->phone, &parts_->vrchat}) {
        if (address->problem()) {
            status.problems.push_back(*address->problem());
        }
    }
    return status;
}

std::vector<TraceFrame> Bridge::readTrace(std::uint64_t& cursor) const {
    std::vector<TraceFrame> frames;
    parts_->call([&] { frames = parts_->loop->trace().read(cursor); });
    return frames;
}

}  // namespace facewire
