#pragma once

#include <exception>
#include <functional>

namespace facewire {

// Told how far long work has come, 0..1. It may throw Cancelled to stop the work.
using Progress = std::function<void(double fraction)>;

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

inline void report(const Progress& progress, double fraction) {
    if (progress) {
        progress(fraction);
    }
}

}  // namespace facewire
