#include <QCoreApplication>
#include <clocale>

#include "app/commands/commands.h"
#include "app/platform/console.h"

int main(int argc, char** argv) {
    using namespace facewire;
    const Utf8Console console;
    const std::vector<std::string> arguments = utf8Arguments(argc, argv);

    // Qt sees no arguments, and needs no GLib loop for sockets and timers.
    qputenv("QT_NO_GLIB", "1");
    int qtArgumentCount = 1;
    const QCoreApplication application(qtArgumentCount, argv);
    std::setlocale(LC_NUMERIC, "C");

    return runCommandLine("facewire-cli",
                          {
                              runCommand(),
                              recordCommand(),
                              calibrateCommand(),
                              playCommand(),
                              doCommand(),
                              doctorCommand(),
                              selfCheckCommand(),
                              layoutCommand(),
                              encodeCommand(),
                              renderCommand(),
                              fitCommand(),
                              avatarsCommand(),
                              exportCommand(),
                              previewCommand(),
                              settingsCommand(),
                              backupCommand(),
                          },
                          arguments);
}
