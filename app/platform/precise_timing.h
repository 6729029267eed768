#pragma once

namespace facewire {

// Keeps timers accurate to 1 ms for as long as it lives. Windows otherwise ticks every 15.6 ms,
// and slows a program whose window is hidden, which ours is all through a stream.
class PreciseTiming {
public:
    PreciseTiming() { request(true); }
    ~PreciseTiming() { request(false); }
    PreciseTiming(const PreciseTiming&) = delete;
    PreciseTiming& operator=(const PreciseTiming&) = delete;

private:
    static void request(bool precise);
};

}  // namespace facewire
