#include "core/avatar/export.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/avatar/unity/package.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/codec/parameters.h"
#include "core/codec/stock_layouts.h"
#include "core/fitting/recipe_fit.h"
#include "core/recipes/recipe_file.h"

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
        throw UserError("There is no mesh with face shapes to export for.",
                        "Name the face's mesh, which is often Body, or choose the model file.");
    }
    if (meshes.size() > kMaxExportedMeshes) {
        throw UserError(fmt::format("There are {} face meshes, and the limit is {}.", meshes.size(),
                                    kMaxExportedMeshes),
                        "Name only the meshes that need to move.");
    }
}

std::string unityFolder(const std::string& name) {
    if (name.empty()) {
        return "Assets/Facewire";
    }
    // Unity hides a folder whose name ends in a tilde.
    if (!isFolderName(name) || name.ends_with('~')) {
        throw UserError(fmt::format("{} cannot be a folder's name in Unity.", inQuotes(name)),
                        "Choose a short name of letters, digits and spaces.");
    }
    return "Assets/Facewire " + name;
}

void checkFiles(const ExportFiles& files) {
    const auto whole = [](const Path& path) {
        std::error_code ignored;
        return std::filesystem::absolute(path, ignored).lexically_normal();
    };
    if (files.description && whole(*files.description) == whole(files.package)) {
        throw UserError("The package and its description cannot be the same file.",
                        "Give the description another name.");
    }
}

}  // namespace

// Whoever chose a personal or the classic layout gets it wherever ARKit's shapes make a face.
AvatarPlan planFor(const ModelStudy& study, const AvatarSettings& settings, const Layout& chosen) {
    const bool isUsual = chosen.id == fineLayout().id || chosen.recipe;
    return planAvatar(study, settings.matches, isUsual ? Enough::FullSet : Enough::LidsAndJaw);
}

ExportOptions exportOptions(const AvatarSettings& settings, const LayoutStore& layouts,
                            const ExportChoices& choices, const Progress& progress) {
    ExportOptions options{
        layouts.find(settings.layout),
        {{},
         settings.head,
         {settings.lidSmoothing, settings.faceSmoothing, settings.wearerSmoothing}}};
    std::optional<Recipe> recipe;
    if (choices.recipe) {
        recipe = readRecipe(*choices.recipe);
    } else if (!settings.model.empty()) {
        AvatarPlan plan =
            planFor(options.study.emplace(studyModel(pathFromUtf8(settings.model), choices.meshes)),
                    settings, options.layout);
        options.decoder.meshes = std::move(plan.meshes);
        recipe = std::move(plan.recipe);
        options.layout = options.layout.recipe && !recipe ? fineLayout() : options.layout;
    } else if (!options.layout.recipe) {
        options.decoder.meshes =
            namedMeshes(choices.meshes.empty() ? splitMeshes(settings.meshes) : choices.meshes,
                        settings.naming);
    }
    if (recipe) {
        options.layout =
            fitRecipeLayout(*recipe, options.layout.form, ordinaryInts(settings.head), progress);
    }
    return options;
}

std::vector<MeshBinding> namedMeshes(const std::vector<std::string>& paths,
                                     const std::string& naming) {
    const std::optional<NamingStyle> style = parseNamingStyle(naming);
    if (!style) {
        throw UserError(fmt::format("There is no naming style {}.", inQuotes(naming)),
                        fmt::format("Choose one of {}.", joined(namingStyleNames())));
    }
    std::vector<MeshBinding> meshes;
    for (const std::string& path : paths) {
        if (path.empty() || path.starts_with('/') || path.ends_with('/')) {
            throw UserError(fmt::format("{} is not the path of a mesh.", inQuotes(path)),
                            "Give its path below the avatar, such as Body or Armature/Face.");
        }
        meshes.push_back(bindingInStyle(path, *style));
    }
    return meshes;
}

std::size_t ordinaryInts(bool head) {
    return kOrdinaryInts - (head ? parameter::kHead.size() : 0);
}

int exportedSyncedBits(std::size_t ints, DecoderForm form, bool head) {
    return avatar::syncedBits(
        avatar::avatarParameters({"", std::vector<PoseTable>(ints), form}, head));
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

void exportAvatar(const ExportOptions& options, const ExportFiles& files,
                  const LayoutStore& layouts, const Progress& progress) {
    if (!options.layout.recipe) {
        checkMeshes(options.decoder.meshes);
    }
    checkFiles(files);
    const std::string folder = unityFolder(options.name);
    const avatar::Description description =
        avatar::describeDecoder(options.layout, options.decoder);

    AtomicFile package(files.package);
    std::optional<AtomicFile> json;
    if (files.description) {
        json.emplace(*files.description).write(avatar::formatDescription(description));
    }
    package.write(avatar::unityPackage(description, folder, progress));

    // No package may exist whose tables the app has lost.
    layouts.keep(options.layout);
    if (json) {
        json->commit();
    }
    package.commit();
    layouts.keepAsLastExported(options.layout);
}

}  // namespace facewire
