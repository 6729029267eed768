#include "core/avatar/read/project/unpacked_package.h"

#include <QDir>
#include <QFile>
#include <algorithm>
#include <array>

#include <archive.h>
#include <archive_entry.h>

#include "core/avatar/read/project/asset_index.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/folders.h"

namespace facewire::project {
namespace {

constexpr std::size_t kLongestPathname = 4096;

// What the package holds under one GUID.
struct PackedAsset {
    Path folder;
    std::string pathname{};
};

// The last part of a stranger's path, as any system accepts it.
std::string plainFileName(std::string_view pathname) {
    const std::string_view name = pathname.substr(pathname.find_last_of("/\\") + 1);
    if (isFolderName(name)) {
        return std::string(name);
    }
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    const std::string_view ending = name.substr(dot);
    return freeFolderName(name.substr(0, dot), "asset", {}) +
           std::string(isFolderName("a" + std::string(ending)) ? ending : "");
}

// A .gltf finds its buffers by their names, beside itself.
bool isPartOfGltf(const Path& name) {
    const std::string ending = lowerCase(utf8(name.extension()));
    return ending == ".gltf" || ending == ".bin";
}

// Packages often bring along VRChat's SDK, which has sample avatars of its own.
bool isOfSdk(std::string_view pathname) {
    return pathname.starts_with("Assets/VRCSDK/") || pathname.starts_with("Packages/com.vrchat.");
}

[[noreturn]] void refuseToUnpack(const Path& package, const Phrase& reason) {
    throw UserError(
        Phrase::tr("The package {0} could not be opened in the temporary folder: {1}.")
            .with(describe(package), reason),
        Phrase::tr("Free some space on the disk, or import the package into Unity and choose the "
                   "avatar's prefab."));
}

class Unpacker {
public:
    Unpacker(const Path& package, Path assets, const PackageLimits& limits, Progress progress)
        : package_(package),
          assets_(std::move(assets)),
          progress_(std::move(progress)),
          mostEntries_(limits.entries),
          file_(openForReading(package)),
          size_(stampOf(package).size),
          mostBytes_(std::min(limits.bytes, limits.freeBytes + limits.growth * size_)) {
        archive_read_support_filter_gzip(tar_.get());
        archive_read_support_format_tar(tar_.get());
        if (archive_read_open_FILE(tar_.get(), file_.get()) != ARCHIVE_OK) {
            refuseDamage();
        }
    }

    std::vector<Path> unpack() {
        archive_entry* entry = nullptr;
        for (int status = archive_read_next_header(tar_.get(), &entry); status != ARCHIVE_EOF;
             status = archive_read_next_header(tar_.get(), &entry)) {
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
                refuseDamage();
            }
            count(static_cast<std::uint64_t>(archive_entry_size(entry)));
            const char* name = archive_entry_pathname(entry);
            if (name != nullptr && archive_entry_filetype(entry) == AE_IFREG) {
                take(name);
            }
        }
        std::multimap<std::string, Path> byPathname;
        for (const auto& [guid, asset] : packed_) {
            if (const std::optional<Path> file = nameFiles(asset)) {
                byPathname.emplace(asset.pathname, *file);
            }
        }
        std::vector<Path> files;
        std::ranges::transform(byPathname, std::back_inserter(files),
                               [](const auto& one) { return one.second; });
        return files;
    }

private:
    [[noreturn]] void refuseDamage() const {
        throw UserError(
            Phrase::tr("{0} is not a Unity package, or is damaged or cut short.")
                .with(describe(package_)),
            Phrase::tr("Download it again. If it came in a zip file, unzip that first."));
    }

    // An entry's header tells its size, so too large a one is refused before it is unpacked.
    void count(std::uint64_t bytes) {
        const Phrase fix = Phrase::tr("Import it into Unity, and choose the avatar's prefab.");
        if (++entries_ > mostEntries_) {
            throw UserError(Phrase::tr("The package {0} has more than the limit of {1} entries.")
                                .with(describe(package_), mostEntries_),
                            fix);
        }
        const auto passed = static_cast<std::uint64_t>(archive_filter_bytes(tar_.get(), 0));
        bytes_ = std::max(bytes_, passed) + std::min(bytes, mostBytes_);
        if (bytes_ > mostBytes_) {
            throw UserError(Phrase::tr("The package {0} unpacks to more than its limit of {1} MB.")
                                .with(describe(package_), mostBytes_ >> 20U),
                            fix);
        }
    }

