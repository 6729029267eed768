#include "ui/avatar/thumbnails.h"

#include "core/avatar/picture/painter.h"
#include "ui/images/images.h"
#include "ui/kit/glyphs.h"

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

QIcon orSilhouette(const QPixmap& picture) {
    if (picture.isNull()) {
        return glyphIcon(Glyph::Person);
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);  // Else Qt would tint it.
    return icon;
}

}  // namespace facewire::ui
