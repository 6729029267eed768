#include "net/sources/phone_source.h"

#include <algorithm>
#include <map>

#include "core/base/user_error.h"
#include "net/sources/forwarder.h"
#include "net/sources/phone_caller.h"
#include "net/sources/tcp_streams.h"
#include "net/udp/host_lookup.h"
#include "net/udp/udp_port.h"

namespace facewire {
namespace {

using Format = TrackerSettings::Format;

// Text is the proven way, so it has these rounds to itself.
constexpr int kRoundsBeforeFaceMotion = 4;

constexpr int kTextTcpPort = 49986;
constexpr int kFaceMotionTcpPort = 49984;  // On the PC and on the phone.

std::vector<int> tcpPorts(const TrackerSettings& settings) {
    if (settings.transport != TrackerSettings::Transport::Tcp) {
        return {};
    }
    return settings.listenPort != 0 ? std::vector{settings.listenPort}
                                    : std::vector{kTextTcpPort, kFaceMotionTcpPort};
}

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
    void askForFaceMotion();
    bool hasFaceMotionNow() const;
    void receive(std::string_view datagram, const Endpoint& sender);
    void flush();

    SourceHost host_;
    TrackerSettings settings_;
    std::map<int, Port> ports_;
    HostLookup lookup_{Symptom::PhoneAddressUnusable, host_.options.localOnly,
                       [this] { aimCaller(); }};
    PhoneCaller caller_{
        [this](const Protocol& protocol, const Endpoint& phone) { ask(protocol, phone); }};
    FrameGate gate_{host_, [this](double now, const Sender& sender) {
                        caller_.heard(now, sender.from.host, sender.source);
                    }};
    Forwarder forwarder_{host_.options.localOnly};
    int faceMotionPort_ = 0;  // The phone takes replies only from the port that it knows.
    FaceMotionLink faceMotion_{true, gate_, [this](std::string_view message, const Endpoint& to) {
                                   if (const auto port = ports_.find(faceMotionPort_);
                                       port != ports_.end() && port->second.open) {
                                       port->second.open->send(message, to);
                                   }
                               }};
    std::optional<TcpStreams> tcp_;
    quint16 namedPhonePort_ = 0;
};

PhoneSource::~PhoneSource() {
    const double now = host_.clock();
    const Protocol* streaming = caller_.answering(now);
    if (streaming != nullptr && caller_.isNamed(caller_.host()) && !hasFaceMotionNow()) {
        const std::string_view stop = tcp_ ? streaming->stopOverTcp : streaming->stopRequest;
        if (UdpPort* port = portFor(*streaming); port != nullptr && !stop.empty()) {
            port->send(stop, caller_.endpointFor(*streaming));
        }
    }
    faceMotion_.stop();
}

void PhoneSource::configure(const Settings& settings) {
    const TrackerSettings before = std::exchange(settings_, settings.tracker);
    gate_.configure(settings_);
    forwarder_.configure(settings);
    const std::vector<int> wanted = listenPorts(settings_);
    if (before.format != settings_.format || before.transport != settings_.transport ||
        before.forward != settings_.forward || wanted != listenPorts(before)) {
        faceMotion_.stop();
    }
    std::erase_if(ports_,
                  [&](const auto& port) { return std::ranges::count(wanted, port.first) == 0; });
    for (const int number : wanted) {
        ports_.try_emplace(number);
    }
    if (const std::vector<int> ports = tcpPorts(settings_); ports.empty()) {
        tcp_.reset();
    } else if (ports != tcpPorts(before)) {
        const auto onText = [this](std::string_view frame, const Endpoint& from) {
            receive(frame, from);
        };
        tcp_.emplace(host_, ports, gate_, TcpStreams::Listener{onText, [this] { flush(); }});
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
        if (!namesPort(text)) {
            endpoint->port = 0;
        }
        phone = {*endpoint, host_.options.localOnly ? QString() : hostNameIn(text), isNamed};
    }
    namedPhonePort_ = phone ? phone->endpoint.port : 0;
    caller_.configure(phone, settings_.source);
}

void PhoneSource::maintain(double now) {
    for (auto& [number, port] : ports_) {
        if (!port.open) {
            open(number, port);
        }
    }
    faceMotion_.maintain(now);
    if (tcp_) {
        tcp_->maintain(now);
    }
    gate_.prefer(caller_.host(), caller_.isNamed(caller_.host()));
    caller_.maintain(now);
}

void PhoneSource::describe(BridgeStatus& status) const {
    TrackerStatus& tracker = status.tracker;
    std::vector<int> portsOfOthers = std::move(tracker.ports);
    tracker = gate_.status();
    tracker.ports = std::move(portsOfOthers);
    tracker.asked = caller_.host().toString().toStdString();
    tracker.worthRemembering = worthRemembering();
    for (const auto& [number, port] : ports_) {
        if (port.open) {
            tracker.ports.push_back(number);
        } else if (port.problem) {
            status.problems.push_back(*port.problem);
        }
    }
    forwarder_.describe(status);
    if (tcp_) {
        tcp_->describe(status);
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
    const Sender* inUse = gate_.senderInUse();
    if (inUse == nullptr || gate_.isFaceLent()) {
        return "";
    }
    const QHostAddress& sender = inUse->from.host;
    if (caller_.isNamed(sender)) {
        return settings_.phone;
    }
    const bool canBeAsked = protocolOf(inUse->source).request != nullptr && !sender.isLoopback();
    return canBeAsked && sender != caller_.host() ? sender.toString().toStdString() : "";
}

void PhoneSource::open(int number, Port& port) {
    try {
        port.open.emplace(
            number, host_.options.localOnly,
            Phrase::tr("choose another port with --listen-port and in the tracking app"),
            UdpPort::Listener{[this, number](std::string_view datagram, const Endpoint& sender) {
                                  if (!datagram.starts_with(kFaceMotionMark)) {
                                      return receive(datagram, sender);
                                  }
                                  if (!hasFaceMotionNow()) {
                                      faceMotionPort_ = number;
                                  }
                                  faceMotion_.read(host_.clock(), datagram, sender);
                              },
                              [this] { flush(); }});
        port.problem.reset();
    } catch (const PortReserved& error) {
        port.problem = {Symptom::PhonePortReserved, std::to_string(number), error.causePhrase(),
                        error.fixPhrase()};
    } catch (const UserError& error) {
        port.problem = {Symptom::PhonePortTaken, std::to_string(number), error.causePhrase(),
                        error.fixPhrase()};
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
    UdpPort* port = portFor(protocol);
    // A request for text would end a Face Motion session.
    if (port == nullptr || isOurselves || hasFaceMotionNow()) {
        return;
    }
    const bool hasBoth = hasFaceMotion(protocol.source);
    if (!hasBoth || settings_.format != Format::V3) {
        port->send(protocol.request(settings_, port->port()), phone);
    }
    // Face Motion is for one receiver, so it cannot be passed on.
    const bool triesIt = settings_.format == Format::Auto && !forwarder_.isOn() &&
                         caller_.unanswered() >= kRoundsBeforeFaceMotion;
    if (hasBoth && (settings_.format == Format::V3 || triesIt)) {
        faceMotionPort_ = port->port();
        askForFaceMotion();
    }
}

void PhoneSource::askForFaceMotion() {
    const int udpPort = protocolOf(Source::IFacialMocap).phonePort;
    const bool isUsual = namedPhonePort_ == 0 || namedPhonePort_ == udpPort ||
                         namedPhonePort_ == protocolOf(Source::Facemotion3d).phonePort;
    const Endpoint phone{caller_.host(), static_cast<quint16>(!isUsual ? namedPhonePort_
                                                              : tcp_   ? kFaceMotionTcpPort
                                                                       : udpPort)};
    if (tcp_) {
        tcp_->call(phone);
    } else {
        faceMotion_.call(host_.clock(), phone);
    }
}

bool PhoneSource::hasFaceMotionNow() const {
    const double now = host_.clock();
    return faceMotion_.isAlive(now) || (tcp_ && tcp_->hasFaceMotion(now));
}

void PhoneSource::receive(std::string_view datagram, const Endpoint& sender) {
    gate_.read(datagram, sender);
    if (gate_.wasFromSenderInUse()) {
        forwarder_.keep(host_.clock(), datagram, sender);
    }
}

void PhoneSource::flush() {
    host_.flush();
    forwarder_.flush();
}

}  // namespace

std::unique_ptr<FrameSource> makePhoneSource(const SourceHost& host) {
    return std::make_unique<PhoneSource>(host);
}

}  // namespace facewire
