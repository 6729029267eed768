// Fits the stock tables to the sample recordings and writes them into the checkout.
#include <fmt/format.h>

#include "core/face/layouts/layout_file.h"
#include "tests/support/paths.h"
#include "tests/support/sample_takes.h"
#include "tests/support/stock_fit.h"

int main() {
    using namespace facewire;
    try {
        const Layout layout =
            test::fitStockLayout(test::samplePeople(), test::kStockEffort, [](double done) {
                fmt::print(stderr, "\rFitting: {:3.0f}%{}", 100 * done, done < 1 ? "" : "\n");
            });
        const Path file = test::sourceDir() / "resources" / "layouts" / "fine.json";
        writeFileAtomically(file, formatLayout(layout));
        fmt::print("Wrote layout {} to {}\n", layout.id, describe(file));
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        std::fputs(
            "\nFACEWIRE_SAMPLES names the recordings' folder: see docs/reference/layouts.md.\n",
            stderr);
        return 1;
    }
}
