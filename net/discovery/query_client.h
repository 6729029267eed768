#pragma once

#include <QObject>
#include <functional>
#include <string>

#include "net/udp/endpoint.h"

namespace facewire {

// Fetches from an OSCQuery server, within limits of size and time, and follows no redirect. Qt's
// own HTTP client would believe VRChat's wrong Content-Length.
class QueryClient {
public:
    struct Reply {
        std::string body;     // Empty after any failure.
        bool isGone = false;  // Nothing listens there.
    };

    // `done` is called later, and never once this is destroyed.
    void get(const Endpoint& server, const char* path, std::function<void(const Reply&)> done);

private:
    QObject exchanges_;
};

}  // namespace facewire
