#include "net/trackers/tracker_link.h"

#include "core/base/user_error.h"
#include "core/trackers/ifacialmocap.h"

namespace facewire {
namespace {

constexpr std::string_view kHandshake = "iFacialMocap_sahuasouryya9218sauhuiayeta91555dy3719";
constexpr std::string_view kAskForV2 = "|sendDataVersion=v2";

// Only while silent: a handshake takes the stream from whoever has it.
constexpr double kHandshakeInterval = 1;

}  // namespace

TrackerLink::TrackerLink(bool localOnly, Listener listener)
    : localOnly_(localOnly), listener_(std::move(listener)) {}

void TrackerLink::configure(const TrackerSettings& settings, const std::optional<Endpoint>& phone) {
    const quint16 wanted = settings.listenPort != 0 ? settings.listenPort : kIFacialMocapPort;
    if (wanted != wantedPort_) {
        wantedPort_ = wanted;
        port_.reset();
    }
    if (phone != phone_) {
        phone_ = phone;
        lock_.prefer(phone ? phone->host : QHostAddress());
        lastHandshakeAt_ = phoneHeardAt_ = -HUGE_VAL;
    }
    requestV2_ = settings.requestV2;
    maintain(listener_.clock());
}

void TrackerLink::maintain(double now) {
    if (!port_) {
        open();
    }
    if (port_ && phone_ && now - std::max(lastHandshakeAt_, phoneHeardAt_) >= kHandshakeInterval) {
        port_->send(std::string(kHandshake).append(requestV2_ ? kAskForV2 : ""), *phone_);
        lastHandshakeAt_ = now;
    }
}

TrackerStatus TrackerLink::status() const {
    TrackerStatus status = status_;
    status.phone = lock_.phone().host.toString().toStdString();
    if (port_) {
        status.ports = {wantedPort_};
    }
    return status;
}

void TrackerLink::open() {
    try {
        port_.emplace(wantedPort_, localOnly_,
                      "choose another port with --listen-port and on the phone",
                      UdpPort::Listener{[this](std::string_view datagram, const Endpoint& sender) {
                                            receive(datagram, sender);
                                        },
                                        listener_.onDrained});
        problem_.reset();
    } catch (const UserError& error) {
        problem_ = {BridgeProblem::Kind::TrackerPort, std::to_string(wantedPort_), error.cause(),
                    error.fix()};
    }
}

void TrackerLink::receive(std::string_view datagram, const Endpoint& sender) {
    const double now = listener_.clock();
    const std::optional<FaceFrame> frame = parseIFacialMocap(datagram);
    if (!frame) {
        ++status_.damaged;
    } else if (!lock_.accepts(now, sender)) {
        ++status_.fromOtherDevices;
    } else {
        ++status_.frames;
        status_.lastFrameAt = now;
        if (phone_ && sender.host == phone_->host) {
            phoneHeardAt_ = now;
        }
        listener_.onFrame(now, *frame);
    }
}

}  // namespace facewire
