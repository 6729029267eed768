#include "core/avatar/making/made_moves.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/avatar/rigging/recipe_builder.h"
#include "core/base/resources.h"
#include "core/face/recipes/recipe_file.h"

namespace facewire::making {
namespace {

bool hasArkitShape(const std::string& name, const CorrectedMatches& matches) {
    const std::size_t shape = findShape(name).value_or(kShapeCount);
    return matches.decided.test(shape) || !targetsOf(matches.trusted, shape).empty();
}

bool hasSameShapes(const std::string& move, const Recipe& own, const MadeShapes& made) {
    const std::size_t slot = slotOfMove(move).value_or(kSlotCount);
    const std::vector<std::string> names = namesOf(targetsOfSlot(own, slot));
    return made.beside.contains(slot) ? names == made.beside.at(slot) : names.empty();
}

// Adding lashes to it does not replace it. VRChat's own shape is never among the chosen.
bool isBlinkReplaced(const ModelStudy& study, const ShapeChoices& choices) {
    if (!choices.contains(slot::Blink) || !study.made->beside.contains(slot::Blink)) {
        return false;
    }
    std::vector<std::string> own = study.made->beside.at(slot::Blink);
    if (study.vrchat.blink) {
        std::erase(own, study.vrchat.blink->second);
    }
    const std::vector<std::string>& chosen = choices.at(slot::Blink);
    if (own.empty()) {
        return !chosen.empty();
    }
    return std::ranges::any_of(
        own, [&](const std::string& name) { return std::ranges::count(chosen, name) == 0; });
}

}  // namespace

ModelStudy withMadeStandIns(ModelStudy study, const ShapeChoices& choices) {
    rigging::Casting& casting = study.casting;
    for (const auto& [name, targets] : study.made->shapes) {
        const Slot& row = slotAt(slotOfMove(name).value_or(slot::Extras));
        if (isTalk(row.does) && name == row.name) {
            const ShapeTarget& copy = targets.front();
            casting.moves[row.index] = targets;
            study.twins[{copy.mesh, copy.shape.substr(kMadePrefix.size())}] = copy;
        } else if (row.does == Feature::Wink && !isBlinkReplaced(study, choices)) {
            ShapeTargets& wink = casting.lids.winking.at(row.index == slot::WinkLeft ? 0 : 1);
            wink = wink.empty() ? targets : wink;
        }
    }
    return study;
}

void addMadeMoves(const MadeShapes& made, const CorrectedMatches& matches, Recipe& recipe) {
    const Recipe own = recipe;
    const Json entries = builtInJson("recipes/made_moves.json").front().at("moves");
    for (Json entry : entries) {
        const std::string name = entry.at("name");
        const auto shapes = made.shapes.find(entry.value("shape", name));
        entry.erase("shape");
        const bool isCovered =
            std::ranges::any_of(rigging::takeList(entry, "standsFor"),
                                [&](const auto& shape) { return hasArkitShape(shape, matches); });
        const bool fitsOwn =
            std::ranges::all_of(rigging::takeList(entry, "beside"),
                                [&](const auto& move) { return hasSameShapes(move, own, made); });
        if (shapes == made.shapes.end() || isCovered || !fitsOwn ||
            std::ranges::count(recipe.moves, name, &Move::name) > 0 ||
            recipe.moves.size() + kMaxChosenShapes >= kMaxMoves) {
            continue;
        }
        Move move = moveFromJson(entry, recipe.moves, "The built-in recipe");
        move.shapes = shapes->second;
        move.slot = slotOfMove(name);
        recipe.moves.push_back(std::move(move));
    }
}

MadeMeshes meshesUsedBy(const Recipe& recipe, const MadeShapes& made) {
    MadeMeshes meshes = made.meshes;
    for (MadeMesh& mesh : meshes) {
        std::erase_if(mesh.shapes, [&](const MeshShape& shape) {
            return std::ranges::none_of(recipe.moves, [&](const Move& move) {
                return std::ranges::any_of(move.shapes, [&](const ShapeTarget& target) {
                    return target.mesh == mesh.path && target.shape == shape.name;
                });
            });
        });
    }
    std::erase_if(meshes, [](const MadeMesh& mesh) { return mesh.shapes.empty(); });
    return meshes;
}

}  // namespace facewire::making
