#pragma once

#include "core/codec/layout.h"

namespace facewire {

// Four 2-bit fields an Int, at the levels 0, 0.33, 0.66 and 0.99.
const Layout& classicLayout();

// The default: 256 poses a region, fitted to real faces.
const Layout& fineLayout();

}  // namespace facewire
