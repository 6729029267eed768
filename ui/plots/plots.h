#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// Lids and speech of the last seconds, and the next planned blink.
QWidget* blinkStrip(Controller& controller);

// How long the gaps between blinks are likely to be, and how long the last ones were.
QWidget* intervalCurve(Controller& controller);

// One channel before and after smoothing.
QWidget* smoothingPlot(Controller& controller, std::function<std::size_t()> channel);

// One shape as the tracker gives it and as it is sent.
QWidget* shapeMeter(Controller& controller, std::size_t shape);

// Coloured dots with their meanings.
QWidget* legend(const std::vector<std::pair<QRgb, QString>>& entries);

}  // namespace facewire::ui
