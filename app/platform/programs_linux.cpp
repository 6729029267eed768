#include "app/platform/programs.h"

namespace facewire {

Path runningProgram() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

}  // namespace facewire
