#include "net/discovery/query_client.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

#include "core/vrchat/avatar_json.h"

namespace facewire {
namespace {

constexpr int kReplyMilliseconds = 2000;
constexpr auto kMaxBytes = static_cast<qint64>(kMaxVrchatJsonBytes);

}  // namespace

QueryClient::QueryClient() = default;
QueryClient::~QueryClient() = default;

void QueryClient::get(const Endpoint& server, const char* path,
                      std::function<void(const Reply&)> done) {
    if (!network_) {
        network_ = std::make_unique<QNetworkAccessManager>();
        network_->setProxy(QNetworkProxy::NoProxy);
        network_->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    }
    QUrl url(path);
    url.setScheme("http");
    url.setHost(server.host.toString());
    url.setPort(server.port);
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setRawHeader("Accept-Encoding",
                         "identity");  // A packed reply could unpack to any size.

    QNetworkReply* reply = network_->get(request);
    reply->setReadBufferSize(2 * kMaxBytes);
    QTimer::singleShot(kReplyMilliseconds, reply, &QNetworkReply::abort);
    QObject::connect(
        reply, &QNetworkReply::readyRead, reply,
        [reply] {
            if (reply->bytesAvailable() > kMaxBytes) {
                reply->abort();
            }
        },
        Qt::QueuedConnection);
    QObject::connect(reply, &QNetworkReply::finished, &receiver_, [reply, done = std::move(done)] {
        reply->deleteLater();
        const bool isSound = reply->error() == QNetworkReply::NoError && reply->isOpen();
        done({isSound ? reply->read(std::min(reply->bytesAvailable(), kMaxBytes + 1)).toStdString()
                      : "",
              reply->error() == QNetworkReply::ConnectionRefusedError});
    });
}

}  // namespace facewire
