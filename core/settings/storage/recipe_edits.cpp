#include "core/settings/storage/recipe_edits.h"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "core/base/user_error.h"
#include "core/face/recipes/recipe_file.h"

namespace facewire {
namespace {

constexpr const char* kMergedOrigin = "The recipe with your edits";

// As in the file, where a move names the others that it refers to, and any field can be compared.
Json documentOf(const Recipe& recipe) {
    return parseJson(formatRecipe(recipe), kMergedOrigin);
}

// Null if there is none.
Json moveLike(const Json& move, const Json& moves) {
    for (const Json& other : moves) {
        if (other.at("name") == move.at("name")) {
            return other;
        }
    }
    return {};
}

void carryFields(const Json& base, const Json& edited, Json& target) {
    Json fields = base;
    fields.update(edited);
    for (const auto& field : fields.items()) {
        const std::string& key = field.key();
        const Json before = base.value(key, Json());
        const bool wasChosenAnew = key == "shapes" && target.value(key, Json()) != before;
        if (edited.value(key, Json()) == before || wasChosenAnew) {
            continue;
        }
        if (edited.contains(key)) {
            target[key] = edited[key];
        } else {
            target.erase(key);
        }
    }
}

// A move can only subtract earlier ones.
void dropLooseReferences(Json& moves) {
    std::set<Json> earlier;
    for (Json& move : moves) {
        if (move.contains("minus")) {
            std::erase_if(move["minus"].get_ref<Json::array_t&>(),
                          [&](const Json& name) { return !earlier.contains(name); });
        }
        earlier.insert(move.at("name"));
    }
}

}  // namespace

Recipe withEditsOf(const Recipe& base, const Recipe& edited, const Recipe& target) {
    if (edited == base || target == base) {
        return edited == base ? target : edited;
    }
    const Json baseMoves = documentOf(base).at("moves");
    const Json editedMoves = documentOf(edited).at("moves");
    Json document = documentOf(target);
    Json& moves = document.at("moves");
    for (Json& move : moves) {
        const Json before = moveLike(move, baseMoves);
        const Json after = moveLike(move, editedMoves);
        if (!before.is_null() && after.is_null()) {
            move["strength"] = 0;
        } else if (!before.is_null()) {
            carryFields(before, after, move);
        }
    }
    for (const Json& move : editedMoves) {
        if (moveLike(move, baseMoves).is_null() && moveLike(move, moves).is_null()) {
            moves.push_back(move);
        }
    }
    dropLooseReferences(moves);
    return recipeFromJson(document, kMergedOrigin);
}

std::optional<Recipe> recipeInFile(const LayoutStore& layouts, const std::string& layoutId) {
    try {
        return readRecipe(layouts.recipeFile(layoutId));
    } catch (const UserError&) {
        return std::nullopt;
    }
}

void keepWithEdits(const LayoutStore& layouts, const Layout& layout,
                   const std::string& editedText) {
    const bool hadFile = isPresent(layouts.recipeFile(layout.id));
    layouts.keep(layout, editedText);
    const std::optional<Recipe> own = hadFile ? recipeInFile(layouts, layout.id) : std::nullopt;
    if (!layout.recipe || !own || editedText.empty()) {
        return;
    }
    const Recipe given = parseRecipe(editedText, kMergedOrigin);
    const Recipe merged = withEditsOf(*layout.recipe, *own, given);
    if (merged != *own) {
        writeFileAtomically(layouts.recipeFile(layout.id),
                            merged == given ? editedText : formatRecipe(merged));
    }
}

}  // namespace facewire
