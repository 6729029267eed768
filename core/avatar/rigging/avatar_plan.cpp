#include "core/avatar/rigging/avatar_plan.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/avatar/rigging/recipe_builder.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/recipes/recipe_file.h"

namespace facewire {
namespace {

void requireCleanText(const ShapeTargets& targets, const Path& model) {
    for (const ShapeTarget& target : targets) {
        for (const std::string& name : {target.mesh, target.shape}) {
            if (printable(name, SIZE_MAX) != name) {
                throw UserError(
                    Phrase::tr("The name {0} in the model {1} is not plain UTF-8 text.")
                        .with(inQuotes(name), describe(model)),
                    Phrase::tr("Rename it in your modelling program, and export the model again."));
            }
        }
    }
}

[[noreturn]] void refuseFacelessModel(const ModelStudy& study) {
    std::size_t count = 0;
    for (const ModelMesh& mesh : study.meshes) {
        count += mesh.shapes.size();
    }
    const Phrase cause = Phrase::tr(
                             "The model {0} has no face-tracking shapes, no vowels and no blink "
                             "among its {1} blendshapes.")
                             .with(describe(study.file), count);
    throw UserError(study.whyByNames.empty() || count == 0
                        ? cause
                        : Phrase::inTurn(cause, Phrase::tr("It {0}.").with(study.whyByNames)),
                    Phrase::tr("Choose the model file that has the avatar's face. Without one, "
                               "gaze and blink still work, "
                               "with no upload: run Facewire and wear the avatar as it is."));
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

// A choice that was made of one of VRChat's shapes now means its twin.
ShapeTargets usableTargets(const std::string& name, const ModelStudy& study) {
    ShapeTargets targets;
    for (const ModelMesh& mesh : study.meshes) {
        const ShapeName shape(mesh.path, name);
        if (study.twins.contains(shape)) {
            targets.push_back(study.twins.at(shape));
        } else if (!study.vrchat.writes(shape) && std::ranges::count(mesh.shapes, name) > 0 &&
                   std::ranges::count(study.followerMeshes, mesh.path) == 0) {
            targets.push_back({mesh.path, name});
        }
    }
    return targets;
}

// Whoever only adds a shape keeps the weights that were worked out for the others.
ShapeTargets targetsNamed(const std::vector<std::string>& names, ShapeTargets automatic,
                          const ModelStudy& study) {
    if (std::ranges::any_of(automatic, [&](const ShapeTarget& one) {
            return std::ranges::count(names, one.shape) == 0;
        })) {
        automatic.clear();
    }
    ShapeTargets targets = std::move(automatic);
    for (const std::string& name : names) {
        const std::vector<std::string> taken = namesOf(targets);
        for (const ShapeTarget& target : usableTargets(name, study)) {
            if (std::ranges::count(taken, target.shape) == 0 && targets.size() < kMaxShapesOfMove) {
                targets.push_back(target);
            }
        }
    }
    return targets;
}

// An answer to a question means the candidate as it was shown, with its weights.
ShapeTargets candidateNamed(const std::vector<std::string>& names, std::size_t slot,
                            const rigging::Casting& casting) {
    const auto asked = casting.doubtful.find(slotAt(slot).index);
    if (asked == casting.doubtful.end()) {
        return {};
    }
    const auto found = std::ranges::find(asked->second, names, namesOf);
    return found == asked->second.end() ? ShapeTargets() : *found;
}

// A choice of shapes that this model does not have is passed over.
rigging::ChosenTargets chosenTargets(const ShapeChoices& choices, const Recipe& automatic,
                                     const ModelStudy& study) {
    rigging::ChosenTargets chosen;
    for (const auto& [slot, names] : choices) {
        if (slot == slot::Extras) {
            continue;
        }
        const ShapeTargets usual = targetsOfSlot(automatic, slot);
        const ShapeTargets offered =
            usual.empty() ? candidateNamed(names, slot, study.casting) : usual;
        if (ShapeTargets targets = targetsNamed(names, offered, study);
            targets != usual && (!targets.empty() || names.empty())) {
            chosen[slot] = std::move(targets);
        }
    }
    return chosen;
}

}  // namespace

Recipe AvatarPlan::moves() const {
    if (recipe) {
        return *recipe;
    }
    Recipe direct;
    for (const std::size_t shape : boundShapes(meshes)) {
        Move& move = direct.moves.emplace_back(Move{.name = std::string(kShapeNames[shape]),
                                                    .does = featureOf(shape),
                                                    .from = {{{shape, 1}}},
                                                    .shapes = targetsOf(meshes, shape),
                                                    .slot = slotOfMove(kShapeNames[shape])});
        move.shares[shape == shape::EyeBlinkLeft ? part::LeftLid : part::RightLid] = isLid(shape);
    }
    return direct;
}

ShapeTargets targetsOfSlot(const Recipe& recipe, std::size_t slot) {
    ShapeTargets targets;
    for (const Move& move : recipe.moves) {
        if (move.isOf(slot)) {
            targets.insert(targets.end(), move.shapes.begin(), move.shapes.end());
        }
    }
    return targets;
}

std::vector<std::string> namesOf(const ShapeTargets& targets) {
    std::vector<std::string> names;
    for (const ShapeTarget& target : targets) {
        if (std::ranges::count(names, target.shape) == 0) {
            names.push_back(target.shape);
        }
    }
    return names;
}

std::string optionToChoose(std::size_t slot, const ShapeTargets& targets) {
    std::vector<std::string> options;
    for (const std::string& name : namesOf(targets)) {
        options.push_back(fmt::format("--choose \"{}={}\"", slotAt(slot).name, printable(name)));
    }
    return joined(options, " ");
}

CorrectedMatches correctMatches(const ModelStudy& study, const std::string& corrections) {
    CorrectedMatches matches{study.named, study.trusted};
    applyCorrections(corrections, study.meshes, matches.named);
    matches.decided = applyCorrections(corrections, study.meshes, matches.trusted);
    return matches;
}

AvatarPlan automaticPlan(const ModelStudy& study, const CorrectedMatches& matches,
                         RecipeUnless unless) {
    const bool isDirect =
        unless == RecipeUnless::FullSet ? isFullSet(matches.named) : hasLidsAndJaw(matches.named);
    AvatarPlan plan{withAnyShape(matches.named), std::nullopt};
    if (!isDirect) {
        plan.recipe = rigging::buildRecipe(matches.trusted, study, matches.decided);
    }
    return plan;
}

void applyChoices(const ShapeChoices& choices, const ModelStudy& study,
                  const CorrectedMatches& matches, AvatarPlan& plan) {
    const rigging::ChosenTargets chosen = chosenTargets(choices, plan.moves(), study);
    if (!chosen.empty()) {
        plan.recipe = rigging::buildRecipe(plan.recipe ? matches.trusted : matches.named, study,
                                           matches.decided, chosen);
    }
}

void requireAFace(const AvatarPlan& plan, const ModelStudy* study) {
    if (std::ranges::any_of(plan.moves().moves,
                            [](const Move& move) { return !move.shapes.empty(); })) {
        return;
    }
    if (!plan.questions.empty()) {
        const Question& first = plan.questions.front();
        throw UserError(
            Phrase::tr("No shape of this avatar surely shows a move of the face, but {0} may be "
                       "right for \"{1}\".")
                .with(inQuotes(first.candidates.front().front().shape), slotAt(first.slot).title),
            Phrase::tr("Look at it on the Avatars page and choose it there, or export with {0}.")
                .with(optionToChoose(first.slot, first.candidates.front())));
    }
    if (study != nullptr && plan.leftToVrchat.empty() && !study->vrchat.blink) {
        refuseFacelessModel(*study);
    }
    throw UserError(
        Phrase::tr("This avatar is not worth an upload. VRChat itself writes the shapes that "
                   "Facewire could use, and no copy of them was found."),
        Phrase::tr("Run Facewire and wear the avatar as it is: gaze and blink still work, with no "
                   "upload, and your voice moves the mouth. Or turn on head rotation (--head), "
                   "which is worth one."));
}

void requireShapesOf(const ShapeChoices& choices, const ModelStudy* study) {
    for (const auto& entry : choices) {
        for (const std::string& name : entry.second) {
            if (study == nullptr || usableTargets(name, *study).empty()) {
                throw UserError(
                    Phrase::tr("The avatar has no blendshape {0} that Facewire may move.")
                        .with(inQuotes(name)),
                    Phrase::tr("Give the avatar's file with --model, and spell the shape as it "
                               "does. Those that VRChat moves itself cannot be chosen."));
            }
        }
    }
}

void addExtras(const ShapeChoices& choices, const ModelStudy& study, AvatarPlan& plan) {
    if (!plan.recipe || !choices.contains(slot::Extras)) {
        return;
    }
    std::vector<Move>& moves = plan.recipe->moves;
    const std::size_t first = moves.size();
    for (const std::string& name : choices.at(slot::Extras)) {
        ShapeTargets targets = targetsNamed({name}, {}, study);
        if (!targets.empty() && moves.size() < kMaxMoves) {
            moves.push_back({.name = fmt::format("extra{}", moves.size() - first + 1),
                             .does = Feature::Extra,
                             .shares = effectOf(study.effects, targets).movedParts(),
                             .shapes = std::move(targets)});
        }
    }
}

void addQuestions(const ShapeChoices& choices, const ModelStudy& study, AvatarPlan& plan) {
    const Recipe moves = plan.moves();
    for (const auto& [slot, candidates] : study.casting.doubtful) {
        if (!choices.contains(slot) && targetsOfSlot(moves, slot).empty()) {
            plan.questions.push_back({slot, candidates});
        }
    }
}

void requireCleanNames(const AvatarPlan& plan, const ModelStudy& study) {
    for (const Move& move : plan.moves().moves) {
        requireCleanText(move.shapes, study.file);
    }
}

void roundAsInFile(AvatarPlan& plan, const std::string& origin) {
    if (plan.recipe) {
        plan.recipe = parseRecipe(formatRecipe(*plan.recipe), origin);
    }
}

}  // namespace facewire
