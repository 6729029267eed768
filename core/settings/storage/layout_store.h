#pragma once

#include <string>
#include <vector>

#include "core/face/layouts/layout.h"
#include "core/settings/folders.h"

namespace facewire {

// Every layout that was ever exported, since an uploaded avatar needs its tables for good.
// Failures are UserErrors.
class LayoutStore {
public:
    explicit LayoutStore(const ConfigFolder& folder)
        : folder_(folder.layouts()),
          recipes_(folder.recipes()),
          lastExported_(folder.lastExported()) {}

    // A recipe also gets a file for the user to edit, unless it has one. `editedRecipe`, if given,
    // is that file's text.
    void keep(const Layout& layout, const std::string& editedRecipe = "") const;

    // Keeps it, and makes it the one that "auto" names.
    void keepAsLastExported(const Layout& layout) const;

    // By a stock layout's name, "auto" (the last exported, else fine), a kept id, or a file's path.
    Layout find(const std::string& name) const;

    // The id of what find() gives, mostly without reading it. Empty if there is no such layout.
    std::string idOf(const std::string& name) const;

    // Of a kept id. False if the layout is damaged.
    bool hasRecipe(const std::string& id) const;
    Path recipeFile(const std::string& id) const { return recipes_ / pathFromUtf8(id + ".json"); }

    // find() gives a recipe as it was exported. This gives it as its file is now, if it has one.
    Layout withEdits(Layout layout) const;
    // The same, but a faulty file is only a warning, and leaves the layout as it is.
    Layout withEditsIfSound(Layout layout, std::vector<Phrase>& warnings) const;

    // The name that "auto" stands for now.
    std::string lastExported() const;

    std::vector<std::string> keptIds() const;

private:
    Path fileOf(const std::string& id) const { return folder_ / pathFromUtf8(id + ".json"); }

    Path folder_;
    Path recipes_;
    Path lastExported_;
};

}  // namespace facewire
