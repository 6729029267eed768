#include "core/avatar/read/project/project.h"

#include <algorithm>

#include "core/avatar/read/project/mesh_asset.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr std::uint64_t kMostMegabytes = 512;
constexpr std::size_t kMostModels = 256;
constexpr std::size_t kMostShaders = 100;
constexpr std::size_t kMostNotes = 20;

}  // namespace

const UnityFile* Project::file(const std::string& guid, AssetKind kind) {
    std::optional<Path> path = index_.byGuid(guid, kind);
    // UniVRM saves its materials as .asset files.
    if (!path && kind == AssetKind::Material) {
        path = index_.byGuid(guid, AssetKind::Data);
    }
    return path ? &fileAt(*path) : nullptr;
}

Project::FoundModel Project::model(const std::string& guid) {
    for (const AssetKind kind : {AssetKind::Model, AssetKind::LostModel}) {
        if (const std::optional<Path> path = index_.byGuid(guid, kind)) {
            return readOnce({0, guid}, [&]() -> const ModelAsset& { return modelAt(*path); });
        }
    }
    return {};
}

Project::FoundModel Project::mesh(const Reference& reference) {
    if (const auto holder = holdersOfMeshes_.find(reference.guid);
        holder != holdersOfMeshes_.end()) {
        return readOnce(reference,
                        [&]() -> const ModelAsset& { return readMesh(reference, holder->second); });
    }
    if (!index_.byGuid(reference.guid, AssetKind::Model)) {
        for (const AssetKind kind : {AssetKind::Data, AssetKind::Prefab}) {
            if (const std::optional<Path> path = index_.byGuid(reference.guid, kind)) {
                return readOnce(reference,
                                [&]() -> const ModelAsset& { return readMesh(reference, *path); });
            }
        }
    }
    return model(reference.guid);
}

std::string Project::innerGuid(const UnityFile& file) {
    std::string guid = "inside " + std::to_string(std::filesystem::hash_value(file.path()));
    holdersOfMeshes_.emplace(guid, file.path());
    return guid;
}

Project::FoundModel Project::readOnce(const Reference& key,
                                      const std::function<const ModelAsset&()>& read) {
    if (found_.contains(key)) {
        return found_.at(key);
    }
    if (found_.size() >= kMostModels) {
        throw UserError(
            Phrase::tr("The prefab uses more than the limit of {0} model files.").with(kMostModels),
            Phrase::tr("Make a prefab of the avatar alone, or choose its model file."));
    }
    FoundModel found;
    try {
        found.asset = &read();
    } catch (const UserError& error) {
        found.whyUnreadable = error.phrase();
    }
    found_.emplace(key, found);
    return found;
}

const ModelAsset& Project::readMesh(const Reference& reference, const Path& path) {
    const UnityFile* holder = holdsObjects(path) ? &fileAt(path) : nullptr;
    const ModelAsset::Reader read = [holder, path, id = reference.id](ModelDetail detail) {
        return holder != nullptr ? readInnerMesh(*holder, id, detail)
                                 : readMeshAsset(path, id, detail);
    };
    return meshes_.try_emplace(reference, read).first->second;
}

const ShaderFacts* Project::shader(const Reference& reference) {
    const auto [entry, isNew] = shaders_.try_emplace(reference);
    std::optional<ShaderFacts>& facts = entry->second;
    if (isNew) {
        facts = wellKnownShader(reference);
    }
    if (isNew && !facts && shaders_.size() <= kMostShaders) {
        const std::optional<Path> path = index_.byGuid(reference.guid, AssetKind::Shader);
        if (path && stampOf(*path).size <= kMaxShaderBytes) {
            facts = scanShader(readTextFile(*path, kMaxShaderBytes));
        }
    }
    return facts ? &*facts : nullptr;
}

const UnityFile& Project::fileAt(const Path& path) {
    if (!files_.contains(path)) {
        if (bytesRead_ > kMostMegabytes << 20U) {
            throw UserError(
                Phrase::tr("The avatar's Unity files are larger than the limit of {0} MB in all.")
                    .with(kMostMegabytes),
                Phrase::tr("Make a prefab of the avatar alone, or choose its model file."));
        }
        bytesRead_ += std::min<std::uint64_t>(stampOf(path).size, kMaxAssetBytes);
    }
    return files_.try_emplace(path, path).first->second;
}

const ModelAsset& Project::modelAt(const Path& path) {
    return models_.try_emplace(path, path).first->second;
}

void Project::note(const Phrase& phrase) {
    if (notes_.size() < kMostNotes &&
        std::ranges::count(notes_, phrase.english(), &Phrase::english) == 0) {
        notes_.push_back(phrase);
    }
}

}  // namespace facewire::project
