#include "net/udp/host_lookup.h"

#include <QHostInfo>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {

void HostLookup::setText(const std::string& text, quint16 defaultPort) {
    if (text == text_) {
        return;
    }
    text_ = text;
    endpoint_.reset();
    problem_.reset();
    try {
        endpoint_ = parseEndpoint(text, defaultPort, localOnly_);
    } catch (const UserError& error) {
        problem_ = {symptom_, printable(text), error.causePhrase(), error.fixPhrase()};
    }
    if (!isPending()) {
        return;
    }
    QHostInfo::lookupHost(hostNameIn(text), &answers_, [this, text](const QHostInfo& found) {
        if (text != text_ || !endpoint_) {
            return;
        }
        if (const QHostAddress host = bestAddress(found.addresses()); isOneDevice(host)) {
            endpoint_->host = host;
        } else {
            problem_ = {
                symptom_, printable(text),
                Phrase::tr("The address {0} is not known on this network.").with(inQuotes(text)),
                Phrase::tr("Check its spelling, or use the device's IP address.")};
        }
        onAnswer_();
    });
}

}  // namespace facewire
