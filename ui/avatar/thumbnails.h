#pragma once

#include <QPixmap>

#include "core/avatar/picture/pose.h"
#include "core/workflows/open_avatar.h"

namespace facewire::ui {

// A close view of the face, `side` logical pixels square. Null if the avatar cannot be drawn.
QPixmap thumbnail(const OpenedAvatar& avatar, const picture::Pose& pose, int side,
                  double pixelRatio);

}  // namespace facewire::ui
