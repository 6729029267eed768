#include "net/trackers/tracker_link.h"

#include <algorithm>

#include "core/base/user_error.h"

namespace facewire {
namespace {

// While frames come, whatever else arrives is not the user's trouble.
constexpr double kSilenceForObstacle = 1;
constexpr int kUnreadableForObstacle = 10;

}  // namespace

TrackerLink::TrackerLink(bool localOnly, Listener listener)
    : localOnly_(localOnly),
      listener_(std::move(listener)),
      caller_([this](const Protocol& protocol, const Endpoint& phone) { ask(protocol, phone); }) {}

TrackerLink::~TrackerLink() {
    const Protocol* streaming = caller_.answering(listener_.clock());
    if (streaming != nullptr && !streaming->stopRequest.empty() &&
        caller_.isNamed(caller_.host())) {
        if (UdpPort* port = portFor(*streaming)) {
            port->send(streaming->stopRequest, caller_.endpointFor(*streaming));
        }
    }
}

void TrackerLink::configure(const TrackerSettings& settings,
                            const std::optional<PhoneAddress>& phone) {
    if (settings.source != settings_.source) {
        status_.obstacle = Obstacle::None;
    }
    settings_ = settings;
    const std::vector<int> wanted = listenPorts(settings);
    std::erase_if(ports_, [&](const auto& port) {
        return std::count(wanted.begin(), wanted.end(), port.first) == 0;
    });
    for (const int number : wanted) {
        ports_.try_emplace(number);
    }
    caller_.configure(phone, settings.source);
    maintain(listener_.clock());
}

void TrackerLink::maintain(double now) {
    for (auto& [number, port] : ports_) {
        if (!port.open) {
            open(number, port);
        }
    }
    lock_.prefer(caller_.isNamed(caller_.host()) ? caller_.host() : QHostAddress());
    caller_.maintain(now);
}

TrackerStatus TrackerLink::status() const {
    TrackerStatus status = status_;
    const QHostAddress& sender = lock_.phone().host;
    status.phone = sender.toString().toStdString();
    status.asked = caller_.host().toString().toStdString();
    if (status.frames > 0 && caller_.isNamed(sender)) {
        status.worthRemembering = settings_.phone;
    } else if (status.frames > 0 && sender != caller_.host() && !sender.isLoopback() &&
               protocolOf(status.source).request != nullptr) {
        status.worthRemembering = status.phone;
    }
    for (const auto& [number, port] : ports_) {
        if (port.open) {
            status.ports.push_back(number);
        }
    }
    return status;
}

std::vector<BridgeProblem> TrackerLink::problems() const {
    std::vector<BridgeProblem> problems;
    for (const auto& [number, port] : ports_) {
        if (port.problem) {
            problems.push_back(*port.problem);
        }
    }
    return problems;
}

void TrackerLink::open(int number, Port& port) {
    try {
        port.open.emplace(
            number, localOnly_, "choose another port with --listen-port and on the phone",
            UdpPort::Listener{[this](std::string_view datagram, const Endpoint& sender) {
                                  receive(datagram, sender);
                              },
                              listener_.onDrained});
        port.problem.reset();
    } catch (const UserError& error) {
        port.problem = {BridgeProblem::Kind::TrackerPort, std::to_string(number), error.cause(),
                        error.fix()};
    }
}

// Nothing if another program holds the app's port: a request would feed that program.
UdpPort* TrackerLink::portFor(const Protocol& protocol) {
    const auto port =
        ports_.find(settings_.listenPort != 0 ? settings_.listenPort : protocol.listenPort);
    return port != ports_.end() && port->second.open ? &*port->second.open : nullptr;
}

void TrackerLink::ask(const Protocol& protocol, const Endpoint& phone) {
    const bool isOurselves = phone.host == QHostAddress::LocalHost && ports_.contains(phone.port) &&
                             ports_.at(phone.port).open;
    if (UdpPort* port = portFor(protocol); port != nullptr && !isOurselves) {
        port->send(protocol.request(settings_, port->port()), phone);
    }
}

void TrackerLink::receive(std::string_view datagram, const Endpoint& sender) {
    const double now = listener_.clock();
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
        listener_.onFrame(now, *reading.frame);
    }
}

void TrackerLink::noteObstacle(double now, const Reading& reading) {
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

}  // namespace facewire
