#include "net/sinks/vmc_sink.h"

#include <algorithm>

#include "net/osc/vmc_writer.h"
#include "net/udp/receivers.h"

namespace facewire {
namespace {

constexpr quint16 kUsualPort = 39539;

class VmcSink : public FaceSink {
public:
    explicit VmcSink(const SinkHost& host)
        : clock_(host.clock), receivers_(host.options.localOnly, kUsualPort) {}

    void configure(const Setup& setup) override {
        const VmcSettings& wanted = setup.settings.vmc;
        if (wanted != settings_) {
            signOff();  // Or a receiver would keep what it is no longer sent.
            settings_ = wanted;
            writer_ = VmcWriter(settings_);
        }
        receivers_.configure(wanted.out, setup.settings);
    }

    void send(const PipelineOutput& output) override {
        if (receivers_.isEmpty()) {
            return;
        }
        // These programs get no visemes from VRChat, so they keep the whole mouth.
        Face face = output.face;
        std::ranges::transform(face.weights, output.leftToLipSync, face.weights.begin(),
                               std::plus());
        clampToRange(face);
        receivers_.send(writer_.write(output.time, face));
        hasSent_ = true;
    }

    void signOff() override {
        if (hasSent_) {
            hasSent_ = false;
            receivers_.send(writer_.write(clock_(), {}));
        }
    }

    void describe(BridgeStatus& status) const override { receivers_.describe(status); }

private:
    std::function<double()> clock_;
    VmcSettings settings_;
    VmcWriter writer_;
    Receivers receivers_;
    bool hasSent_ = false;
};

}  // namespace

std::unique_ptr<FaceSink> makeVmcSink(const SinkHost& host) {
    return std::make_unique<VmcSink>(host);
}

}  // namespace facewire
