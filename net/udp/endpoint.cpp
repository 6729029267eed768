#include "net/udp/endpoint.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

[[noreturn]] void refuseAddress(const Phrase& cause, std::string_view text) {
    throw UserError(cause.with(inQuotes(text)),
                    Phrase::tr("Write it like 192.168.1.20, 192.168.1.20:9000 or [::1]:9000."));
}

std::pair<QString, QString> splitHostAndPort(std::string_view typed) {
    // Normalising turns the full-width digits of a Japanese keyboard into plain ones.
    const QString text =
        QString::fromUtf8(typed).normalized(QString::NormalizationForm_KC).trimmed();
    if (text.startsWith('[') && text.endsWith(']')) {
        return {text.mid(1, text.size() - 2), {}};
    }
    if (const qsizetype close = text.indexOf("]:"); text.startsWith('[') && close > 0) {
        return {text.mid(1, close - 1), text.mid(close + 1)};
    }
    if (const qsizetype colon = text.indexOf(':'); text.count(':') == 1) {
        return {text.left(colon), text.mid(colon)};
    }
    return {text, {}};
}

QHostAddress literalHost(const QString& name, std::string_view text) {
    if (name.compare("localhost", Qt::CaseInsensitive) == 0) {
        return {QHostAddress::LocalHost};
    }
    // Qt would read a lone port number, or three numbers, as an address.
    const bool isNumeric =
        std::all_of(name.begin(), name.end(), [](QChar c) { return c.isDigit() || c == '.'; });
    if (const QHostAddress literal(name);
        !literal.isNull() && (!isNumeric || name.count('.') == 3)) {
        return plainAddress(literal);
    }
    const bool isName = std::all_of(name.begin(), name.end(), [](QChar c) {
        return c.isLetterOrNumber() || c == '.' || c == '-' || c == '_';
    });
    if (isNumeric || !isName) {
        refuseAddress(Phrase::tr("The address {0} is not valid."), text);
    }
    return {};
}

}  // namespace

Endpoint parseEndpoint(std::string_view text, quint16 defaultPort, bool localOnly) {
    const auto [name, portSuffix] = splitHostAndPort(text);
    const quint16 port = portSuffix.isEmpty() ? defaultPort : portSuffix.mid(1).toUShort();
    if (port == 0) {
        refuseAddress(Phrase::tr("The address {0} has no port from 1 to 65535."), text);
    }
    const QHostAddress host = literalHost(name, text);
    if (localOnly && !host.isLoopback()) {
        throw UserError(Phrase::tr("The address {0} is not on this PC, and --local-only is on.")
                            .with(inQuotes(text)),
                        Phrase::tr("Use 127.0.0.1, or leave out --local-only."));
    }
    if (!host.isNull() && !isOneDevice(host)) {
        refuseAddress(Phrase::tr("The address {0} is not that of one device."), text);
    }
    return {host, port};
}

std::string formatEndpoint(const Endpoint& endpoint) {
    const bool isIpv6 = endpoint.host.protocol() == QAbstractSocket::IPv6Protocol;
    return fmt::format(fmt::runtime(isIpv6 ? "[{}]:{}" : "{}:{}"),
                       endpoint.host.toString().toStdString(), endpoint.port);
}

bool namesPort(std::string_view text) {
    return !splitHostAndPort(text).second.isEmpty();
}

QString hostNameIn(std::string_view text) {
    const QString host = splitHostAndPort(text).first;
    const bool hasLetters =
        std::any_of(host.begin(), host.end(), [](QChar c) { return c.isLetter(); });
    return hasLetters && QHostAddress(host).isNull() ? host : QString();
}

QHostAddress bestAddress(const QList<QHostAddress>& addresses) {
    const auto ipv4 = std::find_if(addresses.begin(), addresses.end(), [](const QHostAddress& one) {
        return one.protocol() == QAbstractSocket::IPv4Protocol;
    });
    return ipv4 != addresses.end() ? *ipv4 : addresses.value(0);
}

Endpoint localEndFor(const Endpoint& target) {
    const bool isIpv4 = target.host.protocol() == QAbstractSocket::IPv4Protocol;
    const auto loopback = isIpv4 ? QHostAddress::LocalHost : QHostAddress::LocalHostIPv6;
    const auto any = isIpv4 ? QHostAddress::AnyIPv4 : QHostAddress::AnyIPv6;
    return {target.host.isLoopback() ? loopback : any};
}

bool isOneDevice(const QHostAddress& host) {
    return !host.isNull() && !host.isBroadcast() && !host.isMulticast() &&
           host != QHostAddress::AnyIPv4 && host != QHostAddress::AnyIPv6;
}

QHostAddress plainAddress(const QHostAddress& address) {
    bool isIpv4 = false;
    const quint32 ipv4 = address.toIPv4Address(&isIpv4);
    return isIpv4 && address.protocol() != QAbstractSocket::IPv4Protocol ? QHostAddress(ipv4)
                                                                         : address;
}

}  // namespace facewire
