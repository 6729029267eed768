#include "net/bridge/bridge_loop.h"

namespace facewire {
namespace {

constexpr double kTickSeconds = 1. / 60;

// The timer steps in only when a frame is this late.
constexpr double kWaitForFrame = 1.5 * kTickSeconds;

// A source keeps the face through a Wi-Fi stall, so that two cannot fight over it.
constexpr double kSilenceForOtherSource = 1.5;

constexpr double kSilenceForSecondsPace = 0.1;

constexpr int kMaintenanceMilliseconds = 250;

}  // namespace

BridgeLoop::BridgeLoop(const Setup& setup, BridgeOptions options, const Links& links)
    : options_(std::move(options)),
      pipeline_(setup, options_.seed),
      paused_(options_.startsPaused) {
    clock_.start();
    const auto clock = [this] { return now(); };
    for (const auto& make : links.sources) {
        const auto deliver = [this, index = sources_.size()](double time, const FaceFrame& frame) {
            receive(index, time, frame);
        };
        sources_.push_back(
            make({options_, clock, deliver, [this] { sendLatest(); },
                  [this](double time, const FaceFrame& frame) { receiveSecond(time, frame); }}));
    }
    if (options_.hasSinks) {
        for (const auto& make : links.sinks) {
            sinks_.push_back(
                make({options_, clock, [this](const Feedback& feedback) { hear(feedback); }}));
        }
    }
    configure(setup);

    tickTimer_.setTimerType(Qt::PreciseTimer);
    tickTimer_.setSingleShot(true);
    tickTimer_.callOnTimeout([this] { tick(); });
    nextTickAt_ = now() + kWaitForFrame;
    scheduleTick();

    maintenanceTimer_.callOnTimeout([this] { maintain(); });
    maintenanceTimer_.start(kMaintenanceMilliseconds);
}

BridgeLoop::~BridgeLoop() {
    setPaused(true);
    sources_.clear();  // One that closes may still deliver.
}

void BridgeLoop::configure(const Setup& setup) {
    pipeline_.configure(setup);
    for (const auto& source : sources_) {
        source->configure(setup.settings);
    }
    for (const auto& sink : sinks_) {
        sink->configure(setup);
    }
}

void BridgeLoop::setPaused(bool paused) {
    if (paused && !paused_) {
        for (const auto& sink : sinks_) {
            sink->signOff();
        }
    }
    paused_ = paused;
}

bool BridgeLoop::setParameter(const ParameterChange& change) {
    return std::ranges::any_of(sinks_,
                               [&](const auto& sink) { return sink->setParameter(change); });
}

void BridgeLoop::play(RowSource source) {
    playback_ = std::move(source);
    nextRow_ = playback_ ? playback_() : std::nullopt;
    playbackStart_ = now();
    pipeline_.setScriptedSpeech(std::nullopt);
    pipeline_.expectJump();
    scheduleTick();
}

RecentInput BridgeLoop::readInput(std::uint64_t& cursor) const {
    RecentInput recent = trace_.readInput(cursor);
    recent.now = now();
    recent.hasDemo = recent.hasDemo || playsDemo();
    return recent;
}

BridgeStatus BridgeLoop::status() const {
    BridgeStatus status;
    status.now = now();
    status.input = playback_ ? BridgeStatus::Input::Playback : BridgeStatus::Input::Phone;
    status.playbackEnded = playback_ && !nextRow_;
    status.paused = paused_;
    status.pretendsLost = pipeline_.pretendsLost();
    status.keepsEyesOpen = pipeline_.openEyes().areKept(status.now);
    status.held = pipeline_.expressions().heldNames();
    trace_.describe(status);
    for (std::size_t turn = 1; turn <= sources_.size(); ++turn) {
        sources_[(sourceInUse_ + turn) % sources_.size()]->describe(status);
    }
    status.tracker.lastFrameAt = std::max(lastFrameAt_, lastSecondAt_);
    for (const auto& sink : sinks_) {
        sink->describe(status);
    }
    status.route.layout = pipeline_.layout();
    status.layoutId = status.route.layout->id;
    return status;
}

double BridgeLoop::now() const {
    return options_.clock ? options_.clock() : static_cast<double>(clock_.nsecsElapsed()) / 1e9;
}

void BridgeLoop::receive(std::size_t source, double time, const FaceFrame& frame) {
    if (source != sourceInUse_) {
        const bool bringsTheOnlyFace =
            frame.tracked && time - lastFaceAt_ >= kSilenceForOtherSource;
        if (lastFrameAt_ && time - *lastFrameAt_ < kSilenceForOtherSource && !bringsTheOnlyFace) {
            return;
        }
        sourceInUse_ = source;
    }
    lastFrameAt_ = time;
    if (frame.tracked) {
        lastFaceAt_ = time;
    }
    if (!playback_) {
        step(time, &frame);
    }
}

void BridgeLoop::receiveSecond(double time, const FaceFrame& frame) {
    lastSecondAt_ = time;
    if (playback_) {
        return;
    }
    pipeline_.receiveSecond(time, frame);
    // While the first tracker streams, its frames set the pace.
    if (time - lastFrameAt_.value_or(-HUGE_VAL) > kSilenceForSecondsPace) {
        step(time, nullptr);
        latestInput_ = pipeline_.trackedFace().together(time, {{}, false});
        nextTickAt_ = time + kWaitForFrame;
    }
}

void BridgeLoop::hear(const Feedback& feedback) {
    for (const std::string& unknown : pipeline_.hear(now(), feedback)) {
        if (options_.askFor) {
            options_.askFor("hold/" + unknown);  // It is refused there, with the reason.
        }
    }
}

void BridgeLoop::maintain() {
    for (const auto& source : sources_) {
        source->maintain(now());
    }
    for (const auto& sink : sinks_) {
        sink->maintain();
    }
}

void BridgeLoop::step(double time, const FaceFrame* frame) {
    traceLatest();
    latestInput_.reset();
    if (frame != nullptr) {
        pipeline_.receive(time, *frame);
        latestInput_ = pipeline_.trackedFace().together(time, *frame);
        nextTickAt_ = time + kWaitForFrame;
    }
    latest_ = &pipeline_.advance(time);
    if (const std::optional<double> due = pipeline_.nextFrameDue()) {
        nextTickAt_ = std::min(nextTickAt_, *due);
    }
    unsent_ = untraced_ = true;
}

// It waits until the step has been sent, since it writes to memory that is in no cache.
void BridgeLoop::traceLatest() {
    if (untraced_) {
        untraced_ = false;
        const Face calibrated = pipeline_.trackedFace().calibrated(latest_->time);
        trace_.add({latestInput_, calibrated, *latest_, playsDemo()});
    }
}

// Frames that piled up in a stall have all been filtered, but only the newest is sent.
void BridgeLoop::sendLatest() {
    if (!unsent_) {
        return;
    }
    unsent_ = false;
    if (!paused_) {
        for (const auto& sink : sinks_) {
            sink->send(*latest_);
        }
    }
    traceLatest();
    scheduleTick();
}

void BridgeLoop::tick() {
    const double time = now();
    playDueRows(time);
    if (time >= nextTickAt_) {
        nextTickAt_ = std::max(nextTickAt_, time - kTickSeconds / 2) + kTickSeconds;
        step(time, nullptr);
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
        pipeline_.setScriptedSpeech(nextRow_->speaking);
        step(time, &nextRow_->frame);
        nextRow_ = playback_();
        if (!nextRow_) {
            pipeline_.setScriptedSpeech(std::nullopt);
        }
    }
}

void BridgeLoop::scheduleTick() {
    const double due =
        nextRow_ ? std::min(nextTickAt_, playbackStart_ + nextRow_->time) : nextTickAt_;
    tickTimer_.start(std::max(0, static_cast<int>(std::ceil((due - now()) * 1000))));
}

}  // namespace facewire
