#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include "core/avatar/expressions/expression_pose.h"
#include "core/live/health/status/trace_history.h"
#include "core/live/pipeline/lip_sync_model.h"
#include "core/live/pipeline/viewer_model.h"
#include "net/service/service.h"

namespace facewire::ui {

// The bridge's frames, for the faces and the plots.
class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(Service& service);

    const TraceHistory& history() const { return history_; }
    const Face& viewerFace() const { return viewerFace_; }

    // How much of the face is shown.
    enum class Extent {
        Sent,     // What reaches the avatar that is worn.
        Drafted,  // What would after an upload, or the trial face.
        Whole,    // The same, but always the live face.
        Tracked,  // All that the tracker sees, even in a pause.
    };

    struct Shown {
        Face face;
        std::optional<Weights> moves{};        // Of the recipe that is sent, if there is one.
        std::optional<FaceReading> reading{};  // Of the live face, for a recipe that is not sent.
        picture::ShownExpressions expressions{};
    };
    Shown shown(bool toOthers, Extent extent, bool exportsHead) const;

    // What the voice does to the mouth of the worn avatar, and to one with this recipe after an
    // upload.
    SpokenMouth spoken() const;
    SpokenMouth spokenBy(const std::optional<Recipe>& draft, bool voiceOpensMouth,
                         Extent extent) const;

    // While this widget is visible, the faces show the model as it will be after an upload.
    void addDraftingWidget(QWidget* widget) { draftingWidgets_.emplace_back(widget); }
    bool isDrafting() const;

    // While a widget measures the user's face, they must see it move.
    void setCapturing(QWidget* widget, bool isOn);
    bool isCapturing() const { return capturing_ != nullptr; }

    // Stands in for the live face while drafting. It is never sent.
    void setTrialFace(const std::optional<Face>& face) { trialFace_ = face; }

    // While it is off, frames are not read at all.
    void setRunning(bool running);

Q_SIGNALS:
    void advanced();

private:
    using BlinkAim = std::tuple<BlinkSettings::Mode, double, double>;

    bool turnsHead(Extent extent, bool isExported) const;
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
    LipSyncModel lipSync_;
    std::vector<QPointer<QWidget>> draftingWidgets_;
    QPointer<QWidget> capturing_;
    std::optional<Face> trialFace_;
    QTimer timer_;
};

}  // namespace facewire::ui
