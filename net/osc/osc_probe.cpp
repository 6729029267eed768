#include "net/osc/osc_probe.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QThread>
#include <QUdpSocket>

#include "core/base/user_error.h"
#include "net/osc/osc_writer.h"
#include "net/osc/vrchat_link.h"

namespace facewire {
namespace {

constexpr int kRefusalMilliseconds = 50;

}  // namespace

bool refusesOsc(const std::string& address) {
    Endpoint target;
    try {
        target = parseEndpoint(address, VrchatLink::kDefaultPort, true);
    } catch (const UserError&) {
        return false;
    }
    QUdpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(target.host, target.port);
    socket.waitForConnected(kRefusalMilliseconds);
    socket.write(QByteArray::fromStdString(formatOscText("/facewire/doctor", "hello")));
    // The refusal comes as the error of the next read.
    QThread::msleep(kRefusalMilliseconds);
    socket.receiveDatagram(1);
    return socket.error() == QAbstractSocket::ConnectionRefusedError;
}

}  // namespace facewire
