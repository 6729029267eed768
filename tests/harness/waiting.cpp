#include "tests/harness/waiting.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QThread>
#include <QUdpSocket>

namespace facewire::test {

void needQt() {
    if (QCoreApplication::instance() == nullptr) {
        static int count = 1;
        // Newer Qt finds the program's folder by this name. On Windows it asks the system.
        static char name[] = "/proc/self/exe";
        static char* arguments[] = {name, nullptr};
        static const auto* const application = new QCoreApplication(count, arguments);
        Q_UNUSED(application);
    }
}

bool eventually(const std::function<bool()>& done, double seconds) {
    needQt();
    for (const QDeadlineTimer deadline(static_cast<qint64>(seconds * 1000));
         !deadline.hasExpired();) {
        QCoreApplication::processEvents();
        if (done()) {
            return true;
        }
        QThread::msleep(16);
    }
    return false;
}

int freePort() {
    needQt();
    // Below the range that the system hands out, so no other socket takes it by chance.
    for (;;) {
        const auto port = static_cast<quint16>(QRandomGenerator::system()->bounded(12000, 32000));
        if (QUdpSocket().bind(QHostAddress::LocalHost, port, QAbstractSocket::DontShareAddress)) {
            return port;
        }
    }
}

}  // namespace facewire::test
