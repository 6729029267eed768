#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/pipeline/pipeline.h"
#include "core/pipeline/row_source.h"
#include "core/routes/route.h"
#include "net/bridge/bridge_options.h"
#include "net/bridge/trace_buffer.h"
#include "net/osc/vrchat_link.h"
#include "net/trackers/tracker_link.h"

namespace facewire {

// The settings' addresses, looked up beforehand. One that is empty or wrong is nothing.
struct Addresses {
    std::optional<Endpoint> phone;
    std::optional<Endpoint> vrchat;
};

// What runs on the bridge's thread: frames in, the pipeline, messages out.
class BridgeLoop {
public:
    BridgeLoop(const Setup& setup, const Addresses& addresses, const BridgeOptions& options);
    ~BridgeLoop();
    BridgeLoop(const BridgeLoop&) = delete;
    BridgeLoop& operator=(const BridgeLoop&) = delete;

    void configure(const Setup& setup, const Addresses& addresses);
    void play(RowSource source);
    void setPaused(bool paused);

    double now() const { return static_cast<double>(clock_.nsecsElapsed()) / 1e9; }
    Pipeline& pipeline() { return pipeline_; }
    const TraceBuffer& trace() const { return trace_; }
    BridgeStatus status() const;

private:
    void step(double time, const FaceFrame* frame);
    void sendLatest();
    void signOff();
    void tick();
    void playDueRows(double time);
    void scheduleTick();
    void hear(const ReceivedMessage& message);
    void hearParameter(std::string_view name, double value);

    BridgeOptions options_;
    QElapsedTimer clock_;
    Pipeline pipeline_;
    std::unique_ptr<Route> route_;
    RouteState routeState_;
    TrackerLink tracker_;
    VrchatLink vrchat_;
    VrchatStatus heard_;
    TraceBuffer trace_;
    const PipelineOutput* latest_ = nullptr;
    bool unsent_ = false;
    bool paused_ = false;

    RowSource playback_;
    std::optional<TakeRow> nextRow_;
    double playbackStart_ = 0;

    QTimer tickTimer_;
    QTimer maintenanceTimer_;
    double nextTickAt_ = 0;
};

}  // namespace facewire
