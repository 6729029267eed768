#include "app/window/single_instance.h"

#include <QLocalSocket>
#include <QThread>

#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr int kAttempts = 50;
constexpr int kMillisecondsBetween = 100;

}  // namespace

bool SingleInstance::claim() {
    // The other window may be just starting, or just ending.
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        if (channel_.claim()) {
            return true;
        }
        QLocalSocket other;
        other.connectToServer(channel_.name());
        if (other.waitForConnected(kMillisecondsBetween)) {
            return false;
        }
        QThread::msleep(kMillisecondsBetween);
    }
    throw UserError(
        Phrase::tr("Facewire is already running with this configuration, but does not answer."),
        Phrase::tr("End it in the task manager, and start it again."));
}

void SingleInstance::onLaterLaunch(std::function<void()> comeForward) {
    QObject::connect(&channel_.server(), &QLocalServer::newConnection,
                     [this, comeForward = std::move(comeForward)] {
                         while (QLocalSocket* socket = channel_.server().nextPendingConnection()) {
                             socket->deleteLater();
                         }
                         comeForward();
                     });
}

}  // namespace facewire
