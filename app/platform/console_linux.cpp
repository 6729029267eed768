#include <unistd.h>

#include "app/platform/console.h"

namespace facewire {

std::vector<std::string> utf8Arguments(int argc, char** argv) {
    return {argv, argv + argc};
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

// A Linux terminal needs no preparing.
unsigned Utf8Console::begin() {
    return 0;
}

void Utf8Console::end(unsigned /*codePage*/) {}

}  // namespace facewire
