#pragma once

#include <string>
#include <string_view>

#include "core/avatar/write/unity/yaml.h"

namespace facewire::avatar {

enum class PackageAssetKind {
    Folder,
    Text,
    Prefab,
    AnimatorController,
    Clip,
    Mask,
    ScriptData,
    Source,
    Assembly
};

// The object that a reference to a whole asset points at; 0 where there is none.
FileId mainObject(PackageAssetKind kind);

// Where an asset is in the user's project.
struct AssetPlace {
    PackageAssetKind kind;
    std::string path;  // "Assets/..."

    // Follows from the path, so that a later export replaces this one. It must never change.
    std::string guid() const;
    std::string reference() const;
    std::string meta() const;
};

struct Asset {
    AssetPlace place;
    std::string content;
};

// The places of a package's assets.
struct PackageFolder {
    std::string path;

    AssetPlace self() const { return {PackageAssetKind::Folder, path}; }
    AssetPlace parts() const { return {PackageAssetKind::Folder, path + "/Parts"}; }
    AssetPlace clips() const { return {PackageAssetKind::Folder, parts().path + "/Clips"}; }
    AssetPlace guide() const { return {PackageAssetKind::Text, path + "/Read Me.txt"}; }
    AssetPlace data() const { return {PackageAssetKind::Text, path + "/Facewire Data.json"}; }
    AssetPlace buildData() const { return {PackageAssetKind::Text, parts().path + "/Build.txt"}; }
    AssetPlace headMask() const { return {PackageAssetKind::Mask, parts().path + "/Head.mask"}; }
    AssetPlace prefab(const std::string& name) const {
        return {PackageAssetKind::Prefab, path + "/" + name + ".prefab"};
    }
    AssetPlace controller(const std::string& name) const {
        return {PackageAssetKind::AnimatorController, parts().path + "/" + name + ".controller"};
    }
    AssetPlace clip(const std::string& name) const {
        return {PackageAssetKind::Clip, clips().path + "/" + name + ".anim"};
    }
    AssetPlace scriptData(const std::string& name) const {
        return {PackageAssetKind::ScriptData, parts().path + "/" + name + ".asset"};
    }
};

}  // namespace facewire::avatar
