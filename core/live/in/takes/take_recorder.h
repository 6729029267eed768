#pragma once

#include <fstream>
#include <functional>

#include "core/base/files.h"
#include "core/live/in/takes/take.h"

namespace facewire {

// Writes a take as it is performed. A performance cannot be made again, so each row is handed to
// the system at once, and an earlier take is renamed, never overwritten. Failures are UserErrors.
class TakeRecorder {
public:
    // It refuses a place that cannot be written to, but changes nothing before the first row.
    TakeRecorder(Path file, std::function<void(const Path&)> onEarlierTakeMoved);

    // The take's time starts at the first row. If a row does not fit, those before it stay.
    void add(TakeRow row);

    std::size_t frames() const { return frames_; }

private:
    void open();
    [[noreturn]] void endAfterFailure();

    Path file_;
    std::function<void(const Path&)> onEarlierTakeMoved_;
    Path earlierTake_;  // Where it went, if there was one.
    std::ofstream stream_;
    double startedAt_ = 0;
    std::size_t frames_ = 0;
    std::uintmax_t wholeBytes_ = 0;
};

}  // namespace facewire
