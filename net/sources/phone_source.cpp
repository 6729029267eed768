#include "net/sources/phone_source.h"

#include <algorithm>
#include <map>

#include "core/base/user_error.h"
#include "net/sources/phone_caller.h"
#include "net/sources/phone_lock.h"
#include "net/udp/host_lookup.h"
#include "net/udp/udp_port.h"

namespace facewire {
namespace {

// While frames come, whatever else arrives is not the user's trouble.
constexpr double kSilenceForObstacle = 1;
constexpr int kUnreadableForObstacle = 10;

class PhoneSource : public FrameSource {
public:
    explicit PhoneSource(SourceHost host) : host_(std::move(host)) {}
    ~PhoneSource() override;
    PhoneSource(const PhoneSource&) = delete;
    PhoneSource& operator=(const PhoneSource&) = delete;

    void configure(const Settings& settings) override;
    void maintain(double now) override;
    void describe(BridgeStatus& status) const override;

private:
    struct Port {
        std::optional<UdpPort> open;
        std::optional<BridgeProblem> problem;
    };

    void aimCaller();
    std::string worthRemembering() const;
    void open(int number, Port& port);
    UdpPort* portFor(const Protocol& protocol);
    void ask(const Protocol& protocol, const Endpoint& phone);
    void receive(std::string_view datagram, const Endpoint& sender);
    void noteObstacle(double now, const Reading& reading);

