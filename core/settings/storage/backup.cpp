// A backup is lines of JSON, so that no more than one file is ever in memory: a header that counts
// the files, and then a line for each.
#include "core/settings/storage/backup.h"

#include <QString>

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/face/layouts/layout_file.h"
#include "core/settings/storage/layout_store.h"
#include "core/settings/storage/stored_work.h"
#include "core/settings/whole_change.h"

namespace facewire {
namespace {

constexpr int kBackupVersion = 1;
constexpr const char* kBackupFormat = "facewire-backup";
constexpr std::size_t kMaxBackedUpBytes = std::size_t{64} << 20U;
constexpr std::size_t kMaxBackupLineBytes = 2 * kMaxBackedUpBytes;
constexpr std::size_t kMaxBackupHeaderBytes = 1024;

// By their paths within the configuration folder.
using FileContents = std::map<std::string, std::string>;

std::string bytesToBackUp(const Path& path) {
    std::string bytes = readFileBytes(path, kMaxBackedUpBytes + 1);
    if (bytes.size() > kMaxBackedUpBytes) {
        throw UserError(Phrase::tr("{0} is larger than the limit of {1} kB.")
                            .with(describe(path), kMaxBackedUpBytes / 1024),
                        Phrase::tr("Move it out of Facewire's folder."));
    }
    return bytes;
}

std::string pathInBackup(const ConfigFolder& folder, const Path& file) {
    return qtPath(file.lexically_relative(folder.root)).replace('\\', '/').toStdString();
}

// A layout that the settings name by a path lies outside the folder. The backup has it among the
// kept ones, and its settings name it there.
FileContents withOutsideLayouts(const Configuration& configuration) {
    const ConfigFolder& folder = configuration.folder();
    FileContents contents;
    for (const std::string& profile : configuration.profileNames()) {
        const SettingsFile& settings = configuration.store().profileFile(profile);
        SettingEdits edits;
        for (const std::string_view key : {key::kAvatarLayout.name, key::kOutputLayout.name}) {
            const std::string name =
                formatValue(valueIn(settings.values(), key).value_or(std::string()));
            if (std::error_code missing;
                std::filesystem::is_regular_file(pathFromUtf8(name), missing)) {
                const Layout layout = LayoutStore(folder).find(name);
                contents["layouts/" + layout.id + ".json"] = formatLayout(layout);
                edits[std::string(key)] = layout.id;
            }
        }
        if (!edits.empty() && !settings.fault()) {
            contents[pathInBackup(folder, settings.path())] = editedSettings(
                readTextFile(settings.path(), kMaxBackedUpBytes), describe(settings.path()), edits);
        }
    }
    return contents;
}

// Text stays readable, for the day that someone needs one file of it.
std::string lineOfFile(const std::string& path, const std::string& bytes) {
    const QByteArray raw = QByteArray::fromStdString(bytes);
    const bool isText = raw.isValidUtf8() && !raw.contains('\0');
    const Json line{{"file", path},
                    {isText ? "text" : "base64", isText ? bytes : raw.toBase64().toStdString()}};
    return line.dump() + "\n";
}

[[noreturn]] void refuseBackup(const Path& file) {
    throw UserError(Phrase::tr("{0} is not a whole backup of Facewire's.").with(describe(file)),
                    Phrase::tr("Choose another copy of it. Nothing was changed."));
}

Json nextLineOf(TextFile& lines, const Path& file) {
    std::string line;
    try {
        return lines.readLine(line) ? parseJson(line, describe(file)) : Json();
    } catch (const UserError&) {
        return {};
    }
}

bool isBackupHeader(const Json& line) {
    return line.is_object() && line.value("format", Json()) == kBackupFormat;
}

// Its path and its bytes.
std::pair<Path, std::string> fileInLine(const Json& line, const Path& backup) {
    const auto has = [&](const char* key) { return line.contains(key) && line[key].is_string(); };
    if (!has("file") || !isPathOfStoredWork(line["file"].get<std::string>())) {
        refuseBackup(backup);
    }
    const Path path = pathFromUtf8(line["file"].get<std::string>());
    if (has("text")) {
        return {path, line["text"].get<std::string>()};
    }
    if (!has("base64")) {
        refuseBackup(backup);
    }
    const auto bytes =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(line["base64"].get<std::string>()),
                                       QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes) {
        refuseBackup(backup);
    }
    return {path, bytes.decoded.toStdString()};
}

// A damaged file cannot be saved to, and is backed up as it is, with its last good copy.
void saveIfSound(Configuration& configuration) {
    configuration.refresh();
    if (configuration.faultyFiles().empty()) {
        configuration.save();
    }
}

}  // namespace

void writeBackup(Configuration& configuration, const Path& file) {
    saveIfSound(configuration);
    const ConfigFolder& folder = configuration.folder();
    const FileContents changed = withOutsideLayouts(configuration);
    std::vector<std::string> paths = storedWork(folder);
    std::erase_if(paths, [&](const std::string& path) { return changed.contains(path); });

    AtomicFile backup(file);
    const Json header{{"format", kBackupFormat},
                      {"version", kBackupVersion},
                      {"files", paths.size() + changed.size()}};
    backup.write(header.dump() + "\n");
    for (const auto& [path, bytes] : changed) {
        backup.write(lineOfFile(path, bytes));
    }
    for (const std::string& path : paths) {
        backup.write(lineOfFile(path, bytesToBackUp(folder.root / pathFromUtf8(path))));
    }
    backup.commit();
}

bool isBackup(const Path& file) {
    TextFile lines(file, kMaxBackupHeaderBytes);
    return isBackupHeader(nextLineOf(lines, file));
}

Path restoreBackup(Configuration& configuration, const Path& file) {
    if (!isBackup(file)) {
        refuseBackup(file);
    }
    TextFile lines(file, kMaxBackupLineBytes);
    const Json header = nextLineOf(lines, file);
    requireKnownVersion(header, kBackupVersion, describe(file));
    const Json count = header.value("files", Json());
    if (!count.is_number_unsigned()) {
        refuseBackup(file);
    }
    saveIfSound(configuration);
    const ConfigFolder& folder = configuration.folder();
    const Path replaced = unusedPath(folder.deleted() / "before restoring");

    WholeChange change(folder, kWaitForOtherSaves);
    for (auto left = count.get<std::uint64_t>(); left > 0; --left) {
        const auto [path, bytes] = fileInLine(nextLineOf(lines, file), file);
        if (isPresent(folder.root / path)) {
            const std::string present = bytesToBackUp(folder.root / path);
            if (present == bytes) {
                continue;
            }
            change.write(replaced / path, present);
        }
        change.write(folder.root / path, bytes);
    }
    change.commit();
    configuration.refresh();
    return isPresent(replaced) ? replaced : Path();
}

}  // namespace facewire
