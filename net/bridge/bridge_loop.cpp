#include "net/bridge/bridge_loop.h"

namespace facewire {
namespace {

constexpr double kTickSeconds = 1. / 60;

// The timer steps in only when a frame is this late.
constexpr double kWaitForFrame = 1.5 * kTickSeconds;

constexpr int kMaintenanceMilliseconds = 250;

}  // namespace

BridgeLoop::BridgeLoop(const Setup& setup, const Addresses& addresses, const BridgeOptions& options)
    : pipeline_(setup, options.seed),
      tracker_(options.localOnly, {[this] { return now(); },
                                   [this](double time, const FaceFrame& frame) {
                                       if (!playback_) {
                                           step(time, &frame);
                                       }
                                   },
                                   [this] { sendLatest(); }}),
      avatar_(options, pipeline_, [this] { return now(); }) {
    clock_.start();
    configure(setup, addresses);

    tickTimer_.setTimerType(Qt::PreciseTimer);
    tickTimer_.setSingleShot(true);
    tickTimer_.callOnTimeout([this] { tick(); });
    nextTickAt_ = now() + kWaitForFrame;
    scheduleTick();

    maintenanceTimer_.callOnTimeout([this] {
        tracker_.maintain(now());
        avatar_.maintain();
    });
    maintenanceTimer_.start(kMaintenanceMilliseconds);
}

void BridgeLoop::configure(const Setup& setup, const Addresses& addresses) {
    tracker_.configure(setup.settings.tracker, addresses.phone);
    avatar_.configure(setup, addresses);
}

void BridgeLoop::play(RowSource source) {
    playback_ = std::move(source);
    nextRow_ = playback_ ? playback_() : std::nullopt;
    playbackStart_ = now();
    pipeline_.speech().setScripted(std::nullopt);
    pipeline_.expectJump();
    scheduleTick();
}

BridgeStatus BridgeLoop::status() const {
    BridgeStatus status;
    status.now = now();
    status.input = playback_ ? BridgeStatus::Input::Playback : BridgeStatus::Input::Phone;
    status.playbackEnded = playback_ && !nextRow_;
    status.frameRate = trace_.inputRate(status.now);
    status.tracked = latest_ != nullptr && latest_->tracked;
    status.tracker = tracker_.status();
    status.problems = tracker_.problems();
    avatar_.describe(status);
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
    avatar_.send(*latest_);
    scheduleTick();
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

}  // namespace facewire