    SourceHost host_;
    TrackerSettings settings_;
    std::map<int, Port> ports_;
    HostLookup lookup_{BridgeProblem::Kind::PhoneAddress, host_.options.localOnly,
                       [this] { aimCaller(); }};
    PhoneCaller caller_{
        [this](const Protocol& protocol, const Endpoint& phone) { ask(protocol, phone); }};
    PhoneLock lock_;
    int unreadableInARow_ = 0;
    TrackerStatus status_;
};

PhoneSource::~PhoneSource() {
    const Protocol* streaming = caller_.answering(host_.clock());
    if (streaming != nullptr && !streaming->stopRequest.empty() &&
        caller_.isNamed(caller_.host())) {
        if (UdpPort* port = portFor(*streaming)) {
            port->send(streaming->stopRequest, caller_.endpointFor(*streaming));
        }
    }
}

void PhoneSource::configure(const Settings& settings) {
    if (settings.tracker.source != settings_.source) {
        status_.obstacle = Obstacle::None;
    }
    settings_ = settings.tracker;
    const std::vector<int> wanted = listenPorts(settings_);
    std::erase_if(ports_, [&](const auto& port) {
        return std::count(wanted.begin(), wanted.end(), port.first) == 0;
    });
    for (const int number : wanted) {
        ports_.try_emplace(number);
    }
    aimCaller();
    maintain(host_.clock());
}

void PhoneSource::aimCaller() {
    const bool isNamed = !settings_.phone.empty();
    const std::string text = isNamed                   ? settings_.phone
                             : settings_.rememberPhone ? settings_.lastPhone
                                                       : "";
    lookup_.setText(text, protocolOf(Source::IFacialMocap).phonePort);
    std::optional<PhoneAddress> phone;
    if (std::optional<Endpoint> endpoint = lookup_.endpoint()) {
        endpoint->port = namesPort(text) ? endpoint->port : 0;
        phone = {*endpoint, host_.options.localOnly ? QString() : hostNameIn(text), isNamed};
    }
    caller_.configure(phone, settings_.source);
}

void PhoneSource::maintain(double now) {
    for (auto& [number, port] : ports_) {
        if (!port.open) {
            open(number, port);
        }
    }
    lock_.prefer(caller_.isNamed(caller_.host()) ? caller_.host() : QHostAddress());
    caller_.maintain(now);
}

void PhoneSource::describe(BridgeStatus& status) const {
    TrackerStatus& tracker = status.tracker;
    std::vector<int> portsOfOthers = std::move(tracker.ports);
    tracker = status_;
    tracker.ports = std::move(portsOfOthers);
    tracker.phone = lock_.phone().host.toString().toStdString();
    tracker.appName = status_.frames > 0 ? protocolOf(status_.source).appName : "";
    tracker.asked = caller_.host().toString().toStdString();
    tracker.worthRemembering = worthRemembering();
    for (const auto& [number, port] : ports_) {
        if (port.open) {
            tracker.ports.push_back(number);
        } else if (port.problem) {
            status.problems.push_back(*port.problem);
        }
    }
    // A name that was unknown at first may have been found since.
    if (!settings_.phone.empty() && caller_.host().isNull()) {
        status.isLookingUp = status.isLookingUp || lookup_.isPending();
        if (const std::optional<BridgeProblem>& problem = lookup_.problem()) {
            status.problems.push_back(*problem);
        }
    }
}

std::string PhoneSource::worthRemembering() const {
    const QHostAddress& sender = lock_.phone().host;
    if (status_.frames == 0) {
        return "";
    }
    if (caller_.isNamed(sender)) {
        return settings_.phone;
    }
    const bool canBeAsked = protocolOf(status_.source).request != nullptr && !sender.isLoopback();
    return canBeAsked && sender != caller_.host() ? sender.toString().toStdString() : "";
}

void PhoneSource::open(int number, Port& port) {
    try {
        port.open.emplace(
            number, host_.options.localOnly,
            "choose another port with --listen-port and on the phone",
            UdpPort::Listener{[this](std::string_view datagram, const Endpoint& sender) {
                                  receive(datagram, sender);
                              },
                              host_.flush});
        port.problem.reset();
    } catch (const UserError& error) {
        port.problem = {BridgeProblem::Kind::TrackerPort, std::to_string(number), error.cause(),
                        error.fix()};
    }
}

// Nothing if another program holds the app's port: a request would feed that program.
UdpPort* PhoneSource::portFor(const Protocol& protocol) {
    const auto port =
        ports_.find(settings_.listenPort != 0 ? settings_.listenPort : protocol.listenPort);
    return port != ports_.end() && port->second.open ? &*port->second.open : nullptr;
}

void PhoneSource::ask(const Protocol& protocol, const Endpoint& phone) {
    const bool isOurselves = phone.host == QHostAddress::LocalHost && ports_.contains(phone.port) &&
                             ports_.at(phone.port).open;
    if (UdpPort* port = portFor(protocol); port != nullptr && !isOurselves) {
        port->send(protocol.request(settings_, port->port()), phone);
    }
}

void PhoneSource::receive(std::string_view datagram, const Endpoint& sender) {
    const double now = host_.clock();
    const Reading reading = readDatagram(datagram, settings_.source);
    if (!reading.frame) {
        noteObstacle(now, reading);
    } else if (!lock_.accepts(now, sender)) {
        ++status_.fromOtherDevices;
    } else {
        ++status_.frames;
        status_.lastFrameAt = now;
        status_.source = reading.source;
        status_.obstacle = Obstacle::None;
        unreadableInARow_ = 0;
        caller_.heard(now, sender.host, reading.source);
        host_.deliver(now, *reading.frame);
    }
}

void PhoneSource::noteObstacle(double now, const Reading& reading) {
    const bool isUnreadable = reading.obstacle == Obstacle::Unreadable;
    status_.damaged += isUnreadable ? 1 : 0;
    if (now - status_.lastFrameAt.value_or(-HUGE_VAL) < kSilenceForObstacle) {
        return;
    }
    if (!isUnreadable ||
        (status_.obstacle == Obstacle::None && ++unreadableInARow_ >= kUnreadableForObstacle)) {
        status_.obstacle = reading.obstacle;
        status_.obstacleSource = reading.source;
    }
}

}  // namespace

std::unique_ptr<FrameSource> makePhoneSource(const SourceHost& host) {
    return std::make_unique<PhoneSource>(host);
}

}  // namespace facewire
