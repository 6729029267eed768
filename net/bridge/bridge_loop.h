#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/pipeline/pipeline.h"
#include "core/pipeline/row_source.h"
#include "core/status/trace_buffer.h"
#include "net/bridge/avatar_link.h"
#include "net/links/bridge_options.h"
#include "net/trackers/tracker_link.h"

namespace facewire {

// What runs on the bridge's thread: frames in, the pipeline, messages out.
class BridgeLoop {
public:
    BridgeLoop(const Setup& setup, const Addresses& addresses, const BridgeOptions& options);

    void configure(const Setup& setup, const Addresses& addresses);
    void play(RowSource source);
    void setPaused(bool paused) { avatar_.setPaused(paused); }

    double now() const { return static_cast<double>(clock_.nsecsElapsed()) / 1e9; }
    Pipeline& pipeline() { return pipeline_; }
    const TraceBuffer& trace() const { return trace_; }
    BridgeStatus status() const;

private:
    void step(double time, const FaceFrame* frame);
    void sendLatest();
    void tick();
    void playDueRows(double time);
    void scheduleTick();

    QElapsedTimer clock_;
    Pipeline pipeline_;
    TrackerLink tracker_;
    AvatarLink avatar_;
    TraceBuffer trace_;
    const PipelineOutput* latest_ = nullptr;
    bool unsent_ = false;

    RowSource playback_;
    std::optional<TakeRow> nextRow_;
    double playbackStart_ = 0;

    QTimer tickTimer_;
    QTimer maintenanceTimer_;
    double nextTickAt_ = 0;
};

}  // namespace facewire
