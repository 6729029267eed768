#pragma once

#include <QIODevice>
#include <QImage>

// The two formats of textures that Qt's base module lacks. Each call reads from the file's start.
namespace facewire::ui {

// By its header alone. It is empty for any other file.
QSize sizeOfTgaOrPsd(QIODevice& file);

// Of a PSD, the flat copy that it keeps beside its layers. Null if it is damaged or cut short.
QImage readTgaOrPsd(QIODevice& file);

}  // namespace facewire::ui
