#pragma once

#include "core/base/files.h"

namespace facewire {

Path runningProgram();

// The two programs lie side by side.
inline Path windowProgram() {
    const Path running = runningProgram();
    return running.parent_path() / "facewire" += running.extension();
}

inline Path commandLineProgram() {
    const Path running = runningProgram();
    return running.parent_path() / "facewire-cli" += running.extension();
}

}  // namespace facewire
