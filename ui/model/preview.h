#pragma once

#include <QObject>
#include <QTimer>

#include "core/pipeline/viewer_model.h"
#include "core/status/trace_history.h"
#include "net/service/service.h"

namespace facewire::ui {

// The bridge's frames, for the faces and the plots.
class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(Service& service);

    const TraceHistory& history() const { return history_; }
    const Face& viewerFace() const { return viewerFace_; }

    // While it is off, frames are not read at all.
    void setRunning(bool running);

    void setPretendLost(bool lost);
    bool pretendsLost() const { return pretendsLost_; }

Q_SIGNALS:
    void advanced();

private:
    using BlinkAim = std::tuple<BlinkSettings::Mode, double, double>;

    void followSettings();
    void viewLayoutSent();
    void readFrames();

    Service& service_;
    std::uint64_t cursor_ = 0;
    TraceHistory history_;
    BlinkAim blinkAim_;
    bool pretendsLost_ = false;
    RouteChoice viewed_;
    std::unique_ptr<ViewerModel> viewer_;
    Face viewerFace_;
    QTimer timer_;
};

}  // namespace facewire::ui
