#include "core/avatar/exported_files.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

#include <archive.h>
#include <archive_entry.h>

#include "core/avatar/read/project/asset_index.h"
#include "core/avatar/write/unity/assets.h"
#include "core/avatar/write/unity/package.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/settings/storage/portable_avatar.h"

namespace facewire {
namespace {

constexpr std::string_view kFolderStem = "Facewire";

// The user may have tidied the folder away below Assets.
constexpr int kImportDepth = 3;
constexpr std::size_t kMostPrefabBytes = std::size_t{64} << 20U;
constexpr std::size_t kGuideBytesRead = 4096;

// Our packages start with their folder and then the data. These are places in the archive.
constexpr std::size_t kFolderPathEntry = 2;
constexpr std::size_t kDataEntry = 4;

std::optional<std::string> unityNameOfFolder(std::string_view folder) {
    if (folder == kFolderStem) {
        return "";
    }
    const bool isOurs = folder.starts_with(std::string(kFolderStem) + " ");
    return isOurs ? std::optional(std::string(folder.substr(kFolderStem.size() + 1)))
                  : std::nullopt;
}

struct PackageEntry {
    std::string name;
    std::string content;
};

// Those at its start, as far as they are small and sound. The rest are empty.
std::array<PackageEntry, kDataEntry + 1> firstEntriesOf(const Path& package) {
    const File file = openForReading(package);
    const std::unique_ptr<archive, int (*)(archive*)> tar(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(tar.get());
    archive_read_support_format_tar(tar.get());
    std::array<PackageEntry, kDataEntry + 1> entries;
    if (archive_read_open_FILE(tar.get(), file.get()) != ARCHIVE_OK) {
        return entries;
    }
    for (PackageEntry& entry : entries) {
        archive_entry* header = nullptr;
        if (archive_read_next_header(tar.get(), &header) != ARCHIVE_OK ||
            archive_entry_pathname(header) == nullptr ||
            static_cast<std::size_t>(archive_entry_size(header)) > kMaxPortableBytes) {
            break;
        }
        std::string content(static_cast<std::size_t>(archive_entry_size(header)), '\0');
        if (archive_read_data(tar.get(), content.data(), content.size()) != std::ssize(content)) {
            break;
        }
        entry = {archive_entry_pathname(header), std::move(content)};
    }
    return entries;
}

// Only in our packages does a GUID follow from its path.
std::optional<std::string> dataInPackage(const Path& package) {
    const auto entries = firstEntriesOf(package);
    const avatar::PackageFolder folder{entries[kFolderPathEntry].content};
    if (entries[kFolderPathEntry].name != folder.self().guid() + "/pathname") {
        return std::nullopt;
    }
    const PackageEntry& data = entries[kDataEntry];
    return data.name == folder.data().guid() + "/asset" ? data.content : "";
}

// A folder of that name may also be the user's own.
std::optional<ImportedExport> importIn(const Path& folder) {
    static const QRegularExpression kGuideStart(R"(^Facewire face decoder\s+Layout (\w+)\.)");
    const std::optional<std::string> name = unityNameOfFolder(utf8(folder.filename()));
    if (!name) {
        return std::nullopt;
    }
    const Path guide = pathFromUtf8(avatar::PackageFolder{utf8(folder)}.guide().path);
    const QString text = QString::fromStdString(bytesIfReadable(guide, kGuideBytesRead));
    const auto match = kGuideStart.match(text);
    ImportedExport found{folder, *name, match.captured(1).toStdString()};
    // The head's own files do not tell, since Unity keeps them when a later package has none.
    found.hasHead = text.contains("into Additive");
    return match.hasMatch() || isPresent(found.dataFile()) ? std::optional(found) : std::nullopt;
}

void findImports(const Path& parent, int depth, std::vector<ImportedExport>& imports) {
    for (const std::string& name : subfolderNames(parent)) {
        const Path folder = parent / pathFromUtf8(name);
        if (const std::optional<ImportedExport> found = importIn(folder)) {
            imports.push_back(*found);
        } else if (depth > 1 && !name.ends_with('~')) {
            findImports(folder, depth - 1, imports);
        }
    }
}

}  // namespace

std::optional<std::string> exportedDataIn(const Path& file) {
    if (project::kindOf(file) != project::AssetKind::Prefab) {
        return dataInPackage(file);
    }
    std::error_code ignored;
    const auto found = importIn(std::filesystem::absolute(file, ignored).parent_path());
    if (!found || std::ranges::count(avatar::kPrefabNames, utf8(file.stem())) == 0) {
        return std::nullopt;
    }
    return isPresent(found->dataFile()) ? readTextFile(found->dataFile(), kMaxPortableBytes) : "";
}

Path ImportedExport::dataFile() const {
    return pathFromUtf8(avatar::PackageFolder{utf8(folder)}.data().path);
}

std::vector<ImportedExport> importedExportsAround(const Path& avatarFile) {
    std::vector<ImportedExport> imports;
    if (const std::optional<Path> root = project::projectRootOf(avatarFile)) {
        findImports(*root / "Assets", kImportDepth, imports);
    }
    if (imports.empty() || project::kindOf(avatarFile) != project::AssetKind::Prefab) {
        return imports;
    }
    const std::string prefab = bytesIfReadable(avatarFile, kMostPrefabBytes);
    for (ImportedExport& one : imports) {
        const avatar::PackageFolder folder{unityFolderOf(one.unityName)};
        one.isOnTheAvatar = std::ranges::any_of(avatar::kPrefabNames, [&](const char* name) {
            return prefab.find(folder.prefab(name).guid()) != std::string::npos;
        });
    }
    return imports;
}

}  // namespace facewire
