#include "core/avatar/read/project/project.h"

#include <algorithm>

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
    const std::optional<Path> path = index_.byGuid(guid, kind);
    return path ? &fileAt(*path) : nullptr;
}

const ModelAsset* Project::model(const std::string& guid) {
    const std::optional<Path> path = index_.byGuid(guid, AssetKind::Model);
    if (!path || unreadable_.contains(guid)) {
        return nullptr;
    }
    if (!models_.contains(*path) && models_.size() + unreadable_.size() >= kMostModels) {
        throw UserError(
            Phrase::tr("The prefab uses more than the limit of {0} model files.").with(kMostModels),
            Phrase::tr("Make a prefab of the avatar alone, or choose its model file."));
    }
    try {
        return &modelAt(*path);
    } catch (const UserError& error) {
        unreadable_.emplace(guid, error.phrase());
        return nullptr;
    }
}

Phrase Project::whyUnreadable(const std::string& guid) const {
    const auto found = unreadable_.find(guid);
    return found == unreadable_.end() ? Phrase() : found->second;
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
