#pragma once

#include <QImage>

#include "core/avatar/picture/texture.h"

// Core's pictures and image files, through Qt. It needs no display.
namespace facewire::ui {

// A picture::ImageReader.
picture::Image readImage(const ImageSource& source, int longestSide);

// It shares the pixels, and so must not outlive them.
QImage viewOf(const picture::Image& image);

}  // namespace facewire::ui
