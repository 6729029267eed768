#include "net/discovery/query_client.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#include <fmt/format.h>

#include "core/live/out/vrchat/avatar_json.h"
#include "core/live/out/vrchat/http_reply.h"

namespace facewire {
namespace {

constexpr int kReplyMilliseconds = 2000;

// Chunks add a little to the largest body.
constexpr std::size_t kMaxReplyBytes = kMaxVrchatJsonBytes + kMaxVrchatJsonBytes / 8;

// One request, which deletes itself.
class Exchange : public QObject {
public:
    Exchange(QObject* owner, const Endpoint& server, const char* path,
             std::function<void(const QueryClient::Reply&)> done)
        : QObject(owner), done_(std::move(done)) {
        const std::string request =
            fmt::format("GET {} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", path,
                        formatEndpoint(server));
        connect(socket_, &QTcpSocket::connected, this,
                [this, request] { socket_->write(QByteArray::fromStdString(request)); });
        connect(socket_, &QTcpSocket::readyRead, this, [this] { read(false); });
        connect(
            socket_, &QTcpSocket::errorOccurred, this, [this] { read(true); },
            Qt::QueuedConnection);
        QTimer::singleShot(kReplyMilliseconds, this, [this] { finish({}); });
        socket_->setProxy(QNetworkProxy::NoProxy);
        socket_->setReadBufferSize(kMaxReplyBytes);
        socket_->connectToHost(server.host, server.port);
    }

private:
    void read(bool isClosed) {
        reply_ += socket_->bytesAvailable() > 0 ? socket_->readAll().toStdString() : "";
        if (std::optional<std::string> body =
                reply_.size() > kMaxReplyBytes ? "" : bodyOfReply(reply_, isClosed)) {
            finish({std::move(*body), socket_->error() == QAbstractSocket::ConnectionRefusedError});
        }
    }

    void finish(const QueryClient::Reply& reply) {
        if (done_) {
            const auto done = std::exchange(done_, nullptr);
            socket_->disconnect(this);
            deleteLater();
            done(reply);
        }
    }

    std::function<void(const QueryClient::Reply&)> done_;
    QTcpSocket* socket_ = new QTcpSocket(this);
    std::string reply_;
};

}  // namespace

void QueryClient::get(const Endpoint& server, const char* path,
                      std::function<void(const Reply&)> done) {
    new Exchange(&exchanges_, server, path, std::move(done));
}

}  // namespace facewire
