#include <cstdio>

#include <fcntl.h>
#include <io.h>
// shellapi.h needs windows.h first.
// clang-format off
#include <windows.h>
#include <shellapi.h>
// clang-format on

#include "app/platform/console.h"

namespace facewire {
namespace {

std::string toUtf8(const wchar_t* wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, nullptr, 0, nullptr, nullptr);
    std::string text(size, '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text.data(), size, nullptr, nullptr);
    text.pop_back();
    return text;
}

}  // namespace

std::vector<std::string> utf8Arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 0; index < count; ++index) {
        arguments.push_back(toUtf8(wide[index]));
    }
    LocalFree(wide);
    return arguments;
}

bool errorsGoToTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

unsigned Utf8Console::begin() {
    // Text mode would add carriage returns, and on a console it passes each byte through the ANSI
    // code page.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    const unsigned earlier = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    return earlier;
}

void Utf8Console::end(unsigned codePage) {
    std::fflush(nullptr);
    SetConsoleOutputCP(codePage);
}

}  // namespace facewire
