#pragma once

#include <QWidget>

#include "core/avatar/picture/painter.h"
#include "core/workflows/open_avatar.h"

namespace facewire::ui {

// One live face, as in a mirror. It is drawn again only when it has visibly changed.
class FaceView : public QWidget {
public:
    // Views that share a painter keep its buffers in the processor's cache.
    explicit FaceView(std::shared_ptr<picture::Painter> painter);

    void showCartoon(const Face& face);
    void showAvatar(std::shared_ptr<const OpenedAvatar> avatar, picture::Pose pose,
                    double sharpness);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintCartoon(QPainter& painter);
    void paintAvatar(QPainter& painter);

    Face face_;
    QPixmap backdrop_;
    std::shared_ptr<const OpenedAvatar> avatar_;
    picture::Pose pose_;
    double sharpness_ = 1;
    std::shared_ptr<picture::Painter> avatarPainter_;
    QImage corners_;
};

}  // namespace facewire::ui
