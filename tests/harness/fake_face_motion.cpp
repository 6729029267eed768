#include "tests/harness/fake_face_motion.h"

#include <QNetworkDatagram>

namespace facewire::test {
namespace {

constexpr qint64 kHeaderBytes = 40;

// Wine sends from this address whichever is bound, and only the called host's answer counts.
constexpr const char* kHost = "127.0.0.1";

}  // namespace

FakeFaceMotion::FakeFaceMotion(Transport transport) : isOverUdp_(transport == Transport::Udp) {
    const QHostAddress host(kHost);
    if (isOverUdp_) {
        udp_.bind(host);
    } else {
        server_.listen(host);
    }
}

std::string FakeFaceMotion::address() const {
    return std::string(kHost) + ":" +
           std::to_string(isOverUdp_ ? udp_.localPort() : server_.serverPort());
}

void FakeFaceMotion::startByHand(int pcPort) {
    pcPort_ = static_cast<quint16>(pcPort);
    if (!isOverUdp_) {
        connection_ = new QTcpSocket(&server_);
        connection_->connectToHost(QHostAddress::LocalHost, pcPort_);
    }
    maySend_ = !isOverUdp_;
    send(v3::schema(session_ = ++sessions_, nonce_ = 0));
}

void FakeFaceMotion::show(Face face) {
    while (isOverUdp_ && udp_.hasPendingDatagrams()) {
        const QNetworkDatagram datagram = udp_.receiveDatagram();
        pcPort_ = datagram.isValid() ? static_cast<quint16>(datagram.senderPort()) : pcPort_;
        answer(datagram.data().toStdString());
    }
    connection_ = server_.hasPendingConnections() ? server_.nextPendingConnection() : connection_;
    while (connection_ != nullptr && connection_->bytesAvailable() >= kHeaderBytes) {
        const std::string header = connection_->read(kHeaderBytes).toStdString();
        const auto bodySize = static_cast<qint64>(v3::numberAt(header, 36, 4));
        answer(header + connection_->read(bodySize).toStdString());
    }
    if (maySend_) {
        face.angles[angle::HeadRoll] += 0.001F * static_cast<float>(++sequence_ % 7);
        send(v3::frame(session_, sequence_, face));
    }
}

void FakeFaceMotion::forget() {
    session_ = sequence_ = 0;
    maySend_ = false;
    if (connection_ != nullptr) {
        std::exchange(connection_, nullptr)->disconnectFromHost();
    }
}

void FakeFaceMotion::answer(const std::string& bytes) {
    if (!bytes.starts_with("FMV3")) {
        ++otherDatagrams;
        return;
    }
    const auto type = static_cast<v3::Type>(v3::numberAt(bytes, 4, 1));
    const std::uint64_t session = v3::numberAt(bytes, 8, 8);
    if (type != v3::Hello && session != session_) {
        return;
    }
    ++heard[type];
    if (type == v3::Hello && (refusal || (session_ != 0 && session != nonce_))) {
        send(v3::message(v3::Error, session, 0, refusal.value_or("BUSY")));
    } else if (type == v3::Hello) {
        session_ = session_ != 0 ? session_ : ++sessions_;
        maySend_ = maySend_ || !isOverUdp_;
        send(v3::schema(session_, nonce_ = session));
    } else if (type == v3::SchemaAck) {
        maySend_ = true;
    } else if (type == v3::Ping) {
        send(v3::message(v3::Pong, session_, v3::numberAt(bytes, 20, 4)));
    } else if (type == v3::Stop) {
        forget();
    }
}

void FakeFaceMotion::send(const std::string& bytes) {
    if (isOverUdp_) {
        udp_.writeDatagram(QByteArray::fromStdString(bytes), QHostAddress::LocalHost, pcPort_);
    } else {
        connection_->write(QByteArray::fromStdString(bytes));
    }
}

}  // namespace facewire::test
