#include "core/avatar/read/project/asset_index.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

namespace fs = std::filesystem;

constexpr int kProjectDepth = 32;

// A lone model may lie in a folder such as Downloads.
constexpr std::size_t kMostLooseEntries = 20'000;
constexpr int kLooseDepth = 3;

Path metaOf(Path file) {
    return file += ".meta";
}

// Unity gives it on the second line.
std::string guidOf(const Path& file) {
    constexpr int kLines = 5;
    std::error_code ignored;
    if (!fs::is_regular_file(metaOf(file), ignored)) {
        return "";
    }
    try {
        TextFile meta(metaOf(file), 1024);
        std::string line;
        for (int count = 0; count < kLines && meta.readLine(line); ++count) {
            if (std::string_view rest = line; takeUntil(rest, ':') == "guid") {
                return lowerCase(trimmed(rest));
            }
        }
    } catch (const UserError&) {
        return "";  // If the avatar needs this file, it will be named as missing.
    }
    return "";
}

// Unity imports none of these, so an old copy in "Backup~" may keep the GUID of a file in use.
bool isHiddenFromUnity(const Path& path) {
    const std::string name = lowerCase(utf8(path.filename()));
    return name.starts_with('.') || name.ends_with('~') || name == "cvs" || name.ends_with(".tmp");
}

bool isTopOfProject(const Path& folder) {
    return folder.filename() == "Assets" || folder.filename() == "Packages";
}

// From the file's own folder out to Assets and Packages. Outside a project, it goes as far as the
// folders are assets themselves.
std::vector<Path> foldersAround(const Path& file) {
    std::error_code ignored;
    std::vector<Path> folders{fs::absolute(file, ignored).lexically_normal().parent_path()};
    while (folders.back().has_relative_path()) {
        const Path folder = folders.back();
        if (isTopOfProject(folder)) {
            folders.push_back(folder.parent_path() /
                              (folder.filename() == "Assets" ? "Packages" : "Assets"));
            return folders;
        }
        folders.push_back(folder.parent_path());
    }
    const auto outermost = std::ranges::find_if(
        folders, [](const Path& folder) { return !isPresent(metaOf(folder)); });
    folders.erase(outermost == folders.end() ? outermost : outermost + 1, folders.end());
    return folders;
}

}  // namespace

std::optional<AssetKind> kindOf(const Path& file) {
    using enum AssetKind;
    static const std::map<std::string, AssetKind> kKinds{{".unity", Scene},
                                                         {".prefab", Prefab},
                                                         {".fbx", Model},
                                                         {".vrm", Model},
                                                         {".glb", Model},
                                                         {".gltf", Model},
                                                         {".blend", Model},
                                                         {".obj", Model},
                                                         {".dae", Model},
                                                         {".mat", Material},
                                                         {".shader", Shader},
                                                         {".png", Image},
                                                         {".jpg", Image},
                                                         {".jpeg", Image},
                                                         {".bmp", Image},
                                                         {".psd", Image},
                                                         {".tga", Image},
                                                         {".tif", Image},
                                                         {".tiff", Image},
                                                         {".anim", Motion},
                                                         {".controller", Controller},
                                                         {".overridecontroller", Controller},
                                                         {".mesh", Data},
                                                         {".asset", Data}};
    const auto found = kKinds.find(lowerCase(utf8(file.extension())));
    return found == kKinds.end() ? std::nullopt : std::optional(found->second);
}

bool holdsObjects(const Path& file) {
    return kindOf(file) == AssetKind::Prefab || kindOf(file) == AssetKind::Scene;
}

std::optional<Path> projectRootOf(const Path& file) {
    const Path outermost = foldersAround(file).back();
    return isTopOfProject(outermost) ? std::optional(outermost.parent_path()) : std::nullopt;
}

AssetIndex::AssetIndex(const Path& avatarFile, std::size_t mostEntries)
    : folders_(foldersAround(avatarFile)) {
    const bool isProject = folders_.size() > 1 || holdsObjects(avatarFile);
    depth_ = isProject ? kProjectDepth : kLooseDepth;
    mostEntries_ = isProject ? mostEntries : kMostLooseEntries;
    std::ranges::reverse(folders_);
}

std::optional<Path> AssetIndex::byGuid(const std::string& guid, AssetKind kind) {
    Shelf& shelf = shelves_[kind];
    while (!guid.empty() && !shelf.byGuid.contains(guid)) {
        if (shelf.read < shelf.files.size()) {
            const Path& file = shelf.files[shelf.read++];
            shelf.byGuid.emplace(guidOf(file), file);
        } else if (!listFurther()) {
            return std::nullopt;
        }
    }
    return guid.empty() ? std::nullopt : std::optional(shelf.byGuid[guid]);
}

std::optional<Path> AssetIndex::imageNamed(const std::string& fileName) {
    const std::string name = lowerCase(fileName);
    while (!images_.contains(name)) {
        if (!listFurther()) {
            return std::nullopt;
        }
    }
    return images_[name];
}

Phrase AssetIndex::whyIncomplete() const {
    return entries_ < mostEntries_
               ? Phrase()
               : Phrase::tr(
                     "The project has more than the limit of {0} files and folders, so "
                     "Facewire could not search all of it. Move what the avatar does not "
                     "use out of the project.")
                     .with(mostEntries_);
}

bool AssetIndex::listFurther() {
    if (folders_.empty()) {
        return false;
    }
    list(folders_.back(), depth_);
    folders_.pop_back();
    return true;
}

void AssetIndex::list(const Path& folder, int depthLeft) {
    std::error_code error;
    if (depthLeft == 0 || !listed_.insert(fs::canonical(folder, error)).second) {
        return;
    }
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator at(folder, error);
         !error && at != fs::directory_iterator() && entries_ < mostEntries_; at.increment(error)) {
        ++entries_;
        if (isHiddenFromUnity(at->path())) {
            continue;
        }
        if (at->path().extension() != ".meta") {
            entries.push_back(*at);
        } else if (const Path asset = folder / at->path().stem();
                   kindOf(asset) == AssetKind::Model && !isPresent(asset)) {
            shelves_[AssetKind::LostModel].files.push_back(asset);
        }
    }
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
        const std::optional<AssetKind> kind = kindOf(entry.path());
        if (kind && entry.is_regular_file(error)) {
            shelves_[*kind].files.push_back(entry.path());
            if (kind == AssetKind::Image) {
                images_.emplace(lowerCase(utf8(entry.path().filename())), entry.path());
            }
        }
    }
    for (const fs::directory_entry& entry : entries) {
        if (entry.is_directory(error)) {
            list(entry.path(), depthLeft - 1);
        }
    }
}

}  // namespace facewire::project
