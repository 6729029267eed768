#include "ui/avatar/thumbnails.h"

#include "core/avatar/picture/painter.h"
#include "ui/images/images.h"

namespace facewire::ui {

QPixmap thumbnail(const OpenedAvatar& avatar, const picture::Pose& pose, int side,
                  double pixelRatio) {
    if (!avatar.canBeDrawn()) {
        return {};
    }
    const int pixels = qRound(side * pixelRatio);
    const bool hasFace = avatar.study.place.has_value();
    picture::Painter painter;
    QPixmap picture =
        QPixmap::fromImage(viewOf(painter.paint(avatar.puppet, pose,
                                                {.width = pixels,
                                                 .height = pixels,
                                                 .isMirror = true,
                                                 .camera = {hasFace ? picture::kCloseZoom : 1}}))
                               .copy());
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

}  // namespace facewire::ui
