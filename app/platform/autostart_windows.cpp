#include <array>

#include <windows.h>

#include "app/platform/autostart.h"
#include "app/platform/programs.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

// The uninstaller knows these three too.
constexpr const wchar_t* kRunKey = LR"(Software\Microsoft\Windows\CurrentVersion\Run)";
constexpr const wchar_t* kApprovalKey =
    LR"(Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run)";
constexpr const wchar_t* kValueName = L"Facewire";

// Task Manager leaves the entry in place, and sets the lowest bit of its own record.
bool disabledInTaskManager() {
    std::array<BYTE, 64> record{};
    DWORD size = record.size();
    return RegGetValueW(HKEY_CURRENT_USER, kApprovalKey, kValueName, RRF_RT_REG_BINARY, nullptr,
                        record.data(), &size) == ERROR_SUCCESS &&
           (record[0] & 1) != 0;
}

LSTATUS addEntry(std::string_view options) {
    std::wstring command = L"\"" + windowProgram().native() + L"\"";
    if (!options.empty()) {
        command += L" " + pathFromUtf8(options).native();
    }
    return RegSetKeyValueW(HKEY_CURRENT_USER, kRunKey, kValueName, REG_SZ, command.c_str(),
                           (command.size() + 1) * sizeof(wchar_t));
}

LSTATUS removeEntry() {
    const LSTATUS status = RegDeleteKeyValueW(HKEY_CURRENT_USER, kRunKey, kValueName);
    return status == ERROR_FILE_NOT_FOUND ? ERROR_SUCCESS : status;
}

}  // namespace

bool startsAtLogin() {
    return RegGetValueW(HKEY_CURRENT_USER, kRunKey, kValueName, RRF_RT_REG_SZ, nullptr, nullptr,
                        nullptr) == ERROR_SUCCESS &&
           !disabledInTaskManager();
}

void setStartAtLogin(bool on, std::string_view options) {
    RegDeleteKeyValueW(HKEY_CURRENT_USER, kApprovalKey, kValueName);
    if ((on ? addEntry(options) : removeEntry()) != ERROR_SUCCESS) {
        throw UserError(
            Phrase::tr("Windows did not let Facewire change its start-up entry."),
            Phrase::tr("Use Startup apps in Windows' Settings, or check your antivirus program."));
    }
}

}  // namespace facewire
