#pragma once

#include "core/settings/storage/layout_store.h"

// The user's edits to a recipe outlive the layout that they were made for.
namespace facewire {

// `target`, with each change that leads from `base` to `edited`. Moves are matched by name. Shapes
// that `target` has changed too are its own, and a move that was deleted gets a strength of 0.
Recipe withEditsOf(const Recipe& base, const Recipe& edited, const Recipe& target);

// The layout's recipe as its file is now, even if that names other shapes. Nothing if the file is
// missing or damaged.
std::optional<Recipe> recipeInFile(const LayoutStore& layouts, const std::string& layoutId);

// Keeps a layout with a recipe, and adds the edits in `editedText` to those that its file has.
// Where both changed one field, the file's stays. Failures are UserErrors.
void keepWithEdits(const LayoutStore& layouts, const Layout& layout, const std::string& editedText);

}  // namespace facewire
