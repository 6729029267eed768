#pragma once

#include "ui/model/controller.h"

// The parts of the page My face.
namespace facewire::ui {

// The two rates, with the blinks that they give.
QWidget* blinkCard(Controller& controller);

// A slider for each part of the face, and a plot of the one that was moved last.
QWidget* smoothingCard(Controller& controller);

QWidget* calibrationCard(Controller& controller);

// What holds for the face as a whole: its size, its evenness, and what moves its mouth.
QWidget* wholeFaceCard(Controller& controller);

// A fold with the tuning of each of the 52 shapes.
QWidget* singleShapesCard(Controller& controller);

}  // namespace facewire::ui
