#include "core/avatar/write/unity/build_script.h"

#include "core/base/resources.h"

namespace facewire::avatar {
namespace {

// No avatar's folder can have this name, since each has a space after "Facewire".
const std::string kScriptHome = "Assets/FacewireBuild";

}  // namespace

AssetPlace buildScriptPlace() {
    return {PackageAssetKind::Source, kScriptHome + "/FacewireBuild.cs"};
}

std::vector<Asset> buildScriptAssets() {
    return {{{PackageAssetKind::Folder, kScriptHome}, ""},
            {buildScriptPlace(), std::string(builtInFile("unity/FacewireBuild.cs"))},
            {{PackageAssetKind::Assembly, kScriptHome + "/FacewireBuild.asmdef"},
             std::string(builtInFile("unity/FacewireBuild.asmdef"))}};
}

}  // namespace facewire::avatar
