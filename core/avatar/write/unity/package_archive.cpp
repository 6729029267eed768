#include "core/avatar/write/unity/package_archive.h"

#include <array>
#include <memory>
#include <stdexcept>

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

namespace facewire::avatar {
namespace {

void require(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("Cannot pack the Unity package.");
    }
}

// libarchive's own gzip filter cannot name the file inside, and Unity's packages all have this
// name.
class Gzip {
public:
    Gzip() {
        constexpr int kGzipWindowBits = 15 + 16;
        require(deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindowBits, 8,
                             Z_DEFAULT_STRATEGY) == Z_OK);
        header_.name = reinterpret_cast<Bytef*>(name_.data());
        deflateSetHeader(&stream_, &header_);
    }
    ~Gzip() { deflateEnd(&stream_); }
    Gzip(const Gzip&) = delete;
    Gzip& operator=(const Gzip&) = delete;

    void add(const void* bytes, std::size_t size, int flush = Z_NO_FLUSH) {
        stream_.next_in = static_cast<Bytef*>(const_cast<void*>(bytes));
        stream_.avail_in = size;
        do {
            stream_.next_out = reinterpret_cast<Bytef*>(chunk_.data());
            stream_.avail_out = chunk_.size();
            deflate(&stream_, flush);
            output_.append(chunk_.data(), chunk_.size() - stream_.avail_out);
        } while (stream_.avail_out == 0);
    }

    std::string finish() {
        add(nullptr, 0, Z_FINISH);
        return std::move(output_);
    }

private:
    std::string name_ = "archtemp.tar";
    z_stream stream_{};
    gz_header header_{};
    std::array<char, 16384> chunk_{};
    std::string output_;
};

la_ssize_t addToGzip(archive* /*tar*/, void* gzip, const void* bytes, std::size_t size) {
    static_cast<Gzip*>(gzip)->add(bytes, size);
    return static_cast<la_ssize_t>(size);
}

void addEntry(archive* tar, const std::string& name, const std::string& content) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    const bool isFolder = name.ends_with('/');
    const auto size = static_cast<la_ssize_t>(content.size());
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_filetype(entry.get(), isFolder ? AE_IFDIR : AE_IFREG);
    archive_entry_set_perm(entry.get(), isFolder ? 0755 : 0644);
    archive_entry_set_size(entry.get(), size);
    require(archive_write_header(tar, entry.get()) == ARCHIVE_OK);
    require(archive_write_data(tar, content.data(), content.size()) == size);
}

}  // namespace

std::string packageArchive(const std::vector<Asset>& assets, const Progress& progress) {
    Gzip gzip;
    const std::unique_ptr<archive, int (*)(archive*)> tar(archive_write_new(), archive_write_free);
    require(archive_write_set_format_ustar(tar.get()) == ARCHIVE_OK);
    require(archive_write_open(tar.get(), &gzip, nullptr, addToGzip, nullptr) == ARCHIVE_OK);
    double done = 0;
    for (const Asset& asset : assets) {
        const std::string folder = asset.place.guid() + "/";
        addEntry(tar.get(), folder, "");
        if (asset.place.kind != PackageAssetKind::Folder) {
            addEntry(tar.get(), folder + "asset", asset.content);
        }
        addEntry(tar.get(), folder + "asset.meta", asset.place.meta());
        addEntry(tar.get(), folder + "pathname", asset.place.path);
        ++done;
        report(progress, done / static_cast<double>(assets.size()));
    }
    require(archive_write_close(tar.get()) == ARCHIVE_OK);
    return gzip.finish();
}

}  // namespace facewire::avatar
