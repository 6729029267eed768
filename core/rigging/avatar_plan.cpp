#include "core/rigging/avatar_plan.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/recipes/recipe_file.h"
#include "core/rigging/recipe_builder.h"

namespace facewire {
namespace {

void requireCleanText(const ShapeTargets& targets, const Path& model) {
    for (const ShapeTarget& target : targets) {
        for (const std::string& name : {target.mesh, target.shape}) {
            if (printable(name, SIZE_MAX) != name) {
                throw UserError(fmt::format("The name {} in the model {} is not plain UTF-8 text.",
                                            inQuotes(name), describe(model)),
                                "Rename it in your modelling program, and export the model again.");
            }
        }
    }
}

[[noreturn]] void refuseFacelessModel(const ModelStudy& study) {
    std::size_t count = 0;
    for (const ModelMesh& mesh : study.meshes) {
        count += mesh.shapes.size();
    }
    throw UserError(
        fmt::format("The model {} has no face-tracking shapes, no vowels and no blink among its {} "
                    "blendshapes.{}",
                    describe(study.file), count,
                    study.whyByNames.empty() || count == 0 ? "" : " It " + study.whyByNames + "."),
        "Choose the model file that has the avatar's face. Without one, gaze and blink still work, "
        "with no upload: run Facewire and wear the avatar as it is.");
}

bool hasLidsAndJaw(const std::vector<MeshBinding>& meshes) {
    return std::ranges::none_of(
        std::array{shape::EyeBlinkLeft, shape::EyeBlinkRight, shape::JawOpen},
        [&](std::size_t shape) { return targetsOf(meshes, shape).empty(); });
}

std::vector<MeshBinding> withAnyShape(std::vector<MeshBinding> meshes) {
    std::erase_if(meshes,
                  [](const MeshBinding& mesh) { return mesh.shapes == MeshBinding().shapes; });
    return meshes;
}

}  // namespace

AvatarPlan planAvatar(const ModelStudy& study, const std::string& corrections, Enough enough) {
    std::vector<MeshBinding> named = study.named;
    applyCorrections(corrections, study.meshes, named);
    if (enough == Enough::FullSet ? isFullSet(named) : hasLidsAndJaw(named)) {
        for (const std::size_t shape : boundShapes(named)) {
            requireCleanText(targetsOf(named, shape), study.file);
        }
        return {withAnyShape(named), std::nullopt};
    }

    std::vector<MeshBinding> trusted = study.trusted;
    const ShapeSet decided = applyCorrections(corrections, study.meshes, trusted);
    const Recipe recipe = rigging::buildRecipe(trusted, study.casting, decided);
    if (shownMoves(recipe).empty()) {
        refuseFacelessModel(study);
    }
    for (const Move& move : recipe.moves) {
        requireCleanText(move.shapes, study.file);
    }
    // Through text, so that it is exactly what its file will hold.
    return {withAnyShape(named),
            parseRecipe(formatRecipe(recipe), "The recipe for " + describe(study.file))};
}

}  // namespace facewire
