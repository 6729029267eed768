#include "net/bridge/bridge_loop.h"

#include "core/base/text.h"
#include "core/routes/decoder_route.h"
#include "core/routes/parameters.h"

namespace facewire {
namespace {

constexpr double kTickSeconds = 1. / 60;

// The timer steps in only when a frame is this late.
constexpr double kWaitForFrame = 1.5 * kTickSeconds;

constexpr int kMaintenanceMilliseconds = 250;

}  // namespace

BridgeLoop::BridgeLoop(const Setup& setup, const Addresses& addresses, const BridgeOptions& options)
    : options_(options),
      pipeline_(setup, options.seed),
      route_(std::make_unique<DecoderRoute>(*setup.layout)),
      tracker_(options.localOnly, {[this] { return now(); },
                                   [this](double time, const FaceFrame& frame) {
                                       if (!playback_) {
                                           step(time, &frame);
                                       }
                                   },
                                   [this] { sendLatest(); }}),
      vrchat_([this](const ReceivedMessage& message) { hear(message); }) {
    clock_.start();
    configure(setup, addresses);

    tickTimer_.setTimerType(Qt::PreciseTimer);
    tickTimer_.setSingleShot(true);
    tickTimer_.callOnTimeout([this] { tick(); });
    nextTickAt_ = now() + kWaitForFrame;
    scheduleTick();

    maintenanceTimer_.callOnTimeout([this] {
        tracker_.maintain(now());
        vrchat_.maintain();
    });
    maintenanceTimer_.start(kMaintenanceMilliseconds);
}

BridgeLoop::~BridgeLoop() {
    signOff();
}

void BridgeLoop::configure(const Setup& setup, const Addresses& addresses) {
    const std::optional<Endpoint> target = options_.talksToVrchat ? addresses.vrchat : std::nullopt;
    if (setup.layout->id != pipeline_.setup().layout->id || target != vrchat_.target()) {
        signOff();
        route_ = std::make_unique<DecoderRoute>(*setup.layout);
    }
    const Settings& settings = setup.settings;
    pipeline_.configure(setup);
    routeState_.precise = settings.output.precise;
    tracker_.configure(settings.tracker, addresses.phone);
    vrchat_.configure(target, options_.talksToVrchat ? settings.output.listenPort : 0);
}

void BridgeLoop::play(RowSource source) {
    playback_ = std::move(source);
    nextRow_ = playback_ ? playback_() : std::nullopt;
    playbackStart_ = now();
    pipeline_.speech().setScripted(std::nullopt);
    pipeline_.expectJump();
    scheduleTick();
}

void BridgeLoop::setPaused(bool paused) {
    if (paused) {
        signOff();
    }
    paused_ = paused;
}

BridgeStatus BridgeLoop::status() const {
    BridgeStatus status;
    status.now = now();
    status.input = playback_ ? BridgeStatus::Input::Playback : BridgeStatus::Input::Phone;
    status.playbackEnded = playback_ && !nextRow_;
    status.paused = paused_;
    status.frameRate = trace_.inputRate(status.now);
    status.tracked = latest_ != nullptr && latest_->tracked;
    status.layoutId = pipeline_.setup().layout->id;
    status.tracker = tracker_.status();
    status.vrchat = heard_;
    status.vrchat.switchedOffInMenu = !routeState_.switchedOn;
    status.vrchat.datagramsSent = vrchat_.datagramsSent();
    for (const auto* problem : {&tracker_.problem(), &vrchat_.problem()}) {
        if (*problem) {
            status.problems.push_back(**problem);
        }
    }
    return status;
}

void BridgeLoop::step(double time, const FaceFrame* frame) {
    std::optional<FaceFrame> input;
    if (frame != nullptr) {
        pipeline_.receive(time, *frame);
        input = {frame->face, frame->tracked && pipeline_.liveFace().isPresent(time)};
        nextTickAt_ = time + kWaitForFrame;
    }
    latest_ = &pipeline_.advance(time);
    trace_.add({input, pipeline_.liveFace().calibrated(), *latest_});
    unsent_ = true;
}

// Frames that piled up in a stall have all been filtered, but only the newest is sent.
void BridgeLoop::sendLatest() {
    if (!unsent_) {
        return;
    }
    unsent_ = false;
    if (!paused_) {
        vrchat_.send(latest_->time, route_->messages(*latest_, routeState_));
    }
    scheduleTick();
}

// VRChat keeps the last values for ever, so they must be harmless ones.
void BridgeLoop::signOff() {
    if (paused_ || latest_ == nullptr) {
        return;
    }
    RouteState state = routeState_;
    state.active = false;
    vrchat_.resendEverything();
    vrchat_.send(now(), route_->messages({}, state));
    vrchat_.resendEverything();
}

void BridgeLoop::tick() {
    const double time = now();
    playDueRows(time);
    if (time >= nextTickAt_) {
        step(time, nullptr);
        nextTickAt_ = std::max(nextTickAt_, time - kTickSeconds / 2) + kTickSeconds;
    }
    if (unsent_) {
        sendLatest();
    } else {
        scheduleTick();
    }
}

void BridgeLoop::playDueRows(double time) {
    if (nextRow_ && time - playbackStart_ - nextRow_->time > 1) {
        playbackStart_ = time - nextRow_->time;  // The PC slept: carry on from here.
    }
    while (nextRow_ && nextRow_->time <= time - playbackStart_) {
        pipeline_.speech().setScripted(nextRow_->speaking);
        step(time, &nextRow_->frame);
        nextRow_ = playback_();
        if (!nextRow_) {
            pipeline_.speech().setScripted(std::nullopt);
        }
    }
}

void BridgeLoop::scheduleTick() {
    const double due =
        nextRow_ ? std::min(nextTickAt_, playbackStart_ + nextRow_->time) : nextTickAt_;
    tickTimer_.start(std::max(0, static_cast<int>(std::ceil((due - now()) * 1000))));
}

void BridgeLoop::hear(const ReceivedMessage& message) {
    const std::string_view address = message.address;
    if (address.starts_with(kPlayMotionAddress)) {
        // A button sends 1 when pressed and 0 when released.
        if (message.number != 0) {
            const std::string_view inAddress =
                address.substr(std::min(address.size(), kPlayMotionAddress.size() + 1));
            pipeline_.playMotion(now(), lowerCase(inAddress.empty() ? message.text : inAddress));
        }
        return;
    }
    if (!address.starts_with("/avatar/")) {
        return;
    }
    heard_.lastHeardAt = now();
    if (address == "/avatar/change") {
        heard_.avatarId = printable(message.text, 100);
        routeState_.switchedOn = true;
        pipeline_.setAfk(false);
        vrchat_.resendEverything();
    } else if (address.starts_with(kParameterPrefix) && message.number) {
        hearParameter(address.substr(kParameterPrefix.size()), *message.number);
    }
}

void BridgeLoop::hearParameter(std::string_view name, double value) {
    if (name == "Voice") {
        pipeline_.speech().hearVoice(now(), value);
    } else if (name == "Viseme") {
        pipeline_.speech().hearViseme(now(), value);
    } else if (name == "MuteSelf") {
        pipeline_.speech().setMuted(value != 0);
    } else if (name == "AFK") {
        pipeline_.setAfk(value != 0);
    } else if (name == parameter::kEnabled) {
        routeState_.switchedOn = value != 0;
    }
}

}  // namespace facewire
