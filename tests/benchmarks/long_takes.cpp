// Time and peak memory of encode and render, for a take and for one ten times as long.
#include <algorithm>
#include <cmath>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/pipeline/row_source.h"
#include "core/takes/take_writer.h"
#include "tests/harness/program.h"
#include "tests/support/paths.h"

namespace {

using namespace facewire;

rusage usageOf(test::Arguments arguments) {
    std::vector<char*> argv;
    for (std::string& argument : arguments) {
        argv.push_back(argument.data());
    }
    argv.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = 1;
    rusage usage{};
    if (posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ) == 0) {
        wait4(child, &status, 0, &usage);
    }
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0) {
        throw std::runtime_error("the command failed");
    }
    return usage;
}

double seconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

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
