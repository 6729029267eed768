#include "core/avatar/read/project/package_avatars.h"

#include <algorithm>

#include "core/avatar/read/project/avatar_roots.h"
#include "core/avatar/read/project/prefab_avatar.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

// As much work as a few of the largest scenes take, or some hundreds of avatars.
constexpr std::size_t kMostValuesOfPackage = 10'000'000;

class PackageSearch {
public:
    PackageSearch(const std::vector<Path>& files, const Path& package)
        : files_(files), package_(package), project_(files.front()) {}

    // A file that cannot be read is passed over, since it may be one that the avatar does not use.
    void search(AssetKind kind, void (PackageSearch::*look)(const Path&)) {
        for (const Path& file : files_) {
            try {
                if (kindOf(file) == kind && avatars.size() < kMostAvatars) {
                    (this->*look)(file);
                }
            } catch (const UserError& error) {
                firstFailure = firstFailure.empty() ? error.phrase() : firstFailure;
            }
            if (project_.values() > kMostValuesOfPackage) {
                throw UserError(
                    Phrase::tr("The package {0} holds more objects than Facewire reads.")
                        .with(describe(package_)),
                    Phrase::tr("Import it into Unity, and choose the avatar's prefab."));
            }
        }
    }

    // A scene mostly shows the package's prefabs once more.
    void addDescribed(const Path& file) {
        const bool isScene = kindOf(file) == AssetKind::Scene;
        for (const AvatarRoot& root : findAvatars(readPrefab(file, project_), file)) {
            ListedAvatar listing = root.listing;
            if (root.descriptor != 0 && !(isScene && prefabs_.contains(listing.name))) {
                listing.isSwitchedOn = !isScene || (prefabs_.empty() && listing.isSwitchedOn);
                avatars.push_back({listing, {file, listing.name}});
            }
            if (root.descriptor != 0 && !isScene) {
                prefabs_.insert(listing.name);
            }
        }
    }

    void addPrefabWithShapes(const Path& file) {
        if (!readPrefabAvatar(file, project_).renderers.front().shapes().empty()) {
            avatars.push_back({{utf8(file.stem())}, file});
        }
    }

    void addModelWithShapes(const Path& file) {
        if (std::ranges::any_of(project_.modelAt(file).model().meshes,
                                [](const ModelMesh& mesh) { return !mesh.shapes.empty(); })) {
            avatars.push_back({{utf8(file.stem())}, file});
        }
    }

    std::vector<PackedAvatar> avatars;
    Phrase firstFailure;

private:
    const std::vector<Path>& files_;
    const Path& package_;
    Project project_;
    std::set<std::string> prefabs_;
};

[[noreturn]] void refusePackageWithoutAvatar(const Path& package, const Phrase& failure) {
    throw UserError(
        Phrase::inTurn(Phrase::tr("The package {0} holds no avatar.").with(describe(package)),
                       failure),
        Phrase::tr("Choose the package that has the avatar's model, or import them all into Unity "
                   "and choose the avatar's prefab."));
}

}  // namespace

std::vector<PackedAvatar> findAvatars(const UnpackedPackage& unpacked, const Path& package) {
    if (unpacked.files().empty()) {
        refusePackageWithoutAvatar(package, {});
    }
    PackageSearch found(unpacked.files(), package);
    found.search(AssetKind::Prefab, &PackageSearch::addDescribed);
    const Phrase failureOfPrefab = found.firstFailure;
    found.search(AssetKind::Scene, &PackageSearch::addDescribed);
    const Phrase whyNoDescriptor = found.avatars.empty() ? failureOfPrefab : Phrase();
    if (found.avatars.empty()) {
        found.search(AssetKind::Prefab, &PackageSearch::addPrefabWithShapes);
    }
    if (found.avatars.empty()) {
        found.search(AssetKind::Model, &PackageSearch::addModelWithShapes);
    }
    if (found.avatars.empty()) {
        refusePackageWithoutAvatar(package, found.firstFailure);
    }
    for (PackedAvatar& avatar : found.avatars) {
        avatar.whyNoDescriptor = whyNoDescriptor;
    }
    putInOrder(found.avatars);
    return std::move(found.avatars);
}

}  // namespace facewire::project
