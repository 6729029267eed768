#include "core/workflows/kept_exports.h"

#include <QDateTime>
#include <QDirIterator>
#include <list>

#include "core/avatar/exported_files.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/layers.h"
#include "core/settings/storage/wearing.h"
#include "core/workflows/output_guard.h"
#include "core/workflows/quest_version.h"

namespace facewire {
namespace {

// Until then, a window that is still open may bring an export back by Redo.
constexpr Date kSecondsBeforePruning = Date{30} * 24 * 60 * 60;
constexpr std::size_t kMaxSearchedBytes = std::size_t{16} << 20U;

// Every file from which settings may return: also removed, damaged and last good ones.
QStringList filesWithSettings(const ConfigFolder& folder) {
    QStringList files;
    const auto search = [&](const Path& top, QDirIterator::IteratorFlags flags) {
        for (QDirIterator found(qtPath(top), {"settings*.json"}, QDir::Files, flags);
             found.hasNext();) {
            files << found.next();
        }
    };
    search(folder.root, {});
    search(folder.profiles(), QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    search(folder.deleted(), QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    return files;
}

// The packages of a PC and a Quest version match only as they were exported together.
std::optional<AvatarExport> exportedWith(const AvatarExport& one, const AvatarExports& exports) {
    const auto found =
        std::find_if(exports.rbegin(), exports.rend(), [&](const AvatarExport& other) {
            return other.isQuest != one.isQuest && other.date == one.date &&
                   other.layoutId == one.layoutId && other.hasHead == one.hasHead;
        });
    return found == exports.rend() ? std::nullopt : std::optional(*found);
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
        keepPackage(folder, exportId, readFileBytes(package));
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

void pruneKeptPackages(const ConfigFolder& folder, Date now) {
    std::vector<std::string> spare;
    for (const QFileInfo& copy : QDir(qtPath(folder.exports())).entryInfoList({"*.unitypackage"})) {
        if (now - copy.lastModified().toSecsSinceEpoch() > kSecondsBeforePruning) {
            spare.push_back(copy.completeBaseName().toStdString());
        }
    }
    if (spare.empty()) {
        return;
    }
    try {
        for (const QString& file : filesWithSettings(folder)) {
            const std::string text =
                readTextFile(pathFromUtf8(file.toStdString()), kMaxSearchedBytes);
            std::erase_if(
                spare, [&](const std::string& id) { return text.find(id) != std::string::npos; });
        }
    } catch (const UserError&) {
        return;  // A file that cannot be read may name any of them.
    }
    for (const std::string& id : spare) {
        // Any other file there is the user's.
        if (const auto kept = keptExport(folder, id); kept && kept->exportId == id) {
            std::error_code staysUntilNextTime;
            std::filesystem::remove(keptPackage(folder, id), staysUntilNextTime);
        }
    }
}

std::vector<Path> restoreExport(Configuration& configuration, const std::string& profile,
                                const std::string& exportId, const std::optional<Path>& package) {
    AvatarExport older = exportCalled(configuration, profile, exportId);
    const std::optional<PortableAvatar> kept = keptExport(configuration.folder(), older.id);
    if (package && !kept) {
        throw UserError(
            Phrase::tr("This PC has no copy of the package of the export {0}.")
                .with(inQuotes(older.id)),
            Phrase::tr("Restore it without its package. An avatar that was uploaded with it "
                       "still moves."));
    }
    const Settings saved = settingsOfProfile(configuration.store(), profile, {});
    std::list<AtomicFile> files;
    std::vector<Path> written;
    const auto writeAgain = [&](const std::string& id, const Path& file) {
        requireSafeOutput(file,
                          {pathFromUtf8(saved.avatar.model), pathFromUtf8(saved.avatar.questModel)},
                          configuration.folder());
        files.emplace_back(file).write(readFileBytes(keptPackage(configuration.folder(), id)));
        written.push_back(file);
    };
    if (package) {
        writeAgain(older.id, *package);
    }
    PendingAvatar avatar{profile};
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
    if (std::optional<AvatarExport> other =
            exportedWith(older, exportsOf(configuration, profile))) {
        other->options = older.options;
        noteExport(configuration, *other, avatar);
        std::error_code missing;
        if (package && !std::filesystem::is_other(*package, missing) &&
            keptExport(configuration.folder(), other->id)) {
            writeAgain(other->id, packageBeside(*package, other->isQuest));
        }
    }
    noteExport(configuration, older, avatar);
    avatar.set(key::kAvatarWornExport.is(older.id));
    configuration.inOneStep([&](WholeChange& /*change*/) {
        configuration.saveInProfile(profile, avatar.values);
        for (AtomicFile& file : files) {
            file.commit();
        }
    });
    return written;
}

}  // namespace facewire
