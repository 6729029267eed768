#include "tests/simulator/project.h"

#include <fstream>
#include <memory>
#include <sstream>

#include <archive.h>
#include <archive_entry.h>

namespace facewire::simulator {
namespace {

constexpr std::size_t kGuidLength = 32;

std::string contentOf(const std::filesystem::path& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

std::string guidIn(const std::string& meta) {
    const std::string label = "\nguid: ";
    const std::size_t start = meta.find(label);
    return start == std::string::npos ? "" : meta.substr(start + label.size(), kGuidLength);
}

std::string& partOf(File& file, const std::string& name) {
    if (name == "asset") {
        return file.content;
    }
    if (name == "asset.meta") {
        return file.meta;
    }
    if (name == "pathname") {
        return file.path;
    }
    throw Fault("The package has a stray file: " + name);
}

void check(const std::string& guid, const File& file) {
    if (guid.find_first_not_of("0123456789abcdef") != std::string::npos ||
        guidIn(file.meta) != guid) {
        throw Fault("The meta file does not have its folder's GUID: " + file.path);
    }
    if (!file.path.starts_with("Assets/") ||
        file.path.find_first_of("\n<>:\"\\|?*") != std::string::npos) {
        throw Fault("Unity cannot import to " + file.path);
    }
    if (file.content.empty() != (file.meta.find("folderAsset: yes") != std::string::npos)) {
        throw Fault("Folders, and only they, have no content: " + file.path);
    }
}

}  // namespace

const std::string& Project::guidOf(const std::string& pathEnd) const {
    const std::string* found = nullptr;
    for (const auto& [guid, candidate] : files) {
        if (candidate.path.ends_with(pathEnd)) {
            if (found != nullptr) {
                throw Fault("Several files end in " + pathEnd);
            }
            found = &guid;
        }
    }
    if (found == nullptr) {
        throw Fault("No file ends in " + pathEnd);
    }
    return *found;
}

Project importPackage(const std::filesystem::path& package) {
    const std::string bytes = contentOf(package);
    const std::unique_ptr<archive, int (*)(archive*)> tar(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(tar.get());
    archive_read_support_format_tar(tar.get());
    if (archive_read_open_memory(tar.get(), bytes.data(), bytes.size()) != ARCHIVE_OK ||
        archive_filter_code(tar.get(), 0) != ARCHIVE_FILTER_GZIP) {
        throw Fault("The package is not a gzipped tar.");
    }

    Project project;
    archive_entry* entry = nullptr;
    int status = archive_read_next_header(tar.get(), &entry);
    for (; status == ARCHIVE_OK; status = archive_read_next_header(tar.get(), &entry)) {
        if (archive_entry_filetype(entry) == AE_IFDIR) {
            continue;
        }
        const std::string name = archive_entry_pathname(entry);
        std::string& part =
            partOf(project.files[name.substr(0, kGuidLength)], name.substr(kGuidLength + 1));
        if (!part.empty()) {
            throw Fault("The package has this twice: " + name);
        }
        part.resize(archive_entry_size(entry));
        if (archive_read_data(tar.get(), part.data(), part.size()) != archive_entry_size(entry)) {
            throw Fault("The package is cut short.");
        }
    }
    if (status != ARCHIVE_EOF) {
        throw Fault("The package is damaged.");
    }
    for (const auto& [guid, file] : project.files) {
        check(guid, file);
    }
    return project;
}

Project importFolder(const std::filesystem::path& folder) {
    Project project;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::filesystem::path asset = entry.path().parent_path() / entry.path().stem();
        if (entry.path().extension() == ".meta" && is_regular_file(asset)) {
            const std::string meta = contentOf(entry.path());
            project.files[guidIn(meta)] = {asset.filename().string(), contentOf(asset), meta};
        }
    }
    return project;
}

}  // namespace facewire::simulator
