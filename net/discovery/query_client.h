#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <string>

#include "net/udp/endpoint.h"

class QNetworkAccessManager;

namespace facewire {

// Fetches from an OSCQuery server, within limits of size and time, and follows no redirect.
class QueryClient {
public:
    struct Reply {
        std::string body;     // Empty after any failure.
        bool isGone = false;  // Nothing listens there.
    };

    QueryClient();
    ~QueryClient();

    // `done` is called later, and never once this is destroyed.
    void get(const Endpoint& server, const char* path, std::function<void(const Reply&)> done);

private:
    std::unique_ptr<QNetworkAccessManager> network_;  // Made when first needed: it has a thread.
    QObject receiver_;
};

}  // namespace facewire
