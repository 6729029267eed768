#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The tuning of a shape, or of the pair whose left side it is. A linked pair has one row.
QWidget* shapeRows(Controller& controller, std::size_t shape);

// The title of a group of such rows, and the captions of their columns.
QWidget* shapeRowsHeader(const QString& title);

}  // namespace facewire::ui
