#include "app/platform/precise_timing.h"

namespace facewire {

// Linux timers are precise already.
void PreciseTiming::request(bool /*precise*/) {}

}  // namespace facewire
