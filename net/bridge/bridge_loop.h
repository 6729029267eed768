#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/live/health/status/trace_buffer.h"
#include "core/live/pipeline/pipeline.h"
#include "core/live/pipeline/row_source.h"
#include "net/bridge/links.h"

namespace facewire {

// What runs on the bridge's thread: frames in, the pipeline, messages out.
class BridgeLoop {
public:
    BridgeLoop(const Setup& setup, BridgeOptions options, const Links& links);
    ~BridgeLoop();
    BridgeLoop(const BridgeLoop&) = delete;
    BridgeLoop& operator=(const BridgeLoop&) = delete;

    void configure(const Setup& setup);
    void play(RowSource source);
    void setPaused(bool paused);
    bool setParameter(const ParameterChange& change);

    double now() const;

    // When the timer steps in, unless a frame comes first.
    double nextTickAt() const { return nextTickAt_; }

    Pipeline& pipeline() { return pipeline_; }
    const TraceBuffer& trace() const { return trace_; }
    RecentInput readInput(std::uint64_t& cursor) const;
    BridgeStatus status() const;

private:
    bool playsDemo() const { return nextRow_ && nextRow_->isDemo; }
    void receive(std::size_t source, double time, const FaceFrame& frame);
    void receiveSecond(double time, const FaceFrame& frame);
    void hear(const Feedback& feedback);
    void maintain();
    void step(double time, const FaceFrame* frame);
    void traceLatest();
    void sendLatest();
    void tick();
    void playDueRows(double time);
    void scheduleTick();

    BridgeOptions options_;
    QElapsedTimer clock_;
    Pipeline pipeline_;
    std::vector<std::unique_ptr<FrameSource>> sources_;
    std::size_t sourceInUse_ = 0;
    std::optional<double> lastFrameAt_;
    double lastFaceAt_ = -HUGE_VAL;
    std::optional<double> lastSecondAt_;
    std::vector<std::unique_ptr<FaceSink>> sinks_;
    bool paused_;
    TraceBuffer trace_;
    const PipelineOutput* latest_ = nullptr;
    std::optional<FaceFrame> latestInput_;
    bool unsent_ = false;
    bool untraced_ = false;

    RowSource playback_;
    std::optional<TakeRow> nextRow_;
    double playbackStart_ = 0;

    QTimer tickTimer_;
    QTimer maintenanceTimer_;
    double nextTickAt_ = 0;
};

}  // namespace facewire
