#include <QDateTime>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "core/base/text.h"
#include "core/settings/storage/backup.h"
#include "core/settings/storage/shared_avatar.h"
#include "core/workflows/output_guard.h"

namespace facewire {
namespace {

struct BackupArguments {
    CommonArguments common;
    std::optional<std::string> output;
    std::optional<std::string> restore;
};

void backUpOrRestore(const BackupArguments& arguments) {
    if (arguments.output.has_value() == arguments.restore.has_value()) {
        throw UserError(Phrase::tr("Those options do not go together."),
                        Phrase::tr("Give either -o FILE or --restore FILE."));
    }
    Configuration configuration = arguments.common.configuration();
    logWarnings(configuration.takeWarnings());
    const Path file = pathFromUtf8(arguments.output.value_or(arguments.restore.value_or("")));
    if (arguments.output) {
        requireSafeOutput(file, {}, configuration.folder());
        writeBackup(configuration, file);
        fmt::print("Wrote {}.\n", describe(file));
        return;
    }
    // Earlier releases backed up one profile at a time.
    if (!isBackup(file) && equalsIgnoringCase(utf8(file.extension()), ".json")) {
        Warnings warnings;
        const std::string profile =
            addSharedAvatar(configuration, file, QDateTime::currentSecsSinceEpoch(), warnings);
        logWarnings(warnings);
        fmt::print("Added {}.\n", inQuotes(avatarName(configuration, profile)));
        return;
    }
    const Path replaced = restoreBackup(configuration, file);
    logWarnings(configuration.takeWarnings());
    fmt::print("Restored {}.\n", describe(file));
    if (!replaced.empty()) {
        fmt::print("What it replaced is kept in {}.\n", describe(replaced));
    }
}

}  // namespace

Command backupCommand() {
    const auto arguments = std::make_shared<BackupArguments>();
    return {"backup",
            "Writes all your settings, avatars and motions to one file, or restores them.",
            Options{{"-o,--output", "FILE", "The backup to write.", &arguments->output},
                    {"--restore", "FILE", "The backup to restore.", &arguments->restore}} +
                arguments->common.options(),
            [arguments] { backUpOrRestore(*arguments); }};
}

}  // namespace facewire
