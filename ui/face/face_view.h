#pragma once

#include <QTimer>
#include <QWidget>

#include "core/avatar/picture/painter.h"
#include "core/workflows/open_avatar.h"

namespace facewire::ui {

// One live face, as in a mirror, which the user can turn and zoom. It is drawn again only when it
// has visibly changed.
class FaceView : public QWidget {
public:
    // It is as sharp as this PC can draw it in that time. Views that share a painter keep its
    // buffers in the processor's cache.
    FaceView(std::shared_ptr<picture::Painter> painter, double milliseconds, float usualZoom = 1);

    void showCartoon(const Face& face);
    void showAvatar(std::shared_ptr<const OpenedAvatar> avatar, picture::Pose pose);
    void showNobody();

    const picture::Camera& camera() const { return camera_; }
    void setCamera(const picture::Camera& camera);
    bool hasUsualCamera() const { return camera_ == usualCamera_; }
    void resetCamera();  // As the user does.

    // In place of the usual tile.
    void setPlainBackdrop(QRgb colour);

    // For a PC that was busy when the sharpness was chosen. It takes as long as one frame.
    void trySharper();

    // The user has moved the camera.
    std::function<void()> onMoved = [] {};

private:
    void moveCamera(float zoomSteps, const QPointF& degrees);
    picture::View wholeView() const;
    void chooseSharpness();

    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintCartoon(QPainter& painter, Face face);
    void paintCorners(QPainter& painter);

    picture::Camera usualCamera_;
    picture::Camera camera_;
    QPointF draggedTo_;
    std::optional<QRgb> plainColour_;
    std::optional<Face> cartoon_;
    QPixmap backdrop_;
    std::shared_ptr<const OpenedAvatar> avatar_;
    picture::Pose pose_;
    double milliseconds_;
    double sharpness_ = 1;
    QTimer settling_;  // The sharpness is chosen anew once the size and the zoom rest.
    std::shared_ptr<picture::Painter> avatarPainter_;
    QImage corners_;
};

}  // namespace facewire::ui
