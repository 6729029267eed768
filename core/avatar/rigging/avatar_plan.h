#pragma once

#include "core/avatar/rigging/model_study.h"
#include "core/face/recipes/shape_choices.h"

namespace facewire {

// How a model will be driven.
struct AvatarPlan {
    std::vector<MeshBinding> meshes;  // Those that have any of ARKit's shapes.
    std::optional<Recipe> recipe;     // Without one, `meshes` are driven as they are.

    // The recipe, or else one that follows each of ARKit's shapes as it is.
    Recipe moves() const;
};

// The blendshapes that show a slot, and their names, each once.
ShapeTargets targetsOfSlot(const Recipe& recipe, std::size_t slot);
std::vector<std::string> namesOf(const ShapeTargets& targets);

// When ARKit's shapes are enough without a recipe.
enum class RecipeUnless { FullSet, LidsAndJaw };

// `corrections` is the text of avatar.matches. A model with nothing usable is a UserError.
AvatarPlan planAvatar(const ModelStudy& study, const std::string& corrections,
                      RecipeUnless enough = RecipeUnless::FullSet,
                      const ShapeChoices& choices = {});

}  // namespace facewire
