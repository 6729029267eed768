#include "net/discovery/query_server.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#include <fmt/format.h>

#include "core/base/text.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxRequestBytes = 8192;
constexpr int kMaxClients = 16;
constexpr int kClientMilliseconds = 3000;

constexpr int kWriteOnly = 2;

QJsonObject hostInfo(const Endpoint& osc) {
    return {{"NAME", "Facewire"},
            {"EXTENSIONS", QJsonObject{{"ACCESS", true}, {"TYPE", true}}},
            {"OSC_IP", osc.host.toString()},
            {"OSC_PORT", osc.port},
            {"OSC_TRANSPORT", "UDP"}};
}

QJsonObject folder(const char* path, const QJsonObject& contents) {
    return {{"FULL_PATH", path}, {"ACCESS", 0}, {"CONTENTS", contents}};
}

QJsonObject input(const char* path, const char* type) {
    return {{"FULL_PATH", path}, {"ACCESS", kWriteOnly}, {"TYPE", type}};
}

QJsonObject nodeAt(std::string_view path) {
    const QJsonObject parameters{{"Voice", input("/avatar/parameters/Voice", "f")},
                                 {"Viseme", input("/avatar/parameters/Viseme", "i")},
                                 {"MuteSelf", input("/avatar/parameters/MuteSelf", "T")},
                                 {"AFK", input("/avatar/parameters/AFK", "T")}};
    const QJsonObject avatar{{"change", input("/avatar/change", "s")},
                             {"parameters", folder("/avatar/parameters", parameters)}};
    QJsonObject node = folder("/", {{"avatar", folder("/avatar", avatar)}});
    while (!path.empty()) {
        if (const std::string_view step = takeUntil(path, '/'); !step.empty()) {
            node = node.value("CONTENTS").toObject().value(QString::fromUtf8(step)).toObject();
        }
    }
    return node;
}

std::string response(std::string_view status, const QJsonObject& json = {}) {
    const std::string body = QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
    return fmt::format(
        "HTTP/1.1 {}\r\nContent-Type: application/json\r\nContent-Length: {}\r\n"
        "Connection: close\r\n\r\n{}",
        status, body.size(), body);
}

}  // namespace

std::optional<std::string> answerQuery(std::string_view request, const Endpoint& osc) {
    if (request.find("\r\n\r\n") == std::string_view::npos) {
        return request.size() < kMaxRequestBytes
                   ? std::nullopt
                   : std::optional(response("431 Request Header Fields Too Large"));
    }
    if (takeUntil(request, ' ') != "GET") {
        return response("405 Method Not Allowed");
    }
    std::string_view query = takeUntil(request, ' ');
    const std::string_view path = takeUntil(query, '?');
    const QJsonObject json = query.starts_with("HOST_INFO") ? hostInfo(osc) : nodeAt(path);
    return response(json.isEmpty() ? "404 Not Found" : "200 OK", json);
}

QueryServer::QueryServer(const QHostAddress& machine, quint16 oscPort)
    : machine_(machine), oscPort_(oscPort) {
    server_.setProxy(QNetworkProxy::NoProxy);
    server_.listen(machine.isLoopback() ? QHostAddress::LocalHost : QHostAddress::AnyIPv4);
    QObject::connect(&server_, &QTcpServer::newConnection, [this] {
        while (QTcpSocket* client = server_.nextPendingConnection()) {
            serve(client);
        }
    });
}

void QueryServer::serve(QTcpSocket* client) {
    const bool isWelcome = client->peerAddress().isLoopback() || client->peerAddress() == machine_;
    if (!isWelcome || server_.findChildren<QTcpSocket*>().size() > kMaxClients) {
        delete client;
        return;
    }
    client->setReadBufferSize(kMaxRequestBytes);
    QTimer::singleShot(kClientMilliseconds, client, &QObject::deleteLater);
    QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
    QObject::connect(client, &QTcpSocket::readyRead, client, [client, oscPort = oscPort_] {
        const std::optional<std::string> answer = answerQuery(
            client->peek(kMaxRequestBytes).toStdString(), {client->localAddress(), oscPort});
        if (answer && client->state() == QAbstractSocket::ConnectedState) {
            client->write(QByteArray::fromStdString(*answer));
            client->disconnectFromHost();
        }
    });
}

}  // namespace facewire
