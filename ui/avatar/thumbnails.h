#pragma once

#include <QIcon>
#include <QPixmap>

#include "core/avatar/picture/pose.h"
#include "core/workflows/open_avatar.h"

namespace facewire::ui {

// A close view of the face, `side` logical pixels square. Null if the avatar cannot be drawn.
QPixmap thumbnail(const OpenedAvatar& avatar, const picture::Pose& pose, int side,
                  double pixelRatio);

// For a list, in which an avatar that has no picture still needs its place.
QIcon orSilhouette(const QPixmap& picture);

}  // namespace facewire::ui
