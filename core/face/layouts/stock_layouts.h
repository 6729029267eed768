#pragma once

#include "core/face/layouts/layout.h"

namespace facewire {

// The one id that is no hash.
inline constexpr std::string_view kClassicId = "classic";

// Four 2-bit fields an Int, at the levels 0, 0.33, 0.66 and 0.99.
const Layout& classicLayout();

// The default: 256 poses a region, fitted to real faces.
const Layout& fineLayout();

struct StockLayout {
    std::string_view name;
    const Layout& (*get)();
};

// Every layout that is built in, the default first. A released one is never removed or changed.
inline constexpr std::array kStockLayouts{StockLayout{"fine", fineLayout},
                                          StockLayout{"classic", classicLayout}};

// By its name or its id, in any letter case. Null if it is none of them.
const Layout* findStockLayout(std::string_view name);

}  // namespace facewire
