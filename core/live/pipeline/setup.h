#pragma once

#include <memory>
#include <string>

#include "core/face/layouts/layout.h"
#include "core/live/motion/library/motion_library.h"
#include "core/settings/configuration.h"

namespace facewire {

// All that the pipeline runs on. It is cheap to copy, and safe to hand to another thread.
struct Setup {
    Settings settings;
    std::shared_ptr<const Layout> layout;  // For an avatar that names none of its own.
    std::shared_ptr<const MotionLibrary> motions;
    // A layout whose recipe the user has edited. It stands in for any other of its id.
    std::shared_ptr<const Layout> edited{};
};

// Makes a Setup from the configuration, reading files only when their choice has changed.
class SetupLoader {
public:
    // `layoutName` is as for LayoutStore::find(), whose UserError it passes on. Broken motions
    // are skipped, each with a warning.
    Setup load(const Configuration& configuration, const std::string& layoutName,
               Warnings& warnings);

    // Makes the next load() read the files again, as after an export or a recording.
    void forget() { *this = {}; }

private:
    std::string layoutName_;
    Setup last_;
};

}  // namespace facewire
