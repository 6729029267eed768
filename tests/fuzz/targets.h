#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/face/face.h"

namespace facewire::test {

// One parser. `accepts` may say no, but may not crash, throw, or give a value out of range.
struct FuzzTarget {
    std::string name;
    std::function<bool(std::string_view input)> accepts;
    std::vector<std::string> seeds;  // Sound inputs.
};

std::vector<FuzzTarget> avatarTargets();
std::vector<FuzzTarget> fileTargets();
std::vector<FuzzTarget> networkTargets();

inline std::vector<FuzzTarget> allFuzzTargets() {
    std::vector<FuzzTarget> targets = fileTargets();
    for (const std::vector<FuzzTarget>& more : {avatarTargets(), networkTargets()}) {
        targets.insert(targets.end(), more.begin(), more.end());
    }
    return targets;
}

inline void requireInRange(const Face& face) {
    Face clamped = face;
    clampToRange(clamped);
    if (clamped != face) {
        throw std::logic_error("a value is out of range, or not a number");
    }
}

}  // namespace facewire::test
