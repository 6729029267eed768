// Time and peak memory of encode and render, for a take and for one ten times as long.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/live/in/takes/take_writer.h"
#include "core/live/pipeline/row_source.h"
#include "tests/benchmarks/usage.h"
#include "tests/support/paths.h"

using namespace facewire;
using test::seconds;
using test::usageOf;

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on a failure.
int main() {
    const test::TempDir dir;
    fmt::print("| Take | Command | CPU | Peak memory |\n|---|---|---|---|\n");
    for (const int minutes : {6, 60}) {
        AtomicFile take(dir / "take.csv");
        take.write(takeHeader());
        const RowSource demo = demoFace(1);
        for (int row = 0; row < minutes * 3600; ++row) {
            take.write(formatTakeRow(demo().value()));
        }
        take.commit();
        for (const char* command : {"encode", "render"}) {
            // The quickest of three, since a shared machine only ever adds time.
            double quickest = HUGE_VAL;
            long kilobytes = 0;
            for (int run = 0; run < 3; ++run) {
                const rusage usage =
                    usageOf({utf8(test::programDir() / "facewire-cli"), command,
                             utf8(dir / "take.csv"), "--config", utf8(dir.path())});
                quickest = std::min(quickest, seconds(usage.ru_utime) + seconds(usage.ru_stime));
                kilobytes = std::max(kilobytes, usage.ru_maxrss);
            }
            fmt::print("| {} min | `{}` | {:.2f} s | {:.1f} MB |\n", minutes, command, quickest,
                       static_cast<double>(kilobytes) / 1024);
        }
    }
}
