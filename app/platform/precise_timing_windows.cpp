#include <windows.h>

#include "app/platform/precise_timing.h"

namespace facewire {
namespace {

// PROCESS_POWER_THROTTLING_STATE and its flags, which MinGW-w64 10 has only in part.
struct PowerThrottling {
    ULONG version = 1;
    ULONG controlled = 0;
    ULONG throttled = 0;
};
constexpr ULONG kExecutionSpeed = 1;
constexpr ULONG kIgnoreTimerResolution = 4;

// Opts out of these kinds of throttling, and leaves the others to Windows.
bool optOutOf(ULONG kinds) {
    PowerThrottling state{.controlled = kinds};
    return SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &state,
                                 sizeof(state)) != FALSE;
}

}  // namespace

void PreciseTiming::request(bool precise) {
    if (!precise) {
        optOutOf(0);
        timeEndPeriod(1);
        return;
    }
    timeBeginPeriod(1);
    // Windows 10 refuses the second flag, which came with Windows 11.
    if (!optOutOf(kExecutionSpeed | kIgnoreTimerResolution)) {
        optOutOf(kExecutionSpeed);
    }
}

}  // namespace facewire
