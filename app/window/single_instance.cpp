#include "app/window/single_instance.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalSocket>
#include <QThread>

#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr int kAttempts = 50;
constexpr int kMillisecondsBetween = 100;

QString nameFor(const Path& folder) {
    std::error_code ignored;
    const Path whole =
        std::filesystem::weakly_canonical(std::filesystem::absolute(folder, ignored), ignored);
    const QByteArray path = QByteArray::fromStdString(utf8(whole / ""));
    return "facewire-" +
           QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().first(16);
}

}  // namespace

SingleInstance::SingleInstance(const Path& configFolder)
    : name_(nameFor(configFolder)), lock_(QDir::temp().filePath(name_ + ".lock")) {
    lock_.setStaleLockTime(0);  // Only the end of its owner makes it stale.
    server_.setSocketOptions(QLocalServer::UserAccessOption);
}

bool SingleInstance::claim() {
    // The other window may be just starting, or just ending.
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        if (lock_.tryLock(0) || lock_.error() != QLockFile::LockFailedError) {
            QLocalServer::removeServer(name_);
            server_.listen(name_);
            return true;
        }
        QLocalSocket other;
        other.connectToServer(name_);
        if (other.waitForConnected(kMillisecondsBetween)) {
            return false;
        }
        QThread::msleep(kMillisecondsBetween);
    }
    throw UserError("Facewire is already running with this configuration, but does not answer.",
                    "End it in the task manager, and start it again.");
}

void SingleInstance::onLaterLaunch(std::function<void()> comeForward) {
    QObject::connect(&server_, &QLocalServer::newConnection,
                     [this, comeForward = std::move(comeForward)] {
                         while (QLocalSocket* socket = server_.nextPendingConnection()) {
                             socket->deleteLater();
                         }
                         comeForward();
                     });
}

}  // namespace facewire
