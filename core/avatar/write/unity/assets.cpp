#include "core/avatar/write/unity/assets.h"

#include <fmt/format.h>

#include "core/avatar/read/project/unity_ids.h"
#include "core/base/random.h"

namespace facewire::avatar {
namespace {

std::uint64_t hash(std::string_view text, std::uint64_t seed) {
    for (const unsigned char byte : text) {
        seed = Random(seed ^ byte).next();
    }
    return seed;
}

const char* importer(PackageAssetKind kind) {
    switch (kind) {
        case PackageAssetKind::Folder:
            return "folderAsset: yes\nDefaultImporter";
        case PackageAssetKind::Text:
            return "TextScriptImporter";
        case PackageAssetKind::Prefab:
            return "PrefabImporter";
        case PackageAssetKind::Source:
            return "MonoImporter";
        case PackageAssetKind::Assembly:
            return "AssemblyDefinitionImporter";
        default:
            return "NativeFormatImporter";
    }
}

constexpr FileId kTextAsset = 4900000;

std::string importerFields(PackageAssetKind kind) {
    if (kind == PackageAssetKind::Source) {
        return "  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n"
               "  icon: {instanceID: 0}\n";
    }
    const FileId main = mainObject(kind);
    return main == 0 ? "" : fmt::format("  mainObjectFileID: {}\n", main);
}

}  // namespace

FileId mainObject(PackageAssetKind kind) {
    switch (kind) {
        case PackageAssetKind::AnimatorController:
            return 9100000;
        case PackageAssetKind::Clip:
            return 7400000;
        case PackageAssetKind::Mask:
            return 31900000;
        case PackageAssetKind::ScriptData:
            return unity::kMainObjectOfAsset;
        default:
            return 0;
    }
}

std::string AssetPlace::guid() const {
    return fmt::format("{:016x}{:016x}", hash(path, 0xface0001), hash(path, 0xface0200));
}

std::string AssetPlace::reference() const {
    // Type 3 is for what an importer makes of a file, and type 2 for Unity's own files.
    if (kind == PackageAssetKind::Text) {
        return fmt::format("{{fileID: {}, guid: {}, type: 3}}", kTextAsset, guid());
    }
    return fmt::format("{{fileID: {}, guid: {}, type: 2}}", mainObject(kind), guid());
}

std::string AssetPlace::meta() const {
    return fmt::format(
        "fileFormatVersion: 2\nguid: {}\n{}:\n  externalObjects: {{}}\n{}"
        "  userData: \n  assetBundleName: \n  assetBundleVariant: \n",
        guid(), importer(kind), importerFields(kind));
}

}  // namespace facewire::avatar
