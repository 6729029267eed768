#pragma once

#include "core/settings/storage/portable_avatar.h"

namespace facewire {

// Carries the user's edits from an avatar's recipe into its next export, whose layout may be
// another.
class RecipeCarry {
public:
    // `exports` are the avatar's. A recipe file that is damaged adds a warning.
    RecipeCarry(const ConfigFolder& folder, const AvatarExports& exports, Warnings& warnings);

    // Given the recipe that the model gets now, the one to fit tables to. That is the same, unless
    // the user has edited moves or shapes, so that other edits need no upload.
    Recipe toExport(const Recipe& automatic);

    // For an export of a recipe that the user has named, which takes no earlier edits.
    void replaceEdits(const std::optional<Recipe>& automatic);

    // Fills in its recipes, once it has its layout.
    void complete(PortableAvatar& portable) const;

private:
    LayoutStore layouts_;
    std::optional<Recipe> automatic_;
    std::optional<Recipe> edited_;  // Of `automatic_`.
};

}  // namespace facewire
