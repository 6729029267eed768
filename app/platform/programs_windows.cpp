#include <windows.h>

#include "app/platform/programs.h"

namespace facewire {

Path runningProgram() {
    constexpr DWORD kLongestPath = 32768;
    std::wstring name(kLongestPath, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), kLongestPath));
    return name;
}

}  // namespace facewire
