#pragma once

#include <QObject>
#include <cmath>
#include <functional>
#include <optional>

#include "core/live/in/trackers/protocols.h"
#include "net/udp/endpoint.h"

namespace facewire {

// A phone to ask for frames.
struct PhoneAddress {
    Endpoint endpoint;  // With port 0, each app is asked at its own. The host may be unknown yet.
    QString name;       // If the host was given as a name, whose address may change.
    bool isNamed = false;  // By the user, rather than remembered.
    bool operator==(const PhoneAddress&) const = default;
};

// Asks one phone to stream, while it is silent. A request takes the stream from whoever has it, so
// no other address is ever tried.
class PhoneCaller {
public:
    using Send = std::function<void(const Protocol&, const Endpoint& phone)>;

    explicit PhoneCaller(Send send) : send_(std::move(send)) {}

    void configure(const std::optional<PhoneAddress>& phone, Source source);
    void heard(double now, const QHostAddress& sender, Source source);
    void maintain(double now);

    // How often it has been asked since its last frame.
    int unanswered() const { return unanswered_; }

    // Null if there is no phone to ask.
    const QHostAddress& host() const { return host_; }
    bool isNamed(const QHostAddress& host) const {
        return phone_ && phone_->isNamed && host == host_;
    }

    // The app that streams because it was asked, and where it listens.
    const Protocol* answering(double now) const;
    Endpoint endpointFor(const Protocol& protocol) const;

private:
    bool isWorthAsking(const Protocol& protocol) const;
    void lookUpAgain(double now);

    Send send_;
    std::optional<PhoneAddress> phone_;
    QHostAddress host_;
    Source source_ = Source::Auto;
    Source answeredBy_ = Source::IFacialMocap;
    int unanswered_ = 0;
    double askedAt_ = -HUGE_VAL;
    double answeredAt_ = -HUGE_VAL;
    double anyFrameAt_ = -HUGE_VAL;
    double lookedUpAt_ = 0;
    QObject lookUps_;
};

}  // namespace facewire
