#include "ui/window/live_faces.h"

#include <QPainter>

#include "ui/face/face_painter.h"

namespace facewire::ui {
namespace {

// Less than this moves no part of the face by a quarter of a pixel.
constexpr float kUnseenChange = 0.012F;

bool looksDifferent(const Face& a, const Face& b) {
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        if (std::abs(a.channel(channel) - b.channel(channel)) >
            kUnseenChange * channelScale(channel)) {
            return true;
        }
    }
    return false;
}

class FaceView : public QWidget {
public:
    FaceView() {
        setAttribute(Qt::WA_OpaquePaintEvent);
        setFixedHeight(240);
    }

    void setFace(const Face& face) {
        if (looksDifferent(face, face_)) {
            face_ = face;
            update();
        }
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (const QSize pixels = size() * devicePixelRatio(); backdrop_.size() != pixels) {
            backdrop_ = QPixmap(pixels);
            backdrop_.setDevicePixelRatio(devicePixelRatio());
            backdrop_.fill(colour::kWindow);
            QPainter once(&backdrop_);
            paintBackdrop(once, rect());
        }
        QPainter painter(this);
        painter.drawPixmap(0, 0, backdrop_);
        paintHead(painter, rect(), face_);
    }

    Face face_;
    QPixmap backdrop_;
};

QWidget* captioned(Controller& controller, const QString& caption, const QString& meaning,
                   std::function<const Face&()> face) {
    auto* whole = new Column(4);
    auto* view = whole->add(new FaceView);
    view->setAccessibleName(caption);
    whole->add(label(caption, "strong"))->setAlignment(Qt::AlignHCenter);
    whole->setToolTip(meaning);
    whole->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    controller.onFrames(view, [view, &controller, face = std::move(face)] {
        view->setFace(controller.status().paused ? Face() : face());
    });
    return whole;
}

}  // namespace

QWidget* liveFaces(Controller& controller) {
    auto* whole = new Column(6);
    whole->add(row({
        captioned(
            controller, Ui::tr("You see"),
            Ui::tr("Your own view, and your stream's, as in a mirror."),
            [&controller]() -> const Face& { return controller.history().latest().output.face; }),
        captioned(controller, Ui::tr("Others see"),
                  Ui::tr("After packing, VRChat's slow sync and the decoder's smoothing."),
                  [&controller]() -> const Face& { return controller.preview().viewerFace(); }),
    }));
    auto* pretend = new Switch(Ui::tr("Pretend tracking is lost"));
    pretend->setObjectName("pretend-lost");
    pretend->setChecked(controller.preview().pretendsLost());
    QObject::connect(pretend, &Switch::toggled, pretend,
                     [&controller](bool on) { controller.preview().setPretendLost(on); });
    QPushButton* pause =
        button("pause", {}, [&controller] { controller.setPaused(!controller.status().paused); });
    pause->setCheckable(true);
    pause->setToolTip(Ui::tr("While paused, your avatar has its own expressions back."));
    controller.onStatus(pause, [pause, &controller] {
        pause->setChecked(controller.status().paused);
        pause->setText(controller.status().paused ? Ui::tr("Resume") : Ui::tr("Pause"));
    });
    whole->add(row({pretend, nullptr, pause}));
    return whole;
}

}  // namespace facewire::ui
