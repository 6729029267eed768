#include "net/sources/tcp_streams.h"

#include <QNetworkProxy>
#include <algorithm>

namespace facewire {
namespace {

constexpr std::size_t kMostConnections = 4;

// A phone that has left the network closes nothing.
constexpr double kLongestSilence = 6;
constexpr qint64 kReadBufferBytes = 256 * 1024;

}  // namespace

TcpStreams::Connection::Connection(QTcpSocket* opened, FrameGate& gate, double now)
    : socket(opened),
      faceMotion(false, gate,
                 [opened](std::string_view message, const Endpoint& /*to*/) {
                     if (opened->state() == QAbstractSocket::ConnectedState) {
                         opened->write(message.data(), static_cast<qint64>(message.size()));
                     }
                 }),
      heardAt(now) {}

TcpStreams::TcpStreams(const SourceHost& host, const std::vector<int>& ports, FrameGate& gate,
                       Listener listener)
    : host_(host), gate_(gate), listener_(std::move(listener)) {
    for (const int port : ports) {
        QTcpServer& server = servers_[port];
        server.setProxy(QNetworkProxy::NoProxy);
        QObject::connect(&server, &QTcpServer::newConnection, [this, &server] {
            while (QTcpSocket* socket = server.nextPendingConnection()) {
                if (connections_.size() < kMostConnections) {
                    adopt(socket);
                } else {
                    socket->deleteLater();
                }
            }
        });
    }
}

TcpStreams::~TcpStreams() {
    for (Connection& connection : connections_) {
        connection.socket->disconnect(&sockets_);
        connection.faceMotion.stop();
        connection.socket->flush();
    }
}

void TcpStreams::call(const Endpoint& phone) {
    if (std::ranges::any_of(connections_, &Connection::isCall)) {
        return;
    }
    Connection& connection = adopt(new QTcpSocket);
    connection.isCall = true;
    QObject::connect(
        connection.socket, &QTcpSocket::connected, &sockets_,
        [this, &connection, phone] { connection.faceMotion.call(host_.clock(), phone); });
    connection.socket->setProxy(QNetworkProxy::NoProxy);
    connection.socket->connectToHost(phone.host, phone.port);
}

void TcpStreams::maintain(double now) {
    for (auto& [port, server] : servers_) {
        if (!server.isListening()) {
            server.listen(host_.options.localOnly ? QHostAddress::LocalHost : QHostAddress::Any,
                          static_cast<quint16>(port));
        }
    }
    connections_.remove_if([&](Connection& connection) {
        connection.faceMotion.maintain(now);
        const bool isOver = connection.isBroken ||
                            connection.socket->state() == QAbstractSocket::UnconnectedState ||
                            now - connection.heardAt > kLongestSilence;
        if (isOver) {
            connection.socket->disconnect(&sockets_);
            connection.socket->deleteLater();
        }
        return isOver;
    });
}

bool TcpStreams::hasFaceMotion(double now) const {
    return std::ranges::any_of(connections_,
                               [&](const Connection& one) { return one.faceMotion.isAlive(now); });
}

void TcpStreams::describe(BridgeStatus& status) const {
    for (const auto& [port, server] : servers_) {
        if (!server.isListening()) {
            const bool isReserved = server.serverError() == QAbstractSocket::SocketAccessError;
            status.problems.push_back(
                {isReserved ? Symptom::PhonePortReserved : Symptom::PhonePortTaken,
                 std::to_string(port),
                 Phrase::tr("TCP port {0} cannot be opened ({1}).")
                     .with(port, server.errorString().toStdString()),
                 isReserved ? Phrase::tr("The system has reserved it. Go back to UDP, or free it "
                                         "as for a UDP port.")
                            : Phrase::tr("Close the program that has it, or go back to UDP.")});
        }
    }
}

TcpStreams::Connection& TcpStreams::adopt(QTcpSocket* socket) {
    socket->setParent(&sockets_);
    socket->setReadBufferSize(kReadBufferBytes);
    Connection& connection = connections_.emplace_back(socket, gate_, host_.clock());
    QObject::connect(socket, &QTcpSocket::readyRead, &sockets_,
                     [this, &connection] { read(connection); });
    return connection;
}

void TcpStreams::read(Connection& connection) {
    const double now = connection.heardAt = host_.clock();
    const Endpoint from{plainAddress(connection.socket->peerAddress()),
                        connection.socket->peerPort()};
    const QByteArray bytes = connection.socket->readAll();
    const auto take = [&](std::string_view message) {
        if (!message.starts_with(kFaceMotionMark)) {
            listener_.onText(message, from);
        } else if (!connection.isBroken) {
            connection.isBroken = !connection.faceMotion.read(now, message, from);
        }
    };
    if (!connection.isBroken &&
        !connection.splitter.feed({bytes.data(), static_cast<std::size_t>(bytes.size())}, take)) {
        gate_.noteObstacle(Obstacle::Unreadable);
        connection.isBroken = true;
    }
    listener_.onDrained();
}

}  // namespace facewire
