#include "net/sinks/vrchat_sink.h"

#include "core/base/text.h"
#include "core/live/out/vrchat/avatar_driver.h"
#include "net/discovery/scout_thread.h"
#include "net/osc/vrchat_link.h"
#include "net/udp/host_lookup.h"

namespace facewire {
namespace {

class VrchatSink : public FaceSink {
public:
    explicit VrchatSink(const SinkHost& host)
        : clock_(host.clock),
          takesActions_(host.options.askFor),
          lookup_(Symptom::OscAddressUnusable, host.options.localOnly, [this] { aim(); }),
          actionDevice_(Symptom::ActionAddressUnusable, host.options.localOnly, [this] { aim(); }),
          driver_(outlets(host)),
          link_([this](const ReceivedMessage& message, std::uint64_t sender) {
              driver_.hear(clock_(), message, sender);
          }),
          scout_(
              host.options,
              [this](std::shared_ptr<const ScoutReport> report) {
                  foundPort_ = static_cast<quint16>(report->search.oscPort);
                  aim();
                  driver_.see(clock_(), std::move(report));
              },
              [this](const ParameterValues& values) { driver_.read(clock_(), values); }) {}

    void configure(const Setup& setup) override {
        output_ = setup.settings.output;
        actionPort_ = takesActions_ ? setup.settings.show.actionsPort : 0;
        lookup_.setText(isNamed() ? output_.address : "127.0.0.1", VrchatLink::kDefaultPort);
        const std::string& device = setup.settings.show.actionsFrom;
        actionDevice_.setText(device.empty() ? "127.0.0.1" : device, 1);
        aim();
        driver_.configure(clock_(), setup);
    }

    void maintain() override { link_.maintain(); }
    void send(const PipelineOutput& output) override { driver_.send(output); }
    bool setParameter(const ParameterChange& change) override {
        return driver_.setParameter(change);
    }
    void signOff() override { driver_.signOff(clock_()); }

    void describe(BridgeStatus& status) const override {
        driver_.describe(status.vrchat);
        status.route = driver_.routeChoice();
        status.isLookingUp = status.isLookingUp || lookup_.isPending();
        status.vrchat.datagramsSent = link_.datagramsSent();
        if (const std::optional<Endpoint>& target = link_.target()) {
            status.vrchat.address = formatEndpoint(*target);
        }
        for (const std::optional<BridgeProblem>& problem :
             {lookup_.problem(), actionDevice_.problem()}) {
            if (problem) {
                status.problems.push_back(*problem);
            }
        }
        std::ranges::move(link_.problems(), std::back_inserter(status.problems));
        if (link_.hasRefusedAction()) {
            status.problems.push_back(
                {Symptom::ActionAddressUnusable, "",
                 Phrase::tr("VRChat's device asked for an action, and was refused."),
                 Phrase::tr("To allow that, set actions.from to its address.")});
        }
    }

private:
    AvatarDriver::Outlets outlets(const SinkHost& host) {
        return {
            [this](double now, std::span<const Message> messages) { link_.send(now, messages); },
            [this] { link_.resendEverything(); },
            [this](const std::string& id) { scout_.hearAvatar(id); },
            [this](bool taken) { scout_.hearNativeFace(taken); },
            host.feedBack,
            [this](const Message& message) { link_.sendOnce(message); },
            [&options = host.options](const std::string& action) {
                if (options.askFor) {
                    options.askFor(action);
                }
            },
            [this] { scout_.readAgain(); }};
    }

    // If not, the VRChat that is found on this PC gets the face.
    bool isNamed() const { return !equalsIgnoringCase(trimmed(output_.address), "auto"); }

    void aim() {
        std::optional<Endpoint> target = lookup_.endpoint();
        if (target && target->host.isNull()) {
            target.reset();
        } else if (target && !isNamed() && foundPort_ != 0) {
            target->port = foundPort_;
        }
        if (target != link_.target()) {
            driver_.signOff(clock_());
        }
        link_.allowActionsFrom(actionDevice_.endpoint().value_or(Endpoint()).host);
        link_.configure(target, {static_cast<quint16>(output_.leavesPort ? 0 : output_.listenPort),
                                 output_.discover && output_.listenPort != 0,
                                 static_cast<quint16>(actionPort_)});
        scout_.setPlan(
            {output_.discover && target, isNamed() ? target : std::nullopt, link_.ownPort()});
    }

    std::function<double()> clock_;
    bool takesActions_;
    int actionPort_ = 0;
    OutputSettings output_;
    quint16 foundPort_ = 0;
    HostLookup lookup_;
    HostLookup actionDevice_;
    AvatarDriver driver_;
    VrchatLink link_;
    ScoutThread scout_;
};

}  // namespace

std::unique_ptr<FaceSink> makeVrchatSink(const SinkHost& host) {
    return std::make_unique<VrchatSink>(host);
}

}  // namespace facewire
