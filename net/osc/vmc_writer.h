#pragma once

#include <vector>

#include "core/settings/settings.h"

namespace facewire {

// Writes a face as one bundle of the Virtual Motion Capture protocol.
class VmcWriter {
public:
    explicit VmcWriter(const VmcSettings& settings = {});

    // The bytes last until the next call. It does not allocate.
    std::string_view write(double time, Face face);

private:
    VmcSettings settings_;
    std::vector<std::string> shapeNames_;
    std::vector<std::string> presetNames_;
    std::vector<char> buffer_;
};

}  // namespace facewire
