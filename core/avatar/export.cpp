#include "core/avatar/export.h"

#include <algorithm>

#include "core/avatar/fitting/recipe_fit.h"
#include "core/avatar/making/made_moves.h"
#include "core/avatar/write/decoder/vrm_converter.h"
#include "core/avatar/write/native/packages.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/layouts/parameters.h"
#include "core/settings/avatar_exports.h"

namespace facewire {
namespace {

std::vector<std::string> splitMeshes(std::string_view list) {
    std::vector<std::string> paths;
    while (!list.empty()) {
        if (const std::string_view path = trimmed(takeUntil(list, ';')); !path.empty()) {
            paths.emplace_back(path);
        }
    }
    return paths;
}

void checkMeshes(const std::vector<MeshBinding>& meshes) {
    if (boundShapes(meshes).empty()) {
        throw UserError(
            Phrase::tr("There is no mesh with face shapes to export for."),
            Phrase::tr("Name the face's mesh, which is often Body, or choose the model file."));
    }
    if (meshes.size() > kMaxExportedMeshes) {
        throw UserError(Phrase::tr("There are {0} face meshes, and the limit is {1}.")
                            .with(meshes.size(), kMaxExportedMeshes),
                        Phrase::tr("Name only the meshes that need to move."));
    }
}

void checkFiles(const ExportFiles& files) {
    const auto whole = [](const Path& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    if (files.description && whole(*files.description) == whole(files.package)) {
        throw UserError(Phrase::tr("The package and its description cannot be the same file."),
                        Phrase::tr("Give the description another name."));
    }
}

}  // namespace

std::vector<std::string> pickedMeshes(const AvatarSettings& settings,
                                      const ExportChoices& choices) {
    return choices.meshes.empty() ? splitMeshes(settings.pickedMeshes) : choices.meshes;
}

std::vector<MeshBinding> assumedMeshes(const AvatarSettings& settings,
                                       const ExportChoices& choices) {
    return namedMeshes(choices.meshes.empty() ? splitMeshes(settings.meshes) : choices.meshes,
                       settings.naming);
}

std::vector<MeshBinding> namedMeshes(const std::vector<std::string>& paths,
                                     const std::string& naming) {
    const std::optional<NamingStyle> style = parseNamingStyle(naming);
    if (!style) {
        throw UserError(Phrase::tr("There is no naming style {0}.").with(inQuotes(naming)),
                        Phrase::tr("Choose one of {0}.").with(joined(namingStyleNames())));
    }
    std::vector<MeshBinding> meshes;
    for (const std::string& path : paths) {
        if (path.empty() || path.starts_with('/') || path.ends_with('/')) {
            throw UserError(
                Phrase::tr("{0} is not the path of a mesh.").with(inQuotes(path)),
                Phrase::tr("Give its path below the avatar, such as Body or Armature/Face."));
        }
        meshes.push_back(bindingInStyle(path, *style));
    }
    return meshes;
}

std::string unityFolder(const std::string& name) {
    // Unity hides a folder whose name ends in a tilde.
    if (!name.empty() && (!isFolderName(name) || name.ends_with('~'))) {
        throw UserError(Phrase::tr("{0} cannot be a folder's name in Unity.").with(inQuotes(name)),
                        Phrase::tr("Choose a short name of letters, digits and spaces."));
    }
    return unityFolderOf(name);
}

making::MadeMeshes meshesForScript(const Recipe& recipe, const ModelStudy& study) {
    making::MadeMeshes meshes =
        study.made ? making::meshesUsedBy(recipe, *study.made) : making::MadeMeshes();
    for (making::MadeMesh& mesh : meshes) {
        if (study.isVrm) {
            mesh.otherPaths = {avatar::pathAfterVrmConverter(mesh.path)};
        }
    }
    return meshes;
}

std::size_t ordinaryInts(const Recipe& recipe, bool head) {
    if (recipe.hasMadeShapes()) {
        return kIntsWithMadeShapes;
    }
    return kOrdinaryInts - (head ? parameter::kHead.size() : 0);
}

int exportedSyncedBits(std::size_t ints, DecoderForm form, bool head, bool gestures,
                       bool expressions) {
    const Layout layout{.id = "",
                        .tables = std::vector<PoseTable>(ints),
                        .form = form,
                        .expressions = Expressions(expressions ? 1 : 0)};
    return avatar::syncedBits(avatar::avatarParameters(layout, head, gestures));
}

int exportedSyncedBits(const ExportOptions& options) {
    return avatar::syncedBits(avatar::avatarParameters(options.layout, options.decoder.head,
                                                       options.decoder.hasGestureSwitch()));
}

int nativeSyncedBits(bool head, bool gestures) {
    const Layout layout{.id = "", .tables = {}, .native = NativeMapping()};
    return avatar::syncedBits(avatar::avatarParameters(layout, head, gestures));
}

Phrase bitsWarning(int needed, const ModelStudy& study) {
    const int used = study.descriptor ? study.descriptor->bitsInUse.value_or(0) : 0;
    if (used + needed <= kAvatarSyncedBits) {
        return {};
    }
    return Phrase::tr(
               "Facewire needs {0} synced bits, and the avatar already uses {1} of its {2}, so the "
               "upload will not fit. Free {3} in its Expression Parameters, or let VRCFury "
               "compress those of its menus. Head rotation, if it is on, takes up to 24.")
        .with(needed, used, kAvatarSyncedBits, used + needed - kAvatarSyncedBits);
}

std::vector<Phrase> nativeAdvice(const AvatarSettings& settings, int needed,
                                 const ModelStudy& study) {
    if (settings.native) {
        return avatar::packagesInTheWay(study.tools.versions);
    }
    const int instead = nativeSyncedBits(settings.head, study.gestures.hasExpressions());
    if (bitsWarning(needed, study).empty() || !bitsWarning(instead, study).empty()) {
        return {};
    }
    return {
        Phrase::tr(
            "It would fit with VRChat's own face tracking, which takes {0} synced bits. Turn on "
            "\"Use VRChat's own face tracking\", or export with --native.")
            .with(instead)};
}

std::vector<std::string> missingShapes(const std::vector<MeshBinding>& meshes) {
    const std::vector<std::size_t> found = boundShapes(meshes);
    std::vector<std::string> missing;
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        if (!std::binary_search(found.begin(), found.end(), shape)) {
            missing.emplace_back(kShapeNames[shape]);
        }
    }
    return missing;
}

void checkExport(const ExportOptions& options, const ExportFiles& files) {
    if (!options.layout.recipe && !options.decoder.shownAs) {
        checkMeshes(options.decoder.meshes);
    }
    checkFiles(files);
}

}  // namespace facewire
