#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/files.h"

namespace facewire::project {

inline constexpr std::size_t kMostProjectEntries = 400'000;

// Of a lost model, only the .meta file is left, which still tells its name.
enum class AssetKind {
    Scene,
    Prefab,
    Model,
    LostModel,
    Material,
    Shader,
    Image,
    Motion,
    Controller,
    Data
};

// By the file's extension.
std::optional<AssetKind> kindOf(const Path& file);

// Whether it is a prefab or a scene.
bool holdsObjects(const Path& file);

// The folder that holds Assets and Packages. Nothing if the file is in no Unity project.
std::optional<Path> projectRootOf(const Path& file);

// Finds the files of the Unity project around an avatar, the nearest first. Folders are listed only
// as far out as a search needs, and only the .meta files of the wanted kind are read.
class AssetIndex {
public:
    explicit AssetIndex(const Path& avatarFile, std::size_t mostEntries = kMostProjectEntries);

    std::optional<Path> byGuid(const std::string& guid, AssetKind kind);
    std::optional<Path> imageNamed(const std::string& fileName);

    // Empty unless a search was cut short by the limit on files.
    Phrase whyIncomplete() const;

private:
    struct Shelf {
        std::vector<Path> files;
        std::size_t read = 0;
        std::map<std::string, Path> byGuid;
    };

    bool listFurther();
    void list(const Path& folder, int depthLeft);

    std::vector<Path> folders_;  // Still to be listed, the nearest last.
    std::set<Path> listed_;
    int depth_;
    std::size_t mostEntries_;
    std::size_t entries_ = 0;
    std::map<AssetKind, Shelf> shelves_;
    std::map<std::string, Path> images_;
};

}  // namespace facewire::project
