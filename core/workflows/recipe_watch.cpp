#include "core/workflows/recipe_watch.h"

#include "core/settings/storage/layout_store.h"

namespace facewire {

bool RecipeWatch::follow(const Layout& inUse, const ConfigFolder& folder) {
    const std::shared_ptr<const Layout> before = edited_;
    if (const std::string id = inUse.recipe ? inUse.id : ""; id != layoutId_) {
        *this = {};
        layoutId_ = id;
    }
    if (!layoutId_.empty()) {
        readIfSaved(folder);
    }
    return edited_ != before;
}

void RecipeWatch::readIfSaved(const ConfigFolder& folder) {
    const LayoutStore store(folder);
    const Path file = store.recipeFile(layoutId_);
    const FileStamp stamp = stampOf(file);
    if (stamp == stamp_) {
        return;
    }
    try {
        // A file that another program holds is tried again. One with a mistake waits for a save.
        if (isPresent(file)) {
            openForReading(file);
        }
        stamp_ = stamp;
        if (store.hasRecipe(layoutId_)) {
            edited_ = std::make_shared<const Layout>(store.withEdits(store.find(layoutId_)));
        }
        error_.reset();
    } catch (const UserError& error) {
        error_ = error;
    }
}

}  // namespace facewire
