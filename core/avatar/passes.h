#pragma once

#include "core/avatar/export.h"
#include "core/avatar/read/project/avatar_source.h"

// The way from an avatar's files to its package, in four stages. Failures are UserErrors.
namespace facewire {

// 1. Of a model, prefab or scene. With `onlyMeshes`, the shapes of other meshes are passed over.
ModelStudy studyModel(const AvatarSource& source, const std::vector<std::string>& onlyMeshes = {});
ModelStudy studyModel(const Model& model, const std::optional<project::UnitySetup>& setup = {},
                      const project::Tools& tools = {});

enum class ShapesUsed { Own, OwnAndMade };

// 2. `corrections` is the text of avatar.matches. A model is refused if an export would give it
// nothing: no move, and no head rotation or expression, which `showsMore` tells of.
AvatarPlan planAvatar(const ModelStudy& study, const std::string& corrections,
                      RecipeUnless unless = RecipeUnless::FullSet, const ShapeChoices& choices = {},
                      bool showsMore = false, ShapesUsed used = ShapesUsed::Own);
// The same, when `chosen` is the layout of the settings.
AvatarPlan planFor(const ModelStudy& study, const AvatarSettings& settings, const Layout& chosen);

// 3. Reads the layout, and goes through 1 and 2 if the settings name a model. One that lacks
// ARKit's shapes gets a recipe, and tables fitted to it.
ExportOptions exportOptions(const AvatarSettings& settings, const LayoutStore& layouts,
                            const ExportChoices& choices = {}, const Progress& progress = {});

// 4. Writes the files and keeps the layout as the last exported. If it fails, or `progress` cancels
// it, no file is left half written.
void exportAvatar(const ExportOptions& options, const ExportFiles& files,
                  const LayoutStore& layouts, const Progress& progress = {},
                  const ExportHooks& hooks = {});

}  // namespace facewire