    // An entry is named "GUID/asset", "GUID/asset.meta" or "GUID/pathname", in any order.
    void take(std::string_view name) {
        name.remove_prefix(name.starts_with("./") ? 2 : 0);
        const std::string guid(takeUntil(name, '/'));
        if (name != "asset" && name != "asset.meta" && name != "pathname") {
            return;
        }
        PackedAsset& asset =
            packed_.try_emplace(guid, PackedAsset{assets_ / std::to_string(packed_.size())})
                .first->second;
        if (name == "pathname") {
            std::string_view text = readSome();
            asset.pathname = trimmed(takeUntil(text, '\n')).substr(0, kLongestPathname);
            return;
        }
        createFolders(asset.folder);
        QFile file(qtPath(asset.folder / name));
        bool isWritten = file.open(QFile::WriteOnly);
        for (QByteArrayView bytes = readSome(); isWritten && !bytes.empty(); bytes = readSome()) {
            isWritten = file.write(bytes.data(), bytes.size()) == bytes.size();
        }
        if (!isWritten || !file.flush()) {
            refuseToUnpack(package_, Phrase::verbatim(file.errorString().toStdString()));
        }
    }

    std::string_view readSome() {
        const la_ssize_t size = archive_read_data(tar_.get(), buffer_.data(), buffer_.size());
        if (size < 0) {
            refuseDamage();
        }
        const auto packedBytesRead = static_cast<double>(archive_filter_bytes(tar_.get(), -1));
        report(progress_, std::min(1.0, packedBytesRead / static_cast<double>(size_)));
        return {buffer_.data(), static_cast<std::size_t>(size)};
    }

    // Nothing for a folder, and for what Facewire does not read.
    std::optional<Path> nameFiles(const PackedAsset& asset) {
        const Path name = pathFromUtf8(plainFileName(asset.pathname));
        const bool isWanted = kindOf(name) || isPartOfGltf(name);
        if (!isWanted || isOfSdk(asset.pathname) || !isPresent(asset.folder / "asset")) {
            std::error_code ignored;
            std::filesystem::remove_all(asset.folder, ignored);
            return std::nullopt;
        }
        const Path file = (isPartOfGltf(name) ? sharedFolderOf(asset) : asset.folder) / name;
        for (const std::string ending : {"", ".meta"}) {
            const Path from = asset.folder / ("asset" + ending);
            if (const std::error_code error =
                    isPresent(from) ? movePath(from, Path(file) += ending) : std::error_code()) {
                refuseToUnpack(package_, reasonFor(error));
            }
        }
        return kindOf(file) ? std::optional(file) : std::nullopt;
    }

    // The same for all that lie in one folder of the package.
    Path sharedFolderOf(const PackedAsset& asset) {
        const std::string inPackage = asset.pathname.substr(0, asset.pathname.rfind('/') + 1);
        return sharedFolders_.try_emplace(inPackage, asset.folder).first->second;
    }

    Path package_;
    Path assets_;
    Progress progress_;
    std::size_t mostEntries_;
    File file_;
    std::uint64_t size_;
    std::uint64_t mostBytes_;
    std::unique_ptr<archive, int (*)(archive*)> tar_{archive_read_new(), archive_read_free};
    std::array<char, 65536> buffer_{};
    std::size_t entries_ = 0;
    std::uint64_t bytes_ = 0;
    std::map<std::string, PackedAsset> packed_;
    std::map<std::string, Path> sharedFolders_;
};

}  // namespace

UnpackedPackage::UnpackedPackage(const Path& package, const PackageLimits& limits,
                                 const Progress& progress)
    : folder_(
          QDir::temp().filePath(QString::fromStdString(std::string(kUnpackedPrefix) + "XXXXXX"))) {
    if (!folder_.isValid()) {
        refuseToUnpack(package, Phrase::verbatim(folder_.errorString().toStdString()));
    }
    const Path root = pathFromUtf8(folder_.path().toStdString()) /
                      pathFromUtf8(plainFileName(utf8(package.filename())));
    files_ = Unpacker(package, root / "Assets", limits, progress).unpack();
}

bool isUnpacked(const Path& file) {
    return std::ranges::any_of(file.parent_path(), [](const Path& folder) {
        return utf8(folder).starts_with(kUnpackedPrefix);
    });
}

}  // namespace facewire::project
