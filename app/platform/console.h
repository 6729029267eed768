#pragma once

#include <string>
#include <vector>

namespace facewire {

// main()'s arguments as UTF-8, the program's name first. On Windows argv is in the ANSI code page,
// which loses Japanese file names on an English system.
std::vector<std::string> utf8Arguments(int argc, char** argv);

bool errorsGoToTerminal();

// While it lives, the console shows UTF-8, and standard output gets our bytes unchanged.
class Utf8Console {
public:
    Utf8Console() : earlierCodePage_(begin()) {}
    ~Utf8Console() { end(earlierCodePage_); }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    static unsigned begin();
    static void end(unsigned codePage);

    unsigned earlierCodePage_;
};

}  // namespace facewire
