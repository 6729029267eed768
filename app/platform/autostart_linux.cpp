#include <cstdlib>

#include <fmt/format.h>

#include "app/platform/autostart.h"
#include "app/platform/programs.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

Path folderIn(const char* variable) {
    const char* value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

Path entryPath() {
    const Path config = folderIn("XDG_CONFIG_HOME");
    return (config.is_absolute() ? config : folderIn("HOME") / ".config") / "autostart" /
           "facewire.desktop";
}

// An Exec value is unescaped twice: as a string, then as a command line.
std::string quotedForExec(const Path& program) {
    std::string text = "\"";
    for (const char c : utf8(program)) {
        if (c == '\\') {
            text += R"(\\\)";
        } else if (c == '"' || c == '`' || c == '$') {
            text += R"(\\)";
        } else if (c == '%') {
            text += '%';
        }
        text += c == '\n' ? "\\n" : std::string(1, c);
    }
    return text + "\"";
}

}  // namespace

bool startsAtLogin() {
    constexpr std::size_t kMaxEntryBytes = 65536;
    try {
        const std::string entry = readTextFile(entryPath(), kMaxEntryBytes);
        return entry.find("\nHidden=true") == std::string::npos &&
               entry.find("\nX-GNOME-Autostart-enabled=false") == std::string::npos;
    } catch (const UserError&) {
        return false;
    }
}

void setStartAtLogin(bool on, std::string_view options) {
    const Path entry = entryPath();
    if (on) {
        createFolders(entry.parent_path());
        writeFileAtomically(
            entry,
            fmt::format("[Desktop Entry]\nType=Application\nName=Facewire\nIcon=facewire\n"
                        "Exec={}{}{}\n",
                        quotedForExec(windowProgram()), options.empty() ? "" : " ", options));
        return;
    }
    std::error_code error;
    std::filesystem::remove(entry, error);
    if (error) {
        throw UserError(
            Phrase::tr("Cannot remove {0}: {1}.").with(describe(entry), reasonFor(error)),
            Phrase::tr("Delete that file yourself."));
    }
}

}  // namespace facewire
