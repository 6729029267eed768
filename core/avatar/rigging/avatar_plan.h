#pragma once

#include "core/avatar/read/models/corrections.h"
#include "core/avatar/rigging/model_study.h"
#include "core/face/recipes/shape_choices.h"

namespace facewire {

// A move that is left off, since no shape surely shows it. The answer is the user's choice for that
// slot: the names of a candidate, or no names for none of them.
struct Question {
    std::size_t slot = 0;
    std::vector<ShapeTargets> candidates;  // The likeliest first.
};

// How a model will be driven.
struct AvatarPlan {
    std::vector<MeshBinding> meshes;  // Those that have any of ARKit's shapes.
    std::optional<Recipe> recipe;     // Without one, `meshes` are driven as they are.
    // The shapes that it would use if VRChat did not write them. They have no twin.
    std::vector<std::string> leftToVrchat{};
    std::vector<Question> questions{};  // Those not yet answered, in the order of the slots.

    // The recipe, or else one that follows each of ARKit's shapes as it is.
    Recipe moves() const;
};

// The blendshapes that show a slot, and their names, each once.
ShapeTargets targetsOfSlot(const Recipe& recipe, std::size_t slot);
std::vector<std::string> namesOf(const ShapeTargets& targets);

// What the command "export" takes for it.
std::string optionToChoose(std::size_t slot, const ShapeTargets& targets);

// Refuses a choice that would be passed over. `study` is null without a model.
void requireShapesOf(const ShapeChoices& choices, const ModelStudy* study);

// When ARKit's shapes are enough without a recipe.
enum class RecipeUnless { FullSet, LidsAndJaw };

// ARKit's shapes on each mesh, as in ModelStudy, after the user's corrections.
struct CorrectedMatches {
    std::vector<MeshBinding> named;
    std::vector<MeshBinding> trusted;
    ShapeSet decided{};  // Those that the user has spoken for.
};

// The steps of planAvatar(). Failures are UserErrors.
CorrectedMatches correctMatches(const ModelStudy& study, const std::string& corrections);
AvatarPlan automaticPlan(const ModelStudy& study, const CorrectedMatches& matches,
                         RecipeUnless unless);
void applyChoices(const ShapeChoices& choices, const ModelStudy& study,
                  const CorrectedMatches& matches, AvatarPlan& plan);
void requireAFace(const AvatarPlan& plan, const ModelStudy* study);  // Null without a model.
void addExtras(const ShapeChoices& choices, const ModelStudy& study, AvatarPlan& plan);
void addQuestions(const ShapeChoices& choices, const ModelStudy& study, AvatarPlan& plan);
void requireCleanNames(const AvatarPlan& plan, const ModelStudy& study);
// Through text, so that the recipe is exactly what its file will hold.
void roundAsInFile(AvatarPlan& plan, const std::string& origin);

}  // namespace facewire
