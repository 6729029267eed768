#include "net/sources/phone_caller.h"

#include <QHostInfo>
#include <algorithm>

namespace facewire {
namespace {

constexpr double kRequestInterval = 1;
constexpr double kLookUpInterval = 10;

// At a port that could be any app's, the likeliest app has these rounds to itself.
constexpr int kRoundsForLikeliestApp = 2;

}  // namespace

void PhoneCaller::configure(const std::optional<PhoneAddress>& phone, Source source) {
    if (phone == phone_ && source == source_) {
        return;
    }
    phone_ = phone;
    source_ = source;
    host_ = phone ? phone->endpoint.host : QHostAddress();
    askedAt_ = answeredAt_ = -HUGE_VAL;
    unanswered_ = 0;
}

void PhoneCaller::heard(double now, const QHostAddress& sender, Source source) {
    anyFrameAt_ = now;
    if (sender == host_) {
        answeredAt_ = now;
        answeredBy_ = source;
        unanswered_ = 0;
    }
}

void PhoneCaller::maintain(double now) {
    if (!phone_ || now - askedAt_ < kRequestInterval) {
        return;
    }
    if (const Protocol* streaming = answering(now)) {
        if (streaming->needsRenewal) {
            askedAt_ = now;
            send_(*streaming, endpointFor(*streaming));
        }
        return;
    }
    if (!phone_->isNamed && now - anyFrameAt_ < kRequestInterval) {
        return;
    }
    askedAt_ = now;
    lookUpAgain(now);
    for (const Protocol& protocol : protocols()) {
        if (!host_.isNull() && isWorthAsking(protocol)) {
            send_(protocol, endpointFor(protocol));
        }
    }
    ++unanswered_;
}

const Protocol* PhoneCaller::answering(double now) const {
    return now - answeredAt_ < kRequestInterval ? &protocolOf(answeredBy_) : nullptr;
}

Endpoint PhoneCaller::endpointFor(const Protocol& protocol) const {
    const quint16 given = phone_ ? phone_->endpoint.port : 0;
    return {host_, given != 0 ? given : static_cast<quint16>(protocol.phonePort)};
}

bool PhoneCaller::isWorthAsking(const Protocol& protocol) const {
    if (protocol.request == nullptr || source_ != Source::Auto) {
        return protocol.request != nullptr && protocol.source == source_;
    }
    const int given = phone_ ? phone_->endpoint.port : 0;
    if (given == 0) {
        return true;
    }
    const bool isOneAppsPort =
        std::any_of(protocols().begin(), protocols().end(),
                    [&](const Protocol& one) { return one.phonePort == given; });
    return isOneAppsPort ? protocol.phonePort == given
                         : protocol.source == answeredBy_ || unanswered_ >= kRoundsForLikeliestApp;
}

// After sleep or on another network, a name may stand for a new address.
void PhoneCaller::lookUpAgain(double now) {
    const QString name = phone_ ? phone_->name : QString();
    if (name.isEmpty() || now - lookedUpAt_ < kLookUpInterval) {
        return;
    }
    lookedUpAt_ = now;
    QHostInfo::lookupHost(name, &lookUps_, [this, name](const QHostInfo& found) {
        const QHostAddress host = bestAddress(found.addresses());
        if (phone_ && phone_->name == name && (host.isGlobal() || host.isLinkLocal())) {
            host_ = host;
        }
    });
}

}  // namespace facewire
