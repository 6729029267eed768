#pragma once

#include <QHostAddress>
#include <string>
#include <string_view>

namespace facewire {

struct Endpoint {
    QHostAddress host;
    quint16 port = 0;

    bool operator==(const Endpoint&) const = default;
};

// From HOST, HOST:PORT or [IPv6]:PORT. A host that is a name is left null, for HostLookup. With
// `localOnly`, only this PC is allowed. Failures are UserErrors.
Endpoint parseEndpoint(std::string_view text, quint16 defaultPort, bool localOnly);

std::string formatEndpoint(const Endpoint& endpoint);

// Whether such a text has a port, and its host if that is a name to look up.
bool namesPort(std::string_view text);
QString hostNameIn(std::string_view text);

// Of a name's addresses, IPv4 is the one that phone apps and VRChat listen on.
QHostAddress bestAddress(const QList<QHostAddress>& addresses);

// What to bind a socket to that only sends there.
Endpoint localEndFor(const Endpoint& target);

// Rather than a group, or all devices.
bool isOneDevice(const QHostAddress& host);

// A dual-stack socket reports IPv4 senders in IPv6 form; this undoes that.
QHostAddress plainAddress(const QHostAddress& address);

}  // namespace facewire
