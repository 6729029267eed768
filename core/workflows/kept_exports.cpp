#include "core/workflows/kept_exports.h"

#include <QFile>

#include "core/avatar/exported_files.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/layers.h"
#include "core/settings/storage/wearing.h"
#include "core/workflows/output_guard.h"

namespace facewire {
namespace {

std::string bytesOfPackage(const Path& package) {
    QFile file;
    const File opened = openForReading(package);
    return file.open(opened.get(), QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

}  // namespace

Path keptPackage(const ConfigFolder& folder, const std::string& exportId) {
    return folder.exports() / pathFromUtf8(exportId + ".unitypackage");
}

void keepPackage(const ConfigFolder& folder, const std::string& exportId, std::string_view bytes) {
    createFolders(folder.exports());
    writeFileAtomically(keptPackage(folder, exportId), bytes);
}

void keepPackageFile(const ConfigFolder& folder, const std::string& exportId, const Path& package) {
    if (!keptExport(folder, exportId)) {
        keepPackage(folder, exportId, bytesOfPackage(package));
    }
}

std::optional<PortableAvatar> keptExport(const ConfigFolder& folder, const std::string& exportId) {
    try {
        const Path package = keptPackage(folder, exportId);
        Warnings ofLaterReleases;
        return parsePortableAvatar(exportedDataIn(package).value_or(""), describe(package),
                                   ofLaterReleases);
    } catch (const UserError&) {
        return std::nullopt;
    }
}

void restoreExport(Configuration& configuration, const std::string& profile,
                   const std::string& exportId, const std::optional<Path>& package) {
    AvatarExport older = exportCalled(configuration, profile, exportId);
    const std::optional<PortableAvatar> kept = keptExport(configuration.folder(), older.id);
    std::optional<AtomicFile> file;
    if (package && !kept) {
        throw UserError(
            Phrase::tr("This PC has no copy of the package of the export {0}.")
                .with(inQuotes(older.id)),
            Phrase::tr("Restore it without its package. An avatar that was uploaded with it "
                       "still moves."));
    }
    if (package) {
        requireSafeOutput(*package, {}, configuration.folder());
        file.emplace(*package).write(bytesOfPackage(keptPackage(configuration.folder(), older.id)));
    }
    PendingAvatar avatar{profile};
    const Settings saved = settingsOfProfile(configuration.store(), profile, {});
    for (const auto& [key, value] : kept ? packageValuesOf(kept->values) : SettingValues()) {
        if (findSetting(key).get(saved) != value) {
            avatar.values[key] = value;
        }
    }
    if (kept) {
        older.options = savedOptions(configuration, profile, avatar.values);
    } else {
        avatar.set(key::kAvatarHead.is(older.hasHead));
    }
    // The packages of a PC and a Quest version match only as they were exported together.
    for (AvatarExport other : exportsOf(configuration, profile)) {
        if (other.isQuest != older.isQuest && other.date == older.date &&
            other.layoutId == older.layoutId && other.hasHead == older.hasHead) {
            other.options = older.options;
            noteExport(configuration, other, avatar);
        }
    }
    noteExport(configuration, older, avatar);
    avatar.set(key::kAvatarWornExport.is(older.id));
    configuration.inOneStep([&](WholeChange& /*change*/) {
        configuration.saveInProfile(profile, avatar.values);
        if (file) {
            file->commit();
        }
    });
}

}  // namespace facewire
