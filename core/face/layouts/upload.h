#pragma once

#include <string>

namespace facewire {

// What an avatar's parameters tell of the package that it was uploaded with.
struct Upload {
    bool isListed = false;   // VRChat lists no parameters on a Quest, and then nothing is known.
    std::string layoutId{};  // Empty without a decoder.
    std::string exportId{};  // Empty if an earlier release exported it.
    bool hasHead = false;

    bool operator==(const Upload&) const = default;
};

}  // namespace facewire
