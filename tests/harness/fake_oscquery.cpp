#include "tests/harness/fake_oscquery.h"

#include <QTcpSocket>

#include <fmt/format.h>

#include "tests/harness/waiting.h"

namespace facewire::test {

FakeOscQuery::FakeOscQuery(int oscPort, AvatarInfo worn, const char* host)
    : avatar(std::move(worn)), oscPort_(oscPort) {
    needQt();
    server_ = std::make_unique<QTcpServer>();
    server_->listen(QHostAddress(QString(host)));
    QObject::connect(server_.get(), &QTcpServer::newConnection, [this] {
        while (QTcpSocket* client = server_->nextPendingConnection()) {
            QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
            QObject::connect(client, &QTcpSocket::readyRead, [this, client] {
                if (client->peek(8192).endsWith("\r\n\r\n")) {
                    ++requests;
                    const QByteArray path = client->readAll().split(' ').value(1);
                    client->write(QByteArray::fromStdString(answer(path.toStdString())));
                    client->disconnectFromHost();
                }
            });
        }
    });
}

std::string FakeOscQuery::logLine() const {
    return fmt::format(
        "2026.01.02 20:00:01 Debug      -  Advertising Service {} of type OSCQuery on {}\r\n", name,
        port());
}

AvatarInfo FakeOscQuery::listed() const {
    AvatarInfo list = staleList.value_or(avatar);
    list.id = avatar.id;
    for (const AvatarInput& input : list.inputs.value()) {
        if (const auto value = applies != nullptr ? applies->parameter(input.name) : std::nullopt) {
            list.values[input.name] = distorts ? distorts(input, *value) : *value;
        }
    }
    return list;
}

std::string FakeOscQuery::answer(const std::string& path) {
    std::string body;
    if (path == "/?HOST_INFO") {
        body = fmt::format(
            R"({{"NAME":"{}","OSC_IP":"127.0.0.1","OSC_PORT":{},"OSC_TRANSPORT":"UDP"}})", name,
            oscPort_);
    } else if (path == "/avatar/change" || path == "/avatar/name") {
        body = fmt::format(R"({{"FULL_PATH":"{}","TYPE":"s","VALUE":["{}"]}})", path,
                           path == "/avatar/name" ? avatar.name : avatar.id);
    } else if (path != "/avatar") {
        return "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n";
    } else if (rawAvatarReply) {
        return *rawAvatarReply;
    } else {
        ++lists;
        body = avatarTreeJson(listed());
    }
    if (isChunked) {
        return fmt::format(
            "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n{:x}\r\n{}\r\n0\r\n\r\n",
            body.size(), body);
    }
    return fmt::format("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{}",
                       QString::fromStdString(body).size(), body);
}

std::string httpExchange(int port, const std::string& request) {
    needQt();
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.write(QByteArray::fromStdString(request));
    eventually([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
    return socket.readAll().toStdString();
}

}  // namespace facewire::test
