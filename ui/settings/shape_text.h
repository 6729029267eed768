#pragma once

#include "ui/kit/text.h"

// The 52 shapes in the window's language.
namespace facewire::ui {

// What a shape does, in everyday words. A pair of sides has one title.
QString shapeTitle(std::size_t shape);

// With its side, if it is one of a pair.
QString sidedShapeTitle(std::size_t shape);

}  // namespace facewire::ui
